//! What can be typed in a game.

mod study;

use std::env;
use std::num::IntErrorKind;
use std::path::PathBuf;

use c4_ai::Level;
use c4_core::notation::Numbering;
use c4_core::{Color, Column, Rules};
use c4_play::text::shortened;
use c4_play::words::ColumnRange;
use c4_play::{Experience, Input, LongName, Name, Note, OnlineInput, ReviewInput, Seat, View};

const HELP: &str = "\
Type a column's number to drop a disc there, or:
  undo, redo     Go back to your last turn, or forward again
  hint           Name the best column, and why
  verdicts       Say what each column leads to, after every move; again to stop
  threats        Name the cells in which each side would win; again to stop
  careful        Ask before a move that loses at once; again to stop
  simple         Give reasons in one short sentence, for children; again to stop
  level [NAME]   List the computer's levels, or change to one
  name [NAME]    Name the player to move, or you; alone, it forgets the name
  board          Show the board again
  new            Start again, with the same colours
  rematch        Start again, with colours swapped
  previous       Go back to the game before this one
  save PATH      Write the game to a file, for --load
  pause, go      Hold and release a game between two computers
  review         Grade every move; then:
    next, back, step N   Show the board after another move
    try [N]              Look for a better move than a mistake, or than move N
    why                  Say what is wrong with the move shown, and play it out
    report               Show every grade, the graph and the reasons
    answers              Name the better moves instead
    on                   Play on from the board shown, against the computer
    close                Leave the review
  explore [GAME] Analyse this game, or one such as 4453, moving for both sides
  load PATH      Analyse the position, game or study in a file
  puzzle [KIND]  Solve puzzles; themes lists the kinds
  lesson [N]     Take the next lesson, or lesson N; lessons lists them
  openings       Explore the openings; train drills them
  finish         Play won and drawn positions to the end
  progress       Show your rating, and what to do next
  profile [NAME] List the people who play here, or be another
  swap           Take red, in a swap or pie opening
  draw, abort    Online, offer a draw; or call the game off before each has moved
  claim [draw]   End a game whose opponent stays away
  withdraw       Take back your request
  resign, leave  Give up an online game, or go on without the connection
  yes, no        Answer a question, such as an online opponent's for an undo
  quit           Stop; --resume continues an unfinished game";

/// What is typed for each answer to the question of a first start.
pub(super) const ANSWERS: [&str; Experience::ALL.len()] = ["a", "b", "c"];

/// The most of a mistyped line that is quoted back.
const QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Input(Input),
    /// These in turn, up to the first that is refused.
    Inputs(Vec<Input>),
    ToggleVerdicts,
    ToggleThreats,
    ToggleCareful,
    ToggleSimple,
    Introduce(Experience),
    Profile(Option<Name>),
    Write(Note, String),
    Levels,
    Rename(Option<Name>),
    Review,
    Report,
    Previous,
    Save(PathBuf),
    Explore(String),
    Load(PathBuf),
    Moves,
    Lines,
    Themes,
    Lessons,
    NextLesson,
    Board,
    Help,
    Nothing,
    Quit,
}

impl<T: Into<Input>> From<T> for Command {
    fn from(input: T) -> Self {
        Self::Input(input.into())
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Mistyped {
    #[error("there is no column {typed}: {columns}")]
    NoSuchColumn { typed: String, columns: ColumnRange },
    #[error("\"{0}\" is neither a column nor a command; help lists them")]
    Unknown(String),
    #[error("that line is not valid text; type a column's number, or help")]
    NotText,
    #[error("{0} needs a path, as in: {0} game.json")]
    NoPath(&'static str),
    #[error("{0} takes a move's number, as in: {0} 5")]
    NoNumber(&'static str),
    #[error("{0} takes a number, as in: {0} 2")]
    NoCount(&'static str),
    #[error("there is no kind of puzzle called \"{0}\"; themes lists them")]
    NoTheme(String),
    #[error("{0}")]
    Refused(String),
    #[error("there is no level \"{0}\"; level lists them")]
    NoLevel(String),
    #[error("train takes red or yellow, or nothing for both")]
    NoColor,
    #[error(transparent)]
    LongName(#[from] LongName),
}

impl Command {
    pub(super) fn parse(line: &str, view: &View, numbering: Numbering) -> Result<Self, Mistyped> {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(Self::Nothing);
        } else if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Mistyped::NotText);
        } else if let Some(command) = study::parse(line, view, numbering)? {
            return Ok(command);
        } else if let Some(column) = column(line, view.game.rules(), numbering) {
            return Ok(Self::Input(Input::Play(column?)));
        }
        let (word, rest) = split(line);
        let number = |command| rest.parse().or(Err(Mistyped::NoNumber(command)));
        match (word.as_str(), rest) {
            ("save", "") => Err(Mistyped::NoPath("save")),
            ("save", text) => Ok(Self::Save(path(text))),
            ("name", name) => Ok(Self::Rename(Name::whole(name)?)),
            ("level", "") => Ok(Self::Levels),
            ("level", name) => Ok(Input::Opponent(opponent(name)?).into()),
            ("profile", name) => Ok(Self::Profile(Name::whole(name)?)),
            ("step", _) => Ok(ReviewInput::Step(number("step")?).into()),
            ("try", "") => Ok(ReviewInput::Try(None).into()),
            ("try", _) => Ok(ReviewInput::Try(Some(number("try")?)).into()),
            _ => Self::named(&line.to_lowercase()).ok_or_else(|| Mistyped::Unknown(quote(line))),
        }
    }

    /// The answer to the question of a first start, if `line` is one.
    pub(super) fn experience(line: &str) -> Option<Self> {
        let index = ANSWERS.iter().position(|letter| line.trim().eq_ignore_ascii_case(letter))?;
        Some(Self::Introduce(Experience::ALL[index]))
    }

    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "undo" | "u" => Input::Undo.into(),
            "redo" => Input::Redo.into(),
            "hint" => Input::Hint.into(),
            "new" | "restart" => Input::Restart.into(),
            "rematch" => Input::Rematch.into(),
            "pause" => Input::Pause(true).into(),
            "go" => Input::Pause(false).into(),
            "review" => Self::Review,
            "on" | "play on" => ReviewInput::PlayOn.into(),
            "close" => Input::Close.into(),
            "resign" => OnlineInput::Resign.into(),
            "swap" => Input::TakeRed.into(),
            "abort" => OnlineInput::Abort.into(),
            "draw" => OnlineInput::OfferDraw.into(),
            "withdraw" => OnlineInput::Withdraw.into(),
            "claim" | "claim win" => OnlineInput::Claim { draw: false }.into(),
            "claim draw" => OnlineInput::Claim { draw: true }.into(),
            "leave" => OnlineInput::Leave.into(),
            "yes" | "y" => Input::Answer(true).into(),
            "no" | "n" => Input::Answer(false).into(),
            "verdicts" => Self::ToggleVerdicts,
            "threats" => Self::ToggleThreats,
            "careful" => Self::ToggleCareful,
            "simple" => Self::ToggleSimple,
            "why" => ReviewInput::PlayOut(usize::MAX).into(),
            "next" => ReviewInput::Turn(1).into(),
            "back" => ReviewInput::Turn(-1).into(),
            "report" => Self::Report,
            "answers" => ReviewInput::ShowAnswers.into(),
            "previous" => Self::Previous,
            "board" => Self::Board,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            _ => return None,
        })
    }
}

/// The commands of the view's mode.
pub(super) fn help(view: &View) -> &'static str {
    study::help(view).unwrap_or(HELP)
}

/// The computer with this name or number.
fn opponent(text: &str) -> Result<Seat, Mistyped> {
    let numbered = Level::ALL.iter().find(|level| text == level.number().to_string());
    let seat = numbered.map(|&level| level.into()).or(text.parse::<Seat>().ok());
    seat.filter(|seat| seat.rating().is_some()).ok_or_else(|| Mistyped::NoLevel(quote(text)))
}

pub(crate) fn color_named(word: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| word.eq_ignore_ascii_case(color.name()))
}

/// The first word in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// The column that `line` names, if it is a number at all.
fn column(line: &str, rules: Rules, numbering: Numbering) -> Option<Result<Column, Mistyped>> {
    let typed = line.trim_end_matches([',', ';', '.']).trim_end();
    let number = match typed.parse::<isize>().map_err(|error| *error.kind()) {
        Ok(number) => usize::try_from(number).ok(),
        Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => None,
        Err(_) => return None,
    };
    let columns = ColumnRange::of(rules, numbering);
    let column = rules.columns().find(|&column| Some(numbering.number(column)) == number);
    Some(column.ok_or_else(|| Mistyped::NoSuchColumn { typed: quote(typed), columns }))
}

/// No shell has seen this path, so its quotes and its `~` are still there.
pub(super) fn path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
    let text = unquoted.unwrap_or(text);
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

fn quote(text: &str) -> String {
    shortened(text, QUOTED)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Command, Mistyped> {
        Command::parse(line, &View::default(), Numbering::FromOne)
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        let four = Command::Input(Input::Play(Column::from_number(4).unwrap()));
        for line in ["4", " 4 ", "04", "4,", "4."] {
            assert_eq!(parse(line).as_ref(), Ok(&four), "{line}");
        }
        assert_eq!(Command::parse("3", &View::default(), Numbering::FromZero), Ok(four));
        assert_eq!(parse("UNDO"), Ok(Command::Input(Input::Undo)));
        assert_eq!(parse("Save  \"My Game.json\""), Ok(Command::Save("My Game.json".into())));
        assert_eq!(parse("try 12"), Ok(ReviewInput::Try(Some(12)).into()));
    }

    #[test]
    fn a_number_of_any_size_is_refused_as_a_column() {
        for line in ["8", "0", "-1", &"9".repeat(99)] {
            let refusal = parse(line).unwrap_err().to_string();
            assert!(refusal.ends_with(": the columns are 1 to 7"), "{refusal}");
        }
    }
}
