//! What to draw while an explanation is read.

use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, Position, Threat, WinningLine};

use super::best_play::after;
use super::idea::Idea;
use super::pattern::Pattern;
use super::plan::Plan;
use super::story::Story;
use crate::coach::wording::Wording;
use crate::tactics::mover;

/// The cells and lines that an [`Explanation`](super::Explanation) speaks of.
///
/// They belong to [`position`](Self::position), which lies a few [`moves`](Self::moves) after the
/// explanation's start and need not have arisen in the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    moves: Vec<Column>,
    position: Position,
    color: Color,
    threats: Vec<Threat>,
    claimed: Vec<Cell>,
    cells: Vec<Cell>,
    lines: Vec<WinningLine>,
}

impl Diagram {
    pub(super) fn of(start: &Position, story: &Story, is_hint: bool) -> Self {
        match *story {
            Story::MissedWin(threat) | Story::Wins(threat) | Story::Blocks(threat) => {
                Self::of_threats(start, Vec::new(), threat.color(), vec![threat])
            }
            Story::LeftOpen(column, threat) => {
                Self::of_threats(start, vec![column], threat.color(), vec![threat])
            }
            Story::PlayedUnder(threat) | Story::Spoiled(threat) => {
                Self::of_threats(start, vec![threat.cell().column()], threat.color(), vec![threat])
            }
            Story::Allowed(column, ref plan) | Story::Averts(column, ref plan) => {
                Self::of_plan(start, [vec![column], plan.moves()].concat(), plan)
            }
            Story::Missed(ref plan) | Story::Begins(ref plan) => {
                Self::of_plan(start, plan.moves(), plan)
            }
            Story::Idea(ref idea) => Self::of_idea(start, idea.moves(is_hint), idea),
            Story::Deep(_) => Self::of_threats(start, Vec::new(), mover(start), Vec::new()),
        }
    }

    fn of_threats(
        start: &Position,
        moves: Vec<Column>,
        color: Color,
        threats: Vec<Threat>,
    ) -> Self {
        let own = threats.iter().filter(|threat| threat.color() == color);
        let lines = own.map(|threat| threat.line()).collect();
        let (claimed, cells) = Default::default();
        Self { position: after(start, &moves), moves, color, threats, claimed, cells, lines }
    }

    fn of_idea(start: &Position, moves: Vec<Column>, idea: &Idea) -> Self {
        let (color, lines, cells) = match idea {
            Idea::Contested { worth, .. }
            | Idea::Lifts { worth, .. }
            | Idea::Better { worth, .. } => (worth.color, worth.lines.clone(), vec![worth.cell]),
            Idea::Builds { threat, .. } => {
                (threat.color(), vec![threat.line()], vec![threat.cell()])
            }
            Idea::Traps(_) => (mover(start), Vec::new(), Vec::new()),
        };
        Self { lines, cells, ..Self::of_threats(start, moves, color, Vec::new()) }
    }

    fn of_plan(start: &Position, moves: Vec<Column>, plan: &Plan) -> Self {
        let mut diagram = Self::of_threats(start, moves, plan.color, plan.pattern.threats());
        if let Pattern::FollowUp(proof) = &plan.pattern {
            diagram.claimed.clone_from(&proof.claimed);
            diagram.lines = proof.line.into_iter().collect();
        }
        diagram
    }

    /// The moves that lead from the explanation's start to [`position`](Self::position).
    #[must_use]
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Which board this is: `Before the move`, `After Red 2, Yellow 6`, or `After 7 moves`.
    #[must_use]
    pub fn caption(&self, numbering: Numbering) -> String {
        match self.moves.len() {
            0 => return "Before the move".to_owned(),
            1..=3 => {}
            many => return format!("After {many} moves"),
        }
        let first = Color::ALL[(self.position.ply() - self.moves.len()) % 2];
        format!("After {}", Wording::new(numbering).turns(first, &self.moves))
    }

    /// The board on which the marks are to be drawn.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side that the [`lines`](Self::lines) and the [`claimed`](Self::claimed) cells belong to.
    #[must_use]
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The winning cells that are spoken of. Each says whose it is.
    #[must_use]
    pub fn threats(&self) -> &[Threat] {
        &self.threats
    }

    /// The empty cells that fall to [`color`](Self::color) if it answers every move in the same
    /// column. Only [`Motif::FollowUp`](super::Motif::FollowUp) has any.
    #[must_use]
    pub fn claimed(&self) -> &[Cell] {
        &self.claimed
    }

    /// The cells that a rule of thumb speaks of. One of the [`moves`](Self::moves) may have filled
    /// them.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The lines of [`color`](Self::color) that those threats and cells are part of.
    #[must_use]
    pub fn lines(&self) -> &[WinningLine] {
        &self.lines
    }
}
