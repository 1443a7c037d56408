//! What a player can ask for, and why it may be refused.

use c4_ai::Level;
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, MoveError, SetupError};

use crate::activity::Activity;
use crate::seat::Seat;
use crate::study::{MOST_COMMENTS, MOST_LINES, Note};

/// Something that the player at this keyboard asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Drop a disc; while trying a mistake again, propose that column.
    Play(Column),
    /// Go back to the last human turn. Online, ask the opponent.
    Undo,
    /// Replay what was undone, up to the next human turn.
    Redo,
    /// Clear the board, keeping the colours.
    Restart,
    /// Clear the board and swap colours. Online, ask the opponent.
    Rematch,
    /// In a swap or pie opening, take over the first player's colour.
    TakeRed,
    /// Hold a game between two computers, or release a game that is held.
    Pause(bool),
    /// Find the best column, with the reason.
    Hint,
    /// Show or hide each column's verdict.
    Verdicts(bool),
    /// Show or hide the cells in which each side would win.
    Threats(bool),
    /// Show or hide the opening explorer, on an analysis board.
    Explorer(bool),
    /// Say yes or no to the coach's "are you sure?", or to an online opponent's request.
    Answer(bool),
    /// Play this computer from now on. After the end, that starts the next game.
    Opponent(Seat),
    /// Review the game. After [`ReviewInput::PlayOn`], go back to the review it came from.
    OpenReview(Opening),
    /// Turn to something else. What is on the board waits as it is.
    Open(Activity),
    /// Go back to what this was opened from, cancelling any work.
    Close,
    /// Something that only an online game takes.
    Online(OnlineInput),
    /// Something that only a review takes.
    Review(ReviewInput),
    /// Something that only an analysis board takes.
    Analysis(AnalysisInput),
    /// Something that only a position that is being set up takes.
    Setup(SetupInput),
    /// Something that only a puzzle or a lesson takes.
    Exercise(ExerciseInput),
}

/// What only an analysis board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisInput {
    /// Show the board this many moves later in the current line, or earlier.
    Turn(isize),
    /// Show the board after a move of a line, or the nearest that there is.
    GoTo {
        /// The index of the line.
        line: usize,
        /// The move, numbered from the first disc on the board.
        number: usize,
    },
    /// Make the current line the main one.
    Promote,
    /// Remove the current line.
    Delete,
    /// Arrange the discs of the board shown by hand.
    SetUp,
    /// From the board shown, play this colour against this level.
    PlayOn(Color, Level),
}

/// What only a position that is being set up takes. [`Input::Play`] uses the brush on a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupInput {
    /// Place discs of this colour from now on, or with none, remove them.
    Brush(Option<Color>),
    /// Use the brush on a cell. A disc that has the brush's colour already is removed.
    Touch(Cell),
    /// Remove every disc.
    Clear,
    /// Exchange the colours, for a game that yellow began.
    Swap,
    /// Analyse the position.
    Done,
}

/// What only a puzzle or a lesson takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseInput {
    /// Go on to the next puzzle or step.
    Next,
    /// Go back a step in a lesson.
    Back,
    /// Go on to puzzles of this difficulty.
    Difficulty(u8),
    /// Take a wrong move back.
    Retry,
    /// Show this many moves, at most, of the line that refutes a wrong move.
    PlayOut(usize),
}

/// What only an online game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineInput {
    /// Give up.
    Resign,
    /// Call the game off, before each side has moved.
    Abort,
    /// Offer a draw, or accept one.
    OfferDraw,
    /// Take one's request back.
    Withdraw,
    /// End a game that the opponent has abandoned.
    Claim {
        /// Whether to call it a draw, and not a win.
        draw: bool,
    },
    /// Disconnect. The board stays, with both colours played from this keyboard.
    Leave,
}

/// What only a review takes. Moves are numbered from the first disc on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewInput {
    /// Show the board after this move, or after the nearest that the game has.
    Step(usize),
    /// Show the board this many moves later, or earlier.
    Turn(isize),
    /// Show the next mistake. Someone who is trying one again goes on to try that.
    NextMistake,
    /// Look for a better move than this one, else than the mistake shown, else than the next.
    Try(Option<usize>),
    /// Name the better move in place of the one shown.
    ShowAnswer,
    /// Name the better move in place of every mistake.
    ShowAnswers,
    /// Show this many moves, at most, of the line that shows why the move is a mistake.
    PlayOut(usize),
    /// From the board shown, play on against the computer.
    PlayOn,
}

/// The move on which a review opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The one with most to teach.
    KeyMoment,
    /// The last, from which a script can count its steps.
    End,
}

impl Input {
    /// Whether the session has to know of the player, to carry this out.
    pub(crate) const fn needs_learner(self) -> bool {
        match self {
            Self::Open(activity) => !matches!(activity, Activity::Analysis | Activity::MatchedGame),
            _ => matches!(self, Self::Explorer(true)),
        }
    }

    /// Why a mode that has no use for this input refuses it.
    pub(super) const fn out_of_place(self) -> Refusal {
        match self {
            Self::Opponent(_) => Refusal::NoComputer,
            Self::Answer(_) => Refusal::NothingToAnswer,
            Self::Online(_) => Refusal::OnlyOnline,
            Self::Review(_) => Refusal::NoReview,
            Self::Close => Refusal::NothingToClose,
            Self::Analysis(_) | Self::Explorer(_) => Refusal::NoAnalysis,
            Self::Setup(_) => Refusal::NoSetup,
            _ => Refusal::NotHere,
        }
    }
}

macro_rules! inputs_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Input {
            fn from(source: $source) -> Self {
                Self::$variant(source)
            }
        }
    )*};
}

inputs_from! {
    Activity => Open,
    OnlineInput => Online,
    ReviewInput => Review,
    AnalysisInput => Analysis,
    SetupInput => Setup,
    ExerciseInput => Exercise
}

/// Why an [`Input`] changed nothing. Its text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("that cannot be done here")]
    NotHere,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("only a game between two computers can be paused")]
    NothingToPause,
    #[error("only a game against the computer has a level")]
    NoComputer,
    #[error("only someone who is playing at this keyboard, offline, can take a name")]
    NobodyToName,
    #[error("there is no request to answer")]
    NothingToAnswer,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("that has to wait until the online game is over")]
    NotUntilOver,
    #[error("that cannot be done in an online game")]
    NotOnline,
    #[error("that can only be done in an online game")]
    OnlyOnline,
    #[error("there is no connection")]
    NotConnected,
    #[error("the server has not answered yet")]
    Unconfirmed,
    #[error("your opponent is not here")]
    NoOpponent,
    #[error("a request is already waiting for an answer")]
    AlreadyAsked,
    #[error("you have no request to withdraw")]
    NothingToWithdraw,
    #[error("each side has moved, so the game cannot be called off")]
    Begun,
    #[error("that has to wait until each side has moved")]
    NotBegun,
    #[error("the game can be claimed only once your opponent has stayed away for long enough")]
    TooSoon,
    #[error("there is no colour to pick now")]
    NoPick,
    #[error("you are only watching")]
    Watching,
    #[error("close the review first")]
    InReview,
    #[error("no review is open")]
    NoReview,
    #[error("nothing is open but the game")]
    NothingToClose,
    #[error("the review is not ready yet")]
    ReviewNotReady,
    #[error("there is no move {number}: the moves are {first} to {last}")]
    NoSuchMove { number: usize, first: usize, last: usize },
    #[error("that would give the answer away")]
    Spoiler,
    #[error("that move was no mistake")]
    NoMistake,
    #[error("this game has no mistakes")]
    NoMistakes,
    #[error("that can only be done on an analysis board")]
    NoAnalysis,
    #[error("this is the start")]
    AtStart,
    #[error("this is the end of the line")]
    AtEnd,
    #[error("there is no such line")]
    NoSuchLine,
    #[error("this is the main line already")]
    MainLine,
    #[error("this is the only line")]
    OnlyLine,
    #[error("a study has at most {MOST_LINES} lines; delete one first")]
    TooManyLines,
    #[error("a study has at most {MOST_COMMENTS} comments; remove one first")]
    TooManyComments,
    #[error("a {} has at most {} characters", .0.name(), .0.longest())]
    TooLong(Note),
    #[error("the openings are those of the standard board")]
    NoOpenings,
    #[error("these puzzles have no such difficulty")]
    NoSuchDifficulty,
    #[error("no position is being set up")]
    NoSetup,
    #[error("there is no disc to remove there")]
    NoDisc,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no such lesson: they are 1 to {0}")]
    NoSuchLesson(usize),
    #[error("there is no move to find now")]
    NothingToFind,
    #[error("there is no wrong move to look at")]
    NoWrongMove,
}

impl Refusal {
    /// Its text, with columns counted as the player counts them.
    pub fn describe(self, numbering: Numbering) -> String {
        match self {
            Self::Move(MoveError::ColumnFull(column)) => {
                format!("column {} is full", numbering.number(column))
            }
            _ => self.to_string(),
        }
    }
}

/// Refuses unless `condition` holds.
pub(super) fn require(condition: bool, refusal: impl Into<Refusal>) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal.into()) }
}
