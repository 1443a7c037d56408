//! The `connect-four-ai` crate, through its public interface.

use std::time::Instant;

use anyhow::anyhow;
use c4_core::Game;
use c4_core::notation::move_list;
use connect_four_ai::{Position, Solver, TTEntry, TranspositionTable};

use super::Run;

/// The size of the peer's table, which is fixed.
pub(super) const TABLE_MB: usize = (TranspositionTable::MAX_SIZE * size_of::<TTEntry>()) >> 20;

/// Each position's score, without the book.
pub(super) fn score_all(games: &[Game]) -> anyhow::Result<Run> {
    run(Solver::empty(), games, |solver, position| [Some(solver.solve(position))])
}

/// The scores of each position's legal columns, with the book.
pub(super) fn score_columns(games: &[Game]) -> anyhow::Result<Run> {
    // The peer's count starts again with each column, so it has no total to give.
    Ok(Run { nodes: None, ..run(Solver::new(), games, Solver::get_all_move_scores)? })
}

fn run<const N: usize>(
    mut solver: Solver,
    games: &[Game],
    solve: impl Fn(&mut Solver, &Position) -> [Option<i8>; N],
) -> anyhow::Result<Run> {
    let convert = |game: &Game| {
        Position::from_moves(&move_list(game.rules(), game.moves()))
            .map_err(|error| anyhow!("{error}"))
    };
    let positions = games.iter().map(convert).collect::<anyhow::Result<Vec<_>>>()?;
    solver.reset();
    let (start, mut scores, mut nodes) = (Instant::now(), Vec::new(), 0);
    for position in &positions {
        solver.explored_positions = 0;
        scores.extend(solve(&mut solver, position).into_iter().flatten().map(i32::from));
        nodes += solver.explored_positions as u64;
    }
    Ok(Run { scores, time: start.elapsed(), nodes: Some(nodes) })
}
