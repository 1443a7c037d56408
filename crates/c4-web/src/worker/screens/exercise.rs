//! A puzzle, a step of a lesson, or a position to train.

use c4_play::present::exercise;
use c4_play::{ExerciseView, Subject};

use super::context::Context;
use crate::worker::frame::{Part, Screen};

pub(super) fn screen(context: Context, task: &ExerciseView, mut screen: Screen) -> Screen {
    if let Some(banner) = &mut screen.banner {
        banner.note =
            exercise::sentences(task, context.view.wording(context.viewer.numbering)).join("\n");
    }
    let parts = match &task.subject {
        Subject::Lesson(place) => {
            let share = (place.step + 1) as f32 / place.lesson().steps.len() as f32;
            vec![Part::Progress { label: task.place(), share: share.min(1.0) }]
        }
        subject => exercise::standing(subject).into_iter().map(Part::aside).collect(),
    };
    let [title, subtitle] = exercise::headings(task);
    Screen { title, subtitle, parts, tools: context.controls(exercise::tools(task)), ..screen }
}
