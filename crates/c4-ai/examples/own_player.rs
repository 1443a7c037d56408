//! A player of your own, in a series against each level.
//!
//! ```text
//! cargo run --release -p c4-ai --example own_player
//! ```

use c4_ai::{Choice, GameOver, Level, Limits, Player, Series, SeriesError};
use c4_core::{Column, Position, Rules};

/// Wins if it can, avoids losing at once if it can, and otherwise plays nearest the centre.
struct Centrist;

impl Player for Centrist {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let me = position.to_move().ok_or(GameOver)?;
        let loses_at_once = |column| {
            position.after(column).is_ok_and(|next| {
                next.legal_columns().iter().any(|reply| next.would_win(reply, me.opponent()))
            })
        };
        let off_centre = |column: Column| column.index().abs_diff(position.rules().cols() / 2);
        position
            .legal_columns()
            .iter()
            .min_by_key(|&column| {
                (!position.would_win(column, me), loses_at_once(column), off_centre(column))
            })
            .map(Choice::new)
            .ok_or(GameOver)
    }
}

fn main() -> Result<(), SeriesError> {
    let series = Series::new(Rules::STANDARD).games(50).seed(1);
    for level in [Level::Beginner, Level::Easy, Level::Medium, Level::Hard] {
        println!("against {level:<8}  {}", series.play(Centrist, level.player(1))?);
    }
    Ok(())
}
