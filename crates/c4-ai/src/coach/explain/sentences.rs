//! A story in words.

use c4_core::{Color, Column};

use super::follow_up::FollowUp;
use super::pattern::Pattern;
use super::plan::Plan;
use super::story::Story;
use super::{Explanation, Motif};
use crate::coach::slip::COMBINATION;
use crate::coach::wording::{Wording, a_line_of, line_of};
use crate::coach::{Threat, Verdict};
use crate::tactics::mover;

/// How many moves of a line without a short reason are written out.
const WRITTEN: usize = 6;
/// The longest refutation that is written out. Nobody follows a longer one in their head.
const LONGEST_TOLD: usize = 12;

pub(super) fn tell(explanation: &Explanation, wording: Wording) -> String {
    let start = explanation.start();
    let (color, other) = (mover(start), mover(start).opponent());
    let teller = Teller { wording, connect: start.rules().connect() };
    let column = |threat: Threat| wording.column(threat.cell().column());
    let a_win = |plan: &Plan| {
        let moves = explanation.refutation().len().div_ceil(2);
        // Only following up can take longer than the line that is shown.
        let is_quick = moves <= COMBINATION && plan.motif() != Motif::FollowUp;
        if is_quick { format!("a win in {moves}") } else { "a win".to_owned() }
    };
    match explanation.story {
        Story::MissedWin(win) => {
            format!(
                "{color} could have won at once: {} makes {}.",
                column(win),
                wording.line(win.line())
            )
        }
        Story::LeftOpen(_, threat) => format!(
            "{color} had to block {}. Now {other} can play there and make {}.",
            column(threat),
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
        Story::Deep(verdict) => teller.deep(color, verdict, explanation.refutation()),
        Story::Wins(win) => format!("It makes {}.", wording.line(win.line())),
        Story::Blocks(threat) => {
            format!("Otherwise {other} plays there and makes {}.", wording.line(threat.line()))
        }
        Story::Begins(ref plan) if plan.lead.is_empty() => format!("It {}", teller.point(plan)),
        Story::Begins(ref plan) => format!("Best play {}", teller.lead_and_point(plan)),
        Story::Averts(instead, ref plan) => {
            let instead = wording.column(instead);
            teller.plan(
                &format!("After {instead} instead, {other} could force {}", a_win(plan)),
                plan,
            )
        }
    }
}

/// The refutation as a sentence, if it is short, reaches a four, and adds to what [`tell`] says.
pub(super) fn tell_refutation(explanation: &Explanation, wording: Wording) -> Option<String> {
    let (line, color) = (explanation.refutation(), mover(explanation.start()));
    if explanation.four().is_empty() || !(3..=LONGEST_TOLD).contains(&line.len()) {
        return None;
    }
    let (winner, title) = match explanation.story {
        _ if line.len() % 2 == 0 => (color.opponent(), "Played out"),
        Story::Begins(_) => (color, "Played out"),
        _ => (color, "The win that was missed"),
    };
    Some(format!("{title}: {}, and {winner} has won.", wording.turns(color, line)))
}

#[derive(Clone, Copy, Debug)]
struct Teller {
    wording: Wording,
    /// The length of a winning line.
    connect: usize,
}

impl Teller {
    /// The plan, after an `opening` that says what it achieves.
    fn plan(self, opening: &str, plan: &Plan) -> String {
        if plan.lead.is_empty() {
            let key = self.wording.column(plan.run[0]);
            format!("{opening} with {key}, which {}", self.point(plan))
        } else {
            format!("{opening}: best play {}", self.lead_and_point(plan))
        }
    }

    /// The words that follow "best play".
    fn lead_and_point(self, plan: &Plan) -> String {
        let lead = self.wording.turns(plan.color, &plan.lead);
        let key = self.wording.column(plan.run[0]);
        format!("goes {lead}, and then {key} {}", self.point(plan))
    }

    /// What the key move does, to the end of the last sentence.
    fn point(self, plan: &Plan) -> String {
        let (effect, upshot) = self.pattern(plan);
        let other = plan.color.opponent();
        let own: Vec<Column> = plan.run.iter().copied().step_by(2).collect();
        match own[..] {
            [_] => format!("{effect}. {upshot}."),
            [_, last] => format!(
                "forces {other} to block in {}. Then {} {effect}.",
                self.wording.column(plan.run[1]),
                self.wording.column(last)
            ),
            _ => format!(
                "starts a run of threats that {other} must block one by one ({}). Then {} {effect}.",
                self.wording.turns(plan.color, &plan.run[..plan.run.len() - 1]),
                self.wording.column(own[own.len() - 1])
            ),
        }
    }

    /// What the last move of the plan does, and why that decides.
    fn pattern(self, plan: &Plan) -> (String, String) {
        let (color, other, wording) = (plan.color, plan.color.opponent(), self.wording);
        let columns = plan.pattern.threats().into_iter().map(|threat| threat.cell().column());
        match &plan.pattern {
            Pattern::Fork(_) if plan.pattern.motif() == Motif::OpenThree => (
                format!(
                    "makes an open {}, with a win at both ends ({})",
                    line_of(self.connect - 1),
                    wording.all_of(columns)
                ),
                format!("{other} can block only one"),
            ),
            Pattern::Fork(threats) => (
                format!(
                    "makes {} threats at once, in {}",
                    line_of(threats.len()),
                    wording.all_of(columns)
                ),
                format!("{other} can block only one"),
            ),
            Pattern::Stack(threats) => self.stack(plan, *threats),
            Pattern::NoSafeMove(_) => (
                format!("leaves {other} no safe move"),
                format!(
                    "{other} has to play in {}, and {color} wins on top",
                    wording.any_of(columns)
                ),
            ),
            Pattern::Waiting { threat, rivals } => self.waiting(plan, *threat, rivals),
            Pattern::FollowUp(proof) => self.follow_up(color, proof),
        }
    }

    fn stack(self, plan: &Plan, [lower, upper]: [Threat; 2]) -> (String, String) {
        let (color, other) = (plan.color, plan.color.opponent());
        let verb = if plan.is_fresh { "gives" } else { "leaves" };
        let column = self.wording.column(lower.cell().column());
        let (lower_row, upper_row) = (lower.cell().row(), upper.cell().row());
        let when = if lower.is_playable() { "" } else { " when the column fills that far" };
        (
            format!(
                "{verb} {color} two threats, one above the other, in {column} (rows {lower_row} \
                 and {upper_row})"
            ),
            format!("{other} has to block the lower{when}, and {color} wins on top of it"),
        )
    }

    fn waiting(self, plan: &Plan, threat: Threat, rivals: &[Threat]) -> (String, String) {
        let (color, other) = (plan.color, plan.color.opponent());
        let (cell, parity) = (self.wording.cell(threat.cell()), threat.parity());
        let verb = if plan.is_fresh { "gives" } else { "leaves" };
        let mut effect = format!("{verb} {color} a threat in {cell}");
        if threat.is_timely() {
            effect += &format!(": an {parity} row, which is what {color} needs");
        }
        let despite = match rivals {
            [] => String::new(),
            [rival] => {
                let column = self.wording.column(rival.cell().column());
                format!(", despite its own {} threat in {column}", rival.parity())
            }
            _ => ", despite its own threats".to_owned(),
        };
        let upshot = format!(
            "{other} must not play just under it, but with best play runs out of safe moves \
             first{despite}"
        );
        (effect, upshot)
    }

    fn follow_up(self, color: Color, proof: &FollowUp) -> (String, String) {
        let other = color.opponent();
        let mut effect = format!("lets {color} answer every {other} move in the same column");
        if !proof.spare.is_empty() {
            let spare = self.wording.any_of(proof.spare.iter().copied());
            let partner = if proof.spare.len() == 2 { "the other" } else { "another of those" };
            effect += &format!(" (except the first in {spare}: then {color} takes {partner})");
        }
        let gain = match (proof.threat, proof.line) {
            (Some(threat), _) => {
                let cell = self.wording.cell(threat.cell());
                format!(", among them its {} threat in {cell}", threat.parity())
            }
            (None, Some(line)) => format!(", enough for {}", self.wording.line(line)),
            (None, None) => String::new(),
        };
        let four = a_line_of(self.connect);
        (
            effect,
            format!("That gives {color} every second cell{gain}, and {other} never gets {four}"),
        )
    }

    /// Owns up that there is no short reason why `line`'s first move has `verdict`.
    fn deep(self, color: Color, verdict: Verdict, line: &[Column]) -> String {
        let column = self.wording.column(line[0]);
        let admission = match verdict {
            Verdict::Estimate(_) => format!("The coach prefers {column}, but cannot prove it."),
            Verdict::Win { .. } => {
                format!("The coach knows no short reason why {column} would have won.")
            }
            _ => format!("The coach knows no short reason why {column} {}.", verdict.word()),
        };
        let play = if verdict.moves().is_some() { "Best play" } else { "A likely line" };
        if line.len() < 2 {
            return admission;
        }
        let written = self.wording.turns(color, &line[..line.len().min(WRITTEN)]);
        format!("{admission} {play} begins {written}.")
    }
}
