//! What a title, a comment or a field beside the position says. This is the only file that looks
//! at prose.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Color, Rules};

/// The words that may stand among rules without making a title of them.
const FILLERS: [&str; 9] = ["a", "and", "board", "grid", "on", "rules", "size", "variant", "with"];
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// One of the three numbers of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Cols,
    Rows,
    Connect,
}

impl Part {
    pub(super) const ALL: [Self; 3] = [Self::Cols, Self::Rows, Self::Connect];

    pub(super) const fn of(self, rules: Rules) -> usize {
        [rules.cols(), rules.rows(), rules.connect()][self as usize]
    }

    /// `value` with its unit, for a message.
    pub(super) fn quantity(self, value: usize) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Cols => write!(f, "{value} columns"),
            Self::Rows => write!(f, "{value} rows"),
            Self::Connect => write!(f, "a line of {value}"),
        })
    }

    /// The part that programs call `name`, as in `ncols` and `boardwidth`.
    fn named(name: &str) -> Option<Self> {
        let prefixes = ["", "n", "num", "numberof", "board", "grid"];
        prefixes.iter().find_map(|prefix| match name.strip_prefix(prefix)? {
            "cols" | "columns" | "width" | "colcount" | "columncount" => Some(Self::Cols),
            "rows" | "height" | "rowcount" => Some(Self::Rows),
            "connect" | "connectn" | "connectx" | "inarow" | "xinrow" | "winlength"
            | "linelength" => Some(Self::Connect),
            _ => None,
        })
    }
}

/// Something that a note seems to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Claim {
    Rule(Part, usize),
    /// The name of a part, with a value that is no number.
    Garbled(Part),
    FromZero,
    ToMove(Color),
    Began(Color),
}

/// A piece of text that is not the position.
#[derive(Debug)]
pub(super) struct Note {
    pub(super) claims: Vec<Claim>,
    /// Whether it is nothing but rules, and so sets them.
    pub(super) is_rules: bool,
}

impl Note {
    pub(super) fn new(text: &str) -> Self {
        let words = words(text);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        // Many call the standard board 6x7, so that is taken at its word only as we write it.
        let mut is_rules = !words.windows(3).any(|size| size == ["6", "x", "7"])
            || matches!(words[..], [_, _, _, "connect", length] if length.parse::<u8>().is_ok());
        let (mut claims, mut rest) = (Vec::new(), &words[..]);
        while let [word, ..] = rest {
            let (found, length) = match hint(rest) {
                Some(hint) => {
                    is_rules = false;
                    hint
                }
                None => rule(rest).unwrap_or_else(|| {
                    is_rules &= FILLERS.contains(word);
                    (Vec::new(), 1)
                }),
            };
            claims.extend(found);
            rest = &rest[length..];
        }
        if claims.is_empty() {
            return Self { claims: garbled(text).into_iter().collect(), is_rules: false };
        }
        Self { claims, is_rules }
    }
}

/// Whether `line` is nothing but rules, as are `9x7 connect 5`, `# Connect Three` and `rows=4`.
pub fn is_rules(line: &str) -> bool {
    Note::new(line).is_rules
}

/// Whether `line` only says how the game stands, as the lines under our own boards do.
pub(super) fn is_status(line: &str) -> bool {
    let words = words(line);
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["draw"] | ["the", "winning", "discs", ..] | ["look", "at", "column", ..] => true,
        [name, "wins" | "resigned"] | [name, "s", "turn"] | [name, "to", "move" | "play"] => {
            side(name).is_some()
        }
        [name, "s", "turn", disc] => side(name).is_some() && side(name) == side(disc),
        _ => false,
    }
}

/// The side that a well-known symbol or name, in lower case, stands for.
pub(super) fn side(name: &str) -> Option<Color> {
    match name {
        "x" | "r" | "red" | "1" | "●" | "🔴" => Some(Color::Red),
        "o" | "y" | "yellow" | "2" | "-1" | "◆" | "🟡" => Some(Color::Yellow),
        _ => None,
    }
}

/// The rule that `words` begin with, and how many of them it takes.
fn rule(words: &[&str]) -> Option<(Vec<Claim>, usize)> {
    match *words {
        [cols, "x" | "×" | "*" | "by", rows, ..] if number(cols).is_some() => size(cols, rows),
        [value, name @ ("columns" | "cols" | "rows"), ..] if let Some(value) = number(value) => {
            Some(([Claim::Rule(Part::named(name)?, value)].into(), 2))
        }
        _ => {
            let at = words.iter().take(5).position(|word| number(word).is_some())?;
            let part = Part::named(&words[..at].concat())?;
            Some(([Claim::Rule(part, number(words[at])?)].into(), at + 1))
        }
    }
}

/// As [`rule`], for words that never set anything.
fn hint(words: &[&str]) -> Option<(Vec<Claim>, usize)> {
    let rule = |part, value| number(value).map(|value| Claim::Rule(part, value));
    let (claim, length) = match *words {
        ["zero" | "0", "based" | "indexed", "false" | "no", ..] => (None, 3),
        ["one" | "1", "based" | "indexed", "false" | "no", ..]
        | ["zero" | "0", "based" | "base" | "index" | "indexed" | "indexing", ..]
        | [
            "from" | "are" | "base" | "indexing" | "numbered" | "columns" | "cols",
            "zero" | "0",
            ..,
        ]
        | ["start" | "starts" | "starting", "at", "zero" | "0", ..]
        | ["0", "to" | "through", "6", ..]
        | ["zerobased" | "zeroindexed", ..] => (Some(Claim::FromZero), 1),
        [value, "in", "a", "row" | "line", ..] => (rule(Part::Connect, value), 4),
        ["size" | "shape", cols, rows, ..] if number(rows).is_some() => return size(cols, rows),
        [value, "wide", ..] | ["w", value, ..] => (rule(Part::Cols, value), 1),
        [value, "high" | "tall", ..] | ["h", value, ..] => (rule(Part::Rows, value), 1),
        ["k", value, ..] => (rule(Part::Connect, value), 1),
        [name, "x" | "o", "to", "move" | "play", ..]
        | [name, "to", "move" | "play" | "win", ..]
        | [name, "s", "turn" | "move", ..]
            if side(name).is_some() =>
        {
            (side(name).map(Claim::ToMove), 3)
        }
        ["to", "move", name, ..]
        | ["next" | "current", "player", name, ..]
        | ["mark", name, ..]
        | ["turn" | "next", name @ ("x" | "o" | "red" | "yellow"), ..] => {
            (side(name).map(Claim::ToMove), 2)
        }
        [name, "starts" | "started" | "begins" | "began" | "first", ..]
        | [name, "is" | "moves" | "moved" | "goes" | "went", "first", ..]
        | ["first", name @ ("o" | "yellow"), ..] => (side(name).map(Claim::Began), 1),
        // A legend.
        [disc @ ("x" | "o"), name @ ("red" | "yellow"), ..]
        | [name @ ("red" | "yellow"), disc @ ("x" | "o"), ..] => {
            ((side(disc) != side(name)).then_some(Claim::Began(Color::Yellow)), 2)
        }
        _ => return None,
    };
    Some((claim.into_iter().collect(), length))
}

fn garbled(text: &str) -> Option<Claim> {
    let (name, value) = text.split_once(':')?;
    let is_one_word = matches!(&words(value)[..], [word] if word != "null");
    Part::named(&words(name).concat()).filter(|_| is_one_word).map(Claim::Garbled)
}

fn size(cols: &str, rows: &str) -> Option<(Vec<Claim>, usize)> {
    let sides = [Claim::Rule(Part::Cols, number(cols)?), Claim::Rule(Part::Rows, number(rows)?)];
    Some((sides.into(), 3))
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| NUMBERS.iter().position(|&name| name == word))
}

/// The words, numbers and telling signs of `text`, in lower case: `numRows=7x6` has five.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = [' '; 2];
    for c in text.chars() {
        let [earlier, last] = before;
        let is_letter_of_word =
            c.is_alphabetic() && last.is_alphabetic() && !(c.is_uppercase() && last.is_lowercase());
        let is_digit_of_number = c.is_ascii_digit() && last.is_ascii_digit();
        match words.last_mut() {
            Some(word) if is_letter_of_word || is_digit_of_number => word.extend(c.to_lowercase()),
            _ if c == '1' && last == '-' && !earlier.is_alphanumeric() => words.push("-1".into()),
            // The fraction of `7.0`.
            _ if c == '0' && last == '.' && earlier.is_ascii_digit() => {}
            _ if c.is_alphanumeric() || "×●◆🔴🟡".contains(c) => {
                words.push(c.to_lowercase().collect());
            }
            _ if c == '*' && last.is_ascii_digit() => words.push("*".into()),
            _ => {}
        }
        before = [last, c];
    }
    words
}
