//! The screens. Each owns its state, is given what it shows, and returns [`Action`]s. None knows
//! the app or another screen.

mod analysis;
mod dialogs;
mod exercise;
mod game;
mod history;
mod lessons;
mod new_game;
mod profiles;
mod progress;
mod puzzles;
mod review;
mod setup;
mod shortcuts;

use std::fmt::Debug;

use c4_core::{Cell, Color};
use c4_play::{Entry, Event, Name, Note, Start, View};

pub(crate) use analysis::AnalysisScreen;
pub(crate) use dialogs::{
    ConfirmDialog, DeleteProfileDialog, HelpDialog, LevelDialog, MoreDialog, NameDialog,
    NoteDialog, PlayOnDialog, SettingsDialog, WelcomeDialog,
};
pub(crate) use exercise::ExerciseScreen;
pub(crate) use game::GameScreen;
pub(crate) use history::HistoryScreen;
pub(crate) use lessons::LessonsScreen;
pub(crate) use new_game::NewGameScreen;
pub(crate) use profiles::ProfilesScreen;
pub(crate) use progress::ProgressScreen;
pub(crate) use puzzles::PuzzlesScreen;
pub(crate) use review::ReviewScreen;
pub(crate) use setup::SetupScreen;

use crate::action::{Action, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::{Point, Rect};
use crate::ui::{Scene, Ui};

/// One key, or several with spaces between them, and what they do.
pub(crate) type KeyHelp = (&'static str, &'static str);

/// Those of `keys` that are of use.
fn useful<const N: usize>(keys: [(&'static str, &'static str, bool); N]) -> Vec<KeyHelp> {
    keys.into_iter()
        .filter(|&(.., is_useful)| is_useful)
        .map(|(keys, help, _)| (keys, help))
        .collect()
}

pub(crate) trait Screen: Debug {
    /// Draws its shapes and controls, and gives the room in which a passing message may hang.
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect;

    /// Its name in the window's title.
    fn title(&self) -> Option<&'static str> {
        None
    }

    /// Whether it has the board, which takes the arrows and Enter until Tab moves the focus.
    fn has_board(&self) -> bool {
        false
    }

    /// What `key` does in a text field, which comes before anything else that it might do.
    fn typing(&self, _key: Key, _focus: Option<Action>) -> Option<Action> {
        None
    }

    /// What `key` does here. Letters are in lower case.
    fn shortcut(&self, _key: Key, _context: Context) -> Option<Action> {
        None
    }

    /// The keys that the help lists for it: those that are of use in `view`.
    fn keys(&self, _view: &View) -> Vec<KeyHelp> {
        vec![("Enter", "Press the highlighted button")]
    }

    /// Whether its highlighted button has come up too lately for an Enter to be meant for it.
    fn is_too_soon_for_enter(&self, _context: Context) -> bool {
        false
    }

    /// What a click on the board does, in this cell if it is in one.
    fn touch(&self, _cell: Option<Cell>) -> Action {
        Action::Drop
    }

    /// What a notch of the wheel does.
    fn scroll(&self, _down: bool, _scene: &Scene) -> Option<Action> {
        None
    }

    /// What holding the pointer at `point` of the control in `rect` does.
    fn drag(&self, _rect: Rect, _point: Point, _context: Context) -> Option<Action> {
        None
    }

    /// Carries out one of its own actions.
    fn perform(&mut self, _action: ScreenAction, _context: Context) -> Option<Request> {
        None
    }

    /// Keeps up with the session and the clock. It is called before every frame.
    fn follow(&mut self, _events: &[Event], _context: Context) -> Option<Action> {
        None
    }
}

/// What a screen needs the app for, when it carries out an action of its own.
#[derive(Debug)]
pub(crate) enum Request {
    Start(Box<Start>),
    Analyze(Box<Entry>),
    Delete(Box<Entry>),
    /// Give the player of this colour a name, and close the dialog.
    Rename(Color, Option<Name>),
    /// Write this in the study, likewise.
    Write(Note, String),
    AddProfile(String),
    RenameProfile(String),
    /// Show this in passing.
    Announce(String),
    /// Give this control the keyboard.
    Focus(Action),
}
