//! The game in a room: what each message may do to it, and who is to be told.

use c4_core::{Color, Column, Game, Rules, Status};

use crate::protocol::{
    ClientMessage, Ending, GameResult, Offer, Proposal, RoomTally, ServerMessage,
};

/// Why a message changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Rejection {
    #[error("it is not your turn")]
    OutOfTurn,
    #[error("there is no such column: col is 0 to {0}")]
    NoSuchColumn(usize),
    #[error("that column is full")]
    ColumnFull,
    #[error("the game is already over")]
    GameOver,
    #[error("the game is not over yet")]
    NotOver,
    #[error("the board changed before your move arrived")]
    Stale,
    #[error("you have no move to take back")]
    NothingToUndo,
    #[error("a request is already waiting for an answer")]
    AlreadyAsked,
    #[error("there is no request to answer")]
    NothingToAnswer,
    #[error("you have no opponent yet")]
    NoOpponent,
}

/// What follows from a message.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Tell(Color, ServerMessage),
    TellBoth(ServerMessage),
    /// A new game has begun, and the players change seats.
    Reseat,
}

#[derive(Debug)]
pub(super) struct Referee {
    pub(super) game: Game,
    pub(super) resigned: Option<Color>,
    pub(super) offer: Option<Proposal>,
    pub(super) round: u32,
    pub(super) tally: RoomTally,
}

impl Referee {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            game: Game::new(rules),
            resigned: None,
            offer: None,
            round: 0,
            tally: RoomTally::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.status().is_over()
    }

    /// How the game has ended, if it has.
    pub(super) fn result(&self) -> Option<GameResult> {
        let (winner, reason) = match (self.resigned, self.game.status()) {
            (Some(loser), _) => (Some(loser.opponent()), Ending::Resignation),
            (None, Status::Won(winner)) => (Some(winner), Ending::Line),
            (None, Status::Draw) => (None, Ending::Draw),
            (None, Status::Playing(_)) => return None,
        };
        let cells = self.game.position().winning_cells().into_iter();
        let cells = cells.map(|cell| [cell.column().index(), cell.row().index()]).collect();
        Some(GameResult { winner, reason, cells })
    }

    pub(super) fn rule(
        &mut self,
        by: Color,
        message: ClientMessage,
    ) -> Result<Vec<Ruling>, Rejection> {
        let asked = self.offer.filter(|offer| offer.by != by).map(|offer| offer.what);
        let ruling = match (message, asked) {
            (ClientMessage::Rematch | ClientMessage::Accept, Some(Offer::Rematch)) => {
                let tally =
                    RoomTally { red: self.tally.yellow, yellow: self.tally.red, ..self.tally };
                *self = Self {
                    round: self.round.wrapping_add(1),
                    tally,
                    ..Self::new(self.game.rules())
                };
                Ruling::Reseat
            }
            (ClientMessage::Accept, Some(Offer::Undo)) => self.undo(by.opponent()),
            (ClientMessage::Decline, Some(_)) => {
                self.offer = None;
                Ruling::TellBoth(ServerMessage::Declined)
            }
            (ClientMessage::Accept | ClientMessage::Decline, _) => {
                return Err(Rejection::NothingToAnswer);
            }
            (ClientMessage::Rematch, _) if self.is_over() => self.ask(Offer::Rematch, by)?,
            (ClientMessage::Rematch, _) => return Err(Rejection::NotOver),
            _ if self.is_over() => return Err(Rejection::GameOver),
            (ClientMessage::Move { col, ply }, _) => return self.play(by, col, ply),
            (ClientMessage::Undo, _) if self.game.moves().len() <= by.index() => {
                return Err(Rejection::NothingToUndo);
            }
            (ClientMessage::Undo, _) => self.ask(Offer::Undo, by)?,
            (ClientMessage::Resign, _) => {
                self.resigned = Some(by);
                self.offer = None;
                return Ok(self.finish().into_iter().collect());
            }
        };
        Ok(vec![ruling])
    }

    fn play(
        &mut self,
        by: Color,
        col: usize,
        ply: Option<usize>,
    ) -> Result<Vec<Ruling>, Rejection> {
        if self.game.status() != Status::Playing(by) {
            return Err(Rejection::OutOfTurn);
        } else if ply.is_some_and(|ply| ply != self.game.moves().len()) {
            return Err(Rejection::Stale);
        }
        let cols = self.game.rules().cols();
        let column = Column::from_index(col).filter(|_| col < cols);
        let column = column.ok_or(Rejection::NoSuchColumn(cols - 1))?;
        self.game.play(column).map_err(|_| Rejection::ColumnFull)?;
        self.offer = None;
        let mut rulings = vec![Ruling::Tell(by.opponent(), ServerMessage::Move { col })];
        rulings.extend(ply.map(|_| Ruling::Tell(by, ServerMessage::Played { col })));
        rulings.extend(self.finish());
        Ok(rulings)
    }

    /// Counts the game and announces its end, if that has just come.
    fn finish(&mut self) -> Option<Ruling> {
        let result = self.result()?;
        let count = match result.winner {
            Some(Color::Red) => &mut self.tally.red,
            Some(Color::Yellow) => &mut self.tally.yellow,
            None => &mut self.tally.draws,
        };
        *count = count.saturating_add(1);
        Some(Ruling::TellBoth(ServerMessage::Over { result, tally: self.tally }))
    }

    fn ask(&mut self, what: Offer, by: Color) -> Result<Ruling, Rejection> {
        if self.offer.is_some() {
            return Err(Rejection::AlreadyAsked);
        }
        Ok(Ruling::TellBoth(ServerMessage::Offer(*self.offer.insert(Proposal { what, by }))))
    }

    /// Goes back to `asker`'s last turn.
    fn undo(&mut self, asker: Color) -> Ruling {
        while self.game.undo().is_some() && self.game.status() != Status::Playing(asker) {}
        self.offer = None;
        Ruling::TellBoth(ServerMessage::Undone { ply: self.game.moves().len() })
    }
}
