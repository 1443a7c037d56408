//! The game in a room: what each message may do to it, and who is to be told.

use std::time::Duration;

use c4_core::{Color, Column, Game};
use serde::{Deserialize, Serialize};

use crate::protocol::{ClientMessage, GameResult, Offer, Proposal, RoomTally, ServerMessage};
use crate::terms::{Ending, GameEnd, Rematch, Terms};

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
    #[error("you have no request to withdraw")]
    NothingToWithdraw,
    #[error("you have no opponent yet")]
    NoOpponent,
    #[error("each side has moved, so the game cannot be called off")]
    Begun,
    #[error("that has to wait until each side has moved")]
    NotBegun,
    #[error("your opponent has not been gone for long enough")]
    TooSoon,
    #[error("you cannot take red now")]
    NoPick,
    #[error("the opening is still being chosen")]
    NoOpening,
    #[error("you are only watching")]
    Watching,
}

/// What follows from a message.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Tell(Color, ServerMessage),
    TellBoth(ServerMessage),
    /// Each player is given the whole game anew.
    Reseat {
        changes_colors: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Referee {
    pub(super) game: Game,
    pub(super) terms: Terms,
    /// The end of a game that the board has not ended.
    pub(super) early: Option<GameEnd>,
    pub(super) offer: Option<Proposal>,
    pub(super) round: u32,
    pub(super) tally: RoomTally,
}

impl Referee {
    pub(super) fn new(game: Game, terms: Terms) -> Self {
        Self { game, terms, early: None, offer: None, round: 0, tally: RoomTally::default() }
    }

    /// Whether a balanced opening has yet to be found. That takes a search, so it is the computer's job.
    pub(super) fn awaits_opening(&self) -> bool {
        self.terms.awaits_opening(self.game.position())
    }

    pub(super) fn is_over(&self) -> bool {
        self.early.is_some() || self.game.status().is_over()
    }

    /// Whether each side has moved, and the game goes on.
    pub(super) fn is_under_way(&self) -> bool {
        self.terms.is_begun(self.game.position()) && !self.is_over()
    }

    /// The colour of whoever drops the next disc.
    pub(super) fn actor(&self) -> Option<Color> {
        self.terms.actor(self.game.position()).filter(|_| !self.is_over() && !self.awaits_opening())
    }

    /// How the game has ended, if it has.
    pub(super) fn result(&self) -> Option<GameResult> {
        let cells = self.game.position().winning_cells().into_iter();
        let cells = cells.map(|cell| [cell.column().index(), cell.row().index()]).collect();
        Some(GameResult { end: GameEnd::of(&self.game, self.early)?, cells })
    }

    /// Takes `time` from the clock that runs.
    pub(super) fn elapse(&mut self, time: Duration) -> Vec<Ruling> {
        let end = self.early.is_none().then(|| self.terms.elapse(self.game.position(), time));
        end.flatten().map_or_else(Vec::new, |end| self.end_early(end))
    }

    /// `is_abandoned` says whether the opponent has been gone for long enough to claim the game.
    pub(super) fn rule(
        &mut self,
        by: Color,
        message: ClientMessage,
        is_abandoned: bool,
    ) -> Result<Vec<Ruling>, Rejection> {
        use ClientMessage as Said;
        let asked = self.offer.filter(|offer| offer.by != by).map(|offer| offer.what);
        let drawn = |reason| GameEnd { winner: None, reason };
        Ok(match (message, asked) {
            _ if self.awaits_opening() => return Err(Rejection::NoOpening),
            (Said::Rematch | Said::Accept, Some(Offer::Rematch)) => self.rematch(),
            (Said::Draw | Said::Accept, Some(Offer::Draw)) => {
                self.end_early(drawn(Ending::Agreement))
            }
            (Said::Accept, Some(Offer::Undo)) => self.undo(by.opponent()),
            (Said::Decline, Some(_)) => self.drop_offer(ServerMessage::Declined),
            (Said::Accept | Said::Decline, _) => return Err(Rejection::NothingToAnswer),
            (Said::Withdraw, None) if self.offer.is_some() => {
                self.drop_offer(ServerMessage::Withdrawn)
            }
            (Said::Withdraw, _) => return Err(Rejection::NothingToWithdraw),
            (Said::Rematch, _) if self.is_over() => self.ask(Offer::Rematch, by)?,
            (Said::Rematch, _) => return Err(Rejection::NotOver),
            _ if self.is_over() => return Err(Rejection::GameOver),
            (Said::Move { col, ply }, _) => self.play(by, col, ply)?,
            (Said::Swap, _) => self.take_red(by)?,
            (Said::Undo, _) if self.last_turn_of(by).is_none() => {
                return Err(Rejection::NothingToUndo);
            }
            (Said::Undo, _) => self.ask(Offer::Undo, by)?,
            (Said::Resign, _) => self.end_early(GameEnd::lost_by(by, Ending::Resignation)),
            (Said::Abort, _) if self.is_under_way() => return Err(Rejection::Begun),
            (Said::Abort, _) => self.end_early(drawn(Ending::Abort)),
            _ if !self.is_under_way() => return Err(Rejection::NotBegun),
            (Said::Draw, _) => self.ask(Offer::Draw, by)?,
            (Said::Claim { .. }, _) if !is_abandoned => return Err(Rejection::TooSoon),
            (Said::Claim { draw }, _) => self
                .end_early(GameEnd { winner: (!draw).then_some(by), reason: Ending::Abandonment }),
        })
    }

    /// Readies the game for a new opponent. One that is unfinished goes on.
    pub(super) fn change_opponent(&mut self) {
        if self.is_over() {
            let round = self.round.wrapping_add(1);
            *self = Self { round, ..Self::new(Game::new(self.game.rules()), self.terms.afresh()) };
        }
        (self.offer, self.tally) = Default::default();
    }

    fn play(
        &mut self,
        by: Color,
        col: usize,
        ply: Option<usize>,
    ) -> Result<Vec<Ruling>, Rejection> {
        if self.actor() != Some(by) {
            return Err(Rejection::OutOfTurn);
        } else if ply.is_some_and(|ply| ply != self.game.moves().len()) {
            return Err(Rejection::Stale);
        }
        let (cols, before) = (self.game.rules().cols(), self.game.position().clone());
        let column = Column::from_index(col).filter(|_| col < cols);
        let column = column.ok_or(Rejection::NoSuchColumn(cols - 1))?;
        self.game.play(column).map_err(|_| Rejection::ColumnFull)?;
        self.terms.punch(&before);
        // A draw is mostly offered before one's own move, which must not take it back.
        self.offer.take_if(|offer| {
            *offer != Proposal { what: Offer::Draw, by } || self.game.status().is_over()
        });
        let mut rulings = vec![Ruling::Tell(by.opponent(), ServerMessage::Move { col })];
        rulings.extend(ply.map(|_| Ruling::Tell(by, ServerMessage::Played { col })));
        rulings.extend(self.clock().into_iter().chain(self.finish()));
        Ok(rulings)
    }

    fn take_red(&mut self, by: Color) -> Result<Vec<Ruling>, Rejection> {
        if by != Color::Yellow || !self.terms.may_take_red(self.game.position()) {
            return Err(Rejection::NoPick);
        }
        (self.terms.swapped, self.offer, self.tally) = (true, None, self.tally.swapped());
        Ok(vec![Ruling::Reseat { changes_colors: true }])
    }

    fn rematch(&mut self) -> Vec<Ruling> {
        let Rematch { game, terms, changes_colors } = self.terms.rematch(&self.game);
        let tally = if changes_colors { self.tally.swapped() } else { self.tally };
        *self = Self { round: self.round.wrapping_add(1), tally, ..Self::new(game, terms) };
        vec![Ruling::Reseat { changes_colors }]
    }

    fn end_early(&mut self, end: GameEnd) -> Vec<Ruling> {
        (self.early, self.offer) = (Some(end), None);
        self.clock().into_iter().chain(self.finish()).collect()
    }

    /// Counts the game and announces its end, if that has just come.
    fn finish(&mut self) -> Option<Ruling> {
        let result = self.result()?;
        let count = match result.end.winner {
            Some(Color::Red) => &mut self.tally.red,
            Some(Color::Yellow) => &mut self.tally.yellow,
            None => &mut self.tally.draws,
        };
        *count = count.saturating_add((result.end.reason != Ending::Abort).into());
        Some(Ruling::TellBoth(ServerMessage::Over { result, tally: self.tally }))
    }

    fn clock(&self) -> Option<Ruling> {
        Some(Ruling::TellBoth(ServerMessage::Clock(self.terms.clock?)))
    }

    fn ask(&mut self, what: Offer, by: Color) -> Result<Vec<Ruling>, Rejection> {
        let offer = Proposal { what, by };
        match self.offer {
            None => Ok(vec![Ruling::TellBoth(ServerMessage::Offer(*self.offer.insert(offer)))]),
            // A double click is one request.
            Some(standing) if standing == offer => Ok(Vec::new()),
            Some(_) => Err(Rejection::AlreadyAsked),
        }
    }

    fn drop_offer(&mut self, news: ServerMessage) -> Vec<Ruling> {
        self.offer = None;
        vec![Ruling::TellBoth(news)]
    }

    /// The discs on the board before the last move of `color`, unless that was the opening's.
    fn last_turn_of(&self, color: Color) -> Option<usize> {
        (self.terms.placed()..self.game.moves().len()).rfind(|ply| ply % 2 == color.index())
    }

    fn undo(&mut self, asker: Color) -> Vec<Ruling> {
        let ply = self.last_turn_of(asker).unwrap_or(self.game.moves().len());
        while self.game.moves().len() > ply && self.game.undo().is_some() {}
        let mut rulings = self.drop_offer(ServerMessage::Undone { ply });
        rulings.extend(self.clock());
        rulings
    }
}
