//! Descriptions of the pictures that are worth keeping between frames.

use c4_core::Color;
use tiny_skia::{Path, PathBuilder};

use super::icons::{self, stroked};
use super::sprite::Sprite;
use super::{Icon, Weight, discs, graph};
use crate::theme::Rgb;

/// With a size, all that is needed to draw a sprite, and so its key in the cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// A disc, with or without the mark that tells it from the other colour.
    Disc {
        color: Color,
        marked: bool,
    },
    /// A square of the board's face, with its hole.
    Tile(Rgb),
    /// A flat circle that fills a hole.
    Spot(Rgb),
    /// A line around a hole.
    Ring(Rgb),
    /// A ring that shines.
    Halo(Rgb),
    /// A line through this many cells in a row, from the middle of the first to that of the last.
    Stroke {
        cells: usize,
        /// Whether it goes down to the right.
        falls: bool,
        color: Rgb,
    },
    /// A square of black and clear modules, row by row.
    Modules(Vec<bool>),
    /// A board in miniature: its cells row by row from the top, `cols` to a row, with the colour
    /// of those that are empty.
    Miniature {
        cols: usize,
        cells: Vec<Option<Color>>,
        hole: Rgb,
    },
    Icon(Icon, Rgb),
    /// One line of text, `quarters` quarter-pixels to the em.
    Text {
        text: String,
        weight: Weight,
        quarters: u32,
        color: Rgb,
    },
    /// Red's advantage move by move, from −127 to 127, with the colour of the line.
    Graph(Vec<i8>, Rgb),
    /// A line from left to right through these heights, from 0 to 255.
    Curve(Vec<u8>, Rgb),
}

impl Art {
    pub(super) fn draw(&self, width: u32, height: u32) -> Sprite {
        match *self {
            Self::Disc { color, marked } => discs::disc(width, height, color, marked),
            Self::Tile(face) => discs::tile(width, height, face),
            Self::Spot(color) => discs::spot(width, height, color),
            Self::Ring(color) => discs::ring(width, height, color, 0.0),
            Self::Halo(color) => discs::ring(width, height, color, 0.55),
            Self::Stroke { cells, falls, color } => {
                Sprite::from_path(width, height, stroke(width, height, cells, falls), color)
            }
            Self::Modules(ref dark) => {
                let side = dark.len().isqrt() as u32;
                Sprite::from_fn(width, height, |x, y| {
                    let index = y * side / height * side + x * side / width;
                    (Rgb::BLACK, f32::from(dark[index as usize]))
                })
            }
            Self::Miniature { cols, ref cells, hole } => {
                discs::miniature(width, height, cols, cells, hole)
            }
            Self::Icon(icon, color) => {
                Sprite::from_path(width, height, icons::path(icon, width), color)
            }
            Self::Text { ref text, weight, quarters, color } => {
                let path = weight.path(text, quarters as f32 / 4.0, height as f32);
                Sprite::from_path(width, height, path, color)
            }
            Self::Graph(ref points, line) => graph::draw(width, height, points, line),
            Self::Curve(ref points, color) => {
                Sprite::from_path(width, height, graph::curve(width, height, points), color)
            }
        }
    }
}

fn stroke(width: u32, height: u32, cells: usize, falls: bool) -> Option<Path> {
    let half_cell = width.max(height) as f32 / cells as f32 / 2.0;
    let (top, bottom) = (half_cell, height as f32 - half_cell);
    let mut pen = PathBuilder::new();
    pen.move_to(half_cell, if falls { top } else { bottom });
    pen.line_to(width as f32 - half_cell, if falls { bottom } else { top });
    stroked(pen, (0.16 * half_cell).max(2.0))
}
