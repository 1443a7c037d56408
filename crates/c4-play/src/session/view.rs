//! Everything that a front end shows, as plain data.

use std::sync::Arc;

use c4_ai::coach::{Analysis, Attempt, Hint, Review, Verdict};
use c4_core::{Cell, Color, Column, Game, Status};

use crate::online::{Offer, Presence};
use crate::{Seat, Seats};

/// The state of a session at one moment. Two equal views look the same.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The board to draw: the game, or in a review the game up to the step shown.
    pub game: Game,
    /// How the whole game stands, resignation included.
    pub status: Status,
    /// Who gave up, if anyone did.
    pub resigned: Option<Color>,
    /// Who plays each colour.
    pub seats: Seats,
    /// The results between these two players, this game's included.
    pub tally: Tally,
    /// Whether the computer is choosing a move.
    pub thinking: bool,
    /// Whether a game between two computers is held.
    pub paused: bool,
    /// The hint for the board shown, once asked for.
    pub hint: Option<Pending<Hint>>,
    /// The verdicts for the board shown, while they are switched on and allowed.
    pub verdicts: Option<Verdicts>,
    /// The review, while one is open.
    pub review: Option<ReviewView>,
    /// The connection, in an online game.
    pub online: Option<OnlineView>,
    /// Which inputs would be accepted now.
    pub can: Abilities,
}

impl View {
    /// What to call the player of `color`: `You`, `Opponent`, `Hard`, `Player 1`, `Easy 2`.
    pub fn name(&self, color: Color) -> String {
        let number = if color == self.tally.first_player { 1 } else { 2 };
        let twins = self.seats.red == self.seats.yellow;
        match self.seats[color] {
            Seat::Human if twins => format!("Player {number}"),
            Seat::Human => "You".to_owned(),
            Seat::Remote => "Opponent".to_owned(),
            Seat::Computer(level) if twins => format!("{} {number}", crate::sentence_case(level)),
            Seat::Computer(level) => crate::sentence_case(level),
        }
    }
}

/// Something that is worked out in the background.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending<T> {
    /// Not there yet.
    Working,
    /// The answer.
    Ready(T),
}

impl<T> Pending<T> {
    /// The answer, if it is there.
    pub const fn ready(&self) -> Option<&T> {
        match self {
            Self::Working => None,
            Self::Ready(answer) => Some(answer),
        }
    }
}

/// Wins and draws over a series. The wins follow the players when they swap colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
    first_player: Color,
}

impl Tally {
    /// The wins of whoever now plays `color`.
    pub const fn wins(self, color: Color) -> u32 {
        self.wins[color.index()]
    }

    /// The drawn games.
    pub const fn draws(self) -> u32 {
        self.draws
    }

    /// The finished games.
    pub const fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The colour now played by whoever was red in the first game.
    pub const fn first_player(self) -> Color {
        self.first_player
    }

    pub(super) const fn with(mut self, status: Status) -> Self {
        match status {
            Status::Won(color) => self.wins[color.index()] += 1,
            Status::Draw => self.draws += 1,
            Status::Playing(_) => {}
        }
        self
    }

    pub(super) const fn swapped(self) -> Self {
        let [red, yellow] = self.wins;
        Self { wins: [yellow, red], first_player: self.first_player.opponent(), ..self }
    }
}

impl Default for Tally {
    fn default() -> Self {
        Self { wins: [0; 2], draws: 0, first_player: Color::Red }
    }
}

/// What is known so far about each column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// The verdicts that have arrived, from left to right.
    pub columns: Vec<(Column, Verdict)>,
    /// The finished analysis, with the best columns and the best line.
    pub analysis: Option<Analysis>,
}

/// An open review.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// How much of the work is done, from 0 to 1.
    pub progress: f32,
    /// The grades, once the work is done.
    pub review: Option<Arc<Review>>,
    /// The number of moves shown. The move under discussion is `review.moves()[step - 1]`.
    pub step: usize,
    /// The number of moves in the game.
    pub steps: usize,
    /// Present while the player looks for a better move than number `step`.
    pub retry: Option<Retry>,
}

/// A second try at a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// The board is as it was before the mistake.
    Choosing,
    /// The board shows the column proposed. Another can be proposed in its place.
    Tried(Column, Pending<Attempt>),
}

/// The state of an online game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineView {
    /// The server and room, fit to show.
    pub address: String,
    /// When hosting, the addresses to give a friend, the likeliest first.
    pub invitations: Vec<String>,
    /// Our own link to the server.
    pub connection: Connection,
    /// Our colour, once the server has given one.
    pub color: Option<Color>,
    /// Whether the opponent is there.
    pub opponent: Presence,
    /// A request that waits for an answer, and who made it.
    pub offer: Option<(Offer, Color)>,
}

impl OnlineView {
    /// The opponent's request, which [`Input::Answer`](super::Input::Answer) answers.
    pub fn question(&self) -> Option<Offer> {
        self.offer.filter(|&(_, by)| Some(by) != self.color).map(|(offer, _)| offer)
    }

    /// A sentence on what holds the game up, if anything does.
    pub fn summary(&self) -> Option<String> {
        let text = match (&self.connection, self.opponent, self.offer) {
            (Connection::Connecting, ..) => return Some(format!("Connecting to {}", self.address)),
            (Connection::Closed(reason), ..) => return Some(crate::sentence_case(reason)),
            (Connection::Reconnecting, ..) => "Connection lost; reconnecting",
            (_, Presence::Waiting, _) => "Waiting for an opponent to join",
            (_, Presence::Away, _) => "Your opponent's connection dropped",
            (_, Presence::Left, _) => "Your opponent has left",
            (_, Presence::Here, None) => return None,
            (_, Presence::Here, Some(_)) => match self.question() {
                Some(Offer::Undo) => "Your opponent asks to take back a move",
                Some(Offer::Rematch) => "Your opponent asks for a rematch",
                None => "Waiting for your opponent's answer",
            },
        };
        Some(text.to_owned())
    }
}

/// The state of our link to the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// On the way to a seat.
    Connecting,
    /// Seated.
    Connected,
    /// Cut off, and trying to get the seat back.
    Reconnecting,
    /// Over for good, for this reason.
    Closed(String),
}

/// Which [`Input`](super::Input)s would be accepted, for enabling controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its input")]
pub struct Abilities {
    pub play: bool,
    pub undo: bool,
    pub redo: bool,
    pub restart: bool,
    pub rematch: bool,
    pub pause: bool,
    pub hint: bool,
    pub verdicts: bool,
    pub resign: bool,
    pub review: bool,
    pub try_again: bool,
    pub play_on: bool,
    /// [`Input::Review`](super::Input::Review) would go back to the review this game came from.
    pub back_to_review: bool,
}

/// Something that happened, for a front end to animate or announce. The [`View`] has the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another game is on the board.
    Started,
    /// A disc was dropped in the game (not in a review).
    Moved {
        /// Its colour.
        color: Color,
        /// Where it landed.
        cell: Cell,
        /// If the computer has just chosen it, whether it is proved best.
        proven: Option<bool>,
    },
    /// This many discs were taken back.
    TookBack(usize),
    /// The game has just ended.
    Finished,
    /// The hint is ready.
    Hinted,
    /// All the verdicts are ready.
    Analyzed,
    /// The review is ready.
    Reviewed,
    /// A second try has been judged.
    Judged,
    /// A sentence of news from the server, to show in passing.
    Notice(String),
    /// A sentence on a file that could not be read or written. The game goes on.
    Warning(String),
}
