//! The messages, each a JSON object in a text frame. Columns count from 0 here.

use c4_core::{Color, Column, Game, Rules, RulesError};
use serde::{Deserialize, Serialize};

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
}

/// What a server says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ServerMessage {
    /// A seat, and the whole game so far.
    Assign(Assignment),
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
    },
    /// A player asks for something. The next move voids the request.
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
        /// Nobody, in a draw.
        winner: Option<Color>,
        /// How.
        reason: Ending,
    },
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

/// The fields of `assign`. Only the colour is needed; the rest describe a new standard game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// The recipient's colour.
    pub color: Color,
    /// The secret that gets the seat back.
    #[serde(default)]
    pub token: Option<String>,
    /// The width of the board.
    #[serde(default)]
    pub cols: Option<usize>,
    /// Its height.
    #[serde(default)]
    pub rows: Option<usize>,
    /// The length of a winning line.
    #[serde(default)]
    pub connect: Option<usize>,
    /// The columns played.
    #[serde(default)]
    pub moves: Vec<usize>,
    /// How many games the room has seen before this one.
    #[serde(default)]
    pub round: u32,
    /// Where the opponent is.
    #[serde(default)]
    pub opponent: Presence,
    /// Who gave up, if anyone did.
    #[serde(default)]
    pub resigned: Option<Color>,
    /// The request that waits for an answer, if one does.
    #[serde(default)]
    pub offer: Option<Proposal>,
}

impl Assignment {
    /// The game described, if the rules allow it.
    pub fn game(&self) -> Option<Game> {
        let Self { cols, rows, connect, .. } = *self;
        let mut game = Game::new(rules_from(cols, rows, connect).ok()?);
        for &col in &self.moves {
            game.play(Column::from_index(col)?).ok()?;
        }
        (self.resigned.is_none() || !game.status().is_over()).then_some(game)
    }
}

/// The rules of a room, which are the standard ones where nothing else is said.
pub(crate) fn rules_from(
    cols: Option<usize>,
    rows: Option<usize>,
    connect: Option<usize>,
) -> Result<Rules, RulesError> {
    Rules::new(
        cols.unwrap_or(Rules::STANDARD.cols()),
        rows.unwrap_or(Rules::STANDARD.rows()),
        connect.unwrap_or(Rules::STANDARD.connect()),
    )
}

/// What an `error` is about, where a client can do something about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCause {
    /// Both seats are taken.
    RoomFull,
    /// A cause of a later version.
    #[serde(other)]
    Unknown,
}

/// Where an opponent is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// The seat has not been taken yet.
    Waiting,
    /// Connected.
    #[default]
    Here,
    /// Cut off, or silent.
    Away,
    /// Gone on purpose.
    Left,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// Taking back the asker's last move, and any reply to it.
    Undo,
    /// Another game, with colours swapped.
    Rematch,
}

/// An [`Offer`] and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// What is asked for.
    pub what: Offer,
    /// Who asks.
    pub by: Color,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The winner made a line.
    Line,
    /// The board is full.
    Draw,
    /// The loser gave up.
    Resignation,
}
