//! The few things most worth typing now.

use c4_core::Status;
use c4_core::notation::Numbering;
use c4_play::words::{ColumnRange, LOOKING_FOR_HINT};
use c4_play::{Connection, ModeView, Origin, Pending, Phase, Stage, View};

use super::scene::Scene;

/// In a game between two computers.
pub(super) const HOW_TO_PAUSE: &str = "Type pause to hold the game, or quit.";

/// Such as `Red's turn (X). Type a column (1-7), undo, hint, help or quit`.
pub(super) fn prompt(scene @ Scene { view, style, numbering, .. }: Scene) -> String {
    let is_asked = view
        .exercise()
        .is_some_and(|exercise| matches!(exercise.phase, Phase::Asking | Phase::Replied(_)));
    let has_turns = view.is_at_game() || view.analysis().is_some() || is_asked;
    if let Some(opening) = scene.opening() {
        format!("{opening} {}", choices(view, numbering))
    } else if has_turns && matches!(view.status, Status::Playing(_)) {
        format!("{}. {}", style.status(view.status), choices(view, numbering))
    } else {
        choices(view, numbering)
    }
}

/// For a prompt that is always there: the work that the player waits for, or else [`prompt`].
/// It begins with the clocks.
pub(super) fn standing_prompt(scene: Scene) -> String {
    let clocks = scene.clocks().filter(|_| scene.view.is_at_game());
    clocks.map(|clocks| clocks + " ").unwrap_or_default() + &work_or_prompt(scene)
}

fn work_or_prompt(scene: Scene) -> String {
    let view = scene.view;
    match (&view.mode, view.status) {
        (ModeView::Game(game), Status::Playing(color)) if game.thinking => {
            let thinking = format!("{} is thinking...", scene.style.tint(color, color));
            if view.can.pause { format!("{thinking} {HOW_TO_PAUSE}") } else { thinking }
        }
        (ModeView::Review(open), _) if open.review.is_none() => {
            format!("Reviewing... {:.0}%", open.progress * 100.0)
        }
        (ModeView::Review(open), _) if matches!(open.stage, Stage::Tried(_, Pending::Working)) => {
            "Checking...".to_owned()
        }
        (ModeView::Exercise(exercise), _) if matches!(exercise.phase, Phase::Judging(_)) => {
            "Checking...".to_owned()
        }
        (ModeView::Exercise(exercise), _) if exercise.phase == Phase::Preparing => {
            "Preparing...".to_owned()
        }
        _ if view.hint == Some(Pending::Working) => format!("{LOOKING_FOR_HINT}..."),
        _ => prompt(scene) + ".",
    }
}

fn choices(view: &View, numbering: Numbering) -> String {
    let ColumnRange { first, last } = ColumnRange::of(view.game.rules(), numbering);
    let column = format!("a column ({first}-{last})");
    let columns = format!("columns ({first}-{last})");
    let (can, over, online) = (view.can, view.status.is_over(), view.online.as_ref());
    let asked = online.is_some_and(|online| online.question().is_some());
    let cut_off = online.is_some_and(|online| matches!(online.connection, Connection::Closed(_)));
    let choices = match &view.mode {
        _ if asked => vec![("yes", true), ("no", true)],
        ModeView::Game(game) if game.caution.is_some() => {
            vec![("yes", true), ("no", true), (column.as_str(), true)]
        }
        ModeView::Review(open) => vec![
            (column.as_str(), can.play),
            ("try", !can.play && open.next_mistake().is_some()),
            ("try (the next mistake)", can.play && open.next_mistake() != Some(open.number)),
            ("why", !can.play && open.stage == Stage::Looking && open.is_at_mistake()),
            ("next", !can.play && open.number < open.last),
            ("back", !can.play && open.number > open.start),
            ("on (to play on)", can.play_on),
            ("close", true),
        ],
        ModeView::Progress(_) => vec![("next (to take that step)", true), ("close", true)],
        ModeView::Analysis(study) => vec![
            (columns.as_str(), can.play),
            ("back", can.undo),
            ("forward", can.redo),
            ("lines", study.lines.lines().len() > 1),
            ("openings", can.explorer && !view.switches.explorer),
            ("setup", view.game.moves().is_empty()),
        ],
        ModeView::Setup(setup) => {
            vec![
                ("red 4", true),
                ("yellow 4", true),
                ("remove 4", true),
                ("done", setup.error.is_none()),
            ]
        }
        ModeView::Exercise(exercise) if let Some(wrong) = exercise.phase.wrong() => vec![
            ("a column to play in its place", true),
            ("undo", true),
            ("hint", true),
            ("why", wrong.shown < wrong.refutation().len()),
        ],
        ModeView::Exercise(exercise) => vec![
            (column.as_str(), can.play),
            ("hint", can.hint),
            ("next", matches!(exercise.phase, Phase::Reading | Phase::Solved(_))),
            ("easier, harder", exercise.other_difficulties().is_some()),
        ],
        ModeView::Game(game) => vec![
            (column.as_str(), can.play),
            ("swap (to take red)", can.take_red),
            ("claim", can.claim),
            ("claim draw", can.claim),
            ("withdraw", can.withdraw),
            ("rematch", over && can.rematch),
            ("review", over && can.review || game.origin == Some(Origin::Review)),
            ("close (to the analysis)", game.origin == Some(Origin::Analysis)),
            ("go", game.paused && can.pause),
            ("undo", can.undo),
            ("hint", can.hint),
            ("draw", can.offer_draw),
            ("abort", can.abort),
            ("resign", can.resign && !can.abort),
            ("leave (to play on here)", cut_off),
        ],
    };
    let choices =
        choices.into_iter().filter(|&(_, open)| open).map(|(name, _)| format!("{name}, "));
    format!("Type {}help or quit", choices.collect::<String>())
}
