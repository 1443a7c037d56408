//! The lessons and which are done, and the training that they lead into.

use c4_play::Learner;
use c4_play::present::menus::{ABOUT_LESSONS, LEARN, lesson_tiles, training_tiles};

use super::Screen;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{GAP, Ui};
use crate::widgets::page::{content, cut_heading, heading, is_roomy, subheading, tile};

#[derive(Debug)]
pub(crate) struct LessonsScreen {
    learner: Learner,
}

impl LessonsScreen {
    pub(crate) const fn new(learner: Learner) -> Self {
        Self { learner }
    }
}

impl Screen for LessonsScreen {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let mut page = content(ui).at_most(800.0, 600.0);
        let title = cut_heading(&mut page);
        subheading(ui, &mut page, ABOUT_LESSONS);
        let training = page.cut_bottom(if is_roomy(page) { 64.0 } else { 44.0 });
        page.cut_bottom(2.0 * GAP);
        let lessons = lesson_tiles(&self.learner.progress);
        let columns = lessons.chunks(lessons.len().div_ceil(if page.w >= 600.0 { 2 } else { 1 }));
        for (column, lessons) in page.columns(columns.len(), 5.0).zip(columns) {
            column.rows(lessons.len(), 4.0).zip(lessons).for_each(|(rect, it)| tile(ui, rect, it));
        }
        let tiles = training_tiles(&self.learner);
        training.columns(tiles.len(), 5.0).zip(&tiles).for_each(|(rect, it)| tile(ui, rect, it));
        heading(ui, title, LEARN, Action::Back);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(LEARN)
    }
}
