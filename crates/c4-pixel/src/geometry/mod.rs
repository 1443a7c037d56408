//! Rectangles: [`Rect`] in layout units, which the window's scale turns into an [`Area`] of pixels.

mod size;

pub use size::Size;

/// A place, in pixels or in layout units as the context says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// A rectangle in layout units. The `cut` methods take a strip off one side and return it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub(crate) const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub(crate) fn around(center: Point, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub(crate) fn center(self) -> Point {
        Point { x: self.x + self.w / 2.0, y: self.y + self.h / 2.0 }
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// A rectangle of this size with the same centre.
    pub(crate) fn centered(self, w: f32, h: f32) -> Self {
        Self::around(self.center(), w, h)
    }

    /// The middle of this rectangle, no larger than `w` by `h`.
    pub(crate) fn at_most(self, w: f32, h: f32) -> Self {
        self.centered(self.w.min(w), self.h.min(h))
    }

    pub(crate) fn inset(self, dx: f32, dy: f32) -> Self {
        self.centered(self.w - 2.0 * dx, self.h - 2.0 * dy)
    }

    pub(crate) fn moved(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub(crate) fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h, ..*self };
        *self = Self { y: self.y + h, h: self.h - h, ..*self };
        strip
    }

    pub(crate) fn cut_bottom(&mut self, h: f32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub(crate) fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w, ..*self };
        *self = Self { x: self.x + w, w: self.w - w, ..*self };
        strip
    }

    pub(crate) fn cut_right(&mut self, w: f32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// `count` equal parts side by side.
    pub(crate) fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.w + gap) / count as f32;
        (0..count).map(move |i| Self { x: self.x + step * i as f32, w: step - gap, ..self })
    }

    /// `count` equal parts, one below another.
    pub(crate) fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.h + gap) / count as f32;
        (0..count).map(move |i| Self { y: self.y + step * i as f32, h: step - gap, ..self })
    }

    /// The nearest whole pixels, so that straight edges are crisp.
    pub(crate) fn to_area(self, scale: f32) -> Area {
        let pixel = |units: f32| (units * scale).round() as i32;
        Area {
            left: pixel(self.x),
            top: pixel(self.y),
            right: pixel(self.right()),
            bottom: pixel(self.bottom()),
        }
    }
}

/// A rectangle of pixels, without its right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub(crate) const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub(crate) const fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// What the two have in common, if anything.
    pub(crate) fn intersect(self, other: Self) -> Option<Self> {
        let common = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (common.width() > 0 && common.height() > 0).then_some(common)
    }

    /// The smallest area that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}
