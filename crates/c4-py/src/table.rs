//! The games of an environment, and the planes that they show.

use c4_ai::{Limits, Player};
use c4_core::{Color, Column, ColumnSet, Position, Rules, Status};

use crate::arrays;
use crate::board::Board;

/// A bit for each cell of the largest board, in the order of an array.
pub(crate) type Plane = [u8; Rules::MAX_SIDE.pow(2) / 8];

/// The computer's side of all the games.
pub(crate) struct Opponent {
    pub(crate) player: Box<dyn Player + Send>,
    /// The agent's colour, unless it is drawn for each game.
    pub(crate) against: Option<Color>,
    pub(crate) random: fastrand::Rng,
}

/// One game.
pub(crate) struct Table {
    board: Board,
    /// Red's plane and yellow's. Keeping them is several times quicker than writing them anew.
    planes: [Plane; 2],
    /// The side that is to act, or after the game the one that would.
    agent: Color,
    /// Unlike the board's, these two know of a game that was lost by playing in a full column.
    status: Status,
    legal: ColumnSet,
}

impl Table {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            board: Board::new(rules),
            planes: [[0; _]; 2],
            agent: Color::Red,
            status: Status::Playing(Color::Red),
            legal: rules.columns().collect(),
        }
    }

    pub(crate) fn position(&self) -> Position {
        self.board.position()
    }

    pub(crate) const fn is_done(&self) -> bool {
        self.status.is_over()
    }

    /// Begins a new game, in which the `opponent` may have the first move.
    pub(crate) fn reset(&mut self, opponent: Option<&mut Opponent>, limits: &Limits) {
        *self = Self::new(self.board.rules());
        if let Some(opponent) = opponent {
            let drawn = Color::ALL[usize::from(opponent.random.bool())];
            self.agent = opponent.against.unwrap_or(drawn);
            if self.agent == Color::Yellow {
                self.reply(opponent, limits);
            }
        }
    }

    /// Plays the agent's `column` and any reply, and gives the agent's reward.
    pub(crate) fn step(
        &mut self,
        column: Column,
        opponent: Option<&mut Opponent>,
        limits: &Limits,
    ) -> f32 {
        let Status::Playing(mover) = self.status else { return 0.0 };
        self.play(column, mover);
        match opponent {
            Some(opponent) if !self.is_done() => self.reply(opponent, limits),
            Some(_) => {}
            None => self.agent = mover.opponent(),
        }
        self.status.winner().map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 })
    }

    /// The agent's plane, and the other side's.
    pub(crate) const fn planes(&self) -> [&Plane; 2] {
        [&self.planes[self.agent.index()], &self.planes[self.agent.opponent().index()]]
    }

    /// None once the game is over.
    pub(crate) const fn legal_columns(&self) -> ColumnSet {
        self.legal
    }

    fn reply(&mut self, opponent: &mut Opponent, limits: &Limits) {
        let choice = opponent.player.choose(&self.position(), limits).expect("the game goes on");
        self.play(choice.column(), self.agent.opponent());
    }

    #[inline]
    fn play(&mut self, column: Column, mover: Color) {
        let rules = self.board.rules();
        (self.status, self.legal) = match self.board.play(column) {
            Ok((cell, status, legal)) => {
                let offset = arrays::offset(rules, cell);
                self.planes[mover.index()][offset / 8] |= 1 << (offset % 8);
                (status, legal)
            }
            Err(_) => (Status::Won(mover.opponent()), ColumnSet::EMPTY),
        };
    }
}
