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

pub mod course;
mod driver;
pub mod flags;
pub mod input;
mod ladder;
mod launch;
mod names;
mod progress;
mod saved;
mod seat;
mod session;
pub mod store;
mod study;
pub mod text;
pub mod words;

pub use driver::{Driver, Options, Start};
pub use ladder::{LevelOffer, Streak};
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
pub use study::Study;
