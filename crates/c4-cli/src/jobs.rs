//! Doing several tasks at once: the pairs of a match, or the games of a list.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::{iter, thread};

use anyhow::Result;

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Has each of `workers` take one of `tasks` after another, on a thread of its own, and passes the
/// results to `consume` in the order of the tasks. So they do not depend on how many workers there
/// are, and a test that ends early does not favour the quick ones.
///
/// After an error or a break, the tasks that are under way are finished and ignored.
pub(crate) fn in_order<Task, Done: Send>(
    tasks: impl Iterator<Item = Task> + Send,
    workers: impl Iterator<Item = impl FnMut(Task) -> Result<Done> + Send>,
    mut consume: impl FnMut(Done) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let tasks = &Mutex::new(tasks.enumerate());
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(0);
        for mut worker in workers {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut own = iter::from_fn(|| tasks.lock().ok()?.next());
                own.try_for_each(|(index, task)| sender.send((index, worker(task))).ok())
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if consume(result?)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}
