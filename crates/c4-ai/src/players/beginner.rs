//! An opponent that a child can beat.

use c4_core::Position;

use super::heuristic::appeal;
use crate::random::Random;
use crate::tactics::winning_columns;
use crate::{Choice, GameOver, Limits, Player};

/// How often in a hundred it notices that it can win.
const SEES_A_WIN: u32 = 85;
/// How often in a hundred it notices that it must block.
const SEES_A_THREAT: u32 = 55;

/// Builds lines near the centre, but overlooks things and never thinks of the cell above its move.
#[derive(Clone, Debug)]
pub(crate) struct Beginner {
    random: Random,
}

impl Beginner {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Random::new(seed) }
    }
}

impl Player for Beginner {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let color = position.to_move().ok_or(GameOver)?;
        let mut overlooked = Vec::new();
        for (owner, attention) in [(color, SEES_A_WIN), (color.opponent(), SEES_A_THREAT)] {
            let columns = winning_columns(position, owner);
            match self.random.pick(&columns) {
                Some(column) if self.random.chance(attention) => return Ok(Choice::new(column)),
                _ => overlooked.extend(columns),
            }
        }
        // A move's appeal only caps its draw, so a weaker move often comes first.
        position
            .legal_moves()
            .max_by_key(|&column| {
                (!overlooked.contains(&column), self.random.up_to(appeal(position, column, color)))
            })
            .map(Choice::new)
            .ok_or(GameOver)
    }
}
