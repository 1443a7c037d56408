//! An analysis board, a position that is being set up, a puzzle and a lesson, as text.

use c4_ai::Theme;
use c4_ai::coach::Wording;
use c4_core::notation::Numbering;
use c4_core::{Color, Game, Variations};
use c4_play::course::{Lesson, lessons};
use c4_play::present::{self, analysis};
use c4_play::store::{Profile, ProfileId, Profiles};
use c4_play::words::{self, counted};
use c4_play::{
    ExerciseView, Learner, Note, Phase, Progress, PuzzleKind, SetupView, Study, Subject, View,
};

use crate::coaching;
use crate::render::Style;

pub(super) fn analysis_heading(study: &Study) -> String {
    format!("{}. {}.", analysis::title(study), words::BOTH_SIDES)
}

/// What the player has written of the move shown.
pub(super) fn comment(study: &Study) -> Option<String> {
    study.note(Note::Comment).map(|comment| format!("Comment: {comment}"))
}

/// Where the board shown is in its study: `Move 4 of 9, Yellow played column 3. Main line.`
pub(super) fn place(lines: &Variations, numbering: Numbering) -> String {
    let game = lines.game();
    let (number, line) = (game.position().ply(), words::line_name(lines, lines.current()));
    let last = number + lines.ahead().len();
    let mover = game.last_cell().and_then(|cell| Some((game.position().get(cell)?, cell.column())));
    match mover {
        Some((color, column)) => {
            format!("Move {number} of {last}: {}. {line}.", words::played(color, column, numbering))
        }
        None if last == number => "The start.".to_owned(),
        None => format!("The start, with {} ahead. {line}.", counted(last - number, "move")),
    }
}

/// One line that the other commands read as `game`.
pub(super) fn moves(game: &Game, numbering: Numbering) -> String {
    if game.start().ply() == 0 {
        numbering.move_list(game.rules(), game.moves())
    } else {
        game.to_string()
    }
}

/// Each line of a study, with the current one marked, and the moves that have comments.
pub(super) fn lines(study: &Study, style: Style, numbering: Numbering) -> String {
    let lines = &study.lines;
    let names: Vec<_> =
        (0..lines.lines().len()).map(|index| words::line_name(lines, index)).collect();
    let width = names.iter().map(String::len).max().unwrap_or(0) + 1;
    let row = |(index, (name, line)): (usize, (&String, &[_]))| {
        let mut moves = numbering.move_list(lines.game().rules(), line);
        let commented = (0..=line.len()).filter(|&length| study.has_comment(&line[..length]));
        let steps: Vec<_> =
            commented.map(|it| (lines.game().start().ply() + it).to_string()).collect();
        if !steps.is_empty() {
            moves += &format!(" (a comment at move {})", steps.join(", "));
        }
        match (style, index == lines.current()) {
            (Style::Plain, true) => format!("{name}, the current one: {moves}"),
            (Style::Plain, false) => format!("{name}: {moves}"),
            (_, true) => format!("* {:width$} {moves}", format!("{name}:")),
            (_, false) => format!("  {:width$} {moves}", format!("{name}:")),
        }
    };
    names.iter().zip(lines.lines()).enumerate().map(row).collect::<Vec<_>>().join("\n")
}

/// Whether the discs are a position, and what typing a column does.
pub(super) fn setup_state(setup: &SetupView, view: &View) -> String {
    let state = match setup.objection() {
        Some(objection) => format!("{}. {objection}", words::NO_POSITION_YET),
        None => format!("This is a position: {}.", view.status),
    };
    match setup.brush {
        Some(color) => format!("{state} A column alone drops a {} disc.", color.name()),
        None => format!("{state} A column alone removes its top disc."),
    }
}

/// What comes before an exercise's board.
pub(super) fn exercise_heading(exercise: &ExerciseView) -> String {
    let parts = [exercise.title(), exercise.place()];
    let parts = parts.iter().filter(|part| !part.is_empty()).map(|part| format!("{part}."));
    parts.collect::<Vec<_>>().join(" ")
}

/// What the signs on a lesson's board mean.
pub(super) fn legend(exercise: &ExerciseView, style: Style) -> Option<String> {
    let is_lesson = matches!(exercise.subject, Subject::Lesson(_)) && exercise.has_board();
    let [red, yellow] = Color::ALL.map(|color| style.tint(color, style.disc(color)));
    let marks = if exercise.marks.is_empty() { "" } else { " Marked cells are in < >." };
    (is_lesson && style != Style::Plain)
        .then(|| format!("Red is {red}, and Yellow {yellow}.{marks}"))
}

/// What comes after an exercise's board.
pub(super) fn exercise_words(exercise: &ExerciseView, wording: Wording) -> String {
    let (Some(verdict), Some(remark)) = (exercise.verdict(), exercise.remark(wording)) else {
        return exercise.task(wording.numbering());
    };
    let stop = if verdict.ends_with('!') { "" } else { "." };
    let mut words = format!("{verdict}{stop} {remark}");
    let is_streak_over =
        matches!(&exercise.subject, Subject::Puzzle(it) if it.kind == PuzzleKind::Streak);
    if matches!(exercise.phase, Phase::Solved(_))
        || is_streak_over && exercise.phase.wrong().is_some()
    {
        let standing = present::exercise::standing(&exercise.subject);
        if !standing.is_empty() {
            words += &format!("\n{}.", standing.join(". "));
        }
    }
    words
}

/// The moves that punish a wrong one, and how they end.
pub(super) fn played_out(exercise: &ExerciseView, view: &View, numbering: Numbering) -> String {
    let line = exercise.phase.wrong().map_or(&[][..], |wrong| &wrong.refutation()[..wrong.shown]);
    format!("Played out: {}. {}.", coaching::list(line, numbering), view.status)
}

/// The kinds of puzzle, and how each has gone.
pub(crate) fn themes(learner: &Learner) -> String {
    let progress = &learner.progress;
    let mut rows = vec![
        ("daily", "The puzzle of the day".to_owned(), learner.daily_state().to_owned()),
        ("streak", "Ever harder ones".to_owned(), format!("best: {}", progress.best_streak())),
        ("diagonals", "Diagonal blocks".to_owned(), String::new()),
        ("mistakes", "Your own mistakes".to_owned(), learner.mistakes_state()),
    ];
    let row = |&theme: &Theme| (theme.name(), theme.to_string(), progress.score(theme).to_string());
    rows.extend(Theme::ALL.iter().map(row));
    let rows = rows.iter().map(|(name, title, state)| {
        format!("\n  {name:<17} {title:<23} {state}").trim_end().to_owned()
    });
    format!("{}.{}", progress.standing(), rows.collect::<String>())
}

/// The profiles, and which is `in_use`.
pub(crate) fn players(profiles: &Profiles, in_use: ProfileId) -> String {
    let row = |Profile { id, name }: &Profile| {
        format!("{}{}", name.as_str(), if *id == in_use { " (in use)" } else { "" })
    };
    profiles.list.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// The lessons, and which are done.
pub(crate) fn course(progress: &Progress) -> String {
    let row = |(number, lesson): (usize, &Lesson)| {
        let done = if progress.is_done(lesson) { " (done)" } else { "" };
        format!("{number:>2}. {}{done}\n    {}", lesson.title, lesson.summary)
    };
    (1..).zip(lessons()).map(row).collect::<Vec<_>>().join("\n")
}
