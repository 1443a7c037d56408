//! Exact scores, for one position or for many at once.

use std::sync::Mutex;
use std::{iter, thread};

use c4_core::Position;

use super::prover::Prover;
use super::span::Span;
use super::{Solver, check_playing};
use crate::meter::Meter;
use crate::threads::join;
use crate::{Bounds, Limits, Score, Unsolved};

/// What is asked about each position.
type Question<T> = fn(&mut Prover, &Position, &Meter) -> Result<T, Unsolved>;

/// Each thread takes about so many runs of neighbouring positions. Neighbours often share their
/// proofs, but long runs would leave one thread to finish alone.
const RUNS_PER_THREAD: usize = 64;

impl Solver {
    /// The [`Score`] for the side to move.
    ///
    /// ```
    /// use c4_ai::{Limits, Solver};
    ///
    /// assert_eq!(Solver::new().exact_score(&"4455".parse()?, &Limits::none())?.get(), 18);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or a limit is reached.
    pub fn exact_score(&mut self, position: &Position, limits: &Limits) -> Result<Score, Unsolved> {
        self.metered(position, limits, |prover, meter| score(prover, position, meter))
    }

    /// The [`Score`] that playing each column gets, by the column's index. A full
    /// column has `None`.
    ///
    /// ```
    /// use c4_ai::{Limits, Solver};
    ///
    /// let scores = Solver::new().exact_column_scores(&"444444".parse()?, &Limits::none())?;
    /// assert_eq!(scores[3], None);
    /// assert_eq!(scores.len(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or a limit is reached. The limits are for all the columns together.
    pub fn exact_column_scores(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<Option<Score>>, Unsolved> {
        self.metered(position, limits, |prover, meter| column_scores(prover, position, meter))
    }

    /// [`exact_score`](Self::exact_score) for each of `positions`, in their order.
    ///
    /// The solver's threads each take positions of their own, and share the table. The limits are
    /// for each position, and a [`Stop`](crate::Stop) ends them all.
    ///
    /// ```
    /// use c4_ai::{Limits, Score, Solver, Unsolved};
    ///
    /// let positions = ["4455".parse()?, "1212121".parse()?, "44455554221".parse()?];
    /// let labels = Solver::new().label(&positions, &Limits::none());
    /// assert_eq!(labels, [Ok(Score::new(18)), Err(Unsolved::GameOver), Ok(Score::new(-15))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn label(
        &mut self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<Score, Unsolved>> {
        self.ask_all(positions, limits, score)
    }

    /// [`exact_column_scores`](Self::exact_column_scores) for each of `positions`, shared among
    /// the threads as in [`label`](Self::label).
    ///
    /// ```
    /// use c4_ai::{Limits, RandomGames, Solver};
    /// use c4_core::Rules;
    ///
    /// let games = RandomGames::new(Rules::STANDARD, 24).take(100);
    /// let positions: Vec<_> = games.map(|game| game.position().clone()).collect();
    /// let labels = Solver::new().label_columns(&positions, &Limits::none());
    /// assert!(labels.iter().all(Result::is_ok));
    /// ```
    pub fn label_columns(
        &mut self,
        positions: &[Position],
        limits: &Limits,
    ) -> Vec<Result<Vec<Option<Score>>, Unsolved>> {
        self.ask_all(positions, limits, column_scores)
    }

    fn ask_all<T: Clone + Send>(
        &mut self,
        positions: &[Position],
        limits: &Limits,
        question: Question<T>,
    ) -> Vec<Result<T, Unsolved>> {
        // The table holds one set of rules at a time.
        let groups = positions.chunk_by(|left, right| left.rules() == right.rules());
        groups.flat_map(|group| self.ask_group(group, limits, question)).collect()
    }

    /// Answers `question` about at least one position, all of them under the same rules.
    fn ask_group<T: Clone + Send>(
        &mut self,
        positions: &[Position],
        limits: &Limits,
        question: Question<T>,
    ) -> Vec<Result<T, Unsolved>> {
        let mut answers = vec![Err(Unsolved::LimitReached); positions.len()];
        let length = positions.len().div_ceil(self.threads() * RUNS_PER_THREAD);
        let runs = Mutex::new(positions.chunks(length).zip(answers.chunks_mut(length)));
        let work = |mut prover: Prover| {
            let mut nodes = 0;
            let jobs = iter::from_fn(|| runs.lock().ok()?.next())
                .flat_map(|(positions, answers)| positions.iter().zip(answers));
            for (position, answer) in jobs.take_while(|_| !limits.is_stopped()) {
                let meter = Meter::new(limits);
                *answer = question(&mut prover, position, &meter);
                nodes += meter.spent();
            }
            nodes
        };
        let mut provers = self.prover(positions[0].rules()).split(positions.len());
        let nodes = thread::scope(move |scope| {
            let own = provers.next().expect("there is a thread");
            // If the system has no more threads to give, the ones that started do the work.
            let spawn = |prover| thread::Builder::new().spawn_scoped(scope, move || work(prover));
            let helpers: Vec<_> = provers.map(spawn).map_while(Result::ok).collect();
            work(own) + helpers.into_iter().map(join).sum::<u64>()
        });
        self.nodes += nodes;
        answers
    }
}

fn score(prover: &mut Prover, position: &Position, meter: &Meter) -> Result<Score, Unsolved> {
    check_playing(position)?;
    exact(prover.bound_score(position, Span::ANY, meter))
}

fn column_scores(
    prover: &mut Prover,
    position: &Position,
    meter: &Meter,
) -> Result<Vec<Option<Score>>, Unsolved> {
    check_playing(position)?;
    let mut scores = vec![None; position.rules().cols()];
    for (column, span) in prover.values_of_moves(position, meter) {
        scores[column.index()] = Some(exact(span)?);
    }
    Ok(scores)
}

fn exact(span: Span) -> Result<Score, Unsolved> {
    Bounds::from(span).exact().ok_or(Unsolved::LimitReached)
}
