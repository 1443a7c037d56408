//! What programs call the three numbers of the rules, in JSON, in a header or in a comment.

use alloc::string::String;

use super::Part;

/// As in `n_cols`, `numRows` and `BOARD_WIDTH`.
const PREFIXES: [&str; 6] = ["", "n", "num", "numberof", "board", "grid"];

impl Part {
    /// The part that `name` stands for, in any case and however its words are joined.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let letters = name.chars().filter(|letter| letter.is_alphanumeric());
        let name: String = letters.flat_map(char::to_lowercase).collect();
        let mut stems = PREFIXES.iter().filter_map(|prefix| name.strip_prefix(prefix));
        stems.find_map(|stem| match stem {
            "cols" | "columns" | "width" | "colcount" | "columncount" => Some(Self::Cols),
            "rows" | "height" | "rowcount" => Some(Self::Rows),
            "connect" | "connectn" | "connectlength" | "inarow" | "inrow" | "xinrow"
            | "winlength" | "winninglength" => Some(Self::Connect),
            _ => None,
        })
    }

    /// The part that a letter may stand for, as `w` may also count wins.
    pub(crate) fn abbreviated(letter: &str) -> Option<Self> {
        match letter {
            "w" => Some(Self::Cols),
            "h" => Some(Self::Rows),
            "k" => Some(Self::Connect),
            _ => None,
        }
    }
}
