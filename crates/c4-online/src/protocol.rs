//! The messages, each a JSON object in a text frame. Columns count from 0 here.

use std::time::Duration;

use c4_core::{Color, Column, Game, Rules};
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::terms::{GameEnd, Terms};

/// The version that `assign` announces.
pub(crate) const PROTOCOL: u32 = 2;

/// How long a server keeps a room in which nothing happens.
pub const ROOM_LIFE: Duration = Duration::from_hours(30 * 24);

/// What a client says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ClientMessage {
    /// Drop a disc.
    Move {
        /// Its column.
        col: usize,
        /// The discs on the sender's board. If given, it must be right, and the move is confirmed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ply: Option<usize>,
    },
    /// Give up.
    Resign,
    /// Ask to take back one's last move.
    Undo,
    /// Ask for another game, with colours swapped.
    Rematch,
    /// Agree to the opponent's request.
    Accept,
    /// Refuse the opponent's request.
    Decline,
    /// Take one's own request back.
    Withdraw,
    /// Offer a draw.
    Draw,
    /// Call the game off, before each side has moved.
    Abort,
    /// End a game that the opponent has abandoned.
    Claim {
        /// Whether to call it a draw, and not a win.
        #[serde(default)]
        draw: bool,
    },
    /// Take red, in a swap or pie opening.
    Swap,
}

/// Anything that a client may send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Incoming {
    /// Asks for a `pong`. It is for a browser, which cannot see the WebSocket's own pings.
    Ping,
    /// Concerns the game.
    Play(ClientMessage),
}

impl Incoming {
    pub(crate) fn parse(text: &str) -> serde_json::Result<Self> {
        // Serde would also take an array that lists the fields in order; the protocol does not.
        let fields: serde_json::Map<_, _> = serde_json::from_str(text)?;
        if fields.get("type").is_some_and(|kind| kind == "ping") {
            return Ok(Self::Ping);
        }
        serde_json::from_value(fields.into()).map(Self::Play)
    }
}

/// What a server says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ServerMessage {
    /// A seat, and the whole game so far.
    Assign(Box<Assignment>),
    /// The whole game, as red would be told it, for someone who watches. It comes at each change.
    Watch(Box<Assignment>),
    /// The opponent dropped a disc.
    Move {
        /// Its column.
        col: usize,
    },
    /// The recipient's own move, sent with a `ply`, was played.
    Played {
        /// Its column.
        col: usize,
    },
    /// The opponent came or went.
    Opponent {
        /// Where they are now.
        presence: Presence,
        /// What they call themselves.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// While they are absent, how long until the game may be claimed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        claim_in: Option<Milliseconds>,
    },
    /// The clock, whenever the turn changes.
    Clock(Clock),
    /// Someone has begun or ceased to watch.
    Watchers {
        /// How many do now.
        count: usize,
    },
    /// The request was taken back, or its maker or its recipient has left.
    Withdrawn,
    /// A player asks for something. The next move voids the request, unless that is a draw and the
    /// move is its maker's.
    Offer(Proposal),
    /// The request was refused.
    Declined,
    /// An undo was agreed.
    Undone {
        /// The discs that remain.
        ply: usize,
    },
    /// The game has ended.
    Over {
        /// How.
        #[serde(flatten)]
        result: GameResult,
        /// The room's results, this one included.
        tally: RoomTally,
    },
    /// The answer to a `ping`.
    Pong,
    /// The recipient erred, and nothing has changed.
    Error {
        /// What was wrong, for a person to read.
        message: String,
        /// The same for a program.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<ErrorCause>,
    },
    /// A message of a later version, which a client ignores.
    #[serde(other)]
    Unknown,
}

impl ServerMessage {
    pub(crate) fn error(message: impl ToString) -> Self {
        Self::Error { message: message.to_string(), cause: None }
    }
}

/// The fields of `assign`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// The recipient's colour.
    pub color: Color,
    /// The secret that gets the seat back.
    pub token: String,
    /// The board and the length of a line.
    #[serde(flatten)]
    pub rules: Rules,
    /// The clock and the opening.
    #[serde(flatten)]
    pub terms: Terms,
    /// The columns played.
    pub moves: Vec<usize>,
    /// How many games the room has seen before this one.
    pub round: u32,
    /// Where the opponent is.
    pub opponent: Presence,
    /// While they are absent, how long until the game may be claimed.
    pub claim_in: Option<Milliseconds>,
    /// Who gave up, if anyone did.
    pub resigned: Option<Color>,
    /// The request that waits for an answer, if one does.
    pub offer: Option<Proposal>,
    /// The server's version of the protocol.
    pub protocol: u32,
    /// What the recipient calls themselves.
    pub name: Option<String>,
    /// What the opponent calls themselves.
    pub opponent_name: Option<String>,
    /// The opponent's level, if it is the server's computer.
    pub computer: Option<String>,
    /// How the game has ended, if it has.
    pub result: Option<GameResult>,
    /// The room's results, that one included.
    pub tally: RoomTally,
    /// After a restart, how long the clock waits at most for both players to be back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_waits: Option<Milliseconds>,
    /// How many watch.
    #[serde(default)]
    pub watchers: usize,
}

/// A time in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milliseconds(u32);

impl From<Duration> for Milliseconds {
    fn from(time: Duration) -> Self {
        Self(time.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX))
    }
}

impl From<Milliseconds> for Duration {
    fn from(Milliseconds(count): Milliseconds) -> Self {
        Self::from_millis(count.into())
    }
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// Who has won, and by what.
    #[serde(flatten)]
    pub end: GameEnd,
    /// The winning discs, each as its column and its row from the bottom.
    pub cells: Vec<[usize; 2]>,
}

/// A room's results. The wins are those of whoever now plays each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named after what it counts")]
pub struct RoomTally {
    pub red: u32,
    pub yellow: u32,
    pub draws: u32,
}

impl RoomTally {
    /// The same results, once the players have changed colours.
    pub(crate) const fn swapped(self) -> Self {
        Self { red: self.yellow, yellow: self.red, ..self }
    }
}

impl Assignment {
    /// The game described, and its end if the board has not ended it; if the rules allow them.
    pub fn game(&self) -> Option<(Game, Option<GameEnd>)> {
        let mut game = Game::new(self.rules);
        for &col in &self.moves {
            game.play(Column::from_index(col)?).ok()?;
        }
        let end = self.result.as_ref().map(|result| result.end);
        let early = end.filter(|_| !game.status().is_over());
        end.is_none_or(|end| end.fits(&game)).then_some((game, early))
    }
}

/// What an `error` is about, where a client can do something about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCause {
    /// Both seats are taken.
    RoomFull,
    /// The token is of no seat here.
    NoSuchSeat,
    /// Another connection has taken the seat with its token.
    Replaced,
    /// A cause of a later version.
    #[serde(other)]
    Unknown,
}

/// Where an opponent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// The seat has not been taken yet.
    Waiting,
    /// Connected.
    Here,
    /// Cut off, or silent.
    Away,
    /// Gone on purpose.
    Left,
    /// Something that a later version says.
    #[serde(other)]
    Unknown,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// Taking back the asker's last move, and any reply to it.
    Undo,
    /// Another game, with colours swapped.
    Rematch,
    /// A draw.
    Draw,
    /// Something that a later version asks for.
    #[serde(other)]
    Unknown,
}

/// An [`Offer`] and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// What is asked for.
    pub what: Offer,
    /// Who asks.
    pub by: Color,
}
