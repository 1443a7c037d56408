//! The review's graph, and the curves of the progress page.

use c4_core::Color;
use tiny_skia::{Path, PathBuilder};

use super::icons::stroked;
use super::sprite::{Coverage, Sprite};
use crate::theme::Rgb;

pub(super) fn curve(width: u32, height: u32, points: &[u8]) -> Option<Path> {
    let thickness = (width as f32 / 140.0).max(1.6);
    let [width, height] = [width, height].map(|length| length as f32 - 2.0 * thickness);
    let step = width / points.len().saturating_sub(1).max(1) as f32;
    let mut pen = PathBuilder::new();
    for (i, &point) in points.iter().enumerate() {
        let (x, y) = (i as f32 * step, (1.0 - f32::from(point) / 255.0) * height);
        if i == 0 {
            pen.move_to(x + thickness, y + thickness);
        }
        pen.line_to(x + thickness, y + thickness);
    }
    stroked(pen, thickness)
}

/// Red's advantage is above the middle, and yellow's below.
pub(super) fn draw(width: u32, height: u32, points: &[i8], line: Rgb) -> Sprite {
    let middle = height as f32 / 2.0;
    let thickness = (height as f32 / 80.0).max(1.4);
    let step = width as f32 / points.len().saturating_sub(1).max(1) as f32;
    let (mut curve, mut area) = (PathBuilder::new(), PathBuilder::new());
    area.move_to(0.0, middle);
    for (i, &point) in points.iter().enumerate() {
        let (x, y) = (i as f32 * step, middle - f32::from(point) / 127.0 * (middle - thickness));
        if i == 0 {
            curve.move_to(x, y);
        }
        curve.line_to(x, y);
        area.line_to(x, y);
    }
    area.line_to(width as f32, middle);
    area.close();

    let area = Coverage::of(width, height, area.finish());
    let curve = Coverage::of(width, height, stroked(curve, thickness));
    Sprite::from_fn(width, height, |x, y| {
        let side = if (y as f32) < middle { Color::Red } else { Color::Yellow };
        let on_curve = curve.at(x, y);
        let alpha = on_curve + (1.0 - on_curve) * 0.85 * area.at(x, y);
        (Rgb::of(side).mix(line, on_curve / alpha.max(0.001)), alpha)
    })
}
