//! What the terminal, the window and the page share. It is internal: the supported libraries are
//! `c4-core` and `c4-ai`.
//!
//! A front end turns what its user does into [`Input`]s for a [`SessionDriver`], and shows the driver's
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

pub mod course;
#[cfg(feature = "desktop")]
mod desktop;
mod driver;
#[cfg(feature = "desktop")]
pub mod flags;
pub mod input;
mod ladder;
#[cfg(feature = "desktop")]
mod launch;
mod names;
pub mod present;
mod progress;
mod saved;
mod seat;
mod session;
pub mod store;
mod study;
pub mod text;
pub mod words;

#[cfg(feature = "desktop")]
pub use desktop::{Desktop, Driver, Hosting, Options, Start};
pub use driver::{Platform, SessionDriver, Worker};
pub use ladder::{LevelOffer, Streak};
#[cfg(feature = "desktop")]
pub use launch::{Frontend, LaunchError, launch};
pub use names::{LongName, Name, Names};
pub use progress::{Learner, OwnGame, Progress, ProgressUpdate, ThemeScore};
pub use saved::SavedGame;
pub use seat::{ParseSeatError, Seat, Seats};
pub use session::{
    Abilities, Activity, AnalysisInput, Answer, Connection, Effect, EngineError, Event,
    ExerciseInput, ExerciseView, GameId, GameView, Guest, Input, Job, LessonView, ModeView,
    OnlineInput, OnlineView, Opening, Origin, Pending, Phase, PuzzleKind, PuzzleOrder, PuzzleView,
    Refusal, Remark, ReviewInput, ReviewView, Scoreboard, Session, SetupInput, SetupView, Stage,
    Subject, Switches, Ticket, Verdicts, View, WrongMove,
};
pub use store::{Entry, History, Record, Results, Settings, Store, Theme};
pub use study::{MOST_LINES, Study};
