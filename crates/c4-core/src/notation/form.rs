use super::text::{fields, is_separator, lines};
use super::{caption, moves, picture, uci, words};

/// The ways to write a position on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The columns played.
    Moves,
    /// A solver link, with the moves in its `pos` parameter.
    Link,
    /// A picture, with `/` between its rows.
    Picture,
    /// A row of the UCI Connect-4 data set.
    Uci,
    /// A JSON object: a Kaggle observation, or a serialized game or position.
    Json,
}

impl Form {
    /// The form that `line` is meant to be in, valid or not; `None` for a title or a header.
    ///
    /// ```
    /// use c4_core::notation::Form;
    ///
    /// assert_eq!(Form::of("4, 4, 99"), Some(Form::Moves));
    /// assert_eq!(Form::of("moves,score"), None);
    /// ```
    pub fn of(line: &str) -> Option<Self> {
        if line.trim_start_matches(is_separator).starts_with('{') {
            return Some(Self::Json);
        }
        let (_, line) = caption::split_label(line);
        if moves::link_parameter(line).is_some() {
            Some(Self::Link)
        } else if picture::is_one_line(line) {
            Some(Self::Picture)
        } else if uci::is_row(line) {
            Some(Self::Uci)
        } else {
            (!is_prose(line)).then_some(Self::Moves)
        }
    }
}

/// Whether `text`, or its beginning, is one position spread over lines (a picture, words or
/// indented JSON) rather than a position a line.
pub fn spans_lines(text: &str) -> bool {
    let lines = || lines(text).map(|line| line.text);
    let mut objects = lines().filter(|line| Form::of(line) == Some(Form::Json));
    match objects.next() {
        Some(first) => ![first].into_iter().chain(objects).any(|line| line.contains('}')),
        None => {
            let is_part = |line: &&str| {
                (picture::resembles_row(line) && !uci::is_row(line))
                    || words::sentence(line).is_some()
            };
            lines().filter(is_part).count() >= 2
        }
    }
}

/// Tells a title, or a rule under one, from a move list with a slip in it.
fn is_prose(line: &str) -> bool {
    let Some(first) = fields(line).next() else { return false };
    let words =
        fields(line).filter(|field| field.chars().filter(|c| c.is_alphabetic()).count() > 2);
    if first.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit()) {
        let is_size = caption::size(first).is_some();
        words.count() + usize::from(is_size) >= 2
    } else {
        words.count() > 0 || fields(line).count() > 2 || !line.contains(char::is_numeric)
    }
}
