//! The analysis board, and its lines.

use c4_core::Variations;
use c4_play::present::analysis;
use c4_play::words::{BOTH_SIDES, line_name};

use super::context::Context;
use crate::worker::frame::{Counter, Part, Screen};

pub(super) fn screen(context: Context, lines: &Variations, screen: Screen) -> Screen {
    let [tools @ .., play_on] = analysis::board_tools(context.view);
    let [set_up, _, paste] = analysis::position_tools();
    let mut list: Vec<_> =
        (0..lines.lines().len()).filter_map(|it| line(context, lines, it)).collect();
    match lines.lines().len() {
        _ if list.is_empty() => list.push(Part::aside(BOTH_SIDES)),
        1 => {}
        _ => list.push(Part::Buttons { buttons: context.controls(analysis::line_tools(lines)) }),
    }
    let buttons = context.controls([set_up, paste, play_on]);
    let parts = vec![Part::card(list), Part::Buttons { buttons }];
    Screen { title: "Analysis".into(), parts, tools: context.controls(tools), ..screen }
}

/// The moves of a line that no line above it has, if there are any.
fn line(context: Context, lines: &Variations, line: usize) -> Option<Part> {
    let own = lines.shared(line)..lines.lines().nth(line)?.len();
    let moves = own.map(|index| analysis::listed(lines, line, index)).map(|listed| Counter {
        is_hollow: !listed.is_current,
        is_shown: listed.is_shown,
        ..context.counter(listed.number, listed.column, Some(listed.input.into()))
    });
    let moves: Vec<_> = moves.collect();
    (!moves.is_empty()).then(|| Part::Moves { label: line_name(lines, line), moves })
}
