//! What can be typed on an analysis board, while setting up a position, and in a puzzle or a lesson.

use c4_ai::{Level, Theme};
use c4_core::notation::Numbering;
use c4_core::{Color, Column};
use c4_play::words::ColumnRange;
use c4_play::{
    Activity, AnalysisInput, ExerciseInput, ExerciseView, Input, ModeView, Note, PuzzleKind,
    Refusal, SetupInput, View,
};

use super::{Command, Mistyped, color_named, quote};

/// Who plays on from an analysis, unless a level is named.
const USUAL_OPPONENT: Level = Level::Hard;

const ANALYSIS_HELP: &str = "\
Type one or more columns, such as 4 or 453, to move for each side in turn, or:
  back [N], forward [N]   Step through the current line
  start, end, step N      Go to either end of it, or to move N
  moves                   Print the moves that lead to the board shown
  lines, line N           List the lines, or switch to one
  promote, delete         Make the current line the main one, or remove it
  hint                    Name the best column, and why
  verdicts, threats       Stop telling these; again to go on
  openings                Tell each move's difficulty and trap, and your results
  comment [TEXT]          Comment on the move shown; alone, it removes that
  title [TEXT]            Give the study a title, likewise
  setup                   Place and remove discs by hand
  explore POSITION        Analyse another position, in any form of one line
  load PATH               Analyse the position, game or study in a file
  on [COLOUR] [LEVEL]     Play on from here, as in: on yellow expert
  save PATH               Write the study to a file, for c4 explore --file
  board, close, quit      Show the board again, go back, or stop";

const SETUP_HELP: &str = "\
Type:
  red COLUMNS, yellow COLUMNS   Drop discs of that colour, as in: red 445
  remove COLUMNS                Take the top disc off each
  clear                         Remove every disc
  swap                          Exchange the colours, if yellow began
  done                          Analyse the position
  board, close, quit            Show the board again, go back, or stop";

const EXERCISE_HELP: &str = "\
Type a column's number to play it, or:
  hint               Give the idea; again, the move
  why                Play out what punishes a wrong move
  undo               Take a wrong move back
  next, back         Go to the next puzzle or step, or a step back in a lesson
  easier, harder     Change the difficulty of the puzzles
  explore            Analyse the board shown
  puzzle [KIND]      Turn to other puzzles; themes lists the kinds
  lesson [N]         Turn to a lesson; lessons lists them
  train [COLOUR]     Turn to the opening trainer
  finish, progress   Turn to endings, or see how you are getting on
  board              Show the board again
  close, quit        Go back, or stop";

const PROGRESS_HELP: &str = "\
Type:
  next          Take the next step
  close, quit   Go back, or stop";

/// The commands of the view's mode, if it is one of these.
pub(super) const fn help(view: &View) -> Option<&'static str> {
    match view.mode {
        ModeView::Analysis(_) => Some(ANALYSIS_HELP),
        ModeView::Setup(_) => Some(SETUP_HELP),
        ModeView::Exercise(_) => Some(EXERCISE_HELP),
        ModeView::Progress(_) => Some(PROGRESS_HELP),
        ModeView::Game(_) | ModeView::Review(_) => None,
    }
}

/// What `line` means in the view's mode or as a way into one, if it has such a meaning.
pub(super) fn parse(
    line: &str,
    view: &View,
    numbering: Numbering,
) -> Result<Option<Command>, Mistyped> {
    let (word, rest) = super::split(line);
    let own = match &view.mode {
        ModeView::Analysis(_) if line.starts_with(|first: char| first.is_ascii_digit()) => {
            Some(moves(line, view, numbering)?)
        }
        ModeView::Analysis(study) => analysis(&word, rest, study.lines.current(), view)?,
        ModeView::Setup(_) if line.starts_with(|first: char| first.is_ascii_digit()) => {
            Some(Command::Inputs(plays(&columns(line, view, numbering)?).collect()))
        }
        ModeView::Setup(_) => setup(&word, rest, view, numbering)?,
        ModeView::Exercise(task) if rest.is_empty() => exercise(&word, task).map(Command::from),
        ModeView::Progress(report) if word == "next" => Some(report.next.activity.into()),
        _ => None,
    };
    own.map_or_else(|| opening(&word, rest), |command| Ok(Some(command)))
}

/// The commands that open one of these modes from anywhere.
fn opening(word: &str, rest: &str) -> Result<Option<Command>, Mistyped> {
    Ok(Some(match (word, rest) {
        ("explore", "") => Activity::Analysis.into(),
        ("explore", position) => Command::Explore(position.to_owned()),
        ("load", "") => return Err(Mistyped::NoPath("load")),
        ("load", path) => Command::Load(super::path(path)),
        ("puzzle" | "puzzles", kind) => Activity::Puzzles(puzzle_kind(kind)?).into(),
        ("openings", "") => Activity::Explorer.into(),
        ("train", "") => Activity::Trainer(None).into(),
        ("train", _) => Activity::Trainer(Some(color_named(rest).ok_or(Mistyped::NoColor)?)).into(),
        ("finish", "") => Activity::Endings.into(),
        ("progress", "") => Activity::Progress.into(),
        ("themes", "") => Command::Themes,
        ("lessons", "") => Command::Lessons,
        ("lesson", "") => Command::NextLesson,
        ("lesson", _) => Activity::Lesson(index("lesson", rest)?).into(),
        _ => return Ok(None),
    }))
}

fn puzzle_kind(name: &str) -> Result<PuzzleKind, Mistyped> {
    Ok(match name.to_lowercase().as_str() {
        "" => PuzzleKind::Mixed,
        "daily" => PuzzleKind::Daily,
        "streak" => PuzzleKind::Streak,
        "diagonals" => PuzzleKind::Diagonals,
        "mistakes" => PuzzleKind::Mistakes,
        _ => PuzzleKind::Theme(name.parse::<Theme>().or(Err(Mistyped::NoTheme(quote(name))))?),
    })
}

fn analysis(word: &str, rest: &str, line: usize, view: &View) -> Result<Option<Command>, Mistyped> {
    let count = |command| if rest.is_empty() { Ok(1) } else { number(command, rest) };
    let steps = |command| count(command).map(|count| isize::try_from(count).unwrap_or(isize::MAX));
    let input = match (word, rest) {
        ("back", _) => AnalysisInput::Turn(-steps("back")?),
        ("forward" | "next", _) => AnalysisInput::Turn(steps("forward")?),
        ("start", "") => AnalysisInput::GoTo { line, number: 0 },
        ("end", "") => AnalysisInput::GoTo { line, number: usize::MAX },
        ("step", _) => AnalysisInput::GoTo { line, number: number("step", rest)? },
        ("line", _) => AnalysisInput::GoTo { line: index("line", rest)?, number: usize::MAX },
        ("promote", "") => AnalysisInput::Promote,
        ("delete", "") => AnalysisInput::Delete,
        ("setup", "") => AnalysisInput::SetUp,
        ("on", _) => play_on(rest, view)?,
        ("openings", "") => return Ok(Some(Input::Explorer(!view.switches.explorer).into())),
        ("comment", _) => return Ok(Some(Command::Write(Note::Comment, rest.to_owned()))),
        ("title", _) => return Ok(Some(Command::Write(Note::Title, rest.to_owned()))),
        ("moves", "") => return Ok(Some(Command::Moves)),
        ("lines", "") => return Ok(Some(Command::Lines)),
        _ => return Ok(None),
    };
    Ok(Some(input.into()))
}

/// A colour and a level, in either order. The player has the side to move unless they name another.
fn play_on(words: &str, view: &View) -> Result<AnalysisInput, Mistyped> {
    let mut color = view.game.position().to_move().unwrap_or(Color::Red);
    let mut level = USUAL_OPPONENT;
    for word in words.split_whitespace() {
        match color_named(word) {
            Some(named) => color = named,
            None => level = word.parse().or(Err(Mistyped::NoLevel(quote(word))))?,
        }
    }
    Ok(AnalysisInput::PlayOn(color, level))
}

/// All of these moves or, if one cannot be played, none.
fn moves(line: &str, view: &View, numbering: Numbering) -> Result<Command, Mistyped> {
    let columns = columns(line, view, numbering)?;
    let mut position = view.game.position().clone();
    for &column in &columns {
        let refused = |error| Mistyped::Refused(Refusal::Move(error).describe(numbering));
        position.play(column).map_err(refused)?;
    }
    Ok(Command::Inputs(plays(&columns).collect()))
}

fn setup(
    word: &str,
    rest: &str,
    view: &View,
    numbering: Numbering,
) -> Result<Option<Command>, Mistyped> {
    let brush = match (word, rest) {
        ("red", _) => Some(Color::Red),
        ("yellow", _) => Some(Color::Yellow),
        ("remove", _) => None,
        ("clear", "") => return Ok(Some(SetupInput::Clear.into())),
        ("swap", "") => return Ok(Some(SetupInput::Swap.into())),
        ("done", "") => return Ok(Some(SetupInput::Done.into())),
        _ => return Ok(None),
    };
    let mut inputs = vec![SetupInput::Brush(brush).into()];
    inputs.extend(plays(&columns(rest, view, numbering)?));
    Ok(Some(Command::Inputs(inputs)))
}

fn exercise(word: &str, task: &ExerciseView) -> Option<ExerciseInput> {
    // No puzzle has the difficulty 0, so one that does not exist is refused.
    let other = |index: usize| {
        let others = task.other_difficulties().map(|others| others[index]);
        ExerciseInput::Difficulty(others.filter(|&(_, exists)| exists).map_or(0, |(it, _)| it))
    };
    Some(match word {
        "easier" => other(0),
        "harder" => other(1),
        "next" | "skip" => ExerciseInput::Next,
        "back" => ExerciseInput::Back,
        "try" => ExerciseInput::Retry,
        "why" => ExerciseInput::PlayOut(usize::MAX),
        _ => return None,
    })
}

/// Columns set apart by spaces or commas. Where each has one digit, they need not be.
fn columns(text: &str, view: &View, numbering: Numbering) -> Result<Vec<Column>, Mistyped> {
    let rules = view.game.rules();
    let has_one_digit = ColumnRange::of(rules, numbering).last < 10;
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let numbers = words.flat_map(|word| word.split_inclusive(move |_| has_one_digit));
    let column = |number| {
        super::column(number, rules, numbering).unwrap_or(Err(Mistyped::Unknown(quote(text))))
    };
    numbers.map(column).collect()
}

fn plays(columns: &[Column]) -> impl Iterator<Item = Input> {
    columns.iter().copied().map(Input::Play)
}

fn number(command: &'static str, text: &str) -> Result<usize, Mistyped> {
    text.parse().or(Err(Mistyped::NoCount(command)))
}

/// The index that a number from 1 stands for. That of 0 is one that nothing has.
fn index(command: &'static str, text: &str) -> Result<usize, Mistyped> {
    Ok(number(command, text)?.wrapping_sub(1))
}
