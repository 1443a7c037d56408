//! Rules that titles and comments state, as in `Puzzles 5x4 connect 3`.

mod names;
mod phrases;

use alloc::format;
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{SourceLine, comment, is_space, lines_with_comments, strip_comment};
use super::{ParseError, Reader, Warning, WarningKind, caption, form};
use crate::Rules;

/// Rules of which any part may be left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PartialRules {
    pub(crate) cols: Option<usize>,
    pub(crate) rows: Option<usize>,
    pub(crate) connect: Option<usize>,
}

impl PartialRules {
    pub(crate) const NONE: Self = Self { cols: None, rows: None, connect: None };

    pub(crate) const fn part_mut(&mut self, part: Part) -> &mut Option<usize> {
        match part {
            Part::Cols => &mut self.cols,
            Part::Rows => &mut self.rows,
            Part::Connect => &mut self.connect,
        }
    }

    /// These rules, with what they leave open taken from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            cols: self.cols.or(other.cols),
            rows: self.rows.or(other.rows),
            connect: self.connect.or(other.connect),
        }
    }
}

impl From<Rules> for PartialRules {
    fn from(rules: Rules) -> Self {
        Self { cols: Some(rules.cols()), rows: Some(rules.rows()), connect: Some(rules.connect()) }
    }
}

/// One of the three numbers of the rules.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Cols,
    Rows,
    Connect,
}

impl Part {
    const ALL: [Self; 3] = [Self::Cols, Self::Rows, Self::Connect];

    pub(crate) fn of(self, reader: &Reader) -> usize {
        match self {
            Self::Cols => reader.cols(),
            Self::Rows => reader.rows(),
            Self::Connect => reader.connect(),
        }
    }

    pub(crate) fn allows(self, value: usize) -> bool {
        match self {
            Self::Cols | Self::Rows => (Rules::MIN_SIDE..=Rules::MAX_SIDE).contains(&value),
            Self::Connect => (Rules::MIN_CONNECT..=Rules::MAX_CONNECT).contains(&value),
        }
    }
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
    /// `Week 3 x 4 results`: a phrase among words that may give it another sense. It is followed,
    /// with a warning.
    Loose,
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
            let line = SourceLine { text: line.text.trim_matches(is_space), ..line };
            in_json |= form::opens_object(content);
            let mut statements = phrases::find(comment(line.text));
            if !content.is_empty() {
                // In `4455 # connect 3 threats` the comment is about the game.
                let loose = statements.iter_mut().filter(|said| said.certainty == Certainty::Loose);
                loose.for_each(|statement| statement.certainty = Certainty::Hint);
            }
            if let Some(rules) = caption::read(content) {
                let rules = rules.map_err(|error| ParseError::from(error).at_line(line.number))?;
                let parts =
                    Part::ALL.into_iter().zip([rules.cols(), rules.rows(), rules.connect()]);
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

    /// What a line that is never followed may say, such as an unknown field of JSON.
    pub(crate) fn hints(text: &'a str) -> Self {
        let line = SourceLine { number: None, text };
        let hint = |statement| (Statement { certainty: Certainty::Hint, ..statement }, line);
        Self(phrases::find(text).into_iter().map(hint).collect())
    }

    pub(crate) const fn len(&self) -> usize {
        self.0.len()
    }

    fn with_halves_paired(mut self) -> Self {
        let is_stated = |part| self.highest(part) >= Some(Certainty::Half);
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
        self.warnings(reader, |statement| match statement.certainty {
            _ if statement.value == statement.part.of(reader) => None,
            Certainty::Hint => Some((WarningKind::UnclearRules, "may speak of other rules, but")),
            _ => Some((WarningKind::Overruled, "is overruled:")),
        })
    }

    /// A warning for each line whose loose words have changed the rules from `before` to `after`.
    pub(crate) fn loosely_followed(&self, before: &Reader, after: &Reader) -> Vec<Warning> {
        let highest = Part::ALL.map(|part| self.highest(part));
        self.warnings(after, |&Statement { part, value, certainty }| {
            let is_followed = value == part.of(after) && value != part.of(before);
            let is_confirmed = highest[part as usize] > Some(certainty);
            (certainty == Certainty::Loose && is_followed && !is_confirmed)
                .then_some((WarningKind::UnclearRules, "is taken to mean that"))
        })
    }

    /// A warning for each line with a statement of which `judge` has something to say.
    fn warnings(
        &self,
        reader: &Reader,
        judge: impl Fn(&Statement) -> Option<(WarningKind, &'static str)>,
    ) -> Vec<Warning> {
        let [cols, rows, connect] = Part::ALL.map(|part| part.of(reader));
        let judged = self.0.iter().filter_map(|(statement, line)| Some((judge(statement)?, line)));
        let mut judged: Vec<_> = judged.collect();
        judged.dedup_by_key(|(_, line)| line.number);
        let warn = |((kind, verdict), line): (_, &SourceLine<'_>)| {
            let text = Excerpt(line.text);
            let message = format!("{text} {verdict} the game is {cols}x{rows} connect {connect}");
            Warning::new(kind, line.number, message)
        };
        judged.into_iter().map(warn).collect()
    }

    fn surest(&self, part: Part) -> Result<Option<usize>, ParseError> {
        let highest = self.highest(part).filter(|&certainty| certainty > Certainty::Hint);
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

    fn highest(&self, part: Part) -> Option<Certainty> {
        self.about(part).map(|(statement, _)| statement.certainty).max()
    }

    fn about(&self, part: Part) -> impl Iterator<Item = &(Statement, SourceLine<'a>)> {
        self.0.iter().filter(move |(statement, _)| statement.part == part)
    }
}
