//! A story in words.

use c4_core::{Color, Column, Threat};

use super::follow_up::FollowUp;
use super::idea_words::IdeaTeller;
use super::pattern::Pattern;
use super::plan::Plan;
use super::story::Story;
use super::{Explanation, Motif};
use crate::coach::Verdict;
use crate::coach::slip::COMBINATION;
use crate::coach::wording::{Wording, a_line_of, line_of, whose_rows};
use crate::tactics::mover;

/// The longest refutation that is written out. Nobody follows a longer one in their head.
const LONGEST_TOLD: usize = 12;

pub(super) fn tell(explanation: &Explanation, wording: Wording) -> String {
    let start = explanation.start();
    let (color, other) = (mover(start), mover(start).opponent());
    let teller = Teller { wording, connect: start.rules().connect() };
    let column = |threat: Threat| wording.column(threat.cell().column());
    let a_win = |plan| a_win(explanation, plan);
    match explanation.story {
        Story::MissedWin(win) => {
            format!(
                "{color} could have won at once: {} makes {}.",
                column(win),
                wording.line(win.line())
            )
        }
        Story::LeftOpen(_, threat) => format!(
            "This leaves {other}'s threat in {} unblocked. Now {other} can play there and make {}.",
            wording.cell(threat.cell()),
            wording.line(threat.line())
        ),
        Story::PlayedUnder(threat) => format!(
            "This lets {other} play on top, in {}, and make {}.",
            wording.cell(threat.cell()),
            wording.line(threat.line())
        ),
        Story::Spoiled(threat) => format!(
            "This spoils {color}'s own threat in {}. {other} could not play under it without \
             losing, but can now simply block it.",
            wording.cell(threat.cell())
        ),
        Story::Allowed(_, ref plan) if plan.wins() => {
            teller.plan(&format!("Now {other} can force {}", a_win(plan)), plan)
        }
        Story::Allowed(_, ref plan) => teller.plan(&format!("Now {other} can hold the draw"), plan),
        Story::Missed(ref plan) => {
            teller.plan(&format!("{color} could have forced {}", a_win(plan)), plan)
        }
        Story::Idea(ref idea) => idea_teller(explanation, wording).tell(idea),
        Story::Deep(verdict) => teller.deep(verdict, explanation.refutation()),
        Story::Wins(win) => format!("It makes {}.", wording.line(win.line())),
        Story::Blocks(threat) => {
            format!("Otherwise {other} plays there and makes {}.", wording.line(threat.line()))
        }
        Story::Begins(ref plan) if plan.moves().len() == 1 => teller.point(plan),
        Story::Begins(ref plan) => format!("{} {}", teller.steps(plan), teller.point(plan)),
        Story::Averts(instead, ref plan) => {
            let instead = wording.column(instead);
            teller.plan(
                &format!("After {instead} instead, {other} could force {}", a_win(plan)),
                plan,
            )
        }
    }
}

pub(super) const fn idea_teller(explanation: &Explanation, wording: Wording) -> IdeaTeller<'_> {
    IdeaTeller { start: explanation.start(), wording, is_hint: explanation.played.is_none() }
}

/// What to look for, in words that name no column. It is for a fault whose story names the answer.
pub(super) fn clue(explanation: &Explanation, wording: Wording) -> String {
    let color = mover(explanation.start());
    match explanation.story {
        Story::MissedWin(_) => format!("{color} could have won at once. Can you see where?"),
        Story::Missed(ref plan) => {
            let idea = match plan.motif() {
                Motif::OpenThree => "a line that is open at both ends",
                Motif::DoubleThreat => "two threats at once",
                Motif::StackedThreats => "one threat above another",
                Motif::ForcingRun => "a run of threats",
                Motif::FollowUp => "a way to get every second cell",
                _ => "a way to leave the other side no safe move",
            };
            let when = if plan.lead.is_empty() { "" } else { ", a few moves ahead" };
            format!(
                "{color} could have forced {}. Look for {idea}{when}.",
                a_win(explanation, plan)
            )
        }
        Story::Idea(ref idea) => idea_teller(explanation, wording).clue(idea),
        Story::Deep(Verdict::Win { .. }) => {
            format!("{color} could have forced a win, but the coach knows no short reason.")
        }
        _ => "The coach prefers another column, but knows no short reason.".to_owned(),
    }
}

/// `a win in 3`, or `a win` if the plan takes longer than a combination.
fn a_win(explanation: &Explanation, plan: &Plan) -> String {
    let moves = explanation.refutation().len().div_ceil(2);
    // Only following up can take longer than the line that is shown.
    let is_quick = moves <= COMBINATION && plan.motif() != Motif::FollowUp;
    if is_quick { format!("a win in {moves}") } else { "a win".to_owned() }
}

/// The refutation as a sentence, if it is short, reaches a four, and adds to what [`tell`] says.
pub(super) fn tell_refutation(explanation: &Explanation, wording: Wording) -> Option<String> {
    let (line, color) = (explanation.refutation(), mover(explanation.start()));
    if explanation.four().is_empty() || !(3..=LONGEST_TOLD).contains(&line.len()) {
        return None;
    }
    let (winner, title) = match explanation.story {
        _ if line.len() % 2 == 0 => (color.opponent(), "Played out"),
        _ if explanation.played.is_none() => (color, "Played out"),
        _ => (color, "The win that was missed"),
    };
    Some(format!("{title}: {}. {winner} has won.", wording.turns(color, line)))
}

#[derive(Clone, Copy, Debug)]
struct Teller {
    wording: Wording,
    /// The length of a winning line.
    connect: usize,
}

impl Teller {
    /// An `opening` that says what the plan achieves, with its first move; the rest; and its point.
    fn plan(self, opening: &str, plan: &Plan) -> String {
        let (point, moves) = (self.point(plan), plan.moves());
        let first = self.wording.column(moves[0]);
        match moves.len() {
            1 => format!("{opening} with {first}. {point}"),
            _ => format!("{opening}, starting with {first}. {} {point}", self.steps(plan)),
        }
    }

    /// How a plan of several moves goes on after its first. The diagram has them all.
    fn steps(self, plan: &Plan) -> String {
        let (color, other, moves) = (plan.color, plan.color.opponent(), plan.moves());
        let last = self.wording.column(moves[moves.len() - 1]);
        let until = match (&moves[..], plan.lead.len() / 2, plan.run.len() / 2) {
            (&[_, block, _], 0, _) => {
                format!("{other} must block in {}", self.wording.column(block))
            }
            (&[_, best, _], ..) => {
                format!("{other}'s best answer is {}", self.wording.column(best))
            }
            (_, 0, threats) => format!("{other} must block {threats} threats in a row"),
            (_, turns, 0) => format!("Best play goes on for {turns} moves each, counting that one"),
            _ => format!("After best play by both, {other} must block threat after threat"),
        };
        format!("{until}, and then {color} plays {last}.")
    }

    /// The sentence on what stands after the plan's moves, and why that decides.
    fn point(self, plan: &Plan) -> String {
        let (color, other, wording) = (plan.color, plan.color.opponent(), self.wording);
        let columns = plan.pattern.threats().into_iter().map(|threat| threat.cell().column());
        match &plan.pattern {
            Pattern::Fork(_) if plan.pattern.motif() == Motif::OpenThree => format!(
                "That makes an open {}, and {other} cannot block both ends ({}).",
                line_of(self.connect - 1),
                wording.all_of(columns)
            ),
            Pattern::Fork(threats) => format!(
                "That makes {} threats at once ({}), and {other} can block only one.",
                line_of(threats.len()),
                wording.all_of(columns)
            ),
            Pattern::Stack([lower, upper]) => format!(
                "{color} then has two threats stacked in {} (rows {} and {}): when {other} blocks \
                 the lower, {color} wins on top.",
                wording.column(lower.cell().column()),
                lower.cell().row(),
                upper.cell().row()
            ),
            Pattern::NoSafeMove(_) => format!(
                "{other} then has no safe move: it must play in {}, and {color} wins on top.",
                wording.any_of(columns)
            ),
            Pattern::Waiting { threat, rivals } => self.waiting(*threat, rivals),
            Pattern::FollowUp(proof) => self.follow_up(color, proof),
        }
    }

    fn waiting(self, threat: Threat, rivals: &[Threat]) -> String {
        let (color, other) = (threat.color(), threat.color().opponent());
        let cell = self.wording.cell(threat.cell());
        let rows = whose_rows(threat).map(|rows| format!(" {rows}")).unwrap_or_default();
        let despite = match rivals {
            [] => String::new(),
            [rival] if rival.cell() == threat.cell() => ", who needs that cell too,".to_owned(),
            [rival] => {
                format!(", despite a threat of its own in {},", self.wording.cell(rival.cell()))
            }
            _ => ", despite threats of its own,".to_owned(),
        };
        format!(
            "What counts then is {color}'s threat in {cell}: with best play {other}{despite} runs out \
             of safe moves and must play under it.{rows}"
        )
    }

    fn follow_up(self, color: Color, proof: &FollowUp) -> String {
        let other = color.opponent();
        let exception = match proof.spare.len() {
            0 => String::new(),
            count => format!(
                " The exception is the next cell in each of {}: when {other} takes one, {color} takes {}.",
                self.wording.all_of(proof.spare.iter().copied()),
                if count == 2 { "the other" } else { "another" }
            ),
        };
        let gain = match (proof.threat, proof.line) {
            (Some(threat), _) => {
                let cell = self.wording.cell(threat.cell());
                format!("including its {} threat in {cell}", threat.parity())
            }
            (None, Some(line)) => format!("enough for {}", self.wording.line(line)),
            (None, None) => format!("and {other} never gets {}", a_line_of(self.connect)),
        };
        format!(
            "If {color} then answers each move in the same column, it gets every second cell, \
             {gain}.{exception}"
        )
    }

    /// Owns up that there is no short reason why `line`'s first move has `verdict`.
    fn deep(self, verdict: Verdict, line: &[Column]) -> String {
        let column = self.wording.column(line[0]);
        let admission = match verdict {
            Verdict::Estimate(_) => format!("The coach prefers {column}, but cannot prove it."),
            Verdict::Win { .. } => {
                format!("The coach knows no short reason why {column} would have won.")
            }
            _ => format!("The coach knows no short reason why {column} {}.", verdict.word()),
        };
        let Some(&answer) = line.get(1) else { return admission };
        let kind = if verdict.moves().is_some() { "best" } else { "likely" };
        format!("{admission} The {kind} answer to it is {}.", self.wording.column(answer))
    }
}
