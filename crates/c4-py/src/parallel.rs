//! Sharing a list among threads.

use std::{io, panic, thread};

use c4_ai::Limits;

/// `work` on each of `items`, in their order, unless `limits` are stopped. Each of the `workers`
/// takes every so-manyth item on a thread of its own, so no answer depends on which is quicker.
pub(crate) fn map<Worker: Send, Item: Sync, Answer: Send>(
    workers: Vec<Worker>,
    items: &[Item],
    limits: &Limits,
    work: impl Fn(&mut Worker, &Item) -> Answer + Sync,
) -> io::Result<Vec<Answer>> {
    let step = workers.len();
    let share = &|first, mut worker| {
        let own = items.iter().skip(first).step_by(step).take_while(|_| !limits.is_stopped());
        own.map(|item| work(&mut worker, item)).collect::<Vec<_>>().into_iter()
    };
    thread::scope(|scope| {
        let spawn = |(first, worker)| {
            thread::Builder::new().spawn_scoped(scope, move || share(first, worker))
        };
        let threads = workers.into_iter().enumerate().map(spawn).collect::<io::Result<Vec<_>>>()?;
        let joined = threads.into_iter().map(|thread| thread.join());
        let mut shares: Vec<_> =
            joined.map(|it| it.unwrap_or_else(|payload| panic::resume_unwind(payload))).collect();
        Ok((0..items.len()).map_while(|index| shares[index % step].next()).collect())
    })
}
