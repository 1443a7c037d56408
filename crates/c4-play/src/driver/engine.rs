//! The thread that does a session's thinking.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use c4_ai::coach::Coach;
use c4_ai::{Level, Limits, Player, Stop};

use super::Options;
use crate::{Answer, Job, Ticket};

/// Does [`Job`]s, keeping its players and its coach (and so their tables) from one to the next.
pub struct Worker {
    seed: u64,
    players: HashMap<Level, Box<dyn Player + Send>>,
    coach: Option<Coach>,
}

impl Worker {
    /// A worker whose random choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, players: HashMap::new(), coach: None }
    }

    /// Does `job` on this thread, passing each answer to `report`.
    pub fn work(&mut self, job: &Job, limits: &Limits, mut report: impl FnMut(Answer)) {
        let last = match job {
            Job::Move(position, level) => {
                let player = self.players.entry(*level).or_insert_with(|| level.player(self.seed));
                player.choose(position, limits).ok().map(Answer::Move)
            }
            Job::Hint(position) => self.coach().hint(position, limits).ok().map(Answer::Hint),
            Job::Analyze(position) => {
                let each = |column, verdict| report(Answer::Verdict(column, verdict));
                self.coach().analyze_with(position, limits, each).ok().map(Answer::Analysis)
            }
            Job::Review(game) => self
                .coach()
                .review_with(game, limits, |progress| report(Answer::Progress(progress.fraction())))
                .ok()
                .map(|review| Answer::Review(review.into())),
            Job::Judge(position, column) => {
                self.coach().attempt(position, *column, limits).ok().map(Answer::Attempt)
            }
        };
        // A session asks only about playable positions, so only a stopped job has no answer.
        if let Some(answer) = last {
            report(answer);
        }
    }

    fn coach(&mut self) -> &mut Coach {
        self.coach.get_or_insert_with(Coach::new)
    }
}

impl std::fmt::Debug for Worker {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Worker").field("seed", &self.seed).finish_non_exhaustive()
    }
}

/// A [`Worker`] on a thread of its own. Dropping it stops the work and ends the thread.
#[derive(Debug)]
pub(super) struct Engine {
    orders: Sender<Order>,
    thread: Thread,
    limits: Limits,
    stop: Stop,
}

struct Order {
    ticket: Ticket,
    job: Job,
    limits: Limits,
}

impl Engine {
    pub(super) fn spawn(
        options: &Options,
        report: impl Fn(Ticket, Answer) + Send + 'static,
    ) -> Self {
        let worker = Worker::new(options.seed.unwrap_or_else(|| fastrand::u64(..)));
        let (orders, inbox) = mpsc::channel();
        let pace = options.pace;
        let thread = thread::spawn(move || serve(worker, &inbox, pace, report)).thread().clone();
        let limits = options.think.map_or_else(Limits::none, |time| Limits::none().with_time(time));
        Self { orders, thread, limits, stop: Stop::new() }
    }

    pub(super) fn start(&mut self, ticket: Ticket, job: Job) {
        self.stop = Stop::new();
        let limits = self.limits.clone().with_stop(self.stop.clone());
        self.orders.send(Order { ticket, job, limits }).expect("the engine thread has panicked");
    }

    pub(super) fn cancel(&self) {
        self.stop.stop();
        self.thread.unpark();
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn serve(
    mut worker: Worker,
    inbox: &Receiver<Order>,
    pace: Duration,
    report: impl Fn(Ticket, Answer),
) {
    for Order { ticket, job, limits } in inbox.iter().filter(|order| !order.limits.is_stopped()) {
        let due = Instant::now() + pace;
        worker.work(&job, &limits, |answer| {
            while matches!(answer, Answer::Move(_))
                && !limits.is_stopped()
                && let Some(left) = due.checked_duration_since(Instant::now())
            {
                thread::park_timeout(left);
            }
            report(ticket, answer);
        });
    }
}
