//! Paper that is thrown up from both sides of the board, and flutters down.

use c4_core::Color;

use crate::geometry::{Point, Rect};
use crate::motion::{CELEBRATION, wave};
use crate::theme::Rgb;
use crate::ui::Ui;

const PIECES: usize = 90;
const COLORS: [Rgb; 5] =
    [Rgb::of(Color::Red), Rgb::of(Color::Yellow), Rgb(0x3d_d694), Rgb(0x4d_b8ff), Rgb(0xb5_8cff)];
/// Seconds in which the air takes half of a piece's first speed.
const DRAG: f32 = 0.22;

/// The confetti over `stage`, `time` seconds after it was thrown.
pub(crate) fn draw(ui: &mut Ui, stage: Rect, time: f64) {
    let side = (0.022 * stage.w.max(stage.h)).clamp(7.0, 13.0);
    for piece in 0..PIECES {
        // The multiples of an irrational number spread evenly from 0 to 1, and never repeat.
        let [reach, lift, delay, weight] =
            [2.0_f32, 3.0, 7.0, 11.0].map(|prime| (prime.sqrt() * (piece + 1) as f32).fract());
        let age = time as f32 - 0.25 * delay;
        if age < 0.0 {
            continue;
        }
        let thrown = age / (age + DRAG);
        let flutter = wave(f64::from(age * (1.5 + 1.5 * weight) + reach));
        let inward = stage.w * (0.05 + 0.85 * reach) * thrown + side * flutter;
        let up = stage.h * ((0.55 + 0.75 * lift) * thrown - (0.25 + 0.2 * weight) * age * thrown);
        let x = if piece % 2 == 0 { stage.x + inward } else { stage.right() - inward };
        let center = Point { x, y: stage.bottom() - 0.1 * stage.h - up };
        // A piece that tumbles is seen now flat and now edge on.
        let rect =
            Rect::around(center, side * (1.0 - 0.4 * flutter), side * (0.25 + 0.75 * flutter));
        let opacity = ((CELEBRATION - time) as f32 / 0.7).min(1.0);
        ui.faded(opacity, |ui| ui.panel(rect, 2.0, COLORS[piece % COLORS.len()]));
    }
}
