//! What two players agree on beyond the rules, and how their game can end. A server's referee and a
//! game at one keyboard both go by this.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use c4_core::{Color, Game, Position, Status};
use serde::{Deserialize, Serialize};

use crate::clock::{Clock, TimeControl};

/// A way to take away the advantage of moving first. It changes who sits where, not the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FairOpening {
    /// The first player places red, yellow and red, and the other picks a colour.
    Swap,
    /// The second player may take over the first disc.
    Pie,
    /// The first four moves are an even opening, which the rematch has too.
    Balanced,
}

impl FairOpening {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Swap, Self::Pie, Self::Balanced];

    /// Its name in flags, files and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Pie => "pie",
            Self::Balanced => "balanced",
        }
    }

    /// What it is, in a line.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Swap => "One places three discs; the other picks a colour",
            Self::Pie => "The second player may take over the first disc",
            Self::Balanced => "An even opening, played from both sides",
        }
    }

    /// How many discs it places.
    pub const fn plies(self) -> usize {
        match self {
            Self::Swap => 3,
            Self::Pie => 1,
            Self::Balanced => 4,
        }
    }
}

/// The text names no [`FairOpening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an opening is swap, pie or balanced")]
pub struct ParseOpeningError;

impl FromStr for FairOpening {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<Self, ParseOpeningError> {
        Self::ALL
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(text))
            .ok_or(ParseOpeningError)
    }
}

impl fmt::Display for FairOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The clock and the opening of one game, as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// It runs once [each side has moved](Self::is_begun).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// How the game opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<FairOpening>,
    /// Whether the second player has taken red; or whether a balanced opening is played again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swapped: bool,
}

/// The game that follows another.
#[derive(Clone, Debug)]
pub struct Rematch {
    /// Its first moves, if it has the last game's.
    pub game: Game,
    /// Its terms.
    pub terms: Terms,
    /// Whether the players change colours for it. They take turns to start.
    pub changes_colors: bool,
}

impl Terms {
    /// Those at the start of a game.
    pub fn new(control: Option<TimeControl>, opening: Option<FairOpening>) -> Self {
        Self { clock: control.map(Clock::new), opening, swapped: false }
    }

    /// These as they were then.
    #[must_use]
    pub fn afresh(self) -> Self {
        Self::new(self.clock.map(Clock::control), self.opening)
    }

    /// The discs that the opening places. They are never taken back.
    pub fn placed(self) -> usize {
        self.opening.map_or(0, FairOpening::plies)
    }

    /// The colour of whoever drops the next disc. In a swap opening, red drops yellow's too.
    pub fn actor(self, position: &Position) -> Option<Color> {
        position.to_move().map(|color| if self.is_placing(position) { Color::Red } else { color })
    }

    /// Whether the first player is placing the discs that the other will pick a colour by.
    pub fn is_placing(self, position: &Position) -> bool {
        self.has_pick() && position.ply() < self.placed()
    }

    /// Whether the second player may take red now. By dropping a disc, they stay yellow.
    pub fn may_take_red(self, position: &Position) -> bool {
        self.has_pick() && !self.swapped && position.ply() == self.placed()
    }

    /// Whether the second player has taken red.
    pub fn is_red_taken(self) -> bool {
        self.has_pick() && self.swapped
    }

    /// Whether a balanced opening has yet to be put on the board.
    pub fn awaits_opening(self, position: &Position) -> bool {
        self.opening == Some(FairOpening::Balanced) && position.ply() == 0
    }

    /// Whether each side has moved. Until then no clock runs, and either may call the game off.
    pub fn is_begun(self, position: &Position) -> bool {
        position.ply() >= self.placed() + if self.has_pick() { 1 } else { 2 }
    }

    /// The side whose clock runs.
    pub fn running(self, position: &Position) -> Option<Color> {
        self.clock.and(position.to_move()).filter(|_| self.is_begun(position))
    }

    /// Lets `time` go by in `position`, and gives the end of the game if it brings that.
    pub fn elapse(&mut self, position: &Position, time: Duration) -> Option<GameEnd> {
        let color = self.running(position)?;
        self.clock.as_mut()?.spend(color, time).then_some(GameEnd::lost_by(color, Ending::Time))
    }

    /// Follows a move that is about to be made in `position`.
    pub fn punch(&mut self, position: &Position) {
        if let Some((color, clock)) = self.running(position).zip(self.clock.as_mut()) {
            clock.punch(color);
        }
    }

    /// The game after `game`.
    pub fn rematch(self, game: &Game) -> Rematch {
        let (mut next, mut terms) = (Game::new(game.rules()), self.afresh());
        if self.opening == Some(FairOpening::Balanced) && !self.swapped && game.start().ply() == 0 {
            terms.swapped = true;
            for &column in game.moves().iter().take(self.placed()) {
                next.play(column).expect("it was played before");
            }
        }
        Rematch { game: next, terms, changes_colors: !self.is_red_taken() }
    }

    fn has_pick(self) -> bool {
        matches!(self.opening, Some(FairOpening::Swap | FairOpening::Pie))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The winner made a line.
    Line,
    /// The board is full.
    Draw,
    /// Both agreed to a draw.
    Agreement,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// One left or stayed away, and the other claimed the win or called it a draw.
    Abandonment,
    /// It was called off before each side had moved. Nothing is recorded.
    Abort,
    /// An ending of a later version.
    #[serde(other)]
    Unknown,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameEnd {
    /// Nobody, in a draw.
    pub winner: Option<Color>,
    /// By what.
    pub reason: Ending,
}

impl GameEnd {
    /// That of `game`: the `early` one, or else the one on its board.
    pub fn of(game: &Game, early: Option<Self>) -> Option<Self> {
        early.or(match game.status() {
            Status::Won(winner) => Some(Self::lost_by(winner.opponent(), Ending::Line)),
            Status::Draw => Some(Self { winner: None, reason: Ending::Draw }),
            Status::Playing(_) => None,
        })
    }

    /// A loss for `loser`.
    pub const fn lost_by(loser: Color, reason: Ending) -> Self {
        Self { winner: Some(loser.opponent()), reason }
    }

    /// Whether `game` can end so: as its board says, or else early, for a reason that has a winner
    /// if there is one.
    pub fn fits(self, game: &Game) -> bool {
        match (Self::of(game, None), self.reason) {
            (Some(on_board), _) => self == on_board,
            (None, Ending::Line | Ending::Draw) => false,
            (None, Ending::Resignation | Ending::Time) => self.winner.is_some(),
            (None, Ending::Agreement | Ending::Abort) => self.winner.is_none(),
            (None, Ending::Abandonment | Ending::Unknown) => true,
        }
    }

    /// How the game stands after it. One that was called off has no winner, like a draw.
    pub fn status(self) -> Status {
        self.winner.map_or(Status::Draw, Status::Won)
    }

    /// Who gave up, if that is how it ended.
    pub fn resigned(self) -> Option<Color> {
        self.winner.filter(|_| self.reason == Ending::Resignation).map(Color::opponent)
    }
}
