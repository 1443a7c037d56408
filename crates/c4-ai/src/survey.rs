//! What is known of each column of a position, by proof and by guess.

use c4_core::{Column, Position};

use crate::tactics::blocks;
use crate::{BestMoves, Bounds, Choice, Outcome, Score};

/// A position's worth for the side to move: a guess near zero, or a forced result far from it.
pub(crate) type Value = i32;

/// No guess goes beyond this, and every forced win does.
pub(crate) const MAX_GUESS: Value = 1 << 20;

/// What is known of one legal move, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub(crate) column: Column,
    pub(crate) bounds: Bounds,
    /// The opinion of the depth-limited search, which counts only where the bounds leave room.
    pub(crate) guess: Value,
}

impl Finding {
    /// One number by which to compare moves. Proved wins lie above all guesses, and losses below.
    pub(crate) fn worth(self) -> Value {
        let (lower, upper) = (self.bounds.lower().get(), self.bounds.upper().get());
        match self.bounds.outcome() {
            Some(Outcome::Win) => MAX_GUESS + lower,
            Some(Outcome::Loss) => -MAX_GUESS + upper,
            _ => self.guess.clamp(lower.signum() * MAX_GUESS, upper.signum() * MAX_GUESS),
        }
    }

    /// Adds that the score lies from `lower` to `upper`.
    fn narrow(&mut self, lower: Score, upper: Score) {
        self.bounds = Bounds::new(self.bounds.lower().max(lower), self.bounds.upper().min(upper));
    }
}

/// The findings on every legal move of an unfinished position. The depth-limited search starts a
/// survey, and the solver narrows it.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    position: Position,
    /// Never empty. Of equal moves, the search prefers the earlier.
    findings: Vec<Finding>,
    line: Vec<Column>,
}

impl Survey {
    pub(crate) fn new(position: Position, findings: Vec<Finding>) -> Self {
        Self { position, findings, line: Vec::new() }
    }

    pub(crate) fn with_line(self, line: Vec<Column>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The play that the depth-limited search expects.
    pub(crate) fn line(&self) -> &[Column] {
        &self.line
    }

    /// The finding on `column`, if that is a legal move.
    pub(crate) fn get(&self, column: Column) -> Option<Finding> {
        self.findings.iter().copied().find(|finding| finding.column == column)
    }

    /// The move to play. Of equal moves it is the surest, and then a block: even a lost player
    /// should not hand over the game.
    pub(crate) fn best(&self) -> Finding {
        let rank = |finding: &Finding| {
            (finding.worth(), finding.bounds.lower(), blocks(&self.position, finding.column))
        };
        self.findings.iter().copied().rev().max_by_key(rank).expect("an unfinished game has a move")
    }

    /// Every column that is as good as the best, from left to right.
    pub(crate) fn best_columns(&self) -> Vec<Column> {
        let rank = |finding: &Finding| (finding.worth(), finding.bounds.lower());
        let best = rank(&self.best());
        let equals = self.findings.iter().filter(|finding| rank(finding) == best);
        let mut columns: Vec<Column> = equals.map(|finding| finding.column).collect();
        columns.sort();
        columns
    }

    /// What is proved of the position itself.
    pub(crate) fn bounds(&self) -> Bounds {
        self.findings.iter().fold(self.findings[0].bounds, |all, finding| {
            Bounds::new(
                all.lower().max(finding.bounds.lower()),
                all.upper().max(finding.bounds.upper()),
            )
        })
    }

    /// The findings on all moves but that of `finding`.
    pub(crate) fn others(&self, finding: Finding) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |other| other.column != finding.column)
    }

    /// Whether it is proved that no other move has a higher score.
    pub(crate) fn is_optimal(&self, finding: Finding) -> bool {
        self.others(finding).all(|other| other.bounds.upper() <= finding.bounds.lower())
    }

    /// The best move as a player's answer.
    pub(crate) fn choice(&self) -> Choice {
        let best = self.best();
        let assured = best.bounds.lower().outcome();
        if self.others(best).all(|other| other.bounds.upper().outcome() <= assured) {
            Choice::proven(best.column)
        } else {
            Choice::new(best.column)
        }
    }

    /// Adds what has been proved of `column`.
    pub(crate) fn learn(&mut self, column: Column, bounds: Bounds) {
        for finding in self.findings.iter_mut().filter(|finding| finding.column == column) {
            finding.narrow(bounds.lower(), bounds.upper());
        }
    }

    /// Adds what the solver has proved of the position.
    pub(crate) fn learn_best(&mut self, best: &BestMoves) {
        for finding in &mut self.findings {
            let reaches = best.columns().contains(&finding.column);
            let lower = if reaches { best.bounds() } else { finding.bounds }.lower();
            finding.narrow(lower, best.bounds().upper());
        }
    }

    /// Takes the guesses of a `deeper` survey of the same position, and the proofs of both.
    pub(crate) fn deepen(&mut self, mut deeper: Self) {
        for finding in &self.findings {
            deeper.learn(finding.column, finding.bounds);
        }
        *self = deeper;
    }
}
