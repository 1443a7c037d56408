//! A puzzle, a step of a lesson, or a position to train.

use std::mem;

use c4_ai::coach::Wording;
use c4_core::Color;

use super::banner::{Banner, Tone, Viewer};
use super::control::{Control, Icon, Place};
use super::menus::LEARN;
use crate::activity::{Activity, PuzzleKind};
use crate::session::{ExerciseInput, ExerciseView, Input, Phase, PuzzleView, Subject, View};

/// It has no note: the [`sentences`] go there, or beside the board.
pub(super) fn banner(view: &View, task: &ExerciseView, viewer: Viewer) -> Banner {
    let next = Control::main("Next", ExerciseInput::Next);
    let hint = Control::new(if task.clue.is_some() { "Show me" } else { "Hint" }, Input::Hint);
    let (ink, buttons) = match &task.phase {
        Phase::Preparing | Phase::Judging(_) => (None, vec![]),
        Phase::Reading => (None, vec![next]),
        Phase::Asking => (None, vec![hint.enabled(task.answer.is_none())]),
        Phase::Replied(_) => (Some(Tone::Good), vec![hint]),
        Phase::Solved(_) => (Some(Tone::Good), vec![next]),
        Phase::Wrong(wrong) => {
            let play_out = Control::new("Play out", ExerciseInput::PlayOut(2));
            let retry = Control::main("Try again", ExerciseInput::Retry);
            (Some(Tone::Bad), if wrong.plays_out() { vec![retry] } else { vec![play_out, retry] })
        }
    };
    let has_ended = view.status.is_over() && viewer.has_landed;
    let mut detail =
        if has_ended && task.has_board() { view.status.to_string() } else { task.place() };
    let headline = match (task.verdict(), &task.phase, task.color) {
        (Some(verdict), ..) => verdict.to_owned(),
        (None, Phase::Preparing, _) => "One moment".to_owned(),
        (None, Phase::Asking | Phase::Judging(_), Some(color)) => format!("{color} to play"),
        (None, ..) if task.has_board() => "Look at the board".to_owned(),
        (None, ..) if detail.is_empty() => "Nothing to solve".to_owned(),
        (None, ..) => mem::take(&mut detail),
    };
    Banner { disc: task.color, ink, border: ink, buttons, ..Banner::new(headline, detail) }
}

/// `Lesson 3` and its title, or `Puzzles` and which these are.
pub fn headings(task: &ExerciseView) -> [String; 2] {
    match task.subject {
        Subject::Lesson(place) => {
            [format!("Lesson {}", place.index + 1), place.lesson().title.clone()]
        }
        Subject::Puzzle(PuzzleView { kind: PuzzleKind::Mixed, is_own: false, .. }) => {
            ["Puzzles".to_owned(), "Any theme".to_owned()]
        }
        Subject::Puzzle(_) => ["Puzzles".to_owned(), task.title()],
        Subject::Training(ref training) => [training.title.to_owned(), training.subtitle.clone()],
    }
}

/// What is said now: of the last move if there was one, and else the task with any hint.
pub fn sentences(task: &ExerciseView, wording: Wording) -> Vec<String> {
    let numbering = wording.numbering();
    match (task.remark(wording), &task.phase) {
        (Some(remark), Phase::Replied(_)) => vec![task.task(numbering), remark],
        (Some(remark), _) => vec![remark],
        (None, _) => [task.task(numbering)].into_iter().chain(task.hint(numbering)).collect(),
    }
}

/// How far the player has come: in this theme if it may be named, and in all.
pub fn standing(subject: &Subject) -> Vec<String> {
    match subject {
        Subject::Puzzle(puzzle) => {
            let theme = puzzle.theme.map(|(theme, score)| format!("{theme}: {score}"));
            theme
                .into_iter()
                .chain((!puzzle.is_practice()).then(|| puzzle.standing.clone()))
                .collect()
        }
        Subject::Training(training) => vec![training.standing.clone()],
        Subject::Lesson(_) => Vec::new(),
    }
}

/// The buttons under the board.
pub fn tools(task: &ExerciseView) -> Vec<Control> {
    let mut tools = vec![
        Control::tool("Skip", Icon::Next, ExerciseInput::Next).enabled(task.phase.awaits_move()),
        Control::tool("Analyse", Icon::Branch, Activity::Analysis).enabled(task.has_board()),
    ];
    let lessons = Control::tool(LEARN, Icon::Book, Place::Lessons);
    match &task.subject {
        Subject::Lesson(place) => {
            let back = Control::tool("Back", Icon::Previous, ExerciseInput::Back);
            tools.insert(0, back.enabled(place.step > 0));
            tools.push(lessons);
        }
        Subject::Puzzle(puzzle) if puzzle.is_practice() => tools.push(lessons),
        Subject::Puzzle(puzzle) => {
            let others = puzzle.other_difficulties.into_iter().flatten();
            for ((difficulty, exists), (label, icon)) in
                others.zip([("Easier", Icon::Minus), ("Harder", Icon::Plus)])
            {
                tools.push(
                    Control::tool(label, icon, ExerciseInput::Difficulty(difficulty))
                        .enabled(exists),
                );
            }
            tools.push(Control::tool("Themes", Icon::Star, Place::Puzzles));
        }
        Subject::Training(training) => {
            if let Activity::Trainer(only) = training.activity {
                tools.extend([("As Red", Color::Red), ("As Yellow", Color::Yellow)].map(
                    |(label, color)| {
                        let is_on = only == Some(color);
                        let other = Activity::Trainer((!is_on).then_some(color));
                        Control::tool(label, Icon::Target, other).lit(is_on)
                    },
                ));
            }
            tools.push(lessons);
        }
    }
    tools
}
