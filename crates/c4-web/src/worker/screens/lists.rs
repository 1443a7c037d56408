//! The lessons, and the kinds of puzzle.

use c4_play::Learner;
use c4_play::present::Icon;
use c4_play::present::menus::{self, Tile};

use super::context::Context;
use crate::worker::frame::{Button, Part, Screen};

pub(super) fn lessons(context: Context, learner: &Learner) -> Screen {
    let parts = vec![
        tiles(context, menus::training_tiles(learner)),
        tiles(context, menus::lesson_tiles(&learner.progress)),
    ];
    context.page(menus::LEARN, menus::ABOUT_LESSONS, parts)
}

pub(super) fn puzzles(context: Context, learner: &Learner) -> Screen {
    let themes = tiles(context, menus::theme_tiles(&learner.progress));
    let parts =
        vec![tiles(context, menus::puzzle_tiles(learner)), Part::aside("One theme"), themes];
    context.page("Puzzles", learner.progress.standing(), parts)
}

fn tiles(context: Context, tiles: impl IntoIterator<Item = Tile>) -> Part {
    let button = |Tile { activity, title, detail, is_main, is_done }| Button {
        icon: is_done.then_some(Icon::Check),
        name: is_done.then(|| format!("{title} {detail} (done)")),
        ..context.button(title, activity).with_detail(detail).main(is_main)
    };
    Part::Tiles { buttons: tiles.into_iter().map(button).collect() }
}
