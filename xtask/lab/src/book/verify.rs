//! Checking records against a search that has no book.

use anyhow::ensure;
use c4_ai::lab::MAX_BOOK_PLY;
use c4_ai::{Limits, Solver};
use c4_core::notation::board_rows;

use super::FULL_PLY;
use super::file::BookFile;
use super::lines::met_at;
use super::openings::by_ply;

/// Solves `count` positions drawn evenly from the book's, and checks their scores and best moves.
pub(super) fn verify(
    book: &BookFile,
    count: usize,
    seed: u64,
    threads: usize,
) -> anyhow::Result<()> {
    let deeper = (FULL_PLY + 1..=MAX_BOOK_PLY).map(|ply| met_at(book, ply));
    let positions = by_ply(FULL_PLY).into_iter().chain(deeper).flatten();
    let entries = positions.filter_map(|position| Some((book.get(&position)?, position)));
    let sample = fastrand::Rng::with_seed(seed).choose_multiple(entries, count.min(book.len()));
    let mut solver = Solver::builder().threads(threads).book(false).build()?;
    for ((score, best), position) in &sample {
        let solved = solver.score(position, &Limits::none())?;
        let reached = solver.column_score(position, *best, &Limits::none())?;
        ensure!(
            solved == (*score).into() && reached == solved,
            "the book says {score} by column {best}, but the score is {solved} and that column gets {reached}:\n{}",
            board_rows(position).join("\n")
        );
    }
    println!(
        "{} of the book's {} records solved again (seed {seed}): all agree.",
        sample.len(),
        book.len()
    );
    Ok(())
}
