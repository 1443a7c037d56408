//! An analysis board, a position that is being set up, a puzzle and a lesson, as text.

use c4_ai::Theme;
use c4_core::notation::Numbering;
use c4_core::{Color, Game, Variations};
use c4_play::course::{Lesson, lessons};
use c4_play::words::{self, counted};
use c4_play::{ExerciseView, Learner, Phase, Progress, SetupView, Subject, View};

use crate::coaching;
use crate::render::Style;

pub(super) fn analysis_heading() -> String {
    format!("Analysis. {}.", words::BOTH_SIDES)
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

/// Each line of a study, with the current one marked.
pub(super) fn lines(lines: &Variations, style: Style, numbering: Numbering) -> String {
    let names: Vec<_> =
        (0..lines.lines().len()).map(|index| words::line_name(lines, index)).collect();
    let width = names.iter().map(String::len).max().unwrap_or(0) + 1;
    let row = |(index, (name, line)): (usize, (&String, _))| {
        let moves = numbering.move_list(lines.game().rules(), line);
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
pub(super) fn exercise_words(exercise: &ExerciseView, numbering: Numbering) -> String {
    let (Some(verdict), Some(remark)) = (exercise.verdict(), exercise.remark(numbering)) else {
        return exercise.task(numbering);
    };
    let stop = if verdict.ends_with('!') { "" } else { "." };
    let mut words = format!("{verdict}{stop} {remark}");
    if let (Phase::Solved(_), Subject::Puzzle(puzzle)) = (&exercise.phase, &exercise.subject)
        && let Some((theme, score)) = puzzle.theme.filter(|_| !puzzle.is_own)
    {
        words += &format!("\n{theme}: {score}.");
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
        ("mistakes", "Your own mistakes".to_owned(), learner.mistakes_state()),
    ];
    let row = |&theme: &Theme| (theme.name(), theme.to_string(), progress.score(theme).to_string());
    rows.extend(Theme::ALL.iter().map(row));
    let rows =
        rows.iter().map(|(name, title, state)| format!("\n  {name:<17} {title:<23} {state}"));
    format!("{}.{}", progress.standing(), rows.collect::<String>())
}

/// The lessons, and which are done.
pub(crate) fn course(progress: &Progress) -> String {
    let row = |(number, lesson): (usize, &Lesson)| {
        let done = if progress.is_done(lesson) { " (done)" } else { "" };
        format!("{number:>2}. {}{done}\n    {}", lesson.title, lesson.summary)
    };
    (1..).zip(lessons()).map(row).collect::<Vec<_>>().join("\n")
}
