//! The job in hand, and the pace at which its answer is shown.

use std::time::Duration;

use c4_ai::Level;
use c4_ai::lab::{DataFile, data_files};
use c4_core::Rules;
use c4_play::{Answer, EngineError, Job, PuzzleOrder, Ticket};

use super::App;

/// Seconds that the computer takes at least over a move, so that it can be followed.
const PACE: f64 = 0.35;

#[derive(Debug, Default)]
pub(super) struct Work {
    pub(super) is_hidden: bool,
    /// An answer, and when it may be shown. It waits for a tick, since only then can it be saved.
    answer: Option<(Ticket, Result<Answer, EngineError>, f64)>,
}

impl App {
    /// What the engine should work on. It does not ponder a board that nobody looks at.
    pub(crate) fn job(&self) -> Option<&(Ticket, Job)> {
        let is_wanted =
            |(_, job): &&(_, Job)| !self.work.is_hidden || !matches!(job, Job::Ponder(_));
        self.driver.platform.job.as_ref().filter(|_| self.page.is_none()).filter(is_wanted)
    }

    /// The files of the engine that this job needs, and that are not there yet.
    pub(crate) fn missing(&self) -> impl Iterator<Item = &'static DataFile> {
        let boards = self.job().map(|(_, job)| boards_of(job)).unwrap_or_default();
        let is_needed = move |file: &DataFile| {
            boards.iter().any(|&board| file.rules().is_none_or(|rules| rules == board))
        };
        data_files().filter(move |file| file.bytes().is_none() && is_needed(file))
    }

    pub(crate) fn take_partial(&mut self, ticket: Ticket, answer: Answer) {
        self.driver.answer(ticket, Ok(answer));
        self.catch_up();
    }

    pub(crate) fn finish_job(&mut self, result: Result<Answer, EngineError>) {
        if let Some((ticket, job)) = self.driver.platform.job.take() {
            let wait = if job.is_paced() { PACE } else { 0.0 };
            self.work.answer =
                Some((ticket, result, self.driver.platform.now.as_secs_f64() + wait));
        }
    }

    pub(super) fn run_clocks(&mut self, now: f64) {
        (self.driver.platform.now, self.driver.platform.alarm) =
            (Duration::from_secs_f64(now), None);
        self.driver.tick_under(self.page.is_some());
    }

    /// When an answer or a clock is next due.
    pub(super) fn work_due(&self) -> Option<f64> {
        let clock = self.driver.platform.alarm.map(|at| at.as_secs_f64());
        self.work.answer.iter().map(|&(.., due)| due).chain(clock).reduce(f64::min)
    }

    pub(super) fn deliver_answer(&mut self, now: f64) {
        if let Some((ticket, result, _)) = self.work.answer.take_if(|(.., due)| *due <= now) {
            self.driver.answer(ticket, result);
        }
    }
}

/// The boards on which `job` would use the solver, and any book or network.
fn boards_of(job: &Job) -> Vec<Rules> {
    match job {
        Job::Move(_, seat, terms)
            if seat.rating() <= Some(Level::Hard.rating()) && terms.opening.is_none() =>
        {
            vec![]
        }
        Job::Balance(rules) => vec![*rules],
        Job::Move(position, ..)
        | Job::Hint(position)
        | Job::Analyze(position)
        | Job::Ponder(position)
        | Job::Explore(position)
        | Job::Drill(position, _)
        | Job::Spar(position, _)
        | Job::Judge(position, _) => vec![position.rules()],
        Job::Review(game) => vec![game.rules()],
        Job::FindMistakes(games) | Job::Assess(games) => {
            games.iter().map(|own| own.game.rules()).collect()
        }
        Job::MakePuzzle(PuzzleOrder::Fresh { .. } | PuzzleOrder::Diagonal { .. })
        | Job::MakeEnding(_) => vec![Rules::STANDARD],
        Job::MakePuzzle(PuzzleOrder::Mistake(game) | PuzzleOrder::Given(game)) => {
            vec![game.rules()]
        }
        Job::JudgePuzzle(puzzle, ..) | Job::AnswerPuzzle(puzzle, _) => vec![puzzle.game().rules()],
    }
}
