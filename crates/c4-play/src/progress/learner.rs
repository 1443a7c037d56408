//! All that is known of the player, put together for an activity.

use std::sync::Arc;

use c4_ai::Outcome;
use c4_core::{Color, Game};
use jiff::Timestamp;
use jiff::civil::Date;

use super::Progress;
use crate::course::repertoire::{self, Line};
use crate::played::Played;
use crate::words::counted;

/// What is known of the player when they turn to something other than a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    /// How far they have come.
    pub progress: Progress,
    /// The date where they are.
    pub today: Date,
    /// All their finished games, the oldest first.
    pub games: Arc<[Played]>,
    /// Their recent games that have not been searched for mistakes, the oldest first.
    pub unexamined: Vec<OwnGame>,
    /// Those that have not been assessed, likewise.
    pub unassessed: Vec<OwnGame>,
    /// What the puzzles follow from.
    pub seed: u64,
}

impl Learner {
    /// How today's puzzle stands, in a word or three.
    pub fn daily_state(&self) -> &'static str {
        if self.progress.has_solved(self.today) { "solved" } else { "not solved yet" }
    }

    /// How their own mistakes stand, likewise.
    pub fn mistakes_state(&self) -> String {
        match (self.progress.mistakes().len(), self.unexamined.len()) {
            (0, 0) => "none waiting".to_owned(),
            (0, games) => counted(games, "new game"),
            (mistakes, _) => format!("{mistakes} waiting"),
        }
    }

    /// How the repertoire of `color`, or of both, stands: `12 of 110 positions met, 3 due`.
    pub fn repertoire_state(&self, color: Option<Color>) -> String {
        let (all, due) = (repertoire::of(color).count(), self.due(color).count());
        let met = all - self.unmet(color).count();
        let due = if due > 0 { format!(", {due} due") } else { String::new() };
        format!("{met} of {all} positions met{due}")
    }

    /// How the endings stand, likewise.
    pub fn endings_state(&self) -> String {
        match self.progress.spoiled.len() {
            0 => self.progress.endings.to_string(),
            waiting => format!("{waiting} waiting to be put right"),
        }
    }

    /// The positions of the repertoire that are to come back by today, the likeliest first.
    pub(crate) fn due(&self, color: Option<Color>) -> impl Iterator<Item = &'static Line> {
        let is_due =
            |line: &&Line| self.progress.cards.get(line.key).is_some_and(|it| it.due <= self.today);
        repertoire::of(color).filter(is_due)
    }

    /// Those that they have never been asked, likewise.
    pub(crate) fn unmet(&self, color: Option<Color>) -> impl Iterator<Item = &'static Line> {
        repertoire::of(color).filter(|line| !self.progress.cards.contains_key(line.key))
    }
}

/// A finished game in which the player had one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    /// Its moves.
    pub game: Game,
    pub(crate) color: Color,
    pub(crate) outcome: Outcome,
    pub(crate) time: Timestamp,
}

impl OwnGame {
    /// The game as it stood before the move with this number.
    pub(crate) fn before(&self, number: usize) -> Game {
        let mut game = Game::from_start(self.game.start().clone());
        for &column in self.game.moves().iter().take(number - 1 - game.start().ply()) {
            game.play(column).expect("the move was played before");
        }
        game
    }
}
