//! What a session wants done, and what it has to tell.

use std::mem;

use c4_core::{Cell, Color};
use c4_online::ClientMessage;

use super::work::{Job, Ticket};
use crate::progress::ProgressUpdate;
use crate::saved::SavedGame;

/// Tells one game of a session from the others, so that each has one file however it is reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(u64);

/// Something that a [`Session`](super::Session) wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Start this job, and bring back its answers under this ticket.
    Work(Ticket, Job),
    /// Stop the job in hand.
    Cancel,
    /// Put this game on disk, in place of its earlier state.
    Save(GameId, SavedGame),
    /// Add this to the progress on disk.
    Record(ProgressUpdate),
    /// Send this to the server.
    Send(ClientMessage),
    /// Close the connection.
    Disconnect,
    /// Tell the front end.
    Tell(Event),
}

/// Something that happened, for a front end to animate or announce. The [`View`](super::View) has
/// the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another game, or another activity, is on the board.
    Started,
    /// A disc was dropped in the game (not in a review).
    Moved {
        /// Its colour.
        color: Color,
        /// Where it landed.
        cell: Cell,
        /// If the perfect level has just chosen it, whether it is proved best.
        proven: Option<bool>,
    },
    /// An analysis, a position that is being set up, a puzzle or a lesson has something new to show.
    Changed,
    /// This many discs were taken back.
    TookBack(usize),
    /// The game has just ended.
    Finished,
    /// A move has been held back, until the player has heard why it loses.
    Cautioned,
    /// The computer plays at another level now.
    LevelChanged,
    /// The hint is ready.
    Hinted,
    /// All the verdicts are ready.
    Analyzed,
    /// The opening explorer's moves are ready.
    Explored,
    /// The review is ready.
    Reviewed,
    /// A second try has been judged.
    Judged,
    /// A sentence of news from the server, to show in passing.
    Notice(String),
    /// A sentence on a failure of the disk or the engine. The session goes on.
    Warning(String),
}

/// Collects the effects of one call, and names the games that they are about.
#[derive(Debug, Default)]
pub(super) struct Effects {
    pending: Vec<Effect>,
    games_begun: u64,
}

impl Effects {
    pub(super) fn push(&mut self, effect: Effect) {
        self.pending.push(effect);
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.push(Effect::Tell(event));
    }

    /// Tells that another game is on the board, and gives it an identity.
    pub(super) fn begin_game(&mut self) -> GameId {
        self.tell(Event::Started);
        self.games_begun += 1;
        GameId(self.games_begun)
    }

    pub(super) fn take(&mut self) -> Vec<Effect> {
        mem::take(&mut self.pending)
    }
}
