//! What the coach draws on the board: threats, lines, and moves that have not been played.

use c4_ai::coach::{Diagram, Explanation, Hint};
use c4_core::{Cell, Color, Column, Position, Threat, WinningLine};

use super::banner::Viewer;
use super::control::Icon;
use crate::seat::Seats;
use crate::session::{ExerciseView, ModeView, Pending, Phase, ReviewView, Stage, View};

/// One thing to draw. Each lies over those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A disc that steps aside, since the story is of another move.
    SetAside(Cell),
    /// A line that would be made.
    Line(WinningLine),
    /// A cell that this side is sure to get.
    Claimed(Cell, Color),
    /// A threat that a sentence speaks of.
    WinningCell(Threat),
    /// The threats in one cell, while all are shown: one side's, or both sides'.
    Threats(Vec<Threat>),
    /// A move that has not been played, and its number in its line.
    Counter(Cell, Color, usize),
    /// A cell of the line on which those moves end.
    Shining(Cell),
    /// Where a disc should go, or should have gone. It has an icon unless another mark is there.
    Recommended(Cell, Option<Icon>),
    /// A cell that a lesson or a rule of thumb speaks of.
    Pointed(Cell),
    /// The number of each row, since the coach speaks of rows.
    RowNumbers,
}

/// The disc that the player here is to drop.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// Its colour.
    pub color: Color,
    /// Whether to show where it would land. After a wrong try, the board is not the one to which
    /// it would be added.
    pub shows_landing: bool,
}

/// That disc, if there is anything to aim, now or on the player's next turn.
pub fn aim(view: &View) -> Option<Aim> {
    let to_move = view.game.position().to_move();
    let (color, shows_landing) = match &view.mode {
        ModeView::Game(_) if !view.seats.has_human() || view.status.is_over() => return None,
        ModeView::Game(_) if view.can.play => (to_move?, true),
        ModeView::Game(_) if view.seats == Seats::REMOTE => return None,
        ModeView::Game(_) => (view.seats.lone_human().or(to_move)?, true),
        ModeView::Review(open) => {
            (open.current().filter(|_| open.stage.is_trying())?.color(), false)
        }
        ModeView::Analysis(_) => (to_move?, true),
        ModeView::Progress(_) => return None,
        ModeView::Setup(setup) => (setup.brush?, true),
        ModeView::Exercise(task) => {
            (task.color.filter(|_| view.can.play)?, task.phase.wrong().is_none())
        }
    };
    Some(Aim { color, shows_landing })
}

/// All the marks on the board of `view`.
pub fn marks(view: &View, viewer: Viewer) -> Vec<Mark> {
    let mut marks = Marks { position: view.game.position(), list: Vec::new() };
    marks.aids(view, viewer);
    match &view.mode {
        ModeView::Game(game) if let Some(caution) = game.caution => {
            let threat = caution.threat();
            marks.list.extend([Mark::Line(threat.line()), Mark::WinningCell(threat)]);
        }
        // A hint is about the next move, and its marks would be taken for part of these.
        ModeView::Review(open)
            if !viewer.shows_line && view.threats.is_none() && view.hint.is_none() =>
        {
            marks.review(open);
        }
        ModeView::Exercise(task) => marks.exercise(task),
        _ => {}
    }
    marks.list
}

struct Marks<'a> {
    /// The board shown.
    position: &'a Position,
    list: Vec<Mark>,
}

impl Marks<'_> {
    /// The hint with its reason, or else the threats; and the best line.
    fn aids(&mut self, view: &View, viewer: Viewer) {
        let hint = view.hint.as_ref().and_then(Pending::ready);
        let explanation = hint.and_then(Hint::explanation);
        match (explanation, &view.threats) {
            (Some(explanation), _) => self.explanation(explanation),
            (None, Some(threats)) if !viewer.shows_line && view.play().caution.is_none() => {
                let by_cell = threats.chunk_by(|one, other| one.cell() == other.cell());
                self.list.extend(by_cell.map(|sharers| Mark::Threats(sharers.to_vec())));
            }
            _ => {}
        }
        if let Some(cell) = hint.and_then(|hint| self.position.landing(hint.column())) {
            self.recommend(cell, Icon::Hint, explanation);
        }
        let analysis = view.verdicts.as_ref().and_then(|found| found.analysis.as_ref());
        if let Some(analysis) = analysis.filter(|_| viewer.shows_line) {
            let end = self.counters(self.position.clone(), analysis.best_line());
            self.list.extend(end.winning_cells().into_iter().map(Mark::Shining));
        }
    }

    fn review(&mut self, open: &ReviewView) {
        if let Some(explanation) = open.explanation() {
            self.explanation(explanation);
        }
        if let (Stage::Looking, Some(review), Some(judged)) =
            (&open.stage, &open.review, open.current())
            && let Some(before) = review.position_before(open.number)
            && open.shows_better_moves()
        {
            for cell in judged.best().iter().filter_map(|&column| before.landing(column)) {
                self.recommend(cell, Icon::Check, open.explanation());
            }
        }
        if let Some(diagram) = open.unfolding().filter(|_| !self.position.status().is_over()) {
            self.outlook(self.position, diagram);
        }
    }

    fn exercise(&mut self, task: &ExerciseView) {
        let remark = match &task.phase {
            Phase::Wrong(wrong) if wrong.shown == 1 => Some(&wrong.remark),
            Phase::Solved(remark) if !self.position.status().is_over() => Some(remark),
            _ => None,
        };
        if let Some(explanation) = remark.and_then(|remark| remark.explanation()) {
            self.explanation(explanation);
        } else {
            self.list.extend(task.marks.iter().copied().map(Mark::Pointed));
            self.list.push(Mark::RowNumbers);
        }
        if let Some(cell) = task.answer.and_then(|column| self.position.landing(column)) {
            self.recommend(cell, Icon::Hint, None);
        }
    }

    /// What `explanation` speaks of. The board shows its start, or that after one move.
    fn explanation(&mut self, explanation: &Explanation) {
        let (shown, start, diagram) = (self.position, explanation.start(), explanation.diagram());
        let (from, moves) = match diagram.moves() {
            [first, rest @ ..] if start.after(*first).as_ref() == Ok(shown) => (shown, rest),
            [] => (start, &[][..]),
            moves => {
                let differs = |&cell: &Cell| shown.get(cell) != start.get(cell);
                self.list.extend(shown.rules().all_cells().filter(differs).map(Mark::SetAside));
                (start, moves)
            }
        };
        self.outlook(diagram.position(), diagram);
        self.counters(from.clone(), moves);
    }

    /// The lines of `diagram`, and those of its cells that are still empty in `position`.
    fn outlook(&mut self, position: &Position, diagram: &Diagram) {
        let is_empty = |cell| position.get(cell).is_none();
        self.list.extend(diagram.lines().iter().copied().map(Mark::Line));
        let claimed = diagram.claimed().iter().filter(|&&cell| is_empty(cell));
        self.list.extend(claimed.map(|&cell| Mark::Claimed(cell, diagram.color())));
        // Where both sides have a threat in one cell, the first is the one that counts.
        let threats = diagram.threats().iter().rev().filter(|threat| is_empty(threat.cell()));
        self.list.extend(threats.copied().map(Mark::WinningCell));
        let cells = diagram.cells().iter().filter(|&&cell| is_empty(cell));
        self.list.extend(cells.copied().map(Mark::Pointed));
        self.list.push(Mark::RowNumbers);
    }

    /// Gives the position after `moves`.
    fn counters(&mut self, mut position: Position, moves: &[Column]) -> Position {
        for (number, &column) in (1..).zip(moves) {
            let (Some(color), Ok(cell)) = (position.to_move(), position.play(column)) else {
                break;
            };
            self.list.push(Mark::Counter(cell, color, number));
        }
        position
    }

    fn recommend(&mut self, cell: Cell, icon: Icon, explanation: Option<&Explanation>) {
        let is_marked = explanation.map(Explanation::diagram).is_some_and(|diagram| {
            diagram.position().get(cell).is_some()
                || diagram.claimed().contains(&cell)
                || diagram.threats().iter().any(|threat| threat.cell() == cell)
        });
        self.list.push(Mark::Recommended(cell, (!is_marked).then_some(icon)));
    }
}
