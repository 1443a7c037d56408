//! What the window and the page make of a [`View`]: the words above the board, the marks on it, and
//! the controls around it. Where they go and how they look is each front end's own affair.

pub mod aids;
pub mod analysis;
mod banner;
pub mod clipboard;
mod control;
pub mod exercise;
pub mod game;
mod marks;
pub mod menus;
mod playback;
pub mod profiles;
pub mod progress;
pub mod review;
pub mod setup;
pub mod sound;

pub use banner::{Banner, Pointer, Tone, Viewer};
pub use control::{Command, Control, Emphasis, Icon, Place};
pub use marks::{Aim, Mark, aim, marks};
pub use playback::Playback;

use crate::session::{ModeView, View};

/// What is said above the board, in any mode.
pub fn banner(view: &View, viewer: Viewer) -> Banner {
    match &view.mode {
        ModeView::Game(_) => game::banner(view, viewer),
        ModeView::Review(open) => review::banner(view, open, viewer),
        ModeView::Analysis(_) => analysis::banner(view, viewer),
        ModeView::Setup(discs) => setup::banner(view, discs, viewer),
        ModeView::Exercise(task) => exercise::banner(view, task, viewer),
        ModeView::Progress(report) => progress::banner(report),
    }
}
