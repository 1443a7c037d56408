//! The player that follows rules of thumb and searches nothing.

use c4_core::Position;

use crate::appeal::appeal;
use crate::random::Random;
use crate::tactics::{opens_a_win, winning_columns};
use crate::{Choice, GameOver, Limits, Player};

/// Enough chance to vary between moves that are about as good as each other.
const NOISE: u32 = 6;

/// A player that looks one move ahead: [`Level::Easy`](crate::Level::Easy).
///
/// It takes a win, else blocks one, and never plays under the opponent's winning cell if it has a
/// choice. Then it weighs the open lines that each move makes and denies, and the centre.
#[derive(Clone, Debug)]
pub struct Heuristic {
    random: Random,
}

impl Heuristic {
    /// A player whose choice between similar moves follows from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed) }
    }
}

impl Player for Heuristic {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let color = position.to_move().ok_or(GameOver)?;
        if let Some(win) = self.random.pick(&winning_columns(position, color)) {
            return Ok(Choice::proven(win));
        }
        let mut candidates = winning_columns(position, color.opponent());
        if candidates.is_empty() {
            candidates.extend(
                position.legal_columns().iter().filter(|&column| !opens_a_win(position, column)),
            );
        }
        if candidates.is_empty() {
            candidates.extend(position.legal_columns());
        }
        candidates
            .into_iter()
            .max_by_key(|&column| appeal(position, column, color) + self.random.up_to(NOISE))
            .map(Choice::new)
            .ok_or(GameOver)
    }
}
