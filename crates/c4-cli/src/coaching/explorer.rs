//! The opening explorer's moves, as a table.

use c4_core::notation::Numbering;
use c4_play::course::openings::NamedOpening;
use c4_play::explorer::{ExploredMove, HEADINGS};
use console::{Alignment, measure_text_width, pad_str};

use crate::render::Style;

/// A row for each of `moves`, with the opening that it leads to if the table `is_wide`.
pub(crate) fn explorer(
    moves: &[ExploredMove],
    style: Style,
    numbering: Numbering,
    is_wide: bool,
) -> String {
    let name =
        |explored: &ExploredMove| explored.opening.filter(|_| is_wide).map(NamedOpening::name);
    let rows: Vec<_> =
        moves.iter().map(|it| (it.cells(numbering), name(it).unwrap_or(""))).collect();
    let width = |column: usize| {
        let widths = rows.iter().map(|(cells, _)| measure_text_width(&cells[column]));
        widths.fold(HEADINGS[column].len(), usize::max)
    };
    let line = |(cells, name): &([String; HEADINGS.len()], &str)| {
        let cell = |(column, cell): (usize, &String)| match style {
            Style::Plain => format!("{}: {cell}. ", HEADINGS[column]),
            _ => pad_str(cell, width(column) + 2, Alignment::Left, None).into_owned(),
        };
        (cells.iter().enumerate().map(cell).collect::<String>() + name).trim_end().to_owned()
    };
    let bold = anstyle::Style::new().bold();
    let heading = style.paint(bold, line(&(HEADINGS.map(str::to_owned), "")));
    let heading = Some(heading).filter(|_| style != Style::Plain);
    heading.into_iter().chain(rows.iter().map(line)).collect::<Vec<_>>().join("\n")
}
