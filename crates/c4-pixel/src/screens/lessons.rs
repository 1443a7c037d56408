//! The lessons, and which are done.

use c4_play::course::lessons;
use c4_play::{Activity, Progress};

use super::Screen;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::{Button, Ui};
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
        subheading(ui, &mut page, "From the rules to beating Hard, a few minutes each");
        let next = self.progress.next_lesson();
        for (rect, (index, lesson)) in
            page.rows(lessons().len(), 5.0).zip(lessons().iter().enumerate())
        {
            let button = Button::new("", Activity::Lesson(index)).main(next == Some(index));
            let title = format!("{}. {}", index + 1, lesson.title);
            tile(ui, rect, button, [&title, &lesson.summary], self.progress.is_done(lesson));
        }
        heading(ui, title, TITLE, Action::Back);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }
}
