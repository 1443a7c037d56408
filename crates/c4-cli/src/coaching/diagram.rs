//! The board that an explanation speaks of, with its marks and numbered rows.

use std::ops::RangeInclusive;

use c4_ai::coach::Diagram;
use c4_core::Cell;
use c4_core::notation::Numbering;

use crate::render::Style;

const THREAT: char = '*';
/// A threat of the side that the explanation is not about.
const RIVAL_THREAT: char = '!';
const CLAIMED: char = '+';
const POINTED: char = '#';
/// So many moves are numbered on the board. The caption lists fewer, and more need two digits.
const NUMBERED: RangeInclusive<usize> = 4..=9;

/// The board with its caption and legend beside it, and no line break at the end. There is none if
/// nothing is marked, or in a style without art.
pub(crate) fn diagram(diagram: &Diagram, style: Style, numbering: Numbering) -> Option<String> {
    let (mut lines, legend) = parts(diagram, style, numbering)?;
    lines.resize(lines.len().max(HEAD + legend.len()), String::new());
    for (line, key) in lines[HEAD..].iter_mut().zip(legend) {
        *line += &format!("  {key}");
    }
    Some(lines.join("\n"))
}

/// The same with the legend under the board.
pub(crate) fn narrow_diagram(
    diagram: &Diagram,
    style: Style,
    numbering: Numbering,
) -> Option<String> {
    let (lines, legend) = parts(diagram, style, numbering)?;
    Some([lines, legend].concat().join("\n"))
}

/// The lines above the board's.
const HEAD: usize = 2;

fn parts(
    diagram: &Diagram,
    style: Style,
    numbering: Numbering,
) -> Option<(Vec<String>, Vec<String>)> {
    let is_bare =
        diagram.threats().is_empty() && diagram.claimed().is_empty() && diagram.cells().is_empty();
    if style == Style::Plain || is_bare {
        return None;
    }
    let rules = diagram.position().rules();
    let numbers: String =
        rules.columns().map(|column| format!("{:>2} ", numbering.number(column))).collect();
    let mut lines =
        vec![format!("  {}:", diagram.caption(numbering)), format!("     {}", numbers.trim_end())];
    for row in rules.all_rows().rev() {
        let cells: String =
            rules.columns().map(|column| cell(diagram, Cell::new(column, row), style)).collect();
        lines.push(format!(" {row:>2} |{cells}|"));
    }
    Some((lines, legend(diagram, style)))
}

/// Which of the diagram's moves has filled `cell`, if they are numbered.
fn number(diagram: &Diagram, cell: Cell) -> Option<usize> {
    let moves = Some(diagram.moves()).filter(|moves| NUMBERED.contains(&moves.len()))?;
    let discs_above = diagram.position().height(cell.column()).checked_sub(cell.row().number())?;
    let mut last_first =
        (1..=moves.len()).rev().filter(|number| moves[number - 1] == cell.column());
    last_first.nth(discs_above)
}

fn cell(diagram: &Diagram, cell: Cell, style: Style) -> String {
    let color = diagram.color();
    let threatens = |owner| {
        diagram.threats().iter().any(|threat| (threat.cell(), threat.color()) == (cell, owner))
    };
    let symbol = match diagram.position().get(cell) {
        Some(owner) if let Some(number) = number(diagram, cell) => style.tint(owner, number),
        Some(owner) => style.tint(owner, style.disc(owner)),
        None if threatens(color) => style.tint(color, THREAT),
        None if threatens(color.opponent()) => style.tint(color.opponent(), RIVAL_THREAT),
        None if diagram.claimed().contains(&cell) => style.tint(color, CLAIMED),
        None if diagram.cells().contains(&cell) => {
            style.paint(anstyle::Style::new().bold(), POINTED)
        }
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
    if diagram.cells().iter().any(|&cell| diagram.position().get(cell).is_none()) {
        keys.push(format!(" {POINTED}  a marked cell"));
    }
    let first =
        diagram.position().rules().all_cells().find(|&cell| number(diagram, cell) == Some(1));
    if let Some(color) = first.and_then(|cell| diagram.position().get(cell)) {
        keys.push(format!("1-{} the moves in turn, {color} first", diagram.moves().len()));
    }
    keys
}
