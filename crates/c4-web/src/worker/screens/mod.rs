//! The screens. Each is a function from a [`Context`] to what the page shows, out of parts that the
//! page knows how to draw. So a new mode is one file here, and no JavaScript.

mod analysis;
mod board;
mod context;
mod dialogs;
mod exercise;
mod front;
mod game;
mod history;
mod lists;
mod new_game;
mod profiles;
mod progress;
mod review;
mod setup;

use c4_play::ModeView;

pub(super) use context::{Buttons, Context, Listing};
pub(super) use dialogs::dialog;

use super::frame::Screen;
use super::route::Page;

/// The screen of `page`, or else that of the session's mode.
pub(super) fn screen(context: Context, page: Option<&(Page, Listing)>) -> Screen {
    let mode = match page {
        Some((Page::Front, listing)) => return front::screen(context, listing),
        Some((Page::NewGame, _)) => return new_game::screen(context),
        Some((Page::History, listing)) => return history::screen(context, listing),
        Some((Page::Lessons, listing)) => return lists::lessons(context, &listing.learner),
        Some((Page::Puzzles, listing)) => return lists::puzzles(context, &listing.learner),
        Some((Page::Profiles, listing)) => return profiles::screen(context, &listing.profiles),
        None => &context.view.mode,
    };
    let screen = Screen { board: Some(board::of(context)), ..context.mode_screen() };
    match mode {
        ModeView::Game(_) => game::screen(context, screen),
        ModeView::Review(open) => review::screen(context, open, screen),
        ModeView::Analysis(study) => analysis::screen(context, study, screen),
        ModeView::Progress(report) => progress::screen(context, report, screen),
        ModeView::Setup(discs) => setup::screen(context, discs, screen),
        ModeView::Exercise(task) => exercise::screen(context, task, screen),
    }
}
