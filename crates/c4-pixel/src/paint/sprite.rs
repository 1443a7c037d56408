//! A picture cut into runs, so that its clear parts cost nothing and its solid parts are copied.

use std::ops::Range;

use tiny_skia::{FillRule, Mask, Path, Transform};

use super::ink::ink;
use crate::theme::Rgb;

#[derive(Debug, Default)]
pub(super) struct Sprite {
    inks: Vec<u32>,
    runs: Vec<Run>,
    /// The runs of each row.
    rows: Vec<Range<usize>>,
}

/// Neighbouring pixels of a row that are all opaque, or all translucent.
#[derive(Debug)]
pub(super) struct Run {
    pub x: i32,
    pub opaque: bool,
    inks: Range<usize>,
}

impl Sprite {
    /// Asks `shade` for the colour and the coverage, from 0 to 1, of each pixel.
    pub(super) fn from_fn(width: u32, height: u32, shade: impl Fn(u32, u32) -> (Rgb, f32)) -> Self {
        let mut sprite = Self::default();
        for y in 0..height {
            let first = sprite.runs.len();
            for x in 0..width {
                let (color, coverage) = shade(x, y);
                sprite.push(first, x as i32, color, (coverage * 255.0 + 0.5) as u8);
            }
            sprite.rows.push(first..sprite.runs.len());
        }
        sprite
    }

    /// A path filled with one colour.
    pub(super) fn from_path(width: u32, height: u32, path: Option<Path>, color: Rgb) -> Self {
        let coverage = Coverage::of(width, height, path);
        Self::from_fn(width, height, |x, y| (color, coverage.at(x, y)))
    }

    fn push(&mut self, row_start: usize, x: i32, color: Rgb, alpha: u8) {
        if alpha == 0 {
            return;
        }
        let (opaque, index) = (alpha == u8::MAX, self.inks.len());
        self.inks.push(ink(color, alpha));
        match self.runs[row_start..].last_mut() {
            Some(run) if run.opaque == opaque && run.x + run.inks.len() as i32 == x => {
                run.inks.end += 1;
            }
            _ => self.runs.push(Run { x, opaque, inks: index..index + 1 }),
        }
    }

    pub(super) fn row(&self, y: usize) -> impl Iterator<Item = (&Run, &[u32])> {
        self.runs[self.rows[y].clone()].iter().map(|run| (run, &self.inks[run.inks.clone()]))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.inks) + size_of_val(&*self.runs) + size_of_val(&*self.rows)
    }
}

/// How much of each pixel a path covers.
pub(super) struct Coverage(Option<Mask>);

impl Coverage {
    pub(super) fn of(width: u32, height: u32, path: Option<Path>) -> Self {
        Self(Mask::new(width, height).zip(path).map(|(mut mask, path)| {
            mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
            mask
        }))
    }

    pub(super) fn at(&self, x: u32, y: u32) -> f32 {
        let level = self.0.as_ref().map_or(0, |mask| mask.data()[(y * mask.width() + x) as usize]);
        f32::from(level) / 255.0
    }
}
