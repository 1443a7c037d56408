//! Doing the session's jobs on the worker's one thread.

use c4_ai::lab::data_files;
use c4_ai::{Limits, Solver, Stop};
use c4_play::{EngineError, Worker};

use super::app::App;

/// The size of each solver's table, for a phone.
const TABLE_MB: usize = 8;

#[derive(Debug)]
pub(crate) struct Thinker(Worker);

impl Thinker {
    pub(crate) fn new() -> Self {
        Self(Worker::new(fastrand::u64(..), Solver::builder().threads(1).table_mb(TABLE_MB)))
    }

    /// Works on the job of `app`, if it has one that can be done, and has it `show` each partial
    /// answer. A job that `stop` cuts short stays in hand; the tables keep most of its work.
    pub(crate) fn think(&mut self, app: &mut App, stop: Stop, show: impl Fn(&mut App)) -> bool {
        let Some((ticket, job)) = app.job().filter(|_| app.missing().next().is_none()).cloned()
        else {
            return false;
        };
        let limits = Limits::none().with_stop(stop);
        let result = self.0.work(&job, &limits, |partial| {
            if !limits.is_stopped() {
                app.take_partial(ticket, partial);
                show(app);
            }
        });
        if !limits.is_stopped() {
            app.finish_job(result);
        }
        true
    }

    /// Takes in a file of the engine, or with no `bytes` the news that it cannot be had.
    pub(crate) fn supply(&mut self, app: &mut App, name: &str, bytes: Option<Vec<u8>>) {
        let file = data_files().find(|file| file.name() == name);
        if file.zip(bytes).is_some_and(|(file, bytes)| file.supply(bytes).is_ok()) {
            // A solver has the book that was there when it was made.
            *self = Self::new();
        } else if app.missing().any(|file| file.name() == name) {
            app.finish_job(Err(EngineError::NoData));
        }
    }
}
