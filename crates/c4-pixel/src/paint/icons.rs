//! Line icons, drawn on a grid of 24 by 24.

use c4_play::present::Icon;
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

/// A stroke of the pen.
enum Part {
    /// Straight lines through these points.
    Lines(&'static [(f32, f32)]),
    /// A start, then a control point and an end for each quadratic curve.
    Curves(&'static [(f32, f32)]),
    /// A centre and a radius.
    Circle(f32, f32, f32),
}

#[rustfmt::skip]
const fn parts(icon: Icon) -> &'static [Part] {
    use Part::{Circle, Curves, Lines};
    match icon {
        Icon::Undo | Icon::Redo => &[
            Lines(&[(9., 4.), (4., 9.), (9., 14.)]),
            Curves(&[(4., 9.), (9., 9.), (14., 9.), (20., 9.), (20., 14.5), (20., 20.), (14., 20.), (12., 20.), (10., 20.)]),
        ],
        Icon::Restart => &[
            Lines(&[(20., 3.5), (20., 9.), (14.5, 9.)]),
            Curves(&[(19.7, 8.7), (17., 4.), (12., 4.), (4.6, 4.6), (4., 12.), (4.6, 19.4), (12., 20.), (17.5, 19.8), (19.5, 14.8)]),
        ],
        Icon::Hint => &[
            Curves(&[(9.2, 16.5), (9., 14.8), (7.6, 13.4), (6., 11.6), (6., 9.), (6.5, 3.4), (12., 3.), (17.5, 3.4), (18., 9.), (18., 11.6), (16.4, 13.4), (15., 14.8), (14.8, 16.5), (12., 16.5), (9.2, 16.5)]),
            Lines(&[(10., 20.7), (14., 20.7)]),
        ],
        Icon::Verdicts => &[Lines(&[(6., 20.), (6., 13.)]), Lines(&[(12., 20.), (12., 4.)]), Lines(&[(18., 20.), (18., 9.)])],
        Icon::People => &[
            Circle(9., 8., 3.5),
            Curves(&[(2.5, 20.), (3., 15.), (9., 15.), (15., 15.), (15.5, 20.)]),
            Curves(&[(16.5, 4.8), (20.5, 8.), (16.5, 11.2)]),
            Curves(&[(18.5, 15.3), (21.3, 16.5), (21.5, 20.)]),
        ],
        Icon::Computer => &[
            Lines(&[(3., 5.), (21., 5.), (21., 16.), (3., 16.), (3., 5.)]),
            Lines(&[(12., 16.), (12., 20.)]),
            Lines(&[(8., 20.), (16., 20.)]),
        ],
        Icon::Plus => &[Lines(&[(5., 12.), (19., 12.)]), Lines(&[(12., 5.), (12., 19.)])],
        Icon::Minus => &[Lines(&[(5., 12.), (19., 12.)])],
        Icon::Help => &[
            Curves(&[(7.5, 8.), (8., 4.), (12., 4.), (16.5, 4.2), (16.5, 8.), (16.5, 10.), (14., 11.6), (12., 12.8), (12., 15.)]),
            Circle(12., 19.7, 0.4),
        ],
        Icon::Settings => &[
            Lines(&[(3., 7.), (12., 7.)]), Circle(15., 7., 2.8), Lines(&[(18., 7.), (21., 7.)]),
            Lines(&[(3., 17.), (6., 17.)]), Circle(9., 17., 2.8), Lines(&[(12., 17.), (21., 17.)]),
        ],
        Icon::Pause => &[Lines(&[(8., 5.), (8., 19.)]), Lines(&[(16., 5.), (16., 19.)])],
        Icon::Play => &[Lines(&[(7., 4.5), (19., 12.), (7., 19.5), (7., 4.5)])],
        Icon::Flag => &[Lines(&[(5., 21.), (5., 4.), (19., 4.), (16., 9.), (19., 14.), (5., 14.)])],
        Icon::Leave => &[
            Lines(&[(10., 4.), (4., 4.), (4., 20.), (10., 20.)]),
            Lines(&[(10., 12.), (21., 12.)]),
            Lines(&[(17., 8.), (21., 12.), (17., 16.)]),
        ],
        Icon::Previous | Icon::Next => &[Lines(&[(15., 5.), (8., 12.), (15., 19.)])],
        Icon::Star => &[Lines(&[(12., 3.), (14.8, 8.9), (21., 9.8), (16.5, 14.2), (17.6, 20.5), (12., 17.4), (6.4, 20.5), (7.5, 14.2), (3., 9.8), (9.2, 8.9), (12., 3.)])],
        Icon::Target => &[Circle(12., 12., 8.5), Circle(12., 12., 2.6)],
        Icon::Unfold => &[Lines(&[(7., 10.), (12., 15.), (17., 10.)])],
        Icon::Pencil => &[Lines(&[(7., 19.), (7.6, 15.), (17., 5.6), (20.4, 9.), (11., 18.4), (7., 19.)])],
        Icon::Check => &[Lines(&[(5., 12.5), (10., 17.5), (19., 7.)])],
        Icon::Branch => &[Circle(6., 5.5, 2.4), Circle(6., 18.5, 2.4), Circle(18., 7.5, 2.4), Lines(&[(6., 8.), (6., 16.)]), Curves(&[(18., 10.), (18., 14.), (12., 14.), (8., 14.), (6.5, 15.5)])],
        Icon::Book => &[Lines(&[(12., 7.), (3., 5.), (3., 18.), (12., 20.), (21., 18.), (21., 5.), (12., 7.), (12., 20.)])],
        Icon::Copy => &[Lines(&[(9., 9.), (20., 9.), (20., 20.), (9., 20.), (9., 9.)]), Lines(&[(4., 15.), (4., 4.), (15., 4.)])],
        Icon::Paste => &[Lines(&[(8.5, 5.5), (5., 5.5), (5., 21.), (19., 21.), (19., 5.5), (15.5, 5.5)]), Lines(&[(9., 3.), (15., 3.), (15., 8.), (9., 8.), (9., 3.)])],
        Icon::Promote => &[Lines(&[(5., 4.), (19., 4.)]), Lines(&[(12., 21.), (12., 9.)]), Lines(&[(7., 14.), (12., 9.), (17., 14.)])],
        Icon::Bin => &[Lines(&[(4., 7.), (20., 7.)]), Lines(&[(6., 7.), (7., 21.), (17., 21.), (18., 7.)]), Lines(&[(9., 7.), (9.5, 3.), (14.5, 3.), (15., 7.)])],
        Icon::Swap => &[Lines(&[(4., 8.), (20., 8.), (16., 4.)]), Lines(&[(20., 16.), (4., 16.), (8., 20.)])],
        Icon::More => &[Circle(4.5, 12., 1.), Circle(12., 12., 1.), Circle(19.5, 12., 1.)],
        Icon::Clock => &[Circle(12., 12., 9.), Lines(&[(12., 7.), (12., 12.), (15.5, 14.)])],
        Icon::Fold => &[Lines(&[(7., 15.), (12., 10.), (17., 15.)])],
        Icon::Chart => &[Lines(&[(3., 4.), (3., 20.), (21., 20.)]), Lines(&[(7., 15.), (11.5, 10.), (15., 13.), (20., 6.)])],
        Icon::Close => &[Lines(&[(6., 6.), (18., 18.)]), Lines(&[(18., 6.), (6., 18.)])],
    }
}

/// The icon's outline in a square of `side` pixels.
pub(super) fn path(icon: Icon, side: u32) -> Option<Path> {
    let mut pen = PathBuilder::new();
    for part in parts(icon) {
        part.trace(&mut pen);
    }
    let scale = side as f32 / 24.0;
    let transform = if matches!(icon, Icon::Redo | Icon::Next) {
        Transform::from_row(-scale, 0.0, 0.0, scale, side as f32, 0.0)
    } else {
        Transform::from_scale(scale, scale)
    };
    stroked(pen, 2.1)?.transform(transform)
}

impl Part {
    fn trace(&self, pen: &mut PathBuilder) {
        match *self {
            Self::Lines(points) => {
                pen.move_to(points[0].0, points[0].1);
                points[1..].iter().for_each(|&(x, y)| pen.line_to(x, y));
            }
            Self::Curves(points) => {
                pen.move_to(points[0].0, points[0].1);
                for &[control, end] in points[1..].as_chunks().0 {
                    pen.quad_to(control.0, control.1, end.0, end.1);
                }
            }
            Self::Circle(x, y, radius) => pen.push_circle(x, y, radius),
        }
    }
}

/// The outline of what a round pen of this `width` leaves.
pub(super) fn stroked(pen: PathBuilder, width: f32) -> Option<Path> {
    let stroke =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    pen.finish()?.stroke(&stroke, 4.0)
}
