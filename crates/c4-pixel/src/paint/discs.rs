//! The round things, shaded pixel by pixel as if lit from above.
//!
//! Lengths here are fractions of half the sprite's side. Only arithmetic and square roots are
//! used, which give the same pixels on every machine.

use c4_core::Color;

use super::sprite::Sprite;
use crate::theme::Rgb;

/// The radius of a hole in its tile.
const HOLE: f32 = 0.8;

/// A pixel of a round sprite.
struct Pixel {
    x: f32,
    y: f32,
    /// The distance from the centre.
    r: f32,
    /// Pixels to a unit of length.
    per_unit: f32,
}

impl Pixel {
    /// How much of the pixel lies where `distance` is negative.
    fn inside(&self, distance: f32) -> f32 {
        (0.5 - distance * self.per_unit).clamp(0.0, 1.0)
    }

    /// How much of the pixel lies between two radii.
    fn between(&self, inner: f32, outer: f32) -> f32 {
        self.inside(self.r - outer) - self.inside(self.r - inner)
    }

    /// From 1 straight above the centre to −1 straight below it.
    fn upward(&self) -> f32 {
        -self.y / self.r.max(0.001)
    }
}

fn round(width: u32, height: u32, shade: impl Fn(&Pixel) -> (Rgb, f32)) -> Sprite {
    let pixels = width as f32 / 2.0;
    Sprite::from_fn(width, height, |x, y| {
        let x = (x as f32 + 0.5 - pixels) / pixels;
        let y = (y as f32 + 0.5 - height as f32 / 2.0) / pixels;
        shade(&Pixel { x, y, r: length(x, y), per_unit: pixels })
    })
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A disc with a raised rim, a dished middle, and a diamond (red) or a ring (yellow) pressed in.
pub(super) fn disc(width: u32, height: u32, color: Color, marked: bool) -> Sprite {
    const DISH: f32 = 0.68;
    let (light, dark) = match color {
        Color::Red => (Rgb(0xff_b3ba), Rgb(0x7d_0f30)),
        Color::Yellow => (Rgb(0xff_f6c9), Rgb(0x9c_5c05)),
    };
    let mark = |x: f32, y: f32| match color {
        Color::Red => diamond(x, y),
        Color::Yellow => (length(x, y) - 0.29).abs() - 0.075,
    };
    round(width, height, |pixel| {
        let rim = -0.24 * pixel.y + 0.3 * pixel.upward() * pixel.between(0.93, 1.1);
        let dish = -0.1 + 0.1 * pixel.y;
        let mut lit = rim + (dish - rim) * pixel.inside(pixel.r - DISH);
        lit += pixel.between(DISH - 0.055, DISH) * (-0.04 - 0.4 * pixel.upward());
        if marked {
            lit += (0.4 - lit) * pixel.inside(mark(pixel.x, pixel.y - 0.035));
            lit += (-0.62 - lit) * pixel.inside(mark(pixel.x, pixel.y));
        }
        let shade = Rgb::of(color).mix(if lit > 0.0 { light } else { dark }, lit.abs());
        (shade, pixel.inside(pixel.r - 1.0 + 0.5 / pixel.per_unit))
    })
}

/// The signed distance to a square with round corners that stands on one of them.
fn diamond(x: f32, y: f32) -> f32 {
    let beyond = |along: f32| (along * std::f32::consts::FRAC_1_SQRT_2).abs() - 0.19;
    let (a, b) = (beyond(x + y), beyond(x - y));
    length(a.max(0.0), b.max(0.0)) + a.max(b).min(0.0) - 0.07
}

/// A square of the face with a bevelled hole, whose upper edge casts a shadow on what is behind.
pub(super) fn tile(width: u32, height: u32, face: Rgb) -> Sprite {
    round(width, height, |pixel| {
        let lit = pixel.between(0.0, HOLE + 0.055) * (-0.08 - 0.28 * pixel.upward());
        let plastic = face.mix(if lit > 0.0 { Rgb::WHITE } else { Rgb::BLACK }, lit.abs());
        let solid = 1.0 - pixel.inside(pixel.r - HOLE);
        let depth = ((length(pixel.x, pixel.y - 0.07) - HOLE + 0.06) / 0.13).clamp(0.0, 1.0);
        let alpha = solid + (1.0 - solid) * 0.3 * depth * depth;
        (Rgb::BLACK.mix(plastic, solid / alpha.max(0.001)), alpha)
    })
}

/// A flat circle that fills a hole.
pub(super) fn spot(width: u32, height: u32, color: Rgb) -> Sprite {
    round(width, height, |pixel| (color, pixel.inside(pixel.r - HOLE)))
}

/// A line around a hole, with a `glow` from 0 to 1 on both sides.
pub(super) fn ring(width: u32, height: u32, color: Rgb, glow: f32) -> Sprite {
    round(width, height, |pixel| {
        let half = (0.035 + 0.055 * glow).max(0.7 / pixel.per_unit);
        let middle = HOLE + 0.02;
        let near = (1.0 - (pixel.r - middle).abs() / (1.0 - middle)).max(0.0);
        (color, pixel.between(middle - half, middle + half).max(glow * near * near))
    })
}

/// A flat dot for each cell, in squares that fill the sprite.
pub(super) fn miniature(
    width: u32,
    height: u32,
    cols: usize,
    cells: &[Option<Color>],
    hole: Rgb,
) -> Sprite {
    let side = width as f32 / cols as f32;
    Sprite::from_fn(width, height, |x, y| {
        let (x, y) = ((x as f32 + 0.5) / side, (y as f32 + 0.5) / side);
        let Some(cell) = cells.get(y as usize * cols + x as usize) else { return (hole, 0.0) };
        let outside = side * (length(x.fract() - 0.5, y.fract() - 0.5) - 0.42);
        (cell.map_or(hole, Rgb::of), (0.5 - outside).clamp(0.0, 1.0))
    })
}
