//! The frame's pixels, and the loops that fill them.

use std::ops::Range;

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

/// Ink is a premultiplied colour whose top byte is its *transparency*, so that opaque ink is a
/// pixel as it stands.
pub(super) fn ink(color: Rgb, alpha: u8) -> u32 {
    scaled(color.0, alpha.into())
}

/// Ink at `alpha` 255ths of its strength.
#[inline]
fn scaled(ink: u32, alpha: u32) -> u32 {
    const TOP: u32 = 0xff00_0000;
    multiply(ink ^ TOP, alpha) ^ TOP
}

/// Each byte times `factor` 255ths, two bytes to a multiplication. No sum here can overflow; the
/// wrapping spares a test build the checks, which would keep the loops from being vectorised.
#[inline]
fn multiply(bytes: u32, factor: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let factor = factor.wrapping_add(factor >> 7);
    ((bytes & EVEN).wrapping_mul(factor) >> 8) & EVEN
        | ((bytes >> 8) & EVEN).wrapping_mul(factor) & !EVEN
}

#[inline]
fn over(ink: u32, pixel: u32) -> u32 {
    (ink & 0x00ff_ffff).wrapping_add(multiply(pixel, ink >> 24))
}

fn fill(pixels: &mut [u32], ink: u32) {
    match ink >> 24 {
        0 => pixels.fill(ink),
        0xff => {}
        _ => pixels.iter_mut().for_each(|pixel| *pixel = over(ink, *pixel)),
    }
}

fn blend(pixels: &mut [u32], inks: &[u32], adjust: impl Fn(u32) -> u32) {
    for (pixel, &ink) in pixels.iter_mut().zip(inks) {
        *pixel = over(adjust(ink), *pixel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_never_spills_into_the_next_channel() {
        for alpha in 0..=u8::MAX {
            for opacity in 0..=255 {
                let pixel = over(scaled(ink(Rgb::WHITE, alpha), opacity), Rgb::WHITE.0);
                let [top, red, green, blue] = pixel.to_be_bytes();
                assert!(top == 0 && red >= 253 && red == green && red == blue, "{pixel:08x}");
            }
        }
    }

    #[test]
    fn opaque_ink_covers_and_clear_ink_does_not() {
        assert_eq!(over(ink(Rgb(0x12_3456), 255), 0xab_cdef), 0x12_3456);
        assert_eq!(over(ink(Rgb(0x12_3456), 0), 0xab_cdef), 0xab_cdef);
    }
}
