//! What the rating, the record and the opening explorer need to know of a finished game.

use std::fmt;
use std::ops::Add;

use c4_ai::Outcome;
use c4_core::{Color, Column, Position, Rules};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::saved::SavedGame;
use crate::seat::Seat;

/// How many of a game's first moves are kept.
pub(crate) const OPENING: usize = 12;

/// A game with a result, in which the player had one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// When it ended.
    pub time: Timestamp,
    pub(crate) rules: Rules,
    color: Color,
    pub(crate) opponent: Seat,
    winner: Option<Color>,
    pub(crate) counts: bool,
    pub(crate) assisted: bool,
    /// There is none unless it began on an empty board.
    opening: Vec<Column>,
}

impl Played {
    pub(crate) fn of(saved: &SavedGame, time: Timestamp) -> Option<Self> {
        let SavedGame { game, seats, counts, assisted, .. } = saved;
        let color = seats.lone_human()?;
        let kept = if game.start().ply() == 0 { OPENING } else { 0 };
        Some(Self {
            time,
            rules: game.rules(),
            color,
            opponent: seats[color.opponent()],
            winner: saved.result()?.winner,
            counts: *counts,
            assisted: *assisted,
            opening: game.moves().iter().copied().take(kept).collect(),
        })
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.winner {
            Some(winner) if winner == self.color => Outcome::Win,
            Some(_) => Outcome::Loss,
            None => Outcome::Draw,
        }
    }

    /// The rating of the opponent, if this game moves the player's.
    pub(crate) fn rated_against(&self) -> Option<u16> {
        self.opponent.rating().filter(|_| self.counts && !self.assisted)
    }

    /// Its position after so many moves, if it is of the opening.
    pub(crate) fn position_at(&self, ply: usize) -> Option<Position> {
        let mut moves = self.opening.get(..ply)?.iter();
        moves.try_fold(Position::new(self.rules), |position, &column| position.after(column).ok())
    }
}

/// How some games went for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    /// Games that the player won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games that the player lost.
    pub losses: u32,
}

impl Results {
    /// Whether there are no games.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// `3–1–2`: the wins, the draws and the losses.
    pub fn brief(self) -> String {
        format!("{}–{}–{}", self.wins, self.draws, self.losses)
    }

    pub(crate) const fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }
}

impl Add for Results {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self { wins, draws, losses } = other;
        Self { wins: self.wins + wins, draws: self.draws + draws, losses: self.losses + losses }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)
    }
}
