//! What a puzzle, a step of a lesson or a position to train shows, and the words for it.

use std::slice;

use c4_ai::coach::{Answers, Attempt, Explanation, Verdict, Wording};
use c4_ai::{Feedback, Puzzle, Theme};
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, Game};

use crate::activity::{Activity, PuzzleKind};
use crate::course::{Lesson, lessons, renumbered};
use crate::progress::ThemeScore;

/// A refutation of at most so many moves is played out unasked.
const SHORT_REFUTATION: usize = 4;

/// A position in which the player is asked for a move, or is only shown something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseView {
    /// Where it comes from.
    pub subject: Subject,
    /// What is asked, or taught.
    pub text: String,
    /// The side that the player moves for, if they are asked for a move.
    pub color: Option<Color>,
    /// The cells that the text speaks of.
    pub marks: Vec<Cell>,
    /// How the player is doing.
    pub phase: Phase,
    /// The first step of a hint, once asked for: the idea.
    pub clue: Option<String>,
    /// The second: the move.
    pub answer: Option<Column>,
}

/// Where an exercise comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A run of puzzles.
    Puzzle(PuzzleView),
    /// A lesson.
    Lesson(LessonView),
    /// The opening trainer, or an ending.
    Training(TrainingView),
}

/// A position's place in the opening trainer, or among the endings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainingView {
    /// What was asked for.
    pub activity: Activity,
    /// Its name.
    pub title: &'static str,
    /// That of this position.
    pub subtitle: String,
    /// How much is left, in a few words.
    pub place: String,
    /// How far the player has come, likewise.
    pub standing: String,
    /// Whether there is a position.
    pub has_board: bool,
}

/// A puzzle's place in its run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    /// What was asked for.
    pub kind: PuzzleKind,
    /// Which of the run this is, from 1.
    pub number: usize,
    /// Whether this one is from a game of the player's.
    pub is_own: bool,
    /// The game that ends in it, once it is made.
    pub start: Option<Box<Game>>,
    /// Its difficulty, likewise.
    pub difficulty: Option<u8>,
    /// Where there is a choice, the next easier difficulty and the next harder, and whether these
    /// puzzles have each.
    pub other_difficulties: Option<[(u8, bool); 2]>,
    /// Its theme and the player's score in that, where naming it gives nothing away.
    pub theme: Option<(Theme, ThemeScore)>,
    /// How far the player has come, in a few words.
    pub standing: String,
}

/// A step's place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonView {
    /// The index of the lesson.
    pub index: usize,
    /// The index of the step, or the number of steps once they are done.
    pub step: usize,
}

/// How the player is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The puzzle is being made.
    Preparing,
    /// There is no move to find.
    Reading,
    /// A move is to be found.
    Asking,
    /// The last move was right, and the opponent has replied in this column.
    Replied(Column),
    /// This move is being judged.
    Judging(Column),
    /// The move is wrong. Another can be tried in its place.
    Wrong(WrongMove),
    /// It is solved.
    Solved(Remark),
}

/// What is said of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A puzzle's own account.
    Puzzle(Box<Feedback>),
    /// Words that count columns from 1, and the coach's reason if it has one that may be told.
    Words(String, Option<Box<Explanation>>),
    /// The coach's judgement of a wrong move, which leaves the right one to be found.
    Attempt(Box<Attempt>),
}

/// A wrong move, and how much of its refutation is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMove {
    /// The move.
    pub column: Column,
    /// What is wrong with it, as far as that does not give the answer away.
    pub remark: Remark,
    /// How many moves of the [`refutation`](Self::refutation) are on the board.
    pub shown: usize,
}

impl WrongMove {
    pub(in crate::session) const fn new(column: Column, remark: Remark) -> Self {
        Self { column, remark, shown: 1 }
    }

    /// Whether the rest of its refutation follows by itself: it is short, or was asked for.
    pub fn plays_out(&self) -> bool {
        self.shown > 1 || self.refutation().len() <= SHORT_REFUTATION
    }

    /// The move, and then those that punish it.
    pub fn refutation(&self) -> &[Column] {
        let line = match &self.remark {
            Remark::Puzzle(feedback) => feedback.refutation(),
            remark => remark.explanation().map_or(&[][..], Explanation::refutation),
        };
        if line.first() == Some(&self.column) { line } else { slice::from_ref(&self.column) }
    }
}

impl Remark {
    /// The coach's reason, with the cells and lines to mark.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Puzzle(feedback) => feedback.explanation(),
            Self::Words(_, why) => why.as_deref(),
            Self::Attempt(attempt) => {
                let judged = attempt.review();
                judged.diagram(Answers::Withheld).and(judged.explanation())
            }
        }
    }

    fn tell(&self, wording: Wording) -> String {
        let numbering = wording.numbering();
        match self {
            Self::Puzzle(feedback) => feedback.describe(wording),
            Self::Words(words, Some(why)) => {
                format!("{} {}", renumbered(words, numbering), why.why(wording))
            }
            Self::Words(words, None) => renumbered(words, numbering),
            Self::Attempt(attempt) => {
                let judged = attempt.review();
                let only = if judged.verdict() == Verdict::Draw { "only " } else { "" };
                let (column, why) =
                    (numbering.number(judged.column()), judged.why(wording, Answers::Withheld));
                format!("Column {column} {only}{}. {}", judged.verdict(), why.unwrap_or_default())
            }
        }
    }
}

impl Phase {
    /// Whether a move would be taken for an answer.
    pub const fn awaits_move(&self) -> bool {
        matches!(self, Self::Asking | Self::Replied(_) | Self::Wrong(_))
    }

    /// The wrong move, if the last one was.
    pub const fn wrong(&self) -> Option<&WrongMove> {
        if let Self::Wrong(wrong) = self { Some(wrong) } else { None }
    }

    /// The moves that are on the board only until the player tries again.
    pub(in crate::session) fn tried(&self) -> &[Column] {
        match self {
            Self::Judging(column) => slice::from_ref(column),
            Self::Wrong(wrong) => &wrong.refutation()[..wrong.shown],
            _ => &[],
        }
    }

    /// Puts at most so many moves of a wrong move's refutation on the board.
    pub(in crate::session) fn play_out(&mut self, moves: usize) {
        if let Self::Wrong(wrong) = self {
            wrong.shown = moves.clamp(1, wrong.refutation().len());
        }
    }
}

impl PuzzleView {
    /// Whether it follows a lesson.
    pub const fn is_practice(&self) -> bool {
        matches!(self.kind, PuzzleKind::Practice(_))
    }
}

impl LessonView {
    /// The lesson.
    pub fn lesson(self) -> &'static Lesson {
        &lessons()[self.index]
    }

    /// Whether its steps are done.
    pub fn is_done(self) -> bool {
        self.step == self.lesson().steps.len()
    }
}

impl ExerciseView {
    /// `Puzzle of the day`, `Lesson 3: The open three`.
    pub fn title(&self) -> String {
        match &self.subject {
            Subject::Lesson(place) => {
                format!("Lesson {}: {}", place.index + 1, place.lesson().title)
            }
            Subject::Training(training) => format!("{}: {}", training.title, training.subtitle),
            Subject::Puzzle(puzzle) => match puzzle.kind {
                PuzzleKind::Practice(themes) => {
                    format!("Practice {} of {}", puzzle.number, themes.len())
                }
                PuzzleKind::Daily => "Puzzle of the day".to_owned(),
                PuzzleKind::Mistakes => "Your mistakes".to_owned(),
                PuzzleKind::Streak => "Streak".to_owned(),
                PuzzleKind::Diagonals => "Diagonal blocks".to_owned(),
                _ if puzzle.is_own => "From your own game".to_owned(),
                PuzzleKind::Theme(theme) => theme.to_string(),
                PuzzleKind::Mixed => "Puzzle".to_owned(),
            },
        }
    }

    /// `Step 2 of 6`, `Difficulty 3 of 6, rated 870`, or nothing.
    pub fn place(&self) -> String {
        match &self.subject {
            Subject::Lesson(place) if place.is_done() => "Done".to_owned(),
            Subject::Lesson(place) => {
                format!("Step {} of {}", place.step + 1, place.lesson().steps.len())
            }
            Subject::Puzzle(PuzzleView { difficulty: Some(difficulty), .. }) => {
                let rating = Puzzle::RATINGS[usize::from(*difficulty) - 1];
                format!("Difficulty {difficulty} of {}, rated {rating}", Puzzle::MAX_DIFFICULTY)
            }
            Subject::Training(training) => training.place.clone(),
            Subject::Puzzle(_) => String::new(),
        }
    }

    /// Those of a puzzle. See [`PuzzleView::other_difficulties`].
    pub const fn other_difficulties(&self) -> Option<[(u8, bool); 2]> {
        if let Subject::Puzzle(puzzle) = &self.subject { puzzle.other_difficulties } else { None }
    }

    /// Whether there is a position to show. There is none without a puzzle, or after a lesson.
    pub fn has_board(&self) -> bool {
        match &self.subject {
            Subject::Puzzle(puzzle) => puzzle.difficulty.is_some(),
            Subject::Lesson(place) => !place.is_done(),
            Subject::Training(training) => training.has_board,
        }
    }

    /// The [`text`](Self::text), with columns counted as the player counts them.
    pub fn task(&self, numbering: Numbering) -> String {
        renumbered(&self.text, numbering)
    }

    /// A word or two on the player's last move.
    pub const fn verdict(&self) -> Option<&'static str> {
        match (&self.phase, &self.subject) {
            (Phase::Wrong(_), _) => Some("Not that one"),
            (Phase::Solved(_), Subject::Puzzle(_)) => Some("Solved!"),
            (Phase::Solved(_) | Phase::Replied(_), _) => Some("Right!"),
            _ => None,
        }
    }

    /// The sentences that go with the [`verdict`](Self::verdict).
    pub fn remark(&self, wording: Wording) -> Option<String> {
        match &self.phase {
            Phase::Replied(column) => Some(format!(
                "The reply is column {}. Find the next move.",
                wording.numbering().number(*column)
            )),
            Phase::Wrong(wrong) => Some(wrong.remark.tell(wording)),
            Phase::Solved(remark) => Some(remark.tell(wording)),
            _ => None,
        }
    }

    /// The hint, as far as it has been asked for.
    pub fn hint(&self, numbering: Numbering) -> Option<String> {
        match self.answer {
            Some(column) => Some(format!("Hint: play column {}.", numbering.number(column))),
            None => self.clue.as_ref().map(|clue| format!("Hint: {}", renumbered(clue, numbering))),
        }
    }
}
