//! An idea in words.

use c4_core::{Column, Position, Threat};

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
                let (cell, why) = (wording.cell(worth.cell), why(worth));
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
            Idea::Lifts { worth, wrong } => {
                let (cell, why) = (wording.cell(worth.cell), why(worth));
                let subject = if self.is_hint {
                    format!("It keeps out of {}, which would let", wording.column(wrong.0))
                } else {
                    "This lets".to_owned()
                };
                format!(
                    "{subject} {other} play on top, in {cell}, and {}. Do not play under such \
                     a cell: {why}.",
                    aim(*wrong)
                )
            }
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

    fn better(&self, worth: &Worth, wrong: Option<Column>) -> String {
        let (start, cell) = (self.start, self.wording.cell(worth.cell));
        let take = if self.is_hint { "It takes" } else { "The cell to take was" };
        let is_own = worth.color == mover(start);
        let Some(wrong) = wrong.filter(|_| worth.is_central) else {
            let cuts = match worth.lines.len() {
                1 if !is_own => " A disc there cuts that line.",
                2.. if !is_own => " A disc there cuts both.",
                _ => "",
            };
            return format!("{take} {cell}: {}.{cuts}", why(worth));
        };
        let [more, fewer] = [worth.cell.column(), wrong].map(|column| open_lines(start, column));
        let also = worth.lines.first().map(|&line| {
            let verb = if is_own { "adds to" } else { "cuts" };
            format!(" It also {verb} {}'s {}.", worth.color, Wording::kind(line))
        });
        format!(
            "{take} {cell}, in the centre. {} has room for {more} {}s through it, and for only \
             {fewer} through the cell in {}.{}",
            mover(start),
            line_of(start.rules().connect()),
            self.wording.column(wrong),
            also.unwrap_or_default()
        )
    }

    fn coming(&self, threat: Threat) -> String {
        let (color, cell) = (threat.color(), self.wording.cell(threat.cell()));
        let rows = whose_rows(threat).map(|rows| format!(" {rows}")).unwrap_or_default();
        format!(
            "With best play that gives {color} a threat in {cell}, and the game is won in that column.{rows}"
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
fn why(Worth { is_central, color, lines, .. }: &Worth) -> String {
    let ways: Vec<String> = lines.iter().map(|&line| Wording::kind(line)).collect();
    let centre = "it is in the centre, where the most lines cross";
    match (is_central, &ways[..]) {
        (true, []) => centre.to_owned(),
        (true, [way, ..]) => format!("{centre}, and on {color}'s {way}"),
        (false, [one, other]) if one == other => format!("{color} needs it for both diagonals"),
        (false, [one, other]) => format!("{color} needs it for two lines, a {one} and a {other}"),
        (false, _) => format!("{color} needs it for a {}", ways.concat()),
    }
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
