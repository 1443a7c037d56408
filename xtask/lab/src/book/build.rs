//! Making the records: the last full ply by search, the earlier ones by minimax, and then the
//! positions beyond that would keep a player waiting.

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use c4_ai::lab::MAX_BOOK_PLY;
use c4_ai::{Limits, Score, Solver};
use c4_core::{Column, Position};

use super::FULL_PLY;
use super::lines::met_at;
use super::openings::{by_ply, is_trivial};
use super::records::RecordFile;

/// Each thread's table. Results from neighbouring positions in it save a good part of the work.
const TABLE_MB: usize = 256;

/// A thread takes this many neighbouring positions at a time.
const BATCH: usize = 64;

/// Beyond the full plies, a position gets a record only if it took this many nodes, which is about
/// 20 ms on one core. Where the book ends therefore varies a little from build to build.
const SLOW_NODES: u64 = 300_000;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

pub(super) fn build(mut book: RecordFile, threads: usize) -> anyhow::Result<()> {
    let plies = by_ply(FULL_PLY);
    solve_missing(&mut book, &plies[FULL_PLY], 0, threads)?;
    for position in
        plies[..FULL_PLY].iter().rev().flatten().filter(|position| !is_trivial(position))
    {
        let (score, best) = minimax(&book, position).context("a later position is missing")?;
        book.insert(position, score, best);
    }
    for ply in FULL_PLY + 1..=MAX_BOOK_PLY {
        let positions = met_at(&book, ply);
        solve_missing(&mut book, &positions, SLOW_NODES, threads)?;
    }
    println!("All {} records are made.", book.len());
    Ok(())
}

/// Solves those of `positions` that have no record, a thread to each, and records those that took
/// at least `min_nodes`. The book is saved now and then.
fn solve_missing(
    book: &mut RecordFile,
    positions: &[Position],
    min_nodes: u64,
    threads: usize,
) -> anyhow::Result<()> {
    let positions: Vec<_> = positions
        .iter()
        .filter(|position| !is_trivial(position) && book.get(position).is_none())
        .collect();
    let batches = Mutex::new(positions.chunks(BATCH));
    let next_batch = || batches.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let mut solver = Solver::builder().table_mb(TABLE_MB).threads(1).book(false).build()?;
            let sender = sender.clone();
            scope.spawn(move || {
                let mut work = std::iter::from_fn(next_batch).flatten();
                work.try_for_each(|&position| sender.send((position, solve(&mut solver, position))))
            });
        }
        drop(sender);
        let mut saved = Instant::now();
        for (done, (position, (score, best, nodes))) in results.into_iter().enumerate() {
            if nodes >= min_nodes {
                book.insert(position, score, best);
            }
            if saved.elapsed() > CHECKPOINT_INTERVAL {
                book.save()?;
                saved = Instant::now();
                eprintln!("ply {}: {} of {} solved", position.ply(), done + 1, positions.len());
            }
        }
        book.save()
    })
}

/// The score of an unfinished position, a best move, and the nodes that they took.
fn solve(solver: &mut Solver, position: &Position) -> (Score, Column, u64) {
    let nodes = solver.nodes();
    let best = solver.best_moves(position, &Limits::none()).expect("the position is unfinished");
    (best.bounds().lower(), best.columns()[0], solver.nodes() - nodes)
}

/// The score and best move of a position that is not trivial, from those of the next ply.
fn minimax(book: &RecordFile, position: &Position) -> Option<(Score, Column)> {
    let score_of = |column| {
        let child = position.after(column).ok()?;
        let wins_at_once = Score::new((child.rules().cells() + 1 - child.ply()) as i32 / 2);
        let score = if is_trivial(&child) { wins_at_once } else { book.get(&child)?.0 };
        Some((-score, column))
    };
    position.legal_columns().iter().map(score_of).collect::<Option<Vec<_>>>()?.into_iter().max()
}
