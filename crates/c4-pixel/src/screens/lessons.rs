//! The lessons, and which are done.

use c4_play::Progress;
use c4_play::present::menus::{ABOUT_LESSONS, lesson_tiles};

use super::Screen;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::Ui;
use crate::widgets::page::{content, cut_heading, heading, subheading, tile};

const TITLE: &str = "Lessons";

#[derive(Debug)]
pub(crate) struct LessonsScreen {
    progress: Progress,
}

impl LessonsScreen {
    pub(crate) const fn new(progress: Progress) -> Self {
        Self { progress }
    }
}

impl Screen for LessonsScreen {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let mut page = content(ui).at_most(640.0, 680.0);
        let title = cut_heading(&mut page);
        subheading(ui, &mut page, ABOUT_LESSONS);
        let lessons = lesson_tiles(&self.progress);
        for (rect, lesson) in page.rows(lessons.len(), 5.0).zip(&lessons) {
            tile(ui, rect, lesson);
        }
        heading(ui, title, TITLE, Action::Back);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }
}
