//! The frame's pixels, and the loops that fill them.

use std::ops::Range;

use super::ink::{blend, fill, ink, over, scaled};
use super::sprite::Sprite;
use crate::geometry::{Area, Size};
use crate::theme::Rgb;

/// How a panel ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    Sharp,
    /// Only a border this many pixels wide is painted.
    Outline(i32),
    /// It fades out over this many pixels, as a shadow does.
    Soft(i32),
}

impl Edge {
    /// How much is painted of a pixel whose centre is `depth` inside the panel.
    fn coverage(self, depth: f32) -> f32 {
        let beyond = |width: i32| (depth - width as f32 + 0.5).clamp(0.0, 1.0);
        match self {
            Self::Sharp => beyond(0),
            Self::Outline(width) => beyond(0) - beyond(width),
            Self::Soft(width) => {
                let t = (depth / width as f32).clamp(0.0, 1.0);
                t * t * (3.0 - 2.0 * t)
            }
        }
    }

    const fn width(self) -> i32 {
        match self {
            Self::Sharp => 0,
            Self::Outline(width) | Self::Soft(width) => width,
        }
    }
}

/// `0x00RRGGBB` pixels, row by row. Every `clip` given to it lies within its size.
#[derive(Debug, Default)]
pub(super) struct Canvas {
    pub size: Size,
    pub pixels: Vec<u32>,
}

impl Canvas {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.width * size.height] }
    }

    fn span(&mut self, y: i32, xs: Range<i32>) -> &mut [u32] {
        let start = y as usize * self.size.width + xs.start as usize;
        &mut self.pixels[start..][..xs.len()]
    }

    /// Paints a rounded rectangle. Only near its sides does a row need working out pixel by pixel.
    pub(super) fn panel(&mut self, panel: &Panel, clip: Area) {
        let Panel { area, edge, .. } = *panel;
        let side = panel.radius.max(edge.width());
        let left = (area.left + side).clamp(clip.left, clip.right);
        let right = (area.right - side).clamp(left, clip.right);
        for y in clip.top..clip.bottom {
            let straight =
                edge == Edge::Sharp && (area.top + side..area.bottom - side).contains(&y);
            if straight {
                fill(self.span(y, clip.left..clip.right), panel.ink(1.0));
                continue;
            }
            fill(self.span(y, left..right), panel.ink_at(left, y));
            for xs in [clip.left..left, right..clip.right] {
                for (x, pixel) in xs.clone().zip(self.span(y, xs)) {
                    *pixel = over(panel.ink_at(x, y), *pixel);
                }
            }
        }
    }

    /// Copies a sprite whose top left corner is that of `area`.
    pub(super) fn sprite(&mut self, sprite: &Sprite, area: Area, opacity: u8, clip: Area) {
        for y in clip.top..clip.bottom {
            for (run, pixels) in sprite.row((y - area.top) as usize) {
                let start = area.left + run.x;
                let xs = start.max(clip.left)..(start + pixels.len() as i32).min(clip.right);
                if xs.is_empty() {
                    continue;
                }
                let source = &pixels[(xs.start - start) as usize..][..xs.len()];
                let target = self.span(y, xs);
                match opacity {
                    u8::MAX if run.opaque => target.copy_from_slice(source),
                    u8::MAX => blend(target, source, |ink| ink),
                    _ => blend(target, source, |ink| scaled(ink, opacity.into())),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub area: Area,
    pub radius: i32,
    pub edge: Edge,
    pub color: Rgb,
    pub opacity: u8,
}

impl Panel {
    fn ink(&self, coverage: f32) -> u32 {
        ink(self.color, (coverage * f32::from(self.opacity) + 0.5) as u8)
    }

    fn ink_at(&self, x: i32, y: i32) -> u32 {
        let Self { area, radius, .. } = *self;
        // How far the pixel lies beyond the centres of the corners' arcs.
        let beyond =
            |at: i32, low: i32, high: i32| (radius - (at - low).min(high - 1 - at)) as f32 - 0.5;
        let (dx, dy) = (beyond(x, area.left, area.right), beyond(y, area.top, area.bottom));
        let distance = if dx > 0.0 && dy > 0.0 { (dx * dx + dy * dy).sqrt() } else { dx.max(dy) };
        self.ink(self.edge.coverage(radius as f32 - distance))
    }
}
