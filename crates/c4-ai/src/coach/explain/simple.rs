//! A story in one sentence, for a child. The marks on the board say the rest.

use c4_core::Threat;

use super::plan::Plan;
use super::sentences::idea_teller;
use super::story::Story;
use super::{Explanation, Motif};
use crate::coach::wording::Wording;
use crate::tactics::mover;

pub(super) fn tell(explanation: &Explanation, wording: Wording) -> String {
    let (color, other) = (mover(explanation.start()), mover(explanation.start()).opponent());
    let place = |threat: Threat| wording.column(threat.cell().column());
    let first = |plan: &Plan| wording.column(plan.moves()[0]);
    match explanation.story {
        Story::MissedWin(win) => format!("{color} could have won in {}.", place(win)),
        Story::LeftOpen(_, threat) => format!("{other} can now win in {}.", place(threat)),
        Story::PlayedUnder(_) => format!("{other} can now win on top of that disc."),
        Story::Spoiled(_) => {
            format!("{other} can now block the marked cell, where {color} would win.")
        }
        Story::Allowed(_, ref plan) => {
            format!("Now {other} can play {} and {}.", first(plan), trick(plan))
        }
        Story::Missed(ref plan) => {
            format!("{color} could play {} and {}.", first(plan), trick(plan))
        }
        Story::Idea(ref idea) => idea_teller(explanation, wording).tell_simply(idea),
        Story::Deep(_) => "This is a hard one: even the coach has no short reason.".to_owned(),
        Story::Wins(_) => "It completes the marked line.".to_owned(),
        Story::Blocks(_) => format!("Otherwise {other} wins there."),
        Story::Begins(ref plan) => format!("{color} can then {}.", trick(plan)),
        Story::Averts(_, ref plan) => format!("Otherwise {other} can {}.", trick(plan)),
    }
}

/// What the side of `plan` gets to do.
fn trick(plan: &Plan) -> String {
    let other = plan.color.opponent();
    match plan.motif() {
        Motif::OpenThree | Motif::DoubleThreat => "get two ways to win at once".to_owned(),
        Motif::StackedThreats => "get one winning cell on top of another".to_owned(),
        Motif::ForcingRun => format!("make {other} block until it is too late"),
        Motif::FollowUp => format!("keep playing on top of {other}'s discs"),
        _ => format!("wait until {other} has to play under the marked cell"),
    }
}
