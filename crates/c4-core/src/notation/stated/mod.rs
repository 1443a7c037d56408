//! Rules that titles and comments state, as in `Puzzles 5x4 connect 3`.

mod phrases;

use alloc::format;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{SourceLine, is_space, lines_with_comments, strip_comment};
use super::{ParseError, Reader, Warning, WarningKind, caption, form};

/// Rules of which any part may be left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PartialRules {
    pub(crate) cols: Option<usize>,
    pub(crate) rows: Option<usize>,
    pub(crate) connect: Option<usize>,
}

impl PartialRules {
    pub(crate) const NONE: Self = Self { cols: None, rows: None, connect: None };

    /// These rules, with what they leave open taken from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            cols: self.cols.or(other.cols),
            rows: self.rows.or(other.rows),
            connect: self.connect.or(other.connect),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Cols,
    Rows,
    Connect,
}

/// How surely words give the rules. The surer statement prevails.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    /// `Red has 3 in a row`: never followed, but reported if the rules are different.
    Hint,
    /// `5 columns`: a hint, unless the other side of the board is stated too.
    Half,
    /// `Connect Four` and nothing else, which may only be the name of the game.
    Name,
    /// `Puzzles 5x4`, `connect 3`, `rows=4`.
    Phrase,
    /// `5x4 connect 3` and nothing else, as this crate writes it.
    Caption,
}

#[derive(Clone, Copy)]
struct Statement {
    part: Part,
    value: usize,
    certainty: Certainty,
}

/// All that a text says about the rules, each with its line.
pub(crate) struct Statements<'a>(Vec<(Statement, SourceLine<'a>)>);

impl<'a> Statements<'a> {
    pub(crate) fn find(text: &'a str) -> Result<Self, ParseError> {
        let mut found = Vec::new();
        let mut in_json = false;
        for line in lines_with_comments(text) {
            let content = strip_comment(line.text);
            let comment = line.text.split_once(content).map_or("", |(_, after)| after);
            let line = SourceLine { text: line.text.trim_matches(is_space), ..line };
            in_json |= form::opens_object(content);
            let mut statements = phrases::find(comment);
            if let Some(rules) = caption::read(content) {
                let rules = rules.map_err(|error| ParseError::from(error).at_line(line.number))?;
                let parts = [Part::Cols, Part::Rows, Part::Connect].into_iter();
                let parts = parts.zip([rules.cols(), rules.rows(), rules.connect()]);
                let certainty = Certainty::Caption;
                statements.extend(parts.map(|(part, value)| Statement { part, value, certainty }));
            } else if !in_json {
                // JSON and a label in front of a position give rules of their own.
                statements.extend(phrases::find(caption::split_label(content).1));
            }
            found.extend(statements.into_iter().map(|statement| (statement, line)));
        }
        Ok(Self(found).with_halves_paired())
    }

    fn with_halves_paired(mut self) -> Self {
        let is_stated = |part| self.about(part).any(|(said, _)| said.certainty >= Certainty::Half);
        let is_pair = is_stated(Part::Cols) && is_stated(Part::Rows);
        for (statement, _) in &mut self.0 {
            if statement.certainty == Certainty::Half {
                statement.certainty = if is_pair { Certainty::Name } else { Certainty::Hint };
            }
        }
        self
    }

    /// The rules that are stated surely enough to be followed.
    pub(crate) fn settle(&self) -> Result<PartialRules, ParseError> {
        Ok(PartialRules {
            cols: self.surest(Part::Cols)?,
            rows: self.surest(Part::Rows)?,
            connect: self.surest(Part::Connect)?,
        })
    }

    /// A warning for each line that says otherwise than the rules of `reader`.
    pub(crate) fn unused(&self, reader: &Reader) -> Vec<Warning> {
        let [cols, rows, connect] = [reader.cols(), reader.rows(), reader.connect()];
        let differs = |statement: &Statement| match statement.part {
            Part::Cols => statement.value != cols,
            Part::Rows => statement.value != rows,
            Part::Connect => statement.value != connect,
        };
        let mut unused: Vec<_> = self.0.iter().filter(|(said, _)| differs(said)).collect();
        unused.dedup_by_key(|(_, line)| line.number);
        let warn = |&(statement, line): &(Statement, SourceLine<'_>)| {
            let (kind, verdict) = match statement.certainty {
                Certainty::Hint => (WarningKind::UnclearRules, "may speak of other rules, but"),
                _ => (WarningKind::Overruled, "is overruled:"),
            };
            let text = Excerpt(line.text);
            let message = format!("{text} {verdict} the game is {cols}x{rows} connect {connect}");
            Warning::new(kind, line.number, message)
        };
        unused.into_iter().map(warn).collect()
    }

    fn surest(&self, part: Part) -> Result<Option<usize>, ParseError> {
        let highest = self.about(part).map(|(statement, _)| statement.certainty).max();
        let highest = highest.filter(|&certainty| certainty > Certainty::Hint);
        let mut surest = self.about(part).filter(|(said, _)| Some(said.certainty) == highest);
        let Some((first, line)) = surest.next() else { return Ok(None) };
        match surest.find(|(other, _)| other.value != first.value) {
            None => Ok(Some(first.value)),
            Some((_, other)) if other.number == line.number => Err(ParseError::contradiction(
                format_args!("{} gives two different rules", Excerpt(line.text)),
            )),
            Some((_, other)) => Err(ParseError::contradiction(format_args!(
                "{} and {} give different rules",
                Excerpt(line.text),
                Excerpt(other.text)
            ))),
        }
    }

    fn about(&self, part: Part) -> impl Iterator<Item = &(Statement, SourceLine<'a>)> {
        self.0.iter().filter(move |(statement, _)| statement.part == part)
    }
}
