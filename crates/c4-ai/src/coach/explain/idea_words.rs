//! An idea in words.

use c4_core::{Column, Position, Threat};

use super::best_play::after;
use super::idea::{Idea, Scored, Worth, open_lines};
use crate::Outcome;
use crate::coach::traps::Traps;
use crate::coach::wording::{Wording, line_of, whose_rows};
use crate::tactics::mover;

/// Tells of an idea in the position `start`.
pub(super) struct IdeaTeller<'a> {
    pub(super) start: &'a Position,
    pub(super) wording: Wording,
    /// Whether the move is still to be made.
    pub(super) is_hint: bool,
}

impl IdeaTeller<'_> {
    pub(super) fn tell(&self, idea: &Idea) -> String {
        let (color, other, wording) =
            (mover(self.start), mover(self.start).opponent(), self.wording);
        match idea {
            Idea::Contested { worth, wrong } => {
                let why = self.room(worth, wrong.0).unwrap_or_else(|| why(worth));
                let cell = wording.cell(worth.cell);
                let when = if self.is_hint {
                    format!("After {} instead,", wording.column(wrong.0))
                } else {
                    "Now".to_owned()
                };
                format!(
                    "Both sides want {cell}: {why}. {when} {other} takes it, and {}.",
                    result(*wrong)
                )
            }
            Idea::Lifts { worth, wrong } => self.lifts(worth, *wrong),
            &Idea::Builds { column, threat, wrong } => {
                let (line, column) = (Wording::kind(threat.line()), wording.column(column));
                let builder = match wrong {
                    Some(_) => format!("Now {other} plays {column}, and builds on"),
                    None if self.is_hint => "It builds on".to_owned(),
                    None => format!("With {column}, {color} would have built on"),
                };
                format!("{builder} a {line}. {}", self.coming(threat))
            }
            Idea::Better { worth, wrong } => self.better(worth, *wrong),
            Idea::Traps(traps) => self.traps(*traps),
        }
    }

    /// One sentence, for a child.
    pub(super) fn tell_simply(&self, idea: &Idea) -> String {
        let (color, other) = (mover(self.start), mover(self.start).opponent());
        let column = |worth: &Worth| self.wording.column(worth.cell.column());
        let good = |worth: &Worth| match worth {
            Worth { is_central: true, .. } => "it is in the middle".to_owned(),
            Worth { color, .. } => format!("{color} needs it for a line"),
        };
        match idea {
            Idea::Contested { worth, .. } => {
                format!("Take the cell in {} before {other} does: {}.", column(worth), good(worth))
            }
            Idea::Lifts { worth, .. } => {
                format!("A disc in {} gives {other} the good cell on top of it.", column(worth))
            }
            Idea::Builds { column, wrong, .. } => {
                let builder = if wrong.is_some() { other } else { color };
                format!(
                    "{builder} can build the marked line with {}.",
                    self.wording.column(*column)
                )
            }
            Idea::Better { worth, .. } => {
                format!("The best cell is the one in {}: {}.", column(worth), good(worth))
            }
            Idea::Traps(_) => format!("It gives {other} the most chances to go wrong."),
        }
    }

    /// What to look for, in words that name no column.
    pub(super) fn clue(&self, idea: &Idea) -> String {
        let color = mover(self.start);
        match idea {
            Idea::Contested { worth, .. } | Idea::Better { worth, .. } if worth.is_central => {
                "A better cell was free. Where do the most lines cross?".to_owned()
            }
            Idea::Contested { worth, .. } | Idea::Better { worth, .. } => format!(
                "A better cell was free. Look for one that {} needs for {}.",
                worth.color,
                if worth.lines.len() == 1 { "a line" } else { "two lines" }
            ),
            Idea::Builds { threat, .. } => format!(
                "{color} could have built towards a threat on row {}. Look for a line that it has \
                 room for.",
                threat.cell().row()
            ),
            Idea::Lifts { .. } | Idea::Traps(_) => self.tell(idea),
        }
    }

    fn lifts(&self, worth: &Worth, wrong: Scored) -> String {
        let (start, color, other) = (self.start, mover(self.start), mover(self.start).opponent());
        let subject = if self.is_hint {
            format!("It keeps out of {}, which would let", self.wording.column(wrong.0))
        } else {
            "This lets".to_owned()
        };
        let lesson = needs(worth).map(|needs| format!("{needs}, so do not play under it yet"));
        let lesson = lesson.unwrap_or_else(|| {
            let [upper, lower] = [&after(start, &[wrong.0]), start].map(|it| open_lines(it, wrong.0));
            format!(
                "That cell is the better of the two: {other} has room for {} through it, and {color} \
                 for only {lower} through the one below",
                self.lines(upper)
            )
        });
        let cell = self.wording.cell(worth.cell);
        format!("{subject} {other} play on top, in {cell}, and {}. {lesson}.", aim(wrong))
    }

    fn better(&self, worth: &Worth, wrong: Option<Column>) -> String {
        let take = if self.is_hint { "It takes" } else { "The cell to take was" };
        let why = wrong.and_then(|wrong| self.room(worth, wrong)).unwrap_or_else(|| why(worth));
        let cuts = match worth.lines.len() {
            _ if worth.is_central || worth.color == mover(self.start) => "",
            1 => " A disc there cuts that line.",
            _ => " A disc there cuts both.",
        };
        format!("{take} {}: {why}.{cuts}", self.wording.cell(worth.cell))
    }

    /// That a central cell lies on more open lines than that of the `wrong` move, if it does.
    fn room(&self, worth: &Worth, wrong: Column) -> Option<String> {
        let [more, fewer] = [worth.cell.column(), wrong].map(|it| open_lines(self.start, it));
        let also = needs(worth).map(|needs| format!(". {needs} too")).unwrap_or_default();
        (worth.is_central && more > fewer).then(|| {
            format!(
                "{} has room for {} through that centre cell, and for only {fewer} through the one \
                 in {}{also}",
                mover(self.start),
                self.lines(more),
                self.wording.column(wrong)
            )
        })
    }

    /// `7 fours`.
    fn lines(&self, count: usize) -> String {
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} {}{plural}", line_of(self.start.rules().connect()))
    }

    fn coming(&self, threat: Threat) -> String {
        let (color, cell) = (threat.color(), self.wording.cell(threat.cell()));
        let rows = whose_rows(threat).map(|rows| format!(" {rows}")).unwrap_or_default();
        format!(
            "With best play that gives {color} a threat in {cell}, and {color} wins in that column.{rows}"
        )
    }

    fn traps(&self, traps: Traps) -> String {
        let other = mover(self.start).opponent();
        let sets = if traps.has_equals {
            "No move that lasts as long sets more traps."
        } else {
            "It also sets a trap."
        };
        let (answers, tempting) = (traps.answers, self.wording.column(traps.tempting));
        let keep = match answers - traps.wrong {
            1 => format!("Only 1 of {other}'s {answers} sensible answers still wins"),
            right => format!("Just {right} of {other}'s {answers} sensible answers still win"),
        };
        format!("{sets} {keep}; a natural one such as {tempting} lets the win go.")
    }
}

/// Why a cell is worth having, as a clause.
fn why(worth: &Worth) -> String {
    let centre = "it is in the centre column, which the most lines cross";
    match needs(worth) {
        Some(needs) if worth.is_central => format!("{centre}, and {needs}"),
        Some(needs) => needs,
        None => centre.to_owned(),
    }
}

/// The lines that have been begun through it, likewise, if there are any.
fn needs(Worth { color, lines, .. }: &Worth) -> Option<String> {
    let ways: Vec<String> = lines.iter().map(|&line| Wording::kind(line)).collect();
    let ways = match &ways[..] {
        [] => return None,
        [one] => format!("a {one}"),
        [one, other, ..] if one == other => "both diagonals".to_owned(),
        [one, other, ..] => format!("a {one} and a {other}"),
    };
    Some(format!("{color} needs that cell for {ways}"))
}

/// What the opponent gets after the `wrong` move.
const fn result((_, score): Scored) -> &'static str {
    match score.outcome() {
        Outcome::Loss => "can force a win",
        Outcome::Draw | Outcome::Win => "can hold the draw",
    }
}

/// The same, after "lets them".
const fn aim((_, score): Scored) -> &'static str {
    match score.outcome() {
        Outcome::Loss => "go on to force a win",
        Outcome::Draw | Outcome::Win => "hold the draw",
    }
}
