//! How the player is getting on, and what to do next.

use c4_play::present::{Control, Icon, Tone, progress};
use c4_play::{Input, Report, Weakness};

use super::context::Context;
use crate::worker::frame::{Part, Row, Screen};

pub(super) fn screen(context: Context, report: &Report, screen: Screen) -> Screen {
    let row = |&(kind, count): &(Weakness, u32)| Row {
        label: kind.title().into(),
        tone: Tone::Plain,
        cells: vec![count.to_string()],
    };
    let rows: Vec<_> = report.faults.iter().map(row).collect();
    let table = Some(rows).filter(|rows| !rows.is_empty());
    let table = table.map(|rows| Part::Table { label: "Kind", head: vec!["Times".into()], rows });
    let standings = progress::standings(report).into_iter();
    let mut parts = Vec::from(progress::charts(report).map(Part::Chart));
    parts.extend([
        Part::titled(progress::faults_heading(report), Vec::from_iter(table)),
        Part::card(standings.map(|(name, state)| Part::text(format!("{name}: {state}"))).collect()),
        Part::Buttons { buttons: context.controls(progress::tools()) },
    ]);
    let corner = context.controls([Control::tool("Close", Icon::Close, Input::Close)]);
    Screen { title: progress::TITLE.into(), corner, board: None, parts, ..screen }
}
