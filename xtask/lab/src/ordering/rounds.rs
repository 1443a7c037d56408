//! Sampling and fitting in turn, from a network with no opinion.
//!
//! Each round's samples are measured with the weights that the last one fitted, so each learns from
//! a better search. Nothing here depends on the weights that are embedded now, on a clock or on the
//! number of cores: a seed gives one file.

use std::fmt::Write;
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, thread};

use anyhow::Context;
use c4_ai::Solver;
use c4_ai::lab::use_weights;

use super::fit::fit;
use super::sample::Sample;
use super::survey::measure_batch;

/// About so many samples are measured, and saved, at a time.
const BATCH: usize = 3000;

/// The weights after a round for each of `rounds`, of so many batches. Batches are saved in
/// `folder`, and those that are there already are not measured again.
pub(super) fn train(folder: &Path, rounds: &[usize], seed: u64) -> anyhow::Result<Vec<u8>> {
    fs::create_dir_all(folder)?;
    let (mut samples, mut weights) = (Vec::new(), Vec::new());
    for (round, &batches) in rounds.iter().enumerate() {
        // A batch depends on all the rounds before it.
        let before: String = rounds[..round].iter().map(|count| format!("{count}-")).collect();
        let path = |batch: usize| folder.join(format!("seed-{seed}-{before}batch-{batch}.txt"));
        in_parallel(batches, |batch| {
            let batch_seed = seed << 32 | (round << 24 | batch) as u64;
            measure_unless_saved(&path(batch), &weights, batch_seed)
        })?;
        for path in (0..batches).map(path) {
            samples.extend(read(&path).with_context(|| format!("in {}", path.display()))?);
        }
        eprintln!("round {}: {} samples", round + 1, samples.len());
        weights = fit(&samples, seed).to_bytes();
    }
    Ok(weights)
}

/// Runs `job` for each number below `count`, on all cores.
fn in_parallel(
    count: usize,
    job: impl Fn(usize) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Relaxed)).filter(|&number| number < count);
    let work = || std::iter::from_fn(take).try_for_each(&job);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker has panicked"))
    })
}

fn measure_unless_saved(path: &Path, weights: &[u8], seed: u64) -> anyhow::Result<()> {
    if path.exists() {
        return Ok(());
    }
    let mut solver = Solver::builder().table_mb(1).threads(1).book(false).build()?;
    use_weights(&mut solver, weights);
    let mut text = String::new();
    for sample in measure_batch(solver, BATCH, seed)? {
        writeln!(text, "{sample}")?;
    }
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, text)?;
    Ok(fs::rename(unfinished, path)?)
}

fn read(path: &Path) -> anyhow::Result<Vec<Sample>> {
    fs::read_to_string(path)?.lines().map(str::parse).collect()
}
