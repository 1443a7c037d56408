//! Scripted stand-ins for the people whom the lowest levels are meant for.

use c4_ai::{Choice, GameOver, Limits, Player};
use c4_core::{Column, Position};

/// Wins and blocks when it notices that it can, and otherwise moves at random.
#[derive(Debug)]
pub(super) struct Person {
    rng: fastrand::Rng,
    /// How often in a hundred it takes a win.
    takes_wins: u32,
    /// How often in a hundred it blocks a threat.
    blocks: u32,
    /// Whether it avoids playing under the opponent's winning cell.
    looks_above: bool,
}

impl Person {
    pub(super) fn child(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), takes_wins: 80, blocks: 50, looks_above: false }
    }

    pub(super) fn casual_adult(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), takes_wins: 100, blocks: 95, looks_above: true }
    }
}

impl Player for Person {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let color = position.to_move().ok_or(GameOver)?;
        for (owner, attention) in [(color, self.takes_wins), (color.opponent(), self.blocks)] {
            let win =
                position.legal_columns().iter().find(|&column| position.would_win(column, owner));
            if let Some(column) = win.filter(|_| self.rng.u32(..100) < attention) {
                return Ok(column.into());
            }
        }
        let gives_a_win = |column| {
            position.after(column).is_ok_and(|next| next.would_win(column, color.opponent()))
        };
        let mut columns: Vec<Column> = position.legal_columns().iter().collect();
        self.rng.shuffle(&mut columns);
        let column =
            columns.into_iter().min_by_key(|&column| self.looks_above && gives_a_win(column));
        column.map(Choice::new).ok_or(GameOver)
    }
}
