//! The best column, and why.

use std::fmt;
use std::time::Duration;

use c4_core::{Column, Position};

use super::traps::Traps;
use super::wording::{Wording, a_line_of};
use super::{Coach, Explanation, Verdict};
use crate::budget::{Budget, share_for_proof};
use crate::survey::Survey;
use crate::tactics::{blocks, makes_two_threats};
use crate::{GameOver, Limits, Outcome, Score};

const USUAL_TIME: Duration = Duration::from_secs(1);

/// The best column, with a reason. [`Display`](fmt::Display) writes `Column 4 blocks a four`.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::{Coach, Motif};
///
/// let hint = Coach::new().hint(&"4455".parse()?, &Limits::none())?;
/// let explanation = hint.explanation().expect("there is a short reason");
/// assert_eq!(explanation.motif(), Motif::OpenThree);
/// assert_eq!(explanation.diagram().threats().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    column: Column,
    reason: Reason,
    explanation: Option<Box<Explanation>>,
}

impl Hint {
    /// The column to play.
    #[must_use]
    pub const fn column(&self) -> Column {
        self.column
    }

    /// Why to play it.
    #[must_use]
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// Whether the reason is a proved fact and not an estimate.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        !matches!(self.reason, Reason::LooksBest)
    }

    /// How the move works, if that can be put shortly.
    #[must_use]
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// The hint and its explanation, in sentences.
    #[must_use]
    pub fn describe(&self, wording: impl Into<Wording>) -> String {
        let wording = wording.into();
        let column = wording.numbering().number(self.column);
        let Some(explanation) = self.explanation() else {
            return format!("Column {column} {}.", self.reason);
        };
        let reason = match self.reason {
            // The explanation speaks of the threats.
            Reason::TwoThreats => Reason::Wins { moves: Some(2) },
            reason => reason,
        };
        format!("Column {column} {reason}. {}", explanation.why(wording))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Column {} {}", self.column, self.reason)
    }
}

/// Why a [`Hint`] is the move to play. [`Display`](fmt::Display) writes words that follow the
/// column's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// The opponent would complete a line there.
    Blocks {
        /// The length of that line.
        connect: usize,
    },
    /// It threatens to win in two columns, and the opponent can block only one.
    TwoThreats,
    /// It wins by force.
    Wins {
        /// The mover's own moves to the end of the game, if they are proved.
        moves: Option<usize>,
    },
    /// It draws, and every other move loses.
    OnlyDraw,
    /// It draws, and no move wins.
    Draws,
    /// Every other move lets the opponent win sooner, though its own outcome is not proved.
    OnlyDefence,
    /// Every move loses, and none later than this one.
    LongestDefence {
        /// The opponent's own moves to the end of the game, if they are proved.
        moves: Option<usize>,
    },
    /// Every move loses, and all equally late.
    AllLose {
        /// The opponent's own moves to the end of the game, if they are proved.
        moves: Option<usize>,
    },
    /// Nothing could be proved, but the search likes it best.
    LooksBest,
}

impl Reason {
    /// The reason for the best move of `survey`.
    fn of(survey: &Survey) -> Self {
        let (position, best) = (survey.position(), survey.best());
        let others_lose = survey.others(best).all(|other| other.bounds.upper() < Score::DRAW);
        let are_equal = position.legal_columns().len() > 1
            && survey.others(best).all(|other| other.bounds.lower() >= best.bounds.upper());
        match Verdict::of(best, position) {
            Verdict::Win { moves: Some(1) } => Self::WinsNow,
            _ if blocks(position, best.column) => {
                Self::Blocks { connect: position.rules().connect() }
            }
            _ if makes_two_threats(position, best.column) => Self::TwoThreats,
            Verdict::Win { moves } => Self::Wins { moves },
            Verdict::Draw if others_lose => Self::OnlyDraw,
            Verdict::Draw if survey.bounds().upper() == Score::DRAW => Self::Draws,
            Verdict::Loss { moves } if are_equal && survey.is_optimal(best) => {
                Self::AllLose { moves }
            }
            Verdict::Loss { moves } if survey.is_optimal(best) => Self::LongestDefence { moves },
            Verdict::Estimate(_) if others_lose && survey.is_optimal(best) => Self::OnlyDefence,
            _ => Self::LooksBest,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WinsNow => f.write_str("wins now"),
            Self::Blocks { connect } => write!(f, "blocks {}", a_line_of(connect)),
            Self::TwoThreats => f.write_str("makes two threats at once"),
            Self::Wins { moves } => write!(f, "{}", Verdict::Win { moves }),
            Self::OnlyDraw => f.write_str("is the only move that holds the draw"),
            Self::Draws => f.write_str("holds the draw"),
            Self::OnlyDefence => f.write_str("is the only move that avoids a quick loss"),
            Self::LongestDefence { moves } => {
                write!(f, "holds out longest, but {}", Verdict::Loss { moves })
            }
            Self::AllLose { moves } => write!(f, "{}, as every move does", Verdict::Loss { moves }),
            Self::LooksBest => f.write_str("looks best (an estimate)"),
        }
    }
}

impl Coach {
    /// The best column, at full strength, with a true reason.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    pub fn hint(&mut self, position: &Position, limits: &Limits) -> Result<Hint, GameOver> {
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);
        let mut survey = Self::glance(position, &budget)?;
        let mut traps = None;
        if !blocks(position, survey.best().column) {
            let proof = budget.part(share_for_proof(position));
            self.prove_best(&mut survey, &proof);
            match survey.bounds().exact().map(Score::outcome) {
                Some(Outcome::Draw) => self.prove_equals(&mut survey, &budget),
                Some(_) => traps = self.prefer_traps(&mut survey, &budget.part(0.5)),
                None => self.guess(&mut survey, &budget.rest()),
            }
        }
        Ok(self.hint_from(&survey, traps, &budget))
    }

    /// Why `column` is worth playing, if it is a legal move that keeps the best outcome and there is
    /// a short reason. It need not be the move of the [`hint`](Self::hint).
    pub fn commend(
        &mut self,
        position: &Position,
        column: Column,
        limits: &Limits,
    ) -> Option<Explanation> {
        let budget = Budget::start(limits, position.rules(), USUAL_TIME);
        let bounds = self.solver.column_score(position, column, &budget.rest()).ok()?;
        let mut survey = Survey::of_one_move(position, column, bounds);
        let traps = self.prefer_traps(&mut survey, &budget);
        Explanation::of_hint(&survey, traps, &mut self.solver, &budget)
    }

    /// The hint to play the best move of `survey`, which sets `traps`.
    pub(super) fn hint_from(
        &mut self,
        survey: &Survey,
        traps: Option<Traps>,
        budget: &Budget,
    ) -> Hint {
        let explanation = Explanation::of_hint(survey, traps, &mut self.solver, budget);
        Hint {
            column: survey.best().column,
            reason: Reason::of(survey),
            explanation: explanation.map(Box::new),
        }
    }
}
