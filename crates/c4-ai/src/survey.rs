//! What is known of each column of a position, by proof and by guess.

use c4_core::{Column, Position};

use crate::chances::{MAX_LEAD, UNIT};
use crate::tactics::blocks;
use crate::{BestMoves, Bounds, Chances, Choice, Limits, Opinion, Outcome, Score};

/// A position's worth for the side to move: a guess near zero, or a forced result far from it.
pub(crate) type Value = i32;

/// No guess goes beyond this, and every forced win does.
pub(crate) const MAX_GUESS: Value = 1 << 20;

/// What is known of one legal move, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub(crate) column: Column,
    pub(crate) bounds: Bounds,
    /// A search's opinion, as the log-odds of the points. It counts only where the bounds leave
    /// room.
    pub(crate) guess: Value,
    /// The log-odds of the share of draws. It is the position's, so that a move with a higher guess
    /// never shows worse chances.
    pub(crate) drawishness: Value,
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

    /// The mover's chances, unless the outcome is proved.
    pub(crate) fn chances(self) -> Option<Chances> {
        let is_open = self.bounds.outcome().is_none();
        is_open.then(|| Chances::new(self.worth(), self.drawishness, self.bounds))
    }

    /// Adds that the score lies from `lower` to `upper`.
    fn narrow(&mut self, lower: Score, upper: Score) {
        self.bounds = Bounds::new(self.bounds.lower().max(lower), self.bounds.upper().min(upper));
    }
}

/// The findings on every legal move of an unfinished position. The depth-limited search starts a
/// survey, the solver narrows it, and the guided search makes better guesses.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    position: Position,
    /// Never empty. Of equal moves, the search prefers the earlier.
    findings: Vec<Finding>,
    /// For each column, the play that the search expects from it on.
    lines: Vec<Vec<Column>>,
    /// The plies that the guesses come from.
    depth: usize,
}

impl Survey {
    pub(crate) fn new(position: Position, findings: Vec<Finding>) -> Self {
        let lines = position.rules().columns().map(|column| vec![column]).collect();
        Self { position, findings, lines, depth: 0 }
    }

    /// A survey that knows of no other move, so that nothing can be said of a better one.
    pub(crate) fn of_one_move(position: &Position, column: Column, bounds: Bounds) -> Self {
        Self::new(position.clone(), vec![Finding { column, bounds, guess: 0, drawishness: 0 }])
    }

    /// With the lines of a search to `depth`.
    pub(crate) fn with_lines(self, lines: Vec<Vec<Column>>, depth: usize) -> Self {
        Self { lines, depth, ..self }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The play that the search expects, beginning with a legal `column`.
    pub(crate) fn line(&self, column: Column) -> &[Column] {
        &self.lines[column.index()]
    }

    pub(crate) const fn depth(&self) -> usize {
        self.depth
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
        columns.sort_unstable();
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

    /// The position's own finding: the best move, with what is proved of them all.
    pub(crate) fn overall(&self) -> Finding {
        Finding { bounds: self.bounds(), ..self.best() }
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
        let proven = self.others(best).all(|other| other.bounds.upper().outcome() <= assured);
        Choice::of(self.opinion(), proven)
    }

    fn opinion(&self) -> Opinion {
        let overall = self.overall();
        Opinion {
            depth: self.depth,
            bounds: overall.bounds,
            evaluation: overall.worth().clamp(-MAX_LEAD, MAX_LEAD) * 100 / UNIT,
            chances: overall.chances(),
            line: self.line(overall.column).to_vec(),
        }
    }

    /// Tells the monitor of `limits`, if there is one, what a player's search has come to.
    pub(crate) fn report(&self, limits: &Limits) {
        if let Some(monitor) = limits.monitor() {
            monitor.offer(&self.position, self.opinion());
        }
    }

    /// Takes the guesses of a search to `depth`: some columns from the best down, each with its
    /// value and its line.
    pub(crate) fn guess(
        &mut self,
        depth: usize,
        drawishness: Value,
        guesses: impl DoubleEndedIterator<Item = (Column, Value, Vec<Column>)>,
    ) {
        self.depth = depth;
        for (column, guess, line) in guesses.rev() {
            if let Some(index) = self.findings.iter().position(|found| found.column == column) {
                self.findings[..=index].rotate_right(1);
                self.findings[0] = Finding { guess, drawishness, ..self.findings[0] };
                self.lines[column.index()] = line;
            }
        }
    }

    /// Puts `column` before the moves that are as good.
    pub(crate) fn prefer(&mut self, column: Column) {
        if let Some(index) = self.findings.iter().position(|found| found.column == column) {
            self.findings[..=index].rotate_right(1);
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
