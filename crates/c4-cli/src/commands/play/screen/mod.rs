//! One screen that is redrawn in place: the board, and what there is to say of it.

mod content;
mod layout;

use self::content::Content;
use self::layout::Layout;
use super::prompt::standing_prompt;
use super::scene::Scene;
use crate::wrap::Size;

/// The remarks that are kept while nobody types.
const MOST_REMARKS: usize = 4;

/// What a screen shows besides the view. It lasts until the next command.
#[derive(Default)]
pub(super) struct Screen {
    remarks: Vec<String>,
    /// A table or a report, which takes the place of the other text.
    list: Vec<String>,
    page: usize,
    /// How many pages there were at the last drawing.
    pages: usize,
}

impl Screen {
    pub(super) fn remark(&mut self, text: String) {
        if self.remarks.len() == MOST_REMARKS {
            self.remarks.remove(0);
        }
        self.remarks.push(text);
    }

    pub(super) fn list(&mut self, text: String) {
        self.list.push(text);
    }

    /// Goes back to the view alone.
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    pub(super) fn turn_page(&mut self, step: isize) {
        self.page = self.page.saturating_add_signed(step);
    }

    /// Goes to the next page, or after the last back to the view.
    pub(super) fn go_on(&mut self) {
        if self.page + 1 < self.pages { self.page += 1 } else { self.forget() }
    }

    /// The lines above the one that is typed, which all fit `size`.
    pub(super) fn draw(&mut self, scene: Scene, size: Size) -> Vec<String> {
        // One row is typed in, and Enter needs another if nothing is to scroll.
        let room = Size { rows: size.rows.saturating_sub(2), ..size };
        let (content, prompt) = (Content::of(scene, size.cols), standing_prompt(scene));
        let layout = Layout::new(&content, &self.remarks, &self.list, &prompt, room);
        self.pages = layout.pages();
        self.page = self.page.min(self.pages - 1);
        layout.page(self.page)
    }

    /// What is left on the shell's screen afterwards.
    pub(super) fn keepsake(&self, scene: Scene, size: Size) -> Vec<String> {
        let content = Content::of(scene, size.cols);
        if content.board.is_empty() {
            return Vec::new();
        }
        let room = Size { rows: usize::MAX, ..size };
        let mut lines = Layout::new(&content, &self.remarks, &[], "", room).page(0);
        while lines.pop_if(|line| line.is_empty()).is_some() {}
        lines
    }
}

#[cfg(test)]
mod tests {
    use c4_core::notation::Numbering;
    use c4_play::course::lessons;
    use c4_play::{
        Activity, Driver, ExerciseInput, Input, Opening, Options, ReviewInput, SavedGame, Seats,
        Start,
    };

    use super::*;
    use crate::render::Style;

    /// Does `input` if it is allowed, and checks that 80×24 then takes one page.
    fn check_fit(driver: &mut Driver, input: impl Into<Input>) -> bool {
        let is_allowed = driver.send(input).is_ok();
        driver.settle();
        // This style has the tallest board.
        let scene = Scene {
            view: &driver.view(),
            style: Style::Ascii,
            numbering: Numbering::FromOne,
            proof: None,
        };
        let mut screen = Screen::default();
        let lines = screen.draw(scene, Size { cols: 80, rows: 24 });
        assert_eq!(screen.pages, 1, "\n{}", lines.join("\n"));
        is_allowed
    }

    #[test]
    fn every_step_of_every_lesson_fits_80_by_24_with_its_hint() {
        let mut driver = Driver::new(Options::default());
        for (index, lesson) in lessons().iter().enumerate() {
            assert!(check_fit(&mut driver, Activity::Lesson(index)));
            for _ in &lesson.steps {
                check_fit(&mut driver, Input::Hint);
                check_fit(&mut driver, Input::Hint);
                if let Some(column) = driver.view().exercise().and_then(|step| step.answer) {
                    assert!(check_fit(&mut driver, Input::Play(column)));
                }
                assert!(check_fit(&mut driver, ExerciseInput::Next));
            }
        }
    }

    #[test]
    fn every_move_of_a_review_fits_80_by_24_with_its_reason() {
        let game = "547125662261271266215743771576315353334444".parse().unwrap();
        let mut driver = Driver::new(Options::default());
        driver.start(Start::Look(SavedGame::from_game(game, Seats::HUMANS))).unwrap();
        assert!(check_fit(&mut driver, Input::OpenReview(Opening::End)));
        assert!(check_fit(&mut driver, ReviewInput::ShowAnswers));
        for number in 0..=42 {
            assert!(check_fit(&mut driver, ReviewInput::Step(number)));
            check_fit(&mut driver, ReviewInput::PlayOut(usize::MAX));
        }
    }
}
