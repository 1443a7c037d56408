//! The board that an explanation speaks of, with its marks and numbered rows.

use c4_ai::coach::Diagram;
use c4_core::Cell;
use c4_core::notation::Numbering;

use crate::render::Style;

const THREAT: char = '*';
/// A threat of the side that the explanation is not about.
const RIVAL_THREAT: char = '!';
const CLAIMED: char = '+';

/// The board with its caption and legend beside it, and no line break at the end. There is none if
/// nothing is marked, or in a style without art.
pub(crate) fn diagram(diagram: &Diagram, style: Style, numbering: Numbering) -> Option<String> {
    if style == Style::Plain || diagram.threats().is_empty() && diagram.claimed().is_empty() {
        return None;
    }
    let rules = diagram.position().rules();
    let numbers: String =
        rules.columns().map(|column| format!("{:>2} ", numbering.number(column))).collect();
    let mut lines =
        vec![format!("  {}:", diagram.caption(numbering)), format!("     {}", numbers.trim_end())];
    let mut legend = legend(diagram, style).into_iter();
    for row in rules.all_rows().rev() {
        let cells: String =
            rules.columns().map(|column| cell(diagram, Cell::new(column, row), style)).collect();
        let key = legend.next().map(|key| format!("  {key}")).unwrap_or_default();
        lines.push(format!(" {row:>2} |{cells}|{key}"));
    }
    lines.extend(legend.map(|key| format!("  {key}")));
    Some(lines.join("\n"))
}

fn cell(diagram: &Diagram, cell: Cell, style: Style) -> String {
    let color = diagram.color();
    let threatens = |owner| {
        diagram.threats().iter().any(|threat| (threat.cell(), threat.color()) == (cell, owner))
    };
    let symbol = match diagram.position().get(cell) {
        Some(owner) => style.tint(owner, style.disc(owner)),
        None if threatens(color) => style.tint(color, THREAT),
        None if threatens(color.opponent()) => style.tint(color.opponent(), RIVAL_THREAT),
        None if diagram.claimed().contains(&cell) => style.tint(color, CLAIMED),
        None => style.paint(anstyle::Style::new().dimmed(), '.'),
    };
    let is_in_line = diagram.lines().iter().any(|line| line.cells().any(|other| other == cell));
    if is_in_line { format!("[{symbol}]") } else { format!(" {symbol} ") }
}

/// What each mark that occurs means.
fn legend(diagram: &Diagram, style: Style) -> Vec<String> {
    let color = diagram.color();
    let mut keys = Vec::new();
    if !diagram.lines().is_empty() {
        keys.push(format!("[ ] {color}'s line"));
    }
    for (owner, mark) in [(color, THREAT), (color.opponent(), RIVAL_THREAT)] {
        if diagram.threats().iter().any(|threat| threat.color() == owner) {
            keys.push(format!(" {}  a threat: {owner} would win here", style.tint(owner, mark)));
        }
    }
    if !diagram.claimed().is_empty() {
        keys.push(format!(" {}  falls to {color}", style.tint(color, CLAIMED)));
    }
    keys
}
