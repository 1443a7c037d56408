//! Checking the book's two files against each other, and against a search that has no book.

use anyhow::{Context, ensure};
use c4_ai::lab::{MAX_BOOK_PLY, SCORED_PLY};
use c4_ai::{Limits, Score, Solver};
use c4_core::notation::board_rows;
use c4_core::{Column, Position};
use fastrand::Rng;

use super::FULL_PLY;
use super::leaves::{Leaf, leaves};
use super::lines::met_at;
use super::openings::by_ply;
use super::records::RecordFile;
use super::scores::ScoreFile;

/// A position, with the score and the best move of its record.
struct Entry {
    position: Position,
    score: Score,
    best: Column,
}

/// Checks all that minimax can, and solves `count` scores and `count` records again.
pub(super) fn verify(
    records: &RecordFile,
    scores: &ScoreFile,
    count: usize,
    rng: &mut Rng,
    solver: &mut Solver,
) -> anyhow::Result<()> {
    let deeper = (FULL_PLY + 1..=MAX_BOOK_PLY).map(|ply| met_at(records, ply));
    let positions = by_ply(FULL_PLY).into_iter().chain(deeper).flatten();
    let entry =
        |position| records.get(&position).map(|(score, best)| Entry { position, score, best });
    let entries: Vec<_> = positions.filter_map(entry).collect();
    compare_by_minimax(&entries, scores)?;
    solve_scores_again(scores, count, rng, solver)?;
    solve_records_again(&rng.choose_multiple(&entries, count.min(entries.len())), solver)
}

/// The two files come from separate searches, so each is a check on the other. The records before
/// the last full ply follow from its own, which a test of `c4-ai` checks.
fn compare_by_minimax(entries: &[Entry], scores: &ScoreFile) -> anyhow::Result<()> {
    let (mut total, mut compared) = (0, 0);
    for Entry { position, score, best } in entries {
        if !(FULL_PLY..=SCORED_PLY).contains(&position.ply()) {
            continue;
        }
        total += 1;
        let score_of = |column| Some(-scores.get(&position.after(column).ok()?)?);
        let found = if position.ply() == SCORED_PLY {
            scores.get(position)
        } else {
            let moves: Option<Vec<_>> = position.legal_columns().iter().map(score_of).collect();
            moves.and_then(|moves| moves.into_iter().max())
        };
        let Some(found) = found else { continue };
        ensure!(
            found == *score && score_of(*best).is_none_or(|reached| reached == found),
            "a record says {score} by column {best}, but the scores of ply {SCORED_PLY} do not:\n{}",
            drawing(position)
        );
        compared += 1;
    }
    println!(
        "{compared} of the {total} records of plies {FULL_PLY} to {SCORED_PLY} follow from the scores by minimax, and none differs."
    );
    Ok(())
}

fn solve_scores_again(
    scores: &ScoreFile,
    count: usize,
    rng: &mut Rng,
    solver: &mut Solver,
) -> anyhow::Result<()> {
    let leaves = leaves(&[]);
    let with_score = |&leaf: &Leaf| Some((leaf, scores.get(&leaf.position())?));
    let known: Vec<_> = leaves.iter().filter_map(with_score).collect();
    println!("{} of the {} positions of ply {SCORED_PLY} have a score.", known.len(), leaves.len());
    let sample = rng.choose_multiple(&known, count.min(known.len()));
    for (leaf, score) in &sample {
        let position = leaf.position();
        let solved = solver.score(&position, &Limits::none())?;
        ensure!(
            solved == (*score).into(),
            "the book says {score}, but the score is {solved}:\n{}",
            drawing(&position)
        );
    }
    println!("{} scores solved again: all agree.", sample.len());
    Ok(())
}

fn solve_records_again(sample: &[&Entry], solver: &mut Solver) -> anyhow::Result<()> {
    for Entry { position, score, best } in sample {
        let solved = solver.score(position, &Limits::none())?;
        let reached = solver
            .column_score(position, *best, &Limits::none())
            .with_context(|| format!("a record's move is illegal:\n{}", drawing(position)))?;
        ensure!(
            solved == (*score).into() && reached == solved,
            "a record says {score} by column {best}, but the score is {solved} and that column gets {reached}:\n{}",
            drawing(position)
        );
    }
    println!("{} records solved again: all agree.", sample.len());
    Ok(())
}

fn drawing(position: &Position) -> String {
    board_rows(position).join("\n")
}
