//! Games that look like people's.

use c4_core::{Column, Game, Position, Rules};

use crate::appeal::natural_moves;
use crate::random::Random;
use crate::tactics::{can_win, loses_at_once};
use crate::{Level, Limits};

/// The columns of random moves, which are mostly near the centre.
const RANDOM_COLUMNS: [usize; 16] = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7];
/// How many of the first moves are random.
const OPENING: usize = 4;
/// How many in a hundred of the later ones are. Without them, games would often be alike.
const RANDOM_CHANCE: u32 = 20;
/// Each other move is that of one of these.
const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Medium];
/// How many moves of a position a person might well choose between.
const PLAUSIBLE_MOVES: usize = 4;

/// A whole game on the standard board between people who never miss a win or a block.
pub(super) fn play(random: &mut Random) -> Game {
    let mut game = Game::new(Rules::STANDARD);
    while !game.status().is_over() {
        game.play(choose(game.position(), random)).expect("the move is legal");
    }
    game
}

/// The ways in which `game` might well have gone on.
pub(super) fn plausible_moves(game: &Game) -> impl Iterator<Item = Column> + use<> {
    let could_win = can_win(game.position());
    natural_moves(game.position()).into_iter().take(if could_win { 0 } else { PLAUSIBLE_MOVES })
}

/// The next move in an unfinished game.
fn choose(position: &Position, random: &mut Random) -> Column {
    let column = if position.ply() < OPENING || random.chance(RANDOM_CHANCE) {
        random.pick(&RANDOM_COLUMNS).and_then(Column::from_number).expect("these are columns")
    } else {
        move_of(random.pick(&LEVELS).expect("there are levels"), position, random)
    };
    let is_sound =
        position.after(column).is_ok() && !can_win(position) && !loses_at_once(position, column);
    if is_sound { column } else { move_of(Level::Medium, position, random) }
}

fn move_of(level: Level, position: &Position, random: &mut Random) -> Column {
    let mut player = level.player(random.up_to(u32::MAX).into());
    player.choose(position, &Limits::none()).expect("the game is not over").column()
}
