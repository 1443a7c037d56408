//! Playing one game.

use anyhow::{Context, Result};
use c4_ai::coach::Review;
use c4_ai::{Level, Limits, Player, SolverBuilder};
use c4_core::{Color, Column, Game, Rules, Status};
use c4_play::{SavedGame, Seat, Seats};

use super::engine::Engine;
use super::forfeit::Forfeit;

pub(super) enum Contestant {
    Level { level: Level, solver: SolverBuilder, player: Box<dyn Player + Send>, limits: Limits },
    Engine(Box<Engine>),
}

impl Contestant {
    pub(super) fn level(level: Level, solver: SolverBuilder, limits: Limits) -> Result<Self> {
        let player = level.player_with(0, solver.clone()).context("--hash")?;
        Ok(Self::Level { level, solver, player, limits })
    }

    /// Has a level forget the games before, and take its random choices from `seed`.
    pub(super) fn reseed(&mut self, seed: u64) -> Result<()> {
        if let Self::Level { level, solver, player, .. } = self {
            *player = level.player_with(seed, solver.clone()).context("--hash")?;
        }
        Ok(())
    }

    /// An engine that could not be told the rules is an error, and not a forfeit.
    fn new_game(&mut self, rules: Rules) -> Result<Result<(), Forfeit>> {
        let Self::Engine(engine) = self else { return Ok(Ok(())) };
        let ready = engine.new_game(rules);
        engine.check_rules().map(|()| ready)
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
    /// An engine is a person with its name, so opening the save runs nothing. A forfeit is a
    /// resignation.
    pub(super) saved: SavedGame,
    /// How many of its moves were the opening's.
    opening_moves: usize,
    /// The colours of the player and of the opponent.
    pub(super) colors: [Color; 2],
    /// Who lost off the board, and why.
    pub(super) forfeit: Option<(Color, Forfeit)>,
    /// Of the moves after the opening, if it was asked for.
    pub(super) review: Option<Review>,
}

impl Played {
    pub(super) fn status(&self) -> Status {
        self.saved.status()
    }

    /// The game with only the moves that the two sides chose.
    pub(super) fn after_opening(&self) -> Game {
        let whole = &self.saved.game;
        let start = whole.positions().nth(self.opening_moves);
        let mut game = Game::from_start(start.expect("a game has its opening"));
        for &column in &whole.moves()[self.opening_moves..] {
            game.play(column).expect("the move has been played");
        }
        game
    }

    /// 0 if the player had `color`, and 1 if the opponent had.
    pub(super) fn side(&self, color: Color) -> usize {
        usize::from(color != self.colors[0])
    }
}

/// Plays on from `game`, in which the first of the `contestants` has `color`.
pub(super) fn play(
    contestants: &mut [Contestant; 2],
    mut game: Game,
    color: Color,
) -> Result<Played> {
    let (opening_moves, colors) = (game.moves().len(), [color, color.opponent()]);
    let side = |mover| usize::from(mover != color);
    let mut forfeit = None;
    for mover in Color::ALL {
        if forfeit.is_none() {
            forfeit = Some(mover).zip(contestants[side(mover)].new_game(game.rules())?.err());
        }
    }
    while let (None, Some(mover)) = (&forfeit, game.position().to_move()) {
        match contestants[side(mover)].choose(&game) {
            Ok(column) => _ = game.play(column).expect("a contestant gives only legal moves"),
            Err(offence) => forfeit = Some((mover, offence)),
        }
    }

    let mut saved = SavedGame::from_game(game, Seats::HUMANS);
    saved.resigned = forfeit.as_ref().map(|&(loser, _)| loser);
    for (contestant, color) in contestants.iter().zip(colors) {
        match contestant {
            Contestant::Level { level, .. } => saved.seats[color] = Seat::Computer(*level),
            Contestant::Engine(engine) => saved.names.set(color, engine.name()),
        }
    }
    Ok(Played { saved, opening_moves, colors, forfeit, review: None })
}
