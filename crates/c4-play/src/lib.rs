//! What the `c4` and `c4-pixel` programs share. It is internal: the supported libraries are
//! `c4-core` and `c4-ai`.
//!
//! A front end turns what its user does into [`Input`]s for a [`Driver`], and shows the driver's
//! [`View`] and [`Event`]s.
//!
//! ```
//! use c4_core::Column;
//! use c4_play::{Driver, Input, Options};
//!
//! let mut driver = Driver::new(Options::default());
//! driver.send(Input::Play(Column::from_number(4).unwrap()))?;
//! driver.settle();
//! assert_eq!(driver.view().game.moves().len(), 2, "the computer has replied");
//! # Ok::<(), c4_play::Refusal>(())
//! ```

mod driver;
pub mod flags;
pub mod input;
pub mod online;
mod saved;
mod seat;
mod session;
pub mod store;
pub mod text;

pub use driver::{Driver, Options, Start, StartError, Worker};
pub use flags::{Frontend, LaunchError};
pub use saved::SavedGame;
pub use seat::{ParseSeatError, Seat, Seats};
pub use session::{
    Abilities, Answer, Connection, Effect, Event, Input, Job, OnlineView, Pending, Refusal, Retry,
    ReviewView, Session, Tally, Ticket, Verdicts, View,
};
pub use store::{Entry, History, Record, Settings, Store, Theme};

/// `text` with a capital, to show an error's message as a sentence.
pub fn sentence_case(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
