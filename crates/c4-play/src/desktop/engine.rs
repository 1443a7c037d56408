//! The thread on which a [`Worker`] thinks.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use c4_ai::{Limits, Stop};

use crate::driver::Worker;
use crate::session::{Answer, EngineError, Job, Ticket};

/// Dropping it stops the work and ends the thread.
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
    /// A move takes at least `pace`, and a search at most `think`.
    pub(super) fn spawn(
        worker: Worker,
        think: Option<Duration>,
        pace: Duration,
        report: impl Fn(Ticket, Result<Answer, EngineError>) + Send + 'static,
    ) -> Self {
        let (orders, inbox) = mpsc::channel();
        let thread = thread::spawn(move || serve(worker, &inbox, pace, report)).thread().clone();
        let limits = think.map_or_else(Limits::none, |time| Limits::none().with_time(time));
        Self { orders, thread, limits, stop: Stop::new() }
    }

    pub(super) fn start(&mut self, ticket: Ticket, job: Job) {
        self.stop = Stop::new();
        let limits = self.limits.clone().with_stop(self.stop.clone());
        let order = Order { ticket, job, limits };
        self.orders.send(order).expect("the thread catches panics, and ends only when this does");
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
    report: impl Fn(Ticket, Result<Answer, EngineError>),
) {
    for Order { ticket, job, limits } in inbox.iter().filter(|order| !order.limits.is_stopped()) {
        let due = Instant::now() + pace;
        let result = worker.work(&job, &limits, |partial| report(ticket, Ok(partial)));
        while job.is_paced()
            && !limits.is_stopped()
            && let Some(left) = due.checked_duration_since(Instant::now())
        {
            thread::park_timeout(left);
        }
        report(ticket, result);
    }
}
