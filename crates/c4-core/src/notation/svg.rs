//! A picture of the board to share.

use alloc::string::{String, ToString};
use core::fmt;

use crate::{Cell, Color, Game};

/// The side of a cell, in pixels.
const CELL: usize = 64;
const MARGIN: usize = 16;
/// The height of the strips for the status, above, and the column numbers, below.
const STRIP: usize = 36;

/// The game's last position as an SVG image, with its status, last move and winning line.
///
/// Red discs carry a diamond and yellow ones a ring, so that they differ without their colours.
pub fn svg(game: &Game) -> String {
    Svg(game).to_string()
}

struct Svg<'a>(&'a Game);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, status) = (self.0.rules(), self.0.status());
        let (face_width, face_height) =
            (rules.cols() * CELL + MARGIN, rules.rows() * CELL + MARGIN);
        let (width, height) = (face_width + MARGIN, face_height + 2 * STRIP + MARGIN);
        let (left, top) = (MARGIN / 2, STRIP + MARGIN / 2);
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="20" text-anchor="middle">
<title>{rules}: {status}</title>
<rect width="{width}" height="{height}" rx="16" fill="#1a1a2e"/>
<rect x="{left}" y="{top}" width="{face_width}" height="{face_height}" rx="14" fill="#27408b"/>
<text x="{}" y="{}" fill="#f2f4fa" font-weight="bold">{status}</text>"##,
            width / 2,
            STRIP - 6,
        )?;
        rules.all_cells().try_for_each(|cell| self.cell(f, cell))?;
        self.marks(f)?;
        for column in rules.columns() {
            let (x, y) = (MARGIN + column.index() * CELL + CELL / 2, height - MARGIN);
            writeln!(f, r##"<text x="{x}" y="{y}" fill="#b8c0d8">{column}</text>"##)?;
        }
        f.write_str("</svg>")
    }
}

impl Svg<'_> {
    fn centre(&self, cell: Cell) -> (usize, usize) {
        let from_top = self.0.rules().rows() - cell.row().number();
        (
            MARGIN + cell.column().index() * CELL + CELL / 2,
            STRIP + MARGIN + from_top * CELL + CELL / 2,
        )
    }

    fn cell(&self, f: &mut fmt::Formatter<'_>, cell: Cell) -> fmt::Result {
        let (x, y) = self.centre(cell);
        let disc = self.0.position().get(cell);
        let fill = disc.map_or("#1a1a2e", |color| ["#e94560", "#f5c542"][color.index()]);
        writeln!(f, r#"<circle cx="{x}" cy="{y}" r="26" fill="{fill}"/>"#)?;
        match disc {
            Some(Color::Red) => writeln!(
                f,
                r##"<polygon points="{x},{} {},{y} {x},{} {},{y}" fill="none" stroke="#a82640" stroke-width="4"/>"##,
                y - 14,
                x + 14,
                y + 14,
                x - 14
            ),
            Some(Color::Yellow) => ring(f, (x, y), 13, "#b3861a"),
            None => Ok(()),
        }
    }

    /// A ring round each winning disc, and a dot on the last one played.
    fn marks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.0.position().winning_cells() {
            ring(f, self.centre(cell), 27, "#ffffff")?;
        }
        let Some((x, y)) = self.0.last_cell().map(|cell| self.centre(cell)) else { return Ok(()) };
        writeln!(f, r##"<circle cx="{x}" cy="{y}" r="5" fill="#1a1a2e"/>"##)
    }
}

fn ring(f: &mut fmt::Formatter<'_>, (x, y): (usize, usize), r: usize, color: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="{r}" fill="none" stroke="{color}" stroke-width="4"/>"#
    )
}
