//! The progress page, as text.

use c4_play::Report;
use c4_play::present::progress::{self, Chart};
use console::{Alignment, measure_text_width, pad_str};

use crate::render::Style;
use crate::wrap::{Size, WIDEST};

/// The rows of a chart.
const HEIGHT: usize = 4;
/// The width of the labels on its left.
const MARGIN: usize = 5;
/// That of each of two blocks side by side.
const HALF: usize = WIDEST / 2;

/// The charts, the faults, how all else stands, and the next step, with no line break at the end.
pub(crate) fn progress(report: &Report, style: Style) -> String {
    let bold = |text: &str| style.paint(anstyle::Style::new().bold(), text);
    let charts = progress::charts(report).map(|it| {
        let bars = if style == Style::Plain { Vec::new() } else { bars(&it, style) };
        [vec![bold(&it.title), it.caption], bars].concat()
    });
    let mut faults = vec![bold(&progress::faults_heading(report))];
    faults
        .extend(report.faults.iter().map(|(kind, count)| format!("{count:>4}  {}", kind.title())));
    let standings = progress::standings(report);
    let standings = standings.iter().map(|(name, state)| format!("{name}: {state}")).collect();
    let next = format!("{} {}", bold("Next step:"), report.next.text);
    [pair(charts, style), pair([faults, standings], style), next].join("\n\n")
}

/// Two blocks side by side, or where they do not fit so, one under the other.
fn pair([left, right]: [Vec<String>; 2], style: Style) -> String {
    let width = |block: &[String]| block.iter().map(|line| measure_text_width(line)).max();
    let margin = width(&left).map_or(HALF, |width| HALF.max(width + 2));
    if style == Style::Plain || margin + width(&right).unwrap_or(0) > Size::now().text_width() {
        return [left, right].map(|block| block.join("\n")).join("\n\n");
    }
    let line = |row| {
        let [left, right] = [&left, &right].map(|block| block.get(row).map_or("", String::as_str));
        format!("{}{right}", pad_str(left, margin, Alignment::Left, None)).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n")
}

/// The rows of `chart` from the top, or none if it has no points.
fn bars(Chart { points, range: [low, high], .. }: &Chart, style: Style) -> Vec<String> {
    let Some(last) = points.len().checked_sub(1) else { return Vec::new() };
    let fills: &[char] = match style {
        Style::Color => &[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'],
        _ => &[' ', '.', ':', '#'],
    };
    let (width, full) = (HALF - MARGIN - 3, fills.len() - 1);
    let row = |row: usize| {
        let bar = |place: usize| {
            let point = points[(place * last + width / 2) / (width - 1)];
            let height = ((point * (HEIGHT * full) as f32).round() as usize).max(1);
            fills[height.saturating_sub(row * full).min(full)]
        };
        let label = match row {
            0 => low,
            _ if row == HEIGHT - 1 => high,
            _ => "",
        };
        format!("{label:>0$} {1}", MARGIN - 1, (0..width).map(bar).collect::<String>())
    };
    (0..HEIGHT).rev().map(row).collect()
}
