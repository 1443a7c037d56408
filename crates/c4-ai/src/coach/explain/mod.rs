//! Why a move was wrong or right, in terms that a person can check on the board.
//!
//! | File | Its job |
//! |---|---|
//! | `story` | Chooses what to say of a fault or a hint |
//! | `plan` | Finds the simplest way in which a side wins or holds |
//! | `pattern`, `forcing`, `follow_up` | What a plan can rest on |
//! | `idea`, `idea_words` | The rule of thumb that holds where no plan is short |
//! | `best_play` | The solver's line, with the most natural of equal moves |
//! | `sentences`, `simple`, `diagram` | The words, those for a child, and the marks of a story |

mod best_play;
mod diagram;
pub(crate) mod follow_up;
mod forcing;
mod idea;
mod idea_words;
mod motif;
mod pattern;
mod plan;
mod sentences;
mod simple;
mod story;

use c4_core::notation::Numbering;
use c4_core::{Cell, Column, Position};

pub use diagram::Diagram;
pub use motif::Motif;
use story::{Account, Story};

use super::Slip;
use super::traps::Traps;
use super::wording::Wording;
use crate::Solver;
use crate::budget::Budget;
use crate::survey::{Finding, Survey};

/// The reason behind a fault or a hint: a few sentences, the marks that go with them, and a line
/// of play that bears them out.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::{Coach, Motif};
/// use c4_core::Column;
/// use c4_core::notation::Numbering;
///
/// let column = Column::from_number(2).unwrap();
/// let attempt = Coach::new().attempt(&"1415".parse()?, column, &Limits::none())?;
/// let explanation = attempt.review().explanation().expect("the move is a slip");
/// assert_eq!(explanation.motif(), Motif::OpenThree);
/// assert!(explanation.why(Numbering::FromOne).starts_with("Now Yellow can force a win in 2 with column 6"));
///
/// let mut position = explanation.start().clone();
/// for &column in explanation.refutation() {
///     position.play(column)?;
/// }
/// assert_eq!(position.winning_cells(), explanation.four());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    start: Position,
    story: Story,
    diagram: Diagram,
    refutation: Vec<Column>,
    four: Vec<Cell>,
    /// The move that is explained, if it is a fault.
    played: Option<Column>,
}

impl Explanation {
    /// Explains `played`, a fault in the position of `survey`.
    pub(crate) fn of_fault(
        survey: &Survey,
        played: Finding,
        slip: Option<Slip>,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Self {
        let account = story::of_fault(survey, played, slip, solver, budget);
        Self::new(survey.position(), account, Some(played.column))
    }

    /// Explains the best move of `survey`, if a pattern that decides the game is the reason for it.
    pub(crate) fn of_best_move(
        survey: &Survey,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Option<Self> {
        Some(Self::new(survey.position(), story::of_best_move(survey, solver, budget)?, None))
    }

    /// The same, or else by the `traps` that it sets or by a rule of thumb.
    pub(super) fn of_hint(
        survey: &Survey,
        traps: Option<Traps>,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Option<Self> {
        Some(Self::new(survey.position(), story::of_hint(survey, traps, solver, budget)?, None))
    }

    fn new(start: &Position, Account { story, line }: Account, played: Option<Column>) -> Self {
        Self {
            start: start.clone(),
            diagram: Diagram::of(start, &story, played.is_none()),
            story,
            four: best_play::after(start, &line).winning_cells(),
            refutation: line,
            played,
        }
    }

    /// The kind of reason.
    #[must_use]
    pub fn motif(&self) -> Motif {
        self.story.motif()
    }

    /// The reason in a few sentences, none of which holds more than three column numbers.
    #[must_use]
    pub fn why(&self, wording: impl Into<Wording>) -> String {
        let wording = wording.into();
        if wording.is_simple { simple::tell(self, wording) } else { sentences::tell(self, wording) }
    }

    /// The position before the move. The [`refutation`](Self::refutation) and the
    /// [`Diagram::moves`] are both played from here.
    #[must_use]
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The cells and lines that [`why`](Self::why) speaks of.
    #[must_use]
    pub const fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// Both sides' moves from the [`start`](Self::start) to the [`four`](Self::four).
    ///
    /// For a fault it begins either with the move played, and shows how that is punished, or with a
    /// better move, and shows the win that was missed. For a hint it shows the win, or what
    /// the hinted move prevents.
    #[must_use]
    pub fn refutation(&self) -> &[Column] {
        &self.refutation
    }

    /// The [`refutation`](Self::refutation) as a sentence. There is none where it reaches no four,
    /// is too long to follow without a board, or has no more moves than [`why`](Self::why) has told.
    #[must_use]
    pub fn describe_refutation(&self, numbering: Numbering) -> Option<String> {
        sentences::tell_refutation(self, Wording::new(numbering))
    }

    /// The winning discs at the end of the [`refutation`](Self::refutation). There are none where
    /// the limits cut it short, or where it ends in a draw or a trap.
    #[must_use]
    pub fn four(&self) -> &[Cell] {
        &self.four
    }

    /// Whether the sentence, the diagram or the refutation shows which move to play.
    #[must_use]
    pub fn gives_answer(&self) -> bool {
        self.names_answer() || self.refutation.first() != self.played.as_ref()
    }

    /// Whether the sentence or the diagram does. What the move played allows is no answer, however
    /// plainly it points to one.
    pub(super) fn names_answer(&self) -> bool {
        match self.story {
            Story::LeftOpen(..)
            | Story::PlayedUnder(_)
            | Story::Spoiled(_)
            | Story::Allowed(..) => false,
            Story::Idea(ref idea) => idea.names_answer(),
            Story::Deep(_) => self.refutation.first() != self.played.as_ref(),
            _ => true,
        }
    }

    /// What to say in place of a sentence that [names the answer](Self::names_answer).
    pub(super) fn clue(&self, wording: Wording) -> String {
        sentences::clue(self, wording)
    }

    /// How hard it is to see. Only the order of the numbers means anything.
    pub(super) fn difficulty(&self) -> usize {
        self.story.difficulty()
    }
}
