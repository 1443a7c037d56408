//! The judgement of one move, and the sentences that tell it.

use std::fmt;

use c4_core::notation::Numbering;
use c4_core::{Color, Column};

use super::slip::{longer_defence, pass_mark};
use super::wording::Wording;
use super::{Accuracy, Coach, Diagram, Explanation, Grade, Rating, Slip, Verdict};
use crate::Score;
use crate::appeal::sensible_moves;
use crate::budget::Budget;
use crate::survey::{Finding, Survey};
use crate::tactics::can_win;

/// Whether the coach names the moves that would have avoided a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answers {
    /// It names them.
    Shown,
    /// The player is to look for them.
    Withheld,
}

/// The judgement of one move.
///
/// [`Display`](fmt::Display) writes `Yellow played column 3: a mistake. It loses in 5; column 4
/// draws.`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveReview {
    number: usize,
    column: Column,
    grade: Grade,
    proven: bool,
    verdict: Verdict,
    best: Vec<Column>,
    best_verdict: Verdict,
    score: Option<Score>,
    best_score: Option<Score>,
    slip: Option<Slip>,
    choice_mattered: bool,
    accuracy: Accuracy,
    explanation: Option<Box<Explanation>>,
}

impl Coach {
    /// Judges `column`, a legal move of `survey`.
    pub(super) fn judge(
        &mut self,
        survey: &mut Survey,
        column: Column,
        budget: &Budget,
    ) -> MoveReview {
        let played = survey.get(column).expect("a survey has every legal move");
        // A position that cannot be solved may still be proved to hold for a few moves.
        if let Some(longer) = longer_defence(survey.position(), played) {
            self.prove_reaches(survey, survey.best(), longer, &budget.part(0.5));
        }
        let position = survey.position();
        let (grade, slip) = assess(survey, played);
        let rating = Rating::of(grade, slip);
        let mut best = survey.best_columns();
        if grade == Grade::Best
            && let Err(place) = best.binary_search(&column)
        {
            best.insert(place, column);
        }
        let [verdict, best_verdict] = [played, survey.best()].map(|it| Verdict::of(it, position));
        let accuracy = if grade == Grade::Best {
            // A win in one is no more of a choice than a forced block.
            let sensible = if can_win(position) { Vec::new() } else { sensible_moves(position) };
            let worse = sensible.iter().filter(|column| !best.contains(column));
            Accuracy::of_best_move(worse.count(), sensible.len())
        } else {
            Accuracy::of_other_move(rating, verdict, best_verdict)
        };
        MoveReview {
            number: position.ply() + 1,
            column,
            grade,
            proven: Grade::proved(survey, played).is_some(),
            verdict,
            best,
            best_verdict,
            score: played.bounds.exact(),
            best_score: survey.bounds().exact(),
            slip,
            choice_mattered: rating.is_fault() || has_a_fault(survey),
            accuracy,
            explanation: None,
        }
    }

    /// Gives `judged`, a move of `survey`, its explanation if it is a fault.
    pub(super) fn explain(&mut self, judged: &mut MoveReview, survey: &Survey, budget: &Budget) {
        let played = survey.get(judged.column).expect("a survey has every legal move");
        let explain =
            || Explanation::of_fault(survey, played, judged.slip, &mut self.solver, budget);
        judged.explanation = judged.is_fault().then(explain).map(Box::new);
    }
}

fn assess(survey: &Survey, played: Finding) -> (Grade, Option<Slip>) {
    let grade = Grade::of(survey, played);
    (grade, Slip::of(survey, played).filter(|_| grade != Grade::Best))
}

/// Whether some move of `survey` would be a fault.
fn has_a_fault(survey: &Survey) -> bool {
    let mark = survey.bounds().exact().map(|best| pass_mark(survey.position(), best));
    survey.findings().iter().any(|&finding| match mark {
        Some(mark) => finding.bounds.upper() < mark,
        None => {
            let (grade, slip) = assess(survey, finding);
            Rating::of(grade, slip).is_fault()
        }
    })
}

impl MoveReview {
    /// The move's number, counting from 1 at the first disc on the board.
    #[must_use]
    pub const fn number(&self) -> usize {
        self.number
    }

    /// Who made the move.
    #[must_use]
    pub const fn color(&self) -> Color {
        Color::ALL[(self.number - 1) % 2]
    }

    /// The column played.
    #[must_use]
    pub const fn column(&self) -> Column {
        self.column
    }

    /// How the move compares with the best one.
    #[must_use]
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether the grade is proved, and not an estimate.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        self.proven
    }

    /// What the move led to.
    #[must_use]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The best columns, from left to right. The one played is among them if its grade is
    /// [`Grade::Best`].
    #[must_use]
    pub fn best(&self) -> &[Column] {
        &self.best
    }

    /// What the best columns lead to.
    #[must_use]
    pub const fn best_verdict(&self) -> Verdict {
        self.best_verdict
    }

    /// The score that the move got, if that is proved.
    #[must_use]
    pub const fn score(&self) -> Option<Score> {
        self.score
    }

    /// The score of the position before the move, which the best columns get, if that is proved.
    #[must_use]
    pub const fn best_score(&self) -> Option<Score> {
        self.best_score
    }

    /// What the mover overlooked, if anything. A slip is always proved.
    #[must_use]
    pub const fn slip(&self) -> Option<Slip> {
        self.slip
    }

    /// What to call the move in front of a person.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        Rating::of(self.grade, self.slip)
    }

    /// Whether the move is a slip, a mistake or a blunder.
    #[must_use]
    pub const fn is_fault(&self) -> bool {
        self.rating().is_fault()
    }

    /// Whether the [`rating`](Self::rating) is proved, and not an estimate.
    #[must_use]
    pub const fn is_rating_proven(&self) -> bool {
        self.proven || matches!(self.rating(), Rating::Slip)
    }

    /// What was wrong with the move. Only a fault has an explanation, and each has one unless it
    /// comes from [`Coach::grade`].
    #[must_use]
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// Whether some move in its position would have been a fault.
    #[must_use]
    pub const fn choice_mattered(&self) -> bool {
        self.choice_mattered
    }

    /// What it adds to its player's accuracy.
    #[must_use]
    pub const fn accuracy(&self) -> Accuracy {
        self.accuracy
    }

    /// `Move 6: slip, missed block` or `Move 9: mistake (estimate)`.
    #[must_use]
    pub fn headline(&self) -> String {
        let estimate = if self.is_rating_proven() { "" } else { " (estimate)" };
        let slip = self.slip.map(|slip| format!(", {slip}")).unwrap_or_default();
        format!("Move {}: {}{estimate}{slip}", self.number, self.rating())
    }

    /// The reason for the grade, as a sentence: `It loses in 5; column 4 draws.`
    #[must_use]
    pub fn comment(&self) -> String {
        self.comparison(Numbering::FromOne, Answers::Shown)
    }

    /// What was wrong with a fault, in a few sentences. Where that would give away an answer that
    /// is withheld, it is a clue that names no column.
    #[must_use]
    pub fn why(&self, wording: impl Into<Wording>, answers: Answers) -> Option<String> {
        let wording = wording.into();
        let clue = || self.explanation().map(|explanation| explanation.clue(wording));
        self.tellable(answers).map(|explanation| explanation.why(wording)).or_else(clue)
    }

    /// The marks that go with [`why`](Self::why), unless they give away an answer that is withheld.
    #[must_use]
    pub fn diagram(&self, answers: Answers) -> Option<&Diagram> {
        self.tellable(answers).map(Explanation::diagram)
    }

    fn tellable(&self, answers: Answers) -> Option<&Explanation> {
        self.explanation()
            .filter(|explanation| answers == Answers::Shown || !explanation.names_answer())
    }

    /// [`Explanation::describe_refutation`] for a fault, unless that gives away an answer that is
    /// withheld.
    #[must_use]
    pub fn describe_refutation(&self, numbering: Numbering, answers: Answers) -> Option<String> {
        let may_tell =
            |explanation: &&Explanation| answers == Answers::Shown || !explanation.gives_answer();
        self.explanation().filter(may_tell)?.describe_refutation(numbering)
    }

    /// The move in a paragraph: what [`Display`](fmt::Display) writes, then
    /// [`why`](Self::why).
    #[must_use]
    pub fn tell(&self, wording: impl Into<Wording>, answers: Answers) -> String {
        let wording = wording.into();
        let numbering = wording.numbering();
        let slip = self.slip.map(|slip| format!(" ({slip})")).unwrap_or_default();
        let always =
            [format!("{}{slip}.", self.judgement(numbering)), self.comparison(numbering, answers)];
        always.into_iter().chain(self.why(wording, answers)).collect::<Vec<_>>().join(" ")
    }

    /// `Yellow played column 3: a mistake`.
    fn judgement(&self, numbering: Numbering) -> String {
        let (color, column) = (self.color(), numbering.number(self.column));
        let probably = if self.is_rating_proven() { "" } else { "probably " };
        let noun = match self.rating() {
            Rating::Best => "the best move".to_owned(),
            Rating::Good => "a good move".to_owned(),
            fault => format!("a {fault}"),
        };
        format!("{color} played column {column}: {probably}{noun}")
    }

    /// `It loses in 5; column 4 draws.`
    fn comparison(&self, numbering: Numbering, answers: Answers) -> String {
        if self.grade == Grade::Best || answers == Answers::Withheld && self.is_fault() {
            return format!("It {}.", self.verdict);
        }
        let best = Wording::new(numbering).any_of(self.best.iter().copied());
        format!("It {}; {best} {}.", self.verdict, self.best_verdict)
    }
}

impl fmt::Display for MoveReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.judgement(Numbering::FromOne), self.comment())
    }
}
