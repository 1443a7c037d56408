//! Filling the book: the last full ply by search, the earlier ones by minimax, and then the
//! positions beyond that would keep a player waiting.

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use c4_ai::{Limits, Score, Solver};
use c4_core::{Column, Position};

use super::FULL_PLY;
use super::file::BookFile;
use super::openings::{by_ply, is_trivial};

/// Each thread's table. Results from neighbouring positions in it save a good part of the work.
const TABLE_MB: usize = 1024;

/// A thread takes this many neighbouring positions at a time.
const BATCH: usize = 64;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

pub(super) fn build(mut book: BookFile, threads: usize) -> anyhow::Result<()> {
    let plies = by_ply(FULL_PLY);
    let missing: Vec<_> = plies[FULL_PLY]
        .iter()
        .filter(|it| !is_trivial(it) && book.get(it).is_none())
        .cloned()
        .collect();
    solve_all(&mut book, &missing, threads)?;
    for position in plies[..FULL_PLY].iter().rev().flatten().filter(|it| !is_trivial(it)) {
        let (score, best) = minimax(&book, position).context("a later position is missing")?;
        book.insert(position, score, best);
    }
    book.save()?;
    println!("The book is complete, with {} records.", book.len());
    Ok(())
}

/// Solves `positions`, a thread to each, and saves the book now and then.
fn solve_all(book: &mut BookFile, positions: &[Position], threads: usize) -> anyhow::Result<()> {
    let batches = Mutex::new(positions.chunks(BATCH));
    let next_batch = || batches.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let mut solver = Solver::builder().table_mb(TABLE_MB).threads(1).book(false).build()?;
            let sender = sender.clone();
            scope.spawn(move || {
                let mut work = std::iter::from_fn(next_batch).flatten();
                work.try_for_each(|it| sender.send((it, solve(&mut solver, it))))
            });
        }
        drop(sender);
        let mut saved = Instant::now();
        for (done, (position, (score, best, nodes))) in results.into_iter().enumerate() {
            book.insert(position, score, best);
            if saved.elapsed() > CHECKPOINT_INTERVAL {
                book.save()?;
                saved = Instant::now();
                eprintln!("{} of {} positions solved", done + 1, positions.len());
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
fn minimax(book: &BookFile, position: &Position) -> Option<(Score, Column)> {
    let score_of = |column| {
        let child = position.after(column).ok()?;
        let wins_at_once = Score::new((child.rules().cells() + 1 - child.ply()) as i32 / 2);
        let score = if is_trivial(&child) { wins_at_once } else { book.get(&child)?.0 };
        Some((-score, column))
    };
    position.legal_moves().map(score_of).collect::<Option<Vec<_>>>()?.into_iter().max()
}
