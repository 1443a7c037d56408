//! What a screen says of a view, in each mode.

use c4_ai::coach::Explanation;
use c4_play::explorer::{ExploredMove, LEGEND};
use c4_play::present::{analysis, progress};
use c4_play::words;
use c4_play::{ExerciseView, ModeView, OnlineView, Pending, Phase, ReviewView, Stage, Verdicts};
use console::measure_text_width;

use crate::commands::play::scene::Scene;
use crate::commands::play::study_text;
use crate::{coaching, qr};

/// The columns between the board and the aside.
pub(super) const GUTTER: usize = 3;
/// The latest moves of a game that are named: one by each side.
const MOVES_TOLD: usize = 2;

#[derive(Default)]
pub(super) struct Content {
    pub(super) heading: String,
    /// Empty if there is none to show.
    pub(super) board: String,
    pub(super) aside: Option<Aside>,
    /// The latest moves, which are left out if other text needs their room.
    pub(super) recap: Vec<String>,
    /// The paragraphs under the board.
    pub(super) text: Vec<String>,
}

/// What stands beside the board, if there is room.
pub(super) enum Aside {
    /// Otherwise it is left out.
    Picture(String),
    /// Otherwise it leads the text.
    Table(String),
}

impl Content {
    /// What to show of `scene` on a screen of `width`.
    pub(super) fn of(scene: Scene, width: usize) -> Self {
        let Scene { view, style, numbering, .. } = scene;
        let mut content = Self { board: scene.board(), ..Self::default() };
        match &view.mode {
            // Online, there is no game to speak of until the server has given one.
            ModeView::Game(_) if view.online.as_ref().is_some_and(|online| !online.has_game()) => {
                content.board.clear();
            }
            ModeView::Game(_) => content.add_game(scene),
            ModeView::Review(open) => content.add_review(scene, open, width),
            ModeView::Progress(report) => {
                content.heading = format!("{}.", progress::TITLE);
                content.board.clear();
                content.text.push(coaching::progress(report, style));
            }
            ModeView::Analysis(study) => {
                content.heading = study_text::analysis_heading(study);
                content.text.push(study_text::place(&study.lines, numbering));
                content.text.extend(study_text::comment(study));
                content.text.extend(view.status.is_over().then(|| style.status(view.status)));
            }
            ModeView::Setup(setup) => {
                content.heading = "Setting up a position.".to_owned();
                content.text.push(study_text::setup_state(setup, view));
            }
            ModeView::Exercise(exercise) => content.add_exercise(scene, exercise),
        }
        content.text.extend(scene.hint());
        if let Some(moves) = &view.explorer {
            content.add_explorer(scene, moves.ready());
        } else {
            view.verdicts.iter().for_each(|verdicts| content.add_verdicts(scene, verdicts));
            content.text.extend(scene.threats());
        }
        if view.exercise().is_none() && !matches!(content.aside, Some(Aside::Table(_))) {
            let drawn =
                |reason: &Explanation| coaching::narrow_diagram(reason.diagram(), style, numbering);
            content.aside = scene.reason().and_then(drawn).map(Aside::Picture).or(content.aside);
        }
        if let Some(online) = &view.online {
            content.add_connection(scene, online);
        }
        content
    }

    fn add_game(&mut self, scene: Scene) {
        let view = scene.view;
        self.heading = scene.introduction();
        let mut game = view.game.clone();
        while self.recap.len() < MOVES_TOLD
            && let Some(cell) = game.last_cell()
            && let Some(color) = game.position().get(cell)
            && game.undo().is_some()
        {
            self.recap.insert(0, scene.played(color, cell));
        }
        if view.status.is_over() {
            self.text.push(scene.result());
            self.text.extend((view.tally.games() > 0).then(|| scene.tally()));
            self.text.extend(scene.rating());
            self.text.extend(scene.offer());
        }
        self.text.extend(view.play().caution.map(|caution| caution.question(scene.numbering)));
    }

    fn add_review(&mut self, scene: Scene, open: &ReviewView, width: usize) {
        self.heading = format!("Review. {}", scene.players());
        let Some(review) = &open.review else { return };
        let room = room_beside(&self.board, width);
        let graph = coaching::small_graph(review, scene.style, open.number, room);
        self.aside = Some(Aside::Picture(graph));
        self.text.push(match open.current() {
            Some(judged) => scene.comment(open, judged),
            None => "The start.".to_owned(),
        });
        if let Stage::Tried(_, Pending::Ready(attempt)) = &open.stage {
            self.text.push(attempt.describe(scene.wording()));
        }
    }

    fn add_exercise(&mut self, scene: Scene, exercise: &ExerciseView) {
        self.heading = study_text::exercise_heading(exercise);
        let drawn = |reason: &Explanation| {
            coaching::diagram(reason.diagram(), scene.style, scene.numbering)
        };
        match scene.reason().and_then(drawn) {
            Some(diagram) => self.board = diagram,
            None if exercise.has_board() => {
                let legend = study_text::legend(exercise, scene.style);
                self.aside = legend.map(|legend| Aside::Table(legend.replace(". ", ".\n")));
            }
            None => self.board.clear(),
        }
        if exercise.phase != Phase::Preparing {
            self.text.push(scene.exercise_words(exercise));
        }
    }

    fn add_explorer(&mut self, scene: Scene, moves: Option<&Vec<ExploredMove>>) {
        let Scene { view, style, numbering, .. } = scene;
        let words = analysis::opening_words(view, numbering).unwrap_or_default();
        self.text.push(format!("{}. {words}", analysis::opening_title(view)));
        if let Some(moves) = moves.filter(|moves| !moves.is_empty()) {
            self.aside = Some(Aside::Table(coaching::explorer(moves, style, numbering, false)));
            self.text.push(LEGEND.to_owned());
        }
    }

    fn add_verdicts(&mut self, scene: Scene, verdicts: &Verdicts) {
        let Scene { view, style, numbering, .. } = scene;
        let line = |column| match verdicts.columns.get(&column) {
            Some(&verdict) => coaching::verdict_line(column, verdict, style, numbering),
            None => words::verdict(column, "...", numbering),
        };
        let lines: Vec<_> = view.game.position().legal_columns().iter().map(line).collect();
        if !lines.is_empty() {
            self.aside = Some(Aside::Table(lines.join("\n")));
        }
        let analysis = verdicts.analysis.as_ref();
        self.text.extend(analysis.map(|analysis| coaching::conclusion(analysis, scene.wording())));
    }

    fn add_connection(&mut self, scene: Scene, online: &OnlineView) {
        self.text.extend(online.summary().map(|summary| summary + "."));
        self.text.extend(online.countdown().map(|wait| wait + "."));
        let Some(link) = online.link() else { return };
        // Each address has a line to itself, to be copied.
        self.text.push(format!("Your friend opens this in a browser:\n  {link}"));
        self.text.push(format!("or runs:\n  c4 --join {}", online.invitation()));
        let others = online.invitations.iter().skip(1);
        self.text.extend(others.map(|other| format!("or, on another network:\n  {other}")));
        self.aside = qr::code(&link, scene.style).map(Aside::Picture);
    }
}

/// The columns that an aside can have on a screen of `width`.
pub(super) fn room_beside(board: &str, width: usize) -> usize {
    width.saturating_sub(width_of(board) + GUTTER)
}

pub(super) fn width_of(block: &str) -> usize {
    block.lines().map(measure_text_width).max().unwrap_or(0)
}
