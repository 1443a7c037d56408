//! The solver's follow-up rule, as a proof to show. `solver/follow_up.rs` has the argument.

use c4_core::{Cell, Column, Position, Threat, WinningLine};

use super::best_play::after;
use crate::appeal::natural_moves;
use crate::solver::claimed_cells;
use crate::tactics::{above, mover, winning_columns};

/// The proof that the side which has just moved cannot lose if it answers every move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct FollowUp {
    /// The cells that fall to the follower, each by answering in the same column.
    pub(super) claimed: Vec<Cell>,
    /// The columns whose next cells are paired with each other instead.
    pub(super) spare: Vec<Column>,
    /// The line that the claimed cells complete. Without one, following up only holds.
    pub(super) line: Option<WinningLine>,
    /// The one cell that the line lacks, if it lacks no more.
    pub(super) threat: Option<Threat>,
}

impl FollowUp {
    /// The proof for `position` if there is one, and a game that it leads to.
    pub(super) fn of(position: &Position) -> Option<(Self, Vec<Column>)> {
        let claimed = claimed_cells(position)?;
        let follower = mover(position).opponent();
        let is_spare = |&column: &Column| {
            !position.landing(column).and_then(above).is_some_and(|cell| claimed.contains(&cell))
        };
        let spare: Vec<Column> = position.legal_columns().iter().filter(is_spare).collect();
        let game = play_out(position, spare.clone());

        let four = after(position, &game).winning_cells();
        let gaps = |line: WinningLine| line.cells().filter(|&cell| position.get(cell).is_none());
        let is_sure = |cell| claimed.contains(&cell) || position.get(cell) == Some(follower);
        let line = claimed
            .iter()
            .flat_map(|&cell| WinningLine::through(position.rules(), cell))
            .filter(|line| line.cells().all(is_sure))
            .min_by_key(|&line| {
                (!line.cells().all(|cell| four.contains(&cell)), gaps(line).count())
            });
        let threat = line
            .filter(|&line| gaps(line).count() == 1)
            .and_then(|line| Threat::at(position, gaps(line).next()?, follower));
        Some((Self { claimed, spare, line, threat }, game))
    }
}

/// A game in which the leader makes natural moves, and the follower answers each or wins.
fn play_out(position: &Position, mut spare: Vec<Column>) -> Vec<Column> {
    let (mut position, mut game) = (position.clone(), Vec::new());
    while let Some(&lead) = natural_moves(&position).first() {
        position = after(&position, &[lead]);
        let partner = if spare.contains(&lead) {
            spare.retain(|&column| column != lead);
            spare.pop().expect("the spare cells are even in number")
        } else {
            lead
        };
        let answer = winning_columns(&position, mover(&position)).pop().unwrap_or(partner);
        position = after(&position, &[answer]);
        game.extend([lead, answer]);
    }
    game
}

/// Whether the side that has just moved wins by answering every move.
pub fn follow_up_wins(position: &Position) -> bool {
    FollowUp::of(position).is_some_and(|(proof, _)| proof.line.is_some())
}
