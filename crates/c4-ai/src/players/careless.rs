//! The opponents that overlook things, as people do.

use c4_core::Position;

use crate::appeal::appeal;
use crate::random::Random;
use crate::tactics::winning_columns;
use crate::{Choice, GameOver, Limits, Player};

/// Builds lines near the centre, but overlooks things and never thinks of the cell above its move.
#[derive(Clone, Debug)]
pub(crate) struct Careless {
    random: Random,
    /// How often in a hundred it notices that it can win.
    sees_a_win: u32,
    /// How often in a hundred it notices that it must block.
    sees_a_threat: u32,
    /// The percentage of a move's appeal that always counts. The rest only caps a random draw, so
    /// the lower this is, the more often a weaker move comes first.
    steadiness: u32,
}

impl Careless {
    /// It builds sensibly, which gives a child threats to spot, but seldom finishes a line. One that
    /// moved at random instead would be as easy for a child, and no match at all for `beginner`.
    pub(crate) fn starter(seed: u64) -> Self {
        Self { random: Random::new(seed), sees_a_win: 8, sees_a_threat: 20, steadiness: 80 }
    }

    pub(crate) fn beginner(seed: u64) -> Self {
        Self { random: Random::new(seed), sees_a_win: 85, sees_a_threat: 55, steadiness: 0 }
    }

    pub(crate) fn novice(seed: u64) -> Self {
        Self { random: Random::new(seed), sees_a_win: 100, sees_a_threat: 85, steadiness: 75 }
    }

    /// What a move of the given `appeal` seems worth this time.
    fn impression(&mut self, appeal: u32) -> u32 {
        let steady = appeal * self.steadiness / 100;
        steady + self.random.up_to(appeal - steady)
    }
}

impl Player for Careless {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let color = position.to_move().ok_or(GameOver)?;
        let mut overlooked = Vec::new();
        for (owner, attention) in [(color, self.sees_a_win), (color.opponent(), self.sees_a_threat)]
        {
            let columns = winning_columns(position, owner);
            match self.random.pick(&columns) {
                Some(column) if self.random.chance(attention) => return Ok(Choice::new(column)),
                _ => overlooked.extend(columns),
            }
        }
        position
            .legal_columns()
            .iter()
            .max_by_key(|&column| {
                (!overlooked.contains(&column), self.impression(appeal(position, column, color)))
            })
            .map(Choice::new)
            .ok_or(GameOver)
    }
}
