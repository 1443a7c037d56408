//! The terms under which a position is read: its rules, its numbering and who began.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::note::{Claim, Note, Part};
use crate::{Color, Column, Game, Position, Rules, RulesError};

/// Whether the leftmost column is called 1 or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The leftmost column is 1.
    #[default]
    FromOne,
    /// The leftmost column is 0.
    FromZero,
}

impl Numbering {
    /// What `column` is called.
    pub const fn number(self, column: Column) -> usize {
        column.index() + self.first()
    }

    pub(super) const fn first(self) -> usize {
        match self {
            Self::FromOne => 1,
            Self::FromZero => 0,
        }
    }
}

/// The order in which an array lists its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Row by row from the top, as in Kaggle's ConnectX.
    TopDown,
    /// Row by row from the bottom, as in OpenSpiel.
    BottomUp,
    /// Column by column from the left, each from the bottom, as in the UCI data set.
    Columns,
}

impl Layout {
    pub(super) const ALL: &[Self] = &[Self::TopDown, Self::BottomUp, Self::Columns];
}

/// The line that lets a board with other rules than the standard ones read back.
pub(super) fn caption(rules: Rules) -> String {
    if rules == Rules::STANDARD { String::new() } else { format!("{rules}\n") }
}

/// A number for each [`Part`] of the rules that is known.
type Parts = [Option<usize>; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Terms {
    /// The rules that the caller or the fields of JSON give. They settle any doubt.
    pub(super) fixed: Parts,
    /// The rules that lines of rules and the size of a board give.
    pub(super) stated: Parts,
    /// The rules of the earlier sections of a list, until a line gives others.
    pub(super) earlier: Parts,
    /// The rules where nothing gives any, unless they are the standard ones.
    pub(super) usual: Parts,
    /// As the caller or the fields of JSON give it, which settles any doubt.
    pub(super) numbering: Option<Numbering>,
    pub(super) layout: Option<Layout>,
    /// The symbol or colour that the caller says began.
    pub(super) first: Option<String>,
    /// Whether the discs that the text calls yellow began, and so have become red.
    pub(super) is_swapped: bool,
    /// What the notes seem to say, each once, with the words and their line.
    claims: Vec<(Claim, String, Option<usize>)>,
}

impl Terms {
    /// The value of `part`, if anything gives it.
    pub(super) fn given(&self, part: Part) -> Option<usize> {
        self.fixed[part as usize].or(self.stated[part as usize])
    }

    pub(super) fn get(&self, part: Part) -> usize {
        let usual = self.earlier[part as usize].or(self.usual[part as usize]);
        self.given(part).or(usual).unwrap_or(part.of(Rules::STANDARD))
    }

    pub(super) fn numbering(&self) -> Numbering {
        self.numbering.unwrap_or_default()
    }

    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.get(Part::Cols), self.get(Part::Rows), self.get(Part::Connect))
    }

    /// The layout that the caller has set, or else the `usual` ones.
    pub(super) fn layouts(&self, usual: &[Layout]) -> Vec<Layout> {
        self.layout.as_ref().map_or(usual, core::slice::from_ref).to_vec()
    }

    /// Takes the `value` that `source` has for `part`, which must agree with any that is given.
    pub(super) fn state(
        &mut self,
        part: Part,
        value: usize,
        source: &str,
    ) -> Result<(), ParseError> {
        if let Some(given) = self.given(part).filter(|&given| given != value) {
            let message =
                format_args!("{source} has {}, but {given} is given", part.quantity(value));
            return Err(ParseError::new(ParseErrorKind::RulesDisagree, message));
        }
        self.stated[part as usize] = Some(value);
        Ok(())
    }

    /// Takes the rules from `text` if it is nothing else, and otherwise [`heed`](Self::heed)s it.
    pub(super) fn note(&mut self, text: &str, line: Option<usize>) -> Result<(), ParseError> {
        let note = Note::new(text);
        for claim in note.claims {
            match claim {
                Claim::Rule(part, value) if note.is_rules => {
                    let stated = self.state(part, value, &Excerpt(text).to_string());
                    stated.map_err(|error| error.at_line(line))?;
                }
                _ => self.keep(claim, text, line),
            }
        }
        Ok(())
    }

    /// Keeps what `text` seems to say, for [`check`](Self::check). It sets nothing.
    pub(super) fn heed(&mut self, text: &str, line: Option<usize>) {
        for claim in Note::new(text).claims {
            self.keep(claim, text, line);
        }
    }

    fn keep(&mut self, claim: Claim, text: &str, line: Option<usize>) {
        let sides = Rules::MIN_SIDE..=Rules::MAX_SIDE;
        let is_absurd = matches!(claim, Claim::Rule(_, value) if !sides.contains(&value));
        if !is_absurd && self.claims.iter().all(|(kept, ..)| *kept != claim) {
            self.claims.push((claim, Excerpt(text).to_string(), line));
        }
    }

    /// Refuses `position` unless it is the turn of the side that the text calls `name`.
    pub(super) fn check_turn(&self, name: &str, position: &Position) -> Result<(), ParseError> {
        let mut terms = Self { is_swapped: self.is_swapped, ..Self::default() };
        terms.heed(&format!("{name} to move"), None);
        terms.check(&position.clone().into())
    }

    /// Forgets whose turn the notes have said it is.
    pub(super) fn forget_turn(&mut self) {
        self.claims.retain(|(claim, ..)| !matches!(claim, Claim::ToMove(_)));
    }

    /// Refuses `game` if a note seems to say otherwise, and nothing has settled the matter.
    pub(super) fn check(&self, game: &Game) -> Result<(), ParseError> {
        for (claim, text, line) in &self.claims {
            if let Some((kind, doubt)) = self.doubt(*claim, game) {
                return Err(ParseError::new(kind, format_args!("{text} {doubt}")).at_line(*line));
            }
        }
        Ok(())
    }

    fn doubt(&self, claim: Claim, game: &Game) -> Option<(ParseErrorKind, String)> {
        use ParseErrorKind::{AmbiguousFirst, UnclearConnect, UnclearNumbering, UnclearSize};
        // Moves show whose turn it is, whatever the sides are called.
        let discs = game.start().ply();
        let ours = |side: Color| if self.is_swapped { side.opponent() } else { side };
        let is_standard_board = discs > 0 && game.rules() == Rules::STANDARD;
        let unclear = |part| if part == Part::Connect { UnclearConnect } else { UnclearSize };
        match claim {
            // Many call it 6x7.
            Claim::Rule(Part::Cols, 6) | Claim::Rule(Part::Rows, 7) if is_standard_board => None,
            Claim::Rule(part, value) => (self.fixed[part as usize].is_none()
                && value != part.of(game.rules()))
            .then(|| (unclear(part), format!("seems to speak of {}", part.quantity(value)))),
            Claim::Garbled(part) => (self.fixed[part as usize].is_none())
                .then(|| (unclear(part), "gives no whole number".into())),
            Claim::FromZero => (self.numbering.is_none() && !game.moves().is_empty())
                .then(|| (UnclearNumbering, "seems to say that columns count from 0".into())),
            Claim::ToMove(side) => (discs > 0
                && game.position().to_move() == Some(ours(side).opponent()))
            .then(|| (AmbiguousFirst, "does not fit the discs on the board".into())),
            Claim::Began(side) => {
                let is_open = discs > 0 && discs.is_multiple_of(2) && self.first.is_none();
                (is_open && ours(side) != Color::Red)
                    .then(|| (AmbiguousFirst, "seems to say that the other side began".into()))
            }
        }
    }
}
