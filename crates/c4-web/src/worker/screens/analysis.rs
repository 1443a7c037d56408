//! The analysis board, and its lines.

use c4_play::explorer::{ExploredMove, HEADINGS, LEGEND};
use c4_play::present::{aids, analysis};
use c4_play::words::{BOTH_SIDES, line_name};
use c4_play::{Pending, Study};

use super::context::Context;
use crate::worker::frame::{Counter, Part, Row, Screen};

pub(super) fn screen(context: Context, study: &Study, screen: Screen) -> Screen {
    let lines = &study.lines;
    let [tools @ .., play_on] = analysis::board_tools(context.view);
    let [set_up, _, paste] = analysis::position_tools();
    let mut list: Vec<_> =
        (0..lines.lines().len()).filter_map(|it| line(context, study, it)).collect();
    match lines.lines().len() {
        _ if list.is_empty() => list.push(Part::aside(BOTH_SIDES)),
        1 => {}
        _ => list.push(Part::Buttons { buttons: context.controls(analysis::line_tools(lines)) }),
    }
    let explorer = context.view.explorer.as_ref().map(|moves| explorer(context, moves));
    let rows = [analysis::study_tools(context.view), [set_up, paste, play_on]];
    let [first, last] = rows.map(|controls| Part::Buttons { buttons: context.controls(controls) });
    let parts = [first].into_iter().chain(explorer).chain([Part::card(list), last]).collect();
    Screen { title: analysis::title(study).into(), parts, tools: context.controls(tools), ..screen }
}

fn explorer(context: Context, moves: &Pending<Vec<ExploredMove>>) -> Part {
    let row = |explored: &ExploredMove| {
        let [label, cells @ ..] = explored.cells(context.viewer.numbering);
        Row { label, tone: aids::tone(explored.branch.verdict()), cells: cells.into() }
    };
    let [label, head @ ..] = HEADINGS;
    let rows = moves.ready().into_iter().flatten().map(row).collect();
    let table = Part::Table { label, head: head.map(str::to_owned).into(), rows };
    Part::titled(analysis::opening_title(context.view), vec![table, Part::aside(LEGEND)])
}

/// The moves of a line that no line above it has, if there are any.
fn line(context: Context, study: &Study, line: usize) -> Option<Part> {
    let lines = &study.lines;
    let own = lines.shared(line)..lines.lines().nth(line)?.len();
    let moves = own.map(|index| analysis::listed(study, line, index)).map(|listed| Counter {
        is_hollow: !listed.is_current,
        is_shown: listed.is_shown,
        has_comment: listed.has_comment,
        ..context.counter(listed.number, listed.column, Some(listed.input.into()))
    });
    let moves: Vec<_> = moves.collect();
    (!moves.is_empty()).then(|| Part::Moves { label: line_name(lines, line), moves })
}
