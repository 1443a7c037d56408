//! What the page tells the worker.

use c4_online::{ErrorCause, Lobby};
use serde::Deserialize;

/// What the page knows when it opens.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Config {
    pub(super) url: String,
    /// The link of the server for online games, from `url`. It is empty if there is none.
    pub(super) server: String,
    /// How far the clock is ahead of UTC.
    pub(super) offset_minutes: i32,
    pub(super) has_touch: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Message {
    /// The address has changed, by a link, Back or Forward.
    Open { url: String },
    /// A button was pressed, with `text` in the field beside it.
    Press { action: usize, text: String },
    /// A column was chosen, by this cell if it was by one.
    Drop { col: usize, row: Option<usize> },
    /// A column that is too narrow for a finger was tapped once.
    Aim { col: usize },
    /// The dialog was closed without a button.
    Dismiss,
    /// A file was chosen.
    Import { text: String },
    /// The tab has come into sight, or gone out of it.
    Visible(bool),
    /// The answer to `lobby.json`.
    Lobby(Lobby),
    /// News of the connection with this number.
    Socket { number: u32, news: SocketNews },
    /// The database has refused a change, for the first time.
    StorageFailed,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SocketNews {
    Said(String),
    /// The page tries to get the seat back.
    Cut,
    Unreachable,
    Dismissed {
        reason: String,
        cause: Option<ErrorCause>,
    },
}
