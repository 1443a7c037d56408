//! The symbols of a picture, and which side or nothing each one stands for.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::{ParseError, ParseErrorKind, Reader, board};
use crate::{Color, Position};

const RED: &str = "xXrR🔴●🟥";
const YELLOW: &str = "oOyY🟡◆🟨";
const EMPTY: &str = ".·_";
/// Empty unless the board needs them as discs.
const NEUTRAL: &str = "⚪⚫";

/// Each colour with its circle, its square and any other symbol.
const COLORS: [(Disc, &str); 9] = [
    (Disc::Red, "🔴🟥"),
    (Disc::Yellow, "🟡🟨"),
    (Disc::Blue, "🔵🟦"),
    (Disc::Green, "🟢🟩"),
    (Disc::Orange, "🟠🟧"),
    (Disc::Purple, "🟣🟪"),
    (Disc::Brown, "🟤🟫"),
    (Disc::Black, "⚫⬛◼"),
    (Disc::White, "⚪⬜◻○"),
];

/// One side's discs as a text writes them: a number in an array, or a colour in a picture.
///
/// ```
/// use c4_core::notation::{Disc, Reader};
///
/// let board = "⚪⚪⚪⚪/⚪⚪⚪⚪/⚪🟢🔵⚪";
/// assert!(Reader::new().read(board).is_err());
/// let game = Reader::new().with_first(Disc::Blue).read(board)?;
/// assert_eq!(game.to_string(), "4x3 connect 4: ..../..../.ox.");
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Disc {
    /// 1.
    One,
    /// 2 or -1.
    Two,
    /// 🔴, `R` or `x`.
    Red,
    /// 🟡, `Y` or `o`.
    Yellow,
    /// 🔵.
    Blue,
    /// 🟢.
    Green,
    /// 🟠.
    Orange,
    /// 🟣.
    Purple,
    /// 🟤.
    Brown,
    /// ⚫.
    Black,
    /// ⚪.
    White,
}

impl Disc {
    /// Every kind of disc.
    pub const ALL: &[Self] = &[
        Self::One,
        Self::Two,
        Self::Red,
        Self::Yellow,
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Purple,
        Self::Brown,
        Self::Black,
        Self::White,
    ];

    /// The digit, or the colour in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Orange => "orange",
            Self::Purple => "purple",
            Self::Brown => "brown",
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    side(symbol).is_some() || EMPTY.contains(symbol) || color(symbol).is_some()
}

/// Whether `symbol` is a dot or a circle that is mostly used for an empty cell.
pub(super) fn is_hole(symbol: char) -> bool {
    matches!(symbol, '.' | '·') || NEUTRAL.contains(symbol)
}

/// The side that `symbol` stands for in any picture.
pub(super) fn side(symbol: char) -> Option<Color> {
    let sides = [(RED, Color::Red), (YELLOW, Color::Yellow)];
    sides.into_iter().find_map(|(symbols, side)| symbols.contains(symbol).then_some(side))
}

/// `line` with the emoji that chat programs write as `:red_circle:` or `:blue_square:`.
pub(super) fn expand_shortcodes(line: &str) -> String {
    let mut line = String::from(line);
    if line.contains("_circle:") || line.contains("_square:") {
        for (disc, symbols) in COLORS {
            let shapes = [(0, "_circle:"), (1, "_square:"), (1, "_large_square:")];
            for (index, shape) in shapes {
                let symbol: String = symbols.chars().skip(index).take(1).collect();
                for size in [":large_", ":"] {
                    line = line.replace(&[size, disc.name(), shape].concat(), &symbol);
                }
            }
        }
    }
    line
}

/// Reads rows of one length, the top one first.
///
/// Red and yellow are always discs. Each other colour is tried as the empty cell, and only the right
/// one leaves no disc floating.
pub(super) fn set_up(reader: &Reader, rows: &[Vec<char>]) -> Result<Position, ParseError> {
    let mut symbols: Vec<char> = rows.iter().flatten().copied().map(canonical).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let read = |sides: Sides| {
        let disc = |&symbol: &char| {
            Color::ALL.into_iter().find(|side| sides[side.index()] == Some(canonical(symbol)))
        };
        let rows: Vec<_> = rows.iter().map(|row| row.iter().map(disc).collect()).collect();
        reader.set_up_rows(&rows)
    };
    let colors = symbols.iter().copied().filter(|&symbol| side(symbol).is_none());
    let mut empties: Vec<_> =
        if symbols.contains(&'.') { ['.'].into() } else { colors.clone().chain(['.']).collect() };
    empties.sort_by_key(|&symbol| !is_colorless(symbol));
    let mut readings: Vec<Result<_, _>> = Vec::new();
    let mut is_settled = false;
    for empty in empties {
        // Where black or white will do for the empty cell, it is meant.
        if !is_colorless(empty) && is_settled {
            break;
        }
        let discs: Vec<_> = symbols.iter().copied().filter(|&symbol| symbol != empty).collect();
        readings.extend(orders(reader, &discs).into_iter().map(read));
        is_settled |= is_colorless(empty) && readings.iter().any(Result::is_ok);
    }
    if colors.clone().all(is_hole) && !readings.iter().any(Result::is_ok) {
        readings.push(read([Some('🔴'), Some('🟡')]));
    }
    if readings.is_empty() {
        return Err(ParseError::syntax("the picture has discs of more than two colours"));
    }
    let Ok([board]) = <[Position; 1]>::try_from(board::legal_readings(readings)?) else {
        let message = "the picture has as many discs of each colour, so either may have begun";
        return Err(ParseError::new(ParseErrorKind::AmbiguousFirst, message));
    };
    Ok(board)
}

/// The symbols of the first side and of the second.
type Sides = [Option<char>; 2];

/// The orders in which the sides with these `discs` may have moved.
///
/// Yellow that is said to begin still comes second here, since the reader then exchanges the sides.
fn orders(reader: &Reader, discs: &[char]) -> Vec<Sides> {
    let (one, two) = match *discs {
        [] => return [[None, None]].into(),
        ['🟡'] => return [[None, Some('🟡')]].into(),
        [only] => return [[Some(only), None]].into(),
        [one, two] => (one, two),
        _ => return Vec::new(),
    };
    let named =
        reader.first.filter(|&first| color(one) == Some(first) || color(two) == Some(first));
    let is_allowed = |&[first, second]: &[char; 2]| match named {
        Some(Disc::Yellow) => second == '🟡',
        Some(named) => color(first) == Some(named),
        None => second != '🔴',
    };
    [[one, two], [two, one]].into_iter().filter(is_allowed).map(|order| order.map(Some)).collect()
}

/// One symbol for all the ways to write red, one for yellow, and one for the marks of an empty cell.
fn canonical(symbol: char) -> char {
    match side(symbol) {
        Some(side) => ['🔴', '🟡'][side.index()],
        None if EMPTY.contains(symbol) => '.',
        None => symbol,
    }
}

fn is_colorless(symbol: char) -> bool {
    matches!(color(symbol), Some(Disc::Black | Disc::White))
}

fn color(symbol: char) -> Option<Disc> {
    COLORS.into_iter().find_map(|(disc, symbols)| symbols.contains(symbol).then_some(disc))
}
