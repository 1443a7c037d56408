//! The pieces of text that a view has, whether they scroll past or stay on a screen.

use c4_ai::coach::{Explanation, MoveReview, Wording, describe_threats};
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Rules};
use c4_online::Terms;
use c4_play::present::game;
use c4_play::words::{self, FIND_BETTER_MOVE};
use c4_play::{ExerciseView, Pending, Phase, Remark, ReviewView, Stage, View};

use super::study_text;
use crate::render::Style;

/// A view, and how to put it.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) view: &'a View,
    pub(super) style: Style,
    pub(super) numbering: Numbering,
    /// The cell of the last move, if `perfect` chose it, and whether that is proved best.
    pub(super) proof: Option<(Cell, bool)>,
}

impl<'a> Scene<'a> {
    /// The short wording points at marks, which a screen reader lacks.
    pub(super) fn wording(self) -> Wording {
        Wording::new(self.numbering).simple(self.view.switches.simple && self.style != Style::Plain)
    }

    /// `Red (X): You. Yellow (O): Medium.`
    pub(super) fn players(self) -> String {
        let player = |color: Color| {
            let side = match self.style {
                Style::Plain => color.to_string(),
                style => style.tint(color, format_args!("{color} ({})", style.disc(color))),
            };
            format!("{side}: {}.", self.view.name(color))
        };
        Color::ALL.map(player).join(" ")
    }

    pub(super) fn introduction(self) -> String {
        let Terms { clock, opening, .. } = self.view.terms;
        let clock = clock.map(|clock| format!(", clock {}", clock.control())).unwrap_or_default();
        let opening = opening.map(|kind| format!(", {kind} opening")).unwrap_or_default();
        format!("Connect {}{clock}{opening}. {}", self.view.game.rules().connect(), self.players())
    }

    /// `Red played column 4, row 1.`
    pub(super) fn played(self, color: Color, cell: Cell) -> String {
        // On the standard board a proved move of `perfect` goes without saying.
        let remark = match self.proof.filter(|&(chosen, _)| chosen == cell) {
            Some((_, true)) if self.view.game.rules() != Rules::STANDARD => " (proven)",
            Some((_, false)) => " (its best estimate, not proven)",
            _ => "",
        };
        let played = words::played(self.style.tint(color, color), cell.column(), self.numbering);
        format!("{played}, row {}{remark}.", cell.row())
    }

    pub(super) fn result(self) -> String {
        self.style.result(self.view.status, self.view.early)
    }

    /// `Red 4:07, Yellow 5:00.`
    pub(super) fn clocks(self) -> Option<String> {
        let clock = |color| Some(format!("{color} {}", game::clock(self.view, color)?.0));
        Some(format!("{}, {}.", clock(Color::Red)?, clock(Color::Yellow)?))
    }

    /// What a fair opening asks for now.
    pub(super) fn opening(self) -> Option<String> {
        Some(match game::opening_task(self.view).filter(|_| self.view.is_at_game())? {
            (headline, "") => format!("{headline}."),
            (headline, detail) => format!("{headline}. {detail}."),
        })
    }

    pub(super) fn tally(self) -> String {
        let (view, first) = (self.view, self.view.tally.first_player());
        let [first, second] = [first, first.opponent()]
            .map(|side| format!("{}: {}", view.name(side), view.tally.wins(side)));
        format!("Score so far. {first}, {second}, draws: {}.", view.tally.draws())
    }

    /// What the game has done to the player's rating.
    pub(super) fn rating(self) -> Option<String> {
        let game = self.view.play();
        Some(format!("Your rating: {}.", words::rating(game.rating?, Some(game.gain?))))
    }

    /// The level to try next, after a run of wins or losses.
    pub(super) fn offer(self) -> Option<String> {
        let offer = self.view.play().offer?;
        Some(format!("{offer} To play it, type level {}.", offer.level))
    }

    pub(super) fn board(self) -> String {
        let Self { view, style, numbering, .. } = self;
        match (view.setup(), view.exercise()) {
            (Some(setup), _) => style.discs(view.game.rules(), &|cell| setup.get(cell), numbering),
            (_, Some(exercise)) => style.marked(&view.game, &exercise.marks, numbering),
            _ => style.board(&view.game, numbering),
        }
    }

    /// Each side's threats, if they are switched on and the game on the board goes on.
    pub(super) fn threats(self) -> Option<String> {
        let game = &self.view.game;
        (self.view.threats.is_some() && !game.status().is_over())
            .then(|| describe_threats(game.position(), self.numbering))
    }

    /// The hint and its reason, once there is one.
    pub(super) fn hint(self) -> Option<String> {
        if let Some(exercise) = self.view.exercise() {
            return exercise.hint(self.numbering);
        }
        let found = self.view.hint.as_ref().and_then(Pending::ready)?;
        let hint = words::hint(found, self.numbering);
        Some(match found.explanation() {
            Some(reason) => format!("{hint}.\n{}", reason.why(self.wording())),
            None => format!("{hint}."),
        })
    }

    /// What the coach says of the move under discussion, at this stage of a review.
    pub(super) fn comment(self, open: &ReviewView, judged: &MoveReview) -> String {
        let (number, numbering) = (open.number, self.numbering);
        match open.stage {
            Stage::Looking => {
                format!("Move {number}: {}", judged.tell(self.wording(), open.answer))
            }
            Stage::PlayingOut(_) => {
                let why = judged.why(self.wording(), open.answer).unwrap_or_default();
                match judged.describe_refutation(numbering, open.answer) {
                    Some(line) => format!("{why}\n{line}"),
                    None => why,
                }
            }
            Stage::Choosing | Stage::Tried(..) => {
                let played = words::played(judged.color(), judged.column(), numbering);
                format!("Move {number}: {played}. {FIND_BETTER_MOVE}.")
            }
        }
    }

    /// The reason whose marks say more than the bare board.
    pub(super) fn reason(self) -> Option<&'a Explanation> {
        match (&self.view.hint, self.view.exercise().map(|exercise| &exercise.phase)) {
            (Some(hint), _) => hint.ready()?.explanation(),
            (_, Some(Phase::Wrong(wrong))) if wrong.shown == 1 => wrong.remark.explanation(),
            (_, Some(Phase::Solved(remark @ Remark::Words(..)))) => remark.explanation(),
            _ => self.view.review()?.explanation(),
        }
    }

    /// What comes after an exercise's board.
    pub(super) fn exercise_words(self, exercise: &ExerciseView) -> String {
        match exercise.phase.wrong().filter(|wrong| wrong.shown > 1) {
            Some(_) => study_text::played_out(exercise, self.view, self.numbering),
            None => study_text::exercise_words(exercise, self.wording()),
        }
    }
}
