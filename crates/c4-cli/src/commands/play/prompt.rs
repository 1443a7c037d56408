//! The few things most worth typing now.

use c4_core::notation::Numbering;
use c4_play::{Connection, ModeView, Origin, Phase, Stage, View};

use super::command::column_range;

/// Such as `Type a column (1-7), undo, hint, help or quit`.
pub(super) fn prompt(view: &View, numbering: Numbering) -> String {
    let (first, last) = column_range(view.game.rules(), numbering);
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
        ModeView::Analysis(lines) => vec![
            (columns.as_str(), can.play),
            ("back", can.undo),
            ("forward", can.redo),
            ("lines", lines.lines().len() > 1),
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
        ],
        ModeView::Game(game) => vec![
            (column.as_str(), can.play),
            ("rematch", over && can.rematch),
            ("review", over && can.review || game.origin == Some(Origin::Review)),
            ("close (to the analysis)", game.origin == Some(Origin::Analysis)),
            ("go", game.paused && can.pause),
            ("undo", can.undo),
            ("hint", can.hint),
            ("resign", can.resign),
            ("leave (to play on here)", cut_off),
        ],
    };
    let choices =
        choices.into_iter().filter(|&(_, open)| open).map(|(name, _)| format!("{name}, "));
    format!("Type {}help or quit", choices.collect::<String>())
}
