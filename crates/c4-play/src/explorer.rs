//! The opening explorer: what each move of a position is like, and how the player has fared with it.

use c4_ai::coach::Branch;
use c4_core::notation::Numbering;
use c4_core::{Color, Position};

use crate::course::openings::NamedOpening;
use crate::played::{Played, Results};

/// What the explorer tells of each move.
pub const HEADINGS: [&str; 5] = ["Move", "Verdict", "Only", "Trap", "You"];
/// How to read that.
pub const LEGEND: &str = "Only: how often Red / Yellow has just one sound move in the next four \
                          turns. Trap: the natural reply that fails. You: won, drawn and lost.";
const NOTHING: &str = "–";

/// One move in the explorer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExploredMove {
    /// Its verdict, its only moves and its trap.
    pub branch: Branch,
    /// The opening that it leads to, if that has a name.
    pub opening: Option<NamedOpening>,
    /// The player's results in the games that went there, on either side of the board.
    pub results: Results,
}

impl ExploredMove {
    /// Each of the `branches` of `position`, with the results of `games`.
    pub fn all(position: &Position, branches: Vec<Branch>, games: &[Played]) -> Vec<Self> {
        let after = |branch: &Branch| position.after(branch.column()).expect("the move is legal");
        let places: Vec<Position> =
            branches.iter().map(|branch| after(branch).canonical()).collect();
        let explored = |branch: Branch| Self {
            opening: NamedOpening::of(&after(&branch)),
            branch,
            results: Results::default(),
        };
        let mut moves: Vec<Self> = branches.into_iter().map(explored).collect();
        for game in games {
            let reached = game.position_at(position.ply() + 1).map(|reached| reached.canonical());
            for (explored, place) in moves.iter_mut().zip(&places) {
                if reached.as_ref() == Some(place) {
                    explored.results.count(game.outcome());
                }
            }
        }
        moves
    }

    /// The words under each of the [`HEADINGS`].
    pub fn cells(&self, numbering: Numbering) -> [String; HEADINGS.len()] {
        let trap =
            self.branch.trap().map(|(reply, _)| format!("reply {}", numbering.number(reply)));
        [
            numbering.number(self.branch.column()).to_string(),
            self.branch.verdict().to_string(),
            Color::ALL.map(|color| self.branch.only_moves(color).to_string()).join(" / "),
            trap.unwrap_or(NOTHING.to_owned()),
            if self.results.is_empty() { NOTHING.to_owned() } else { self.results.brief() },
        ]
    }
}
