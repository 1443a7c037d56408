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

mod activity;
pub mod course;
#[cfg(feature = "desktop")]
mod desktop;
mod driver;
pub mod explorer;
#[cfg(feature = "desktop")]
pub mod flags;
pub mod input;
mod ladder;
#[cfg(feature = "desktop")]
mod launch;
mod names;
mod played;
pub mod present;
mod progress;
mod rating;
mod saved;
mod seat;
mod session;
pub mod store;
mod study;
pub mod text;
pub mod words;

pub use activity::{Activity, PuzzleKind};
#[cfg(feature = "desktop")]
pub use desktop::{Desktop, Driver, Hosting, Options, Start};
pub use driver::{Platform, SessionDriver, SwitchError, Worker};
pub use ladder::{Ladder, LevelOffer};
#[cfg(feature = "desktop")]
pub use launch::{Frontend, LaunchError, launch};
pub use names::{LongName, Name, Names};
pub use played::{Played, Results};
pub use progress::{
    BoardRating, Ending, Experience, Findings, Learner, NextStep, OwnGame, Progress,
    ProgressUpdate, Report, ThemeScore, Weakness,
};
pub use rating::Glicko;
pub use saved::SavedGame;
pub use seat::{ParseSeatError, Seat, Seats};
pub use session::{
    Abilities, AnalysisInput, Answer, Connection, Effect, EngineError, Event, ExerciseInput,
    ExerciseView, GameId, GameView, Guest, Input, Job, LessonView, ModeView, OnlineInput,
    OnlineView, Opening, Origin, Pending, Phase, PuzzleOrder, PuzzleView, Refusal, Remark,
    ReviewInput, ReviewView, Scoreboard, Session, SetupInput, SetupView, Stage, Subject, Switches,
    Ticket, TrainingView, Verdicts, View, WrongMove,
};
pub use store::{Entry, History, Record, Settings, Store, Theme};
pub use study::{MOST_LINES, Note, Study};
