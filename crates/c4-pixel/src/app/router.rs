//! Which screen is up.

use c4_play::{Event, ModeView};

use crate::action::Action;
use crate::context::Context;
use crate::screens::{
    AnalysisScreen, ExerciseScreen, GameScreen, ProgressScreen, ReviewScreen, Screen, SetupScreen,
};

/// The screen of the session's mode, the pages opened over it, and a dialog over those.
#[derive(Debug, Default)]
pub(super) struct Router {
    game: GameScreen,
    review: ReviewScreen,
    analysis: AnalysisScreen,
    setup: SetupScreen,
    exercise: ExerciseScreen,
    progress: ProgressScreen,
    pages: Vec<Box<dyn Screen>>,
    dialog: Option<Box<dyn Screen>>,
}

impl Router {
    /// The screen that fills the window.
    pub(super) fn page(&self, mode: &ModeView) -> &dyn Screen {
        match (self.pages.last(), mode) {
            (Some(page), _) => page.as_ref(),
            (None, ModeView::Game(_)) => &self.game,
            (None, ModeView::Review(_)) => &self.review,
            (None, ModeView::Analysis(_)) => &self.analysis,
            (None, ModeView::Setup(_)) => &self.setup,
            (None, ModeView::Exercise(_)) => &self.exercise,
            (None, ModeView::Progress(_)) => &self.progress,
        }
    }

    pub(super) fn dialog(&self) -> Option<&dyn Screen> {
        self.dialog.as_deref()
    }

    /// The screen that has the keys and the pointer.
    pub(super) fn front(&self, mode: &ModeView) -> &dyn Screen {
        self.dialog().unwrap_or_else(|| self.page(mode))
    }

    pub(super) fn front_mut(&mut self, mode: &ModeView) -> &mut dyn Screen {
        match (self.dialog.as_mut().or(self.pages.last_mut()), mode) {
            (Some(screen), _) => screen.as_mut(),
            (None, ModeView::Game(_)) => &mut self.game,
            (None, ModeView::Review(_)) => &mut self.review,
            (None, ModeView::Analysis(_)) => &mut self.analysis,
            (None, ModeView::Setup(_)) => &mut self.setup,
            (None, ModeView::Exercise(_)) => &mut self.exercise,
            (None, ModeView::Progress(_)) => &mut self.progress,
        }
    }

    /// Whether the game's own screen fills the window.
    pub(super) fn is_at_game(&self, mode: &ModeView) -> bool {
        self.pages.is_empty() && matches!(mode, ModeView::Game(_))
    }

    pub(super) fn open_page(&mut self, page: impl Screen + 'static) {
        self.dialog = None;
        self.pages.push(Box::new(page));
    }

    pub(super) fn open_dialog(&mut self, dialog: impl Screen + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = None;
    }

    /// Closes the dialog, or else the last page.
    pub(super) fn back(&mut self) {
        if self.dialog.take().is_none() {
            self.pages.pop();
        }
    }

    /// Goes back to the screen of the session's mode.
    pub(super) fn close_all(&mut self) {
        self.dialog = None;
        self.pages.clear();
    }

    /// Lets every screen keep up, and gives what they ask for.
    pub(super) fn follow(&mut self, events: &[Event], context: Context) -> Vec<Action> {
        // Every field is named, so that a new screen cannot be left out.
        let Self { game, review, analysis, setup, exercise, progress, pages, dialog } = self;
        let modes: [&mut dyn Screen; _] = [game, review, analysis, setup, exercise, progress];
        let opened = pages.iter_mut().chain(dialog).map(|screen| &mut **screen);
        modes
            .into_iter()
            .chain(opened)
            .filter_map(|screen| screen.follow(events, context))
            .collect()
    }
}
