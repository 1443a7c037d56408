//! Reasons for a move whose point lies too far ahead for a [plan](super::plan), as most do in the
//! opening. Each is a rule of thumb, and is given only where the solver bears it out: the move that
//! it recommends is a best one, and so is the answer that it warns of.

use std::cmp::Reverse;

use c4_core::{Cell, Color, Column, Position, Threat, WinningLine};

use super::Motif;
use super::best_play::{after, best_play};
use crate::budget::Budget;
use crate::coach::traps::Traps;
use crate::tactics::{mover, off_centre};
use crate::{Outcome, Score, Solver};

/// If more answers than this punish a move, none of them is the reason why it is wrong.
const FEW_ANSWERS: usize = 3;
/// The most lines that are marked through one cell.
const MARKED_LINES: usize = 2;
/// How many moves are shown of a line that ends in a draw.
const DRAWN_LINE: usize = 6;

/// A move, and its exact score.
pub(super) type Scored = (Column, Score);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Idea {
    /// The right move takes this cell. After the `wrong` one, so does the opponent's best answer.
    Contested { worth: Worth, wrong: Scored },
    /// The `wrong` move lets the opponent's best answer land on top of it, in this cell.
    Lifts { worth: Worth, wrong: Scored },
    /// The right move, or the best answer to a `wrong` one, adds to the line of the threat by which
    /// best play is won.
    Builds { column: Column, threat: Threat, wrong: Option<Column> },
    /// The right move takes this cell, which is worth more than that of any `wrong` one.
    Better { worth: Worth, wrong: Option<Column> },
    /// The move loses, but many answers to it would let the win go.
    Traps(Traps),
}

impl Idea {
    pub(super) const fn motif(&self) -> Motif {
        match self {
            Self::Contested { worth, .. } | Self::Better { worth, .. } if worth.is_central => {
                Motif::Centre
            }
            Self::Contested { .. } | Self::Better { .. } => Motif::KeyCell,
            Self::Lifts { .. } => Motif::UnderKeyCell,
            Self::Builds { .. } => Motif::ComingThreat,
            Self::Traps(_) => Motif::Trap,
        }
    }

    /// Whether it says which move is right.
    pub(super) const fn names_answer(&self) -> bool {
        !matches!(self, Self::Lifts { .. } | Self::Builds { wrong: Some(_), .. })
    }

    /// The moves that show it. A hint shows the move to make, and not what another would allow.
    pub(super) fn moves(&self, is_hint: bool) -> Vec<Column> {
        match *self {
            Self::Contested { ref worth, .. } if is_hint => vec![worth.cell.column()],
            Self::Contested { ref worth, wrong } | Self::Lifts { ref worth, wrong } => {
                vec![wrong.0, worth.cell.column()]
            }
            Self::Builds { column, wrong, .. } => wrong.into_iter().chain([column]).collect(),
            Self::Better { ref worth, .. } => vec![worth.cell.column()],
            Self::Traps(traps) => vec![traps.column],
        }
    }
}

/// What makes an empty cell worth having.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Worth {
    pub(super) cell: Cell,
    pub(super) is_central: bool,
    /// The side that has got furthest with lines through it.
    pub(super) color: Color,
    /// The best of those lines, each in a direction of its own.
    pub(super) lines: Vec<WinningLine>,
    /// That side's discs in them.
    discs: usize,
}

impl Worth {
    /// That of the cell in which `column` would land, if it has any. `color` comes first in a tie.
    /// Lines through the cell of a `wrong` move are left out, since that move serves them as well.
    fn of(position: &Position, column: Column, color: Color, wrong: Option<Cell>) -> Option<Self> {
        let (cell, is_central) = (position.landing(column)?, off_centre(position, column) <= 1);
        let worth = |color| {
            let begun = begun_lines(position, cell, color, wrong);
            let discs = begun.iter().map(|&(_, discs)| discs).sum();
            let lines = begun.into_iter().map(|(line, _)| line).collect();
            Self { cell, is_central, color, lines, discs }
        };
        let (own, other) = (worth(color), worth(color.opponent()));
        let best = if other.discs > own.discs { other } else { own };
        (is_central || best.discs > 0).then_some(best)
    }
}

/// The lines through `cell` that `color` has begun and can still complete, and its discs in each.
fn begun_lines(
    position: &Position,
    cell: Cell,
    color: Color,
    without: Option<Cell>,
) -> Vec<(WinningLine, usize)> {
    let discs = |line: WinningLine, owner| {
        line.cells().filter(|&cell| position.get(cell) == Some(owner)).count()
    };
    let slope = |line: WinningLine| {
        let [first, last] = line.ends();
        (first.column().cmp(&last.column()), first.row().cmp(&last.row()))
    };
    let mut begun: Vec<(WinningLine, usize)> = Vec::new();
    for line in WinningLine::through(position.rules(), cell) {
        let own = discs(line, color);
        // One disc under a cell is no line to speak of.
        let least = if slope(line).0.is_eq() { 2 } else { 1 };
        let is_left_out = line.cells().any(|cell| Some(cell) == without);
        if own < least || discs(line, color.opponent()) > 0 || is_left_out {
            continue;
        }
        match begun.iter_mut().find(|(other, _)| slope(*other) == slope(line)) {
            Some(rival) if rival.1 < own => *rival = (line, own),
            Some(_) => {}
            None => begun.push((line, own)),
        }
    }
    begun.sort_by_key(|&(_, discs)| Reverse(discs));
    begun.truncate(MARKED_LINES);
    begun
}

/// How many lines through the cell in which `column` would land the mover could still complete.
pub(super) fn open_lines(position: &Position, column: Column) -> usize {
    let is_open = |line: &WinningLine| {
        line.cells().all(|cell| position.get(cell) != Some(mover(position).opponent()))
    };
    let through = |cell| WinningLine::through(position.rules(), cell).filter(is_open).count();
    position.landing(column).map_or(0, through)
}

/// Best moves, which all have one score, beside a move with a worse outcome.
pub(super) struct Contrast<'a> {
    pub(super) position: &'a Position,
    /// There are none where the answer is not to be given.
    pub(super) rights: &'a [Scored],
    /// There is none where every move keeps the outcome.
    pub(super) wrong: Option<Scored>,
    pub(super) is_hint: bool,
    pub(super) solver: &'a mut Solver,
    pub(super) budget: &'a Budget,
}

impl Contrast<'_> {
    /// The most telling idea, and best play through the moves that show it.
    pub(super) fn idea(&mut self) -> Option<(Idea, Vec<Column>)> {
        let answers = self.wrong.map(|wrong| self.few_answers(wrong)).unwrap_or_default();
        let idea = self.contested(&answers).or_else(|| {
            if self.is_hint {
                self.builds().or_else(|| self.better()).or_else(|| self.lifts(&answers))
            } else {
                let told = self.lifts(&answers).or_else(|| self.builds());
                told.or_else(|| self.better()).or_else(|| self.lets_build(&answers))
            }
        })?;
        let line = self.line(&idea.moves(self.is_hint));
        Some((idea, line))
    }

    /// The opponent's best answers to `wrong`, unless there are many.
    fn few_answers(&mut self, (column, score): Scored) -> Vec<Column> {
        let (next, limits) = (after(self.position, &[column]), self.budget.rest());
        let judge = |answer| (answer, self.solver.reaches(&next, answer, -score, &limits));
        let verdicts: Vec<_> = next.legal_columns().iter().map(judge).collect();
        let best = verdicts.iter().filter(|(_, is_best)| *is_best == Some(true));
        let may_be_best = verdicts.iter().filter(|(_, is_best)| *is_best != Some(false)).count();
        best.map(|&(answer, _)| answer).filter(|_| may_be_best <= FEW_ANSWERS).collect()
    }

    /// The worth of each right move's cell, the greatest first.
    fn right_cells(&self) -> Vec<Worth> {
        let wrong = self.wrong.and_then(|(column, _)| self.position.landing(column));
        let worth =
            |&(column, _): &Scored| Worth::of(self.position, column, mover(self.position), wrong);
        let mut cells: Vec<Worth> = self.rights.iter().filter_map(worth).collect();
        cells.sort_by_key(|worth| Reverse((worth.is_central, worth.discs)));
        cells
    }

    fn contested(&self, answers: &[Column]) -> Option<Idea> {
        let mut cells = self.right_cells().into_iter();
        let worth = cells.find(|worth| answers.contains(&worth.cell.column()))?;
        Some(Idea::Contested { worth, wrong: self.wrong? })
    }

    fn lifts(&self, answers: &[Column]) -> Option<Idea> {
        let wrong = self.wrong.filter(|(column, _)| answers.contains(column))?;
        let next = after(self.position, &[wrong.0]);
        let worth = Worth::of(&next, wrong.0, mover(&next), self.position.landing(wrong.0))?;
        let is_roomier = open_lines(&next, wrong.0) > open_lines(self.position, wrong.0);
        (is_roomier || !worth.lines.is_empty()).then_some(Idea::Lifts { worth, wrong })
    }

    /// A central cell has to lie on more open lines than the wrong one, and any other on lines with
    /// more discs.
    fn better(&self) -> Option<Idea> {
        let (position, wrong) = (self.position, self.wrong.map(|(column, _)| column));
        let rival = wrong.and_then(|wrong| Worth::of(position, wrong, mover(position), None));
        let is_better = |worth: &Worth| {
            if worth.is_central {
                let rival = wrong.map_or(0, |wrong| open_lines(position, wrong));
                open_lines(position, worth.cell.column()) > rival
            } else {
                worth.discs > rival.as_ref().map_or(1, |rival| rival.discs.max(1))
            }
        };
        Some(Idea::Better { worth: self.right_cells().into_iter().find(is_better)?, wrong })
    }

    fn builds(&mut self) -> Option<Idea> {
        let spoils = self.wrong.and_then(|(column, _)| self.position.landing(column));
        let wins = self.rights.iter().filter(|(_, score)| score.outcome() == Outcome::Win);
        wins.into_iter().find_map(|&(column, _)| {
            let threat = winning_threat(self.position, &self.line(&[column]))?;
            let is_own = threat.line().cells().all(|cell| Some(cell) != spoils);
            is_own.then_some(Idea::Builds { column, threat, wrong: None })
        })
    }

    fn lets_build(&mut self, answers: &[Column]) -> Option<Idea> {
        let (wrong, _) = self.wrong.filter(|(_, score)| score.outcome() == Outcome::Loss)?;
        let next = after(self.position, &[wrong]);
        answers.iter().find_map(|&column| {
            let threat = winning_threat(&next, &self.line(&[wrong, column])[1..])?;
            Some(Idea::Builds { column, threat, wrong: Some(wrong) })
        })
    }

    /// Best play from a right move, or from the wrong one and a best answer to it.
    fn line(&mut self, moves: &[Column]) -> Vec<Column> {
        let (lead, firsts) = moves.split_at(moves.len() - 1);
        let score = match (lead, self.wrong) {
            ([_], Some((_, score))) => -score,
            _ => self.rights[0].1,
        };
        let start = after(self.position, lead);
        let mut play = best_play(&start, firsts, score.into(), self.solver, self.budget);
        if score == Score::DRAW {
            play.truncate(DRAWN_LINE);
        }
        [moves, play.get(1..).unwrap_or_default()].concat()
    }
}

/// The threat by which the side to move wins `line`, if its first move adds to that threat's line.
/// It is the first that has to wait in the column where the game ends.
fn winning_threat(start: &Position, line: &[Column]) -> Option<Threat> {
    let (color, first, last) = (mover(start), start.landing(*line.first()?)?, *line.last()?);
    after(start, line).status().winner().filter(|&winner| winner == color)?;
    let is_decisive = |threat: &Threat| {
        let is_built = threat.line().cells().any(|cell| cell == first);
        is_built && !threat.is_playable() && threat.cell().column() == last
    };
    let mut positions = (1..line.len()).step_by(2).map(|plies| after(start, &line[..plies]));
    positions.find_map(|position| position.threats(color).find(is_decisive))
}
