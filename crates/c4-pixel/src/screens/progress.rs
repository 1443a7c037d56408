//! How the player is getting on, and what to do next.

use c4_play::present::progress::{self, Chart, TITLE};
use c4_play::{Input, Report};

use super::{Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::Art;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::page::{content, cut_heading, heading, is_roomy};

#[derive(Debug, Default)]
pub(crate) struct ProgressScreen;

impl Screen for ProgressScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(report) = context.view.report() else { return content(ui) };
        let mut page = content(ui).at_most(800.0, 680.0);
        let (size, tools) =
            if is_roomy(page) && page.w >= 560.0 { (14.0, 44.0) } else { (11.0, 34.0) };
        let title = cut_heading(&mut page);
        let banner = Banner::of(context, context.viewer());
        banner.draw(ui, context, page.cut_top(banner.height(page.w).unwrap_or_default()));
        let footer = page.cut_bottom(tools);
        page = page.inset(0.0, GAP);

        let charts = page.cut_top(0.42 * page.h).columns(2, GAP);
        charts.zip(progress::charts(report)).for_each(|(card, it)| chart(ui, card, &it, size));
        page.cut_top(GAP);
        for (card, draw) in page.columns(2, GAP).zip([faults, standings]) {
            ui.card(card);
            draw(ui, card.inset(size, 0.6 * size), report, size);
        }
        let buttons = progress::tools().map(Button::from);
        ui.buttons(footer, GAP, &buttons);
        heading(ui, title, TITLE, Input::Close.into());
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }

    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        if key == Key::Escape { Some(Input::Close.into()) } else { shortcuts::pages(key) }
    }
}

fn chart(ui: &mut Ui, card: Rect, Chart { title, caption, points, range }: &Chart, size: f32) {
    ui.card(card);
    let (mut inner, muted) =
        (card.inset(size, 0.6 * size), Style::regular(0.9 * size, ui.palette.muted));
    ui.text(inner.cut_top(1.8 * size), title, Style::bold(1.25 * size, ui.palette.text));
    ui.passage(&mut inner, caption, muted);
    if points.is_empty() {
        return;
    }
    inner.cut_top(0.3 * size);
    let mut labels = inner.cut_left(2.8 * size);
    for (mut place, label) in [labels.cut_bottom(size), labels.cut_top(size)].into_iter().zip(range)
    {
        place.cut_right(4.0);
        ui.text(place, label, muted.right());
        ui.panel(Rect::new(inner.x, place.center().y, inner.w, 1.0), 0.0, ui.palette.line);
    }
    let points = points.iter().map(|point| (point * f32::from(u8::MAX)) as u8).collect();
    ui.art(inner.inset(0.0, 0.5 * size - 2.0), Art::Curve(points, ui.palette.focus));
}

/// A bar for each kind of fault.
fn faults(ui: &mut Ui, mut room: Rect, report: &Report, size: f32) {
    ui.passage(&mut room, &progress::faults_heading(report), Style::bold(size, ui.palette.text));
    room.cut_top(0.4 * size);
    let most = report.faults.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let height = (room.h / report.faults.len().max(1) as f32).min(2.0 * size);
    for &(kind, count) in &report.faults {
        let mut row = room.cut_top(height).inset(0.0, 0.06 * height);
        let bar = Rect { w: row.w * count as f32 / most as f32, ..row };
        ui.panel(bar, 4.0, ui.palette.control);
        row = row.inset(5.0, 0.0);
        ui.text(
            row.cut_right(1.6 * size),
            &count.to_string(),
            Style::bold(size, ui.palette.text).right(),
        );
        ui.text(row, kind.title(), Style::regular(0.93 * size, ui.palette.text));
    }
}

/// As many as there is room for.
fn standings(ui: &mut Ui, mut room: Rect, report: &Report, size: f32) {
    let standings = progress::standings(report);
    let count = standings.len().min((room.h / (2.6 * size)) as usize);
    let rows = room.cut_top(room.h.min(3.4 * size * count as f32)).rows(count, 0.0);
    for (row, (name, state)) in rows.zip(&standings) {
        let mut block = row.centered(row.w, 2.5 * size);
        ui.text(block.cut_top(1.3 * size), name, Style::bold(size, ui.palette.text));
        ui.text(block, state, Style::regular(0.93 * size, ui.palette.muted));
    }
}
