//! Playing one game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use c4_ai::coach::Review;
use c4_ai::{Level, Player, SolverBuilder};
use c4_core::{Color, Column, Game, Status};
use c4_online::{Ending, GameEnd};
use c4_play::{SavedGame, Seat, Seats};

use super::clock::Time;
use super::engine::Engine;
use super::forfeit::Forfeit;
use super::forfeit::Offence;
use super::overruns::Overruns;

pub(super) enum Contestant {
    Level { level: Level, solver: SolverBuilder, player: Box<dyn Player + Send> },
    Engine(Box<Engine>),
}

impl Contestant {
    pub(super) fn level(level: Level, solver: SolverBuilder) -> Result<Self> {
        let player = level.player_with(0, solver.clone()).context("--hash")?;
        Ok(Self::Level { level, solver, player })
    }

    /// Has a level forget the games before, and take its random choices from `seed`.
    pub(super) fn reseed(&mut self, seed: u64) -> Result<()> {
        if let Self::Level { level, solver, player, .. } = self {
            *player = level.player_with(seed, solver.clone()).context("--hash")?;
        }
        Ok(())
    }

    pub(super) fn engine(&mut self) -> Option<&mut Engine> {
        if let Self::Engine(engine) = self { Some(engine) } else { None }
    }

    /// A legal move of `mover` in `game`, and how long it took.
    fn choose(
        &mut self,
        game: &Game,
        mover: Color,
        time: Time,
    ) -> Result<(Column, Duration), Forfeit> {
        match self {
            Self::Level { player, .. } => {
                let (position, asked) = (game.position(), Instant::now());
                let choice = player.choose(position, &time.limits(position, mover));
                Ok((choice.expect("the game is not over").column(), asked.elapsed()))
            }
            Self::Engine(engine) => engine.choose(game, mover, time),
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
    /// The player's and the opponent's, if they are engines.
    pub(super) overruns: [Overruns; 2],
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

    /// Whether `color` chose a move.
    pub(super) fn has_moved(&self, color: Color) -> bool {
        let game = &self.saved.game;
        let mut positions = game.positions().take(game.moves().len()).skip(self.opening_moves);
        positions.any(|position| position.to_move() == Some(color))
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
    mut time: Time,
) -> Played {
    let (opening_moves, colors) = (game.moves().len(), [color, color.opponent()]);
    let side = |mover| usize::from(mover != color);
    let (mut forfeit, mut overruns) = (None, [Overruns::default(); 2]);
    for mover in Color::ALL {
        if let (None, Some(engine)) = (&forfeit, contestants[side(mover)].engine()) {
            forfeit = Some(mover).zip(engine.new_game().err());
        }
    }
    while let (None, Some(mover)) = (&forfeit, game.position().to_move()) {
        let contestant = &mut contestants[side(mover)];
        match contestant.choose(&game, mover, time) {
            Ok((column, taken)) => {
                game.play(column).expect("a contestant gives only legal moves");
                if contestant.engine().is_some() {
                    overruns[side(mover)].record(taken.saturating_sub(time.allowed(mover)));
                }
                time.charge(mover, taken);
            }
            Err(offence) => forfeit = Some((mover, offence)),
        }
    }

    let mut saved = SavedGame::from_game(game, Seats::HUMANS);
    saved.early = forfeit.as_ref().map(|(loser, forfeit)| {
        let is_late = matches!(forfeit.offence, Offence::OutOfTime);
        GameEnd::lost_by(*loser, if is_late { Ending::Time } else { Ending::Resignation })
    });
    for (contestant, color) in contestants.iter().zip(colors) {
        match contestant {
            Contestant::Level { level, .. } => saved.seats[color] = Seat::Computer(*level),
            Contestant::Engine(engine) => saved.names.set(color, engine.name.clone()),
        }
    }
    Played { saved, opening_moves, colors, forfeit, overruns, review: None }
}
