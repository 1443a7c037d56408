//! Won and drawn positions, to be played to the end.

use std::ops::RangeInclusive;

use c4_core::{Game, Position};

use super::aim::Aim;
use super::games;
use super::prover::Prover;
use crate::Outcome;
use crate::appeal::sensible_moves;
use crate::coach::slip::COMBINATION;
use crate::random::Random;

/// The discs on the board: enough for the threats to show, and few enough for a choice.
const DISCS: RangeInclusive<usize> = 20..=28;
/// An ending has at least so many moves that do not lose at once.
const FEWEST_CHOICES: usize = 3;

/// Plays a game, and stops it where the side to move has `outcome` but can let that go, if there is
/// such a place.
pub(super) fn try_a_game(
    outcome: Outcome,
    random: &mut Random,
    prover: &mut Prover<'_>,
) -> Option<Game> {
    let played = games::play(random);
    let mut game = Game::new(played.rules());
    for &column in played.moves().iter().take(*DISCS.end()) {
        game.play(column).expect("the move was played before");
        if DISCS.contains(&game.moves().len()) && suits(game.position(), outcome, prover)? {
            return Some(game);
        }
    }
    None
}

fn suits(position: &Position, outcome: Outcome, prover: &mut Prover<'_>) -> Option<bool> {
    let choices = sensible_moves(position);
    if choices.len() < FEWEST_CHOICES {
        return Some(false);
    }
    let score = prover.score(position)?;
    let aim = if outcome == Outcome::Win { Aim::Win } else { Aim::Draw };
    Some(
        score.outcome() == outcome
            && score < Aim::WinIn(COMBINATION).mark(position)
            && prover.right_moves(position, aim)?.len() < choices.len(),
    )
}
