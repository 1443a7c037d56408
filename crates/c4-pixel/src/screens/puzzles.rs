//! The kinds of puzzle, and how each has gone.

use c4_play::Learner;
use c4_play::present::menus::{puzzle_tiles, theme_tiles};

use super::Screen;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{GAP, Ui};
use crate::widgets::page::{caption, content, cut_heading, heading, is_roomy, subheading, tile};

const TITLE: &str = "Puzzles";

#[derive(Debug)]
pub(crate) struct PuzzlesScreen {
    learner: Learner,
}

impl PuzzlesScreen {
    pub(crate) const fn new(learner: Learner) -> Self {
        Self { learner }
    }
}

impl Screen for PuzzlesScreen {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let learner = &self.learner;
        let mut page = content(ui).at_most(720.0, 560.0);
        let roomy = is_roomy(page);
        let title = cut_heading(&mut page);
        subheading(ui, &mut page, &learner.progress.standing());

        let kinds = puzzle_tiles(learner);
        let row = page.cut_top(if roomy { 72.0 } else { 50.0 });
        for (rect, kind) in row.columns(kinds.len(), 6.0).zip(&kinds) {
            tile(ui, rect, kind);
        }

        page.cut_top(GAP);
        caption(ui, page.cut_top(26.0), "One theme");
        let across = if page.w >= 520.0 { 3 } else { 2 };
        let themes = theme_tiles(&learner.progress);
        let rows = themes.chunks(across);
        for (row, themes) in page.rows(rows.len(), 6.0).zip(rows) {
            for (rect, theme) in row.columns(across, 6.0).zip(themes) {
                tile(ui, rect, theme);
            }
        }
        heading(ui, title, TITLE, Action::Back);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }
}
