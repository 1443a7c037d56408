//! Games that look like people's.

use c4_core::{Column, Game, Position, Rules};

use crate::appeal::natural_moves;
use crate::random::Random;
use crate::tactics::{can_win, loses_at_once};
use crate::{Level, Limits};

/// The columns of moves made on a whim, which are mostly near the centre.
const WHIMS: [usize; 16] = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7];
/// How many of the first moves are whims.
const OPENING: usize = 4;
/// How many in a hundred of the later ones are. Without them, games would often be alike.
const WHIM_CHANCE: u32 = 20;
/// Each other move is that of one of these.
const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Medium];
/// How many moves of a position a person might well choose between.
const PLAUSIBLE_MOVES: usize = 4;

/// A whole game on the standard board between people who never miss a win or a block.
pub(super) fn play(random: &mut Random) -> Game {
    let mut game = Game::new(Rules::STANDARD);
    while let Some(column) = choose(game.position(), random) {
        game.play(column).expect("the move is legal");
    }
    game
}

/// The ways in which `game` might well have gone on.
pub(super) fn plausible_moves(game: &Game) -> impl Iterator<Item = Column> + use<> {
    let could_win = can_win(game.position());
    natural_moves(game.position()).into_iter().take(if could_win { 0 } else { PLAUSIBLE_MOVES })
}

/// The next move, unless the game is over.
fn choose(position: &Position, random: &mut Random) -> Option<Column> {
    let impulse = if position.ply() < OPENING || random.chance(WHIM_CHANCE) {
        Column::from_number(random.pick(&WHIMS)?)?
    } else {
        move_of(random.pick(&LEVELS)?, position, random)?
    };
    let is_sound =
        position.after(impulse).is_ok() && !can_win(position) && !loses_at_once(position, impulse);
    if is_sound { Some(impulse) } else { move_of(Level::Medium, position, random) }
}

fn move_of(level: Level, position: &Position, random: &mut Random) -> Option<Column> {
    let mut player = level.player(random.up_to(u32::MAX).into());
    Some(player.choose(position, &Limits::none()).ok()?.column())
}
