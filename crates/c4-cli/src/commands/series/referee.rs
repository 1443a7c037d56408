//! Playing one game.

use c4_ai::{Level, Limits, Player};
use c4_core::{Color, Column, Game, Rules, Status};

use super::engine::Engine;
use super::forfeit::Forfeit;

pub(super) enum Contestant {
    Level { level: Level, player: Box<dyn Player + Send>, limits: Limits },
    Engine(Box<Engine>),
}

impl Contestant {
    /// What the user should know of it, if that has not been said yet.
    pub(super) fn take_warning(&mut self) -> Option<String> {
        match self {
            Self::Level { .. } => None,
            Self::Engine(engine) => engine.take_warning(),
        }
    }

    fn new_game(&mut self, rules: Rules) -> Result<(), Forfeit> {
        match self {
            Self::Level { .. } => Ok(()),
            Self::Engine(engine) => engine.new_game(rules),
        }
    }

    /// A legal move in `game`, which is not over.
    fn choose(&mut self, game: &Game) -> Result<Column, Forfeit> {
        match self {
            Self::Level { player, limits, .. } => {
                Ok(player.choose(game.position(), limits).expect("the game is not over").column())
            }
            Self::Engine(engine) => engine.choose(game),
        }
    }
}

/// A game of the match, as it ended.
pub(super) struct Played {
    pub(super) game: Game,
    /// How many of its moves were the opening's.
    opening_moves: usize,
    /// The colours of the player and of the opponent.
    pub(super) colors: [Color; 2],
    /// Who lost off the board, and why.
    pub(super) forfeit: Option<(Color, Forfeit)>,
}

impl Played {
    pub(super) fn status(&self) -> Status {
        self.forfeit.as_ref().map_or(self.game.status(), |(loser, _)| Status::Won(loser.opponent()))
    }

    /// The game with only the moves that the two sides chose.
    pub(super) fn after_opening(&self) -> Game {
        let start = self.game.positions().nth(self.opening_moves);
        let mut game = Game::from_start(start.expect("a game has its opening"));
        for &column in &self.game.moves()[self.opening_moves..] {
            game.play(column).expect("the move has been played");
        }
        game
    }

    /// 0 if the player had `color`, and 1 if the opponent had.
    pub(super) fn side(&self, color: Color) -> usize {
        usize::from(color != self.colors[0])
    }
}

/// Plays on from `opening`, in which the first of the `contestants` has `color`.
pub(super) fn play(contestants: &mut [Contestant; 2], opening: Game, color: Color) -> Played {
    let (opening_moves, colors) = (opening.moves().len(), [color, color.opponent()]);
    let mut played = Played { game: opening, opening_moves, colors, forfeit: None };
    played.forfeit = play_out(contestants, &mut played).err();
    played
}

fn play_out(
    contestants: &mut [Contestant; 2],
    played: &mut Played,
) -> Result<(), (Color, Forfeit)> {
    for color in Color::ALL {
        let ready = contestants[played.side(color)].new_game(played.game.rules());
        ready.map_err(|forfeit| (color, forfeit))?;
    }
    while let Some(color) = played.game.position().to_move() {
        let choice = contestants[played.side(color)].choose(&played.game);
        let column = choice.map_err(|forfeit| (color, forfeit))?;
        played.game.play(column).expect("a contestant gives only legal moves");
    }
    Ok(())
}
