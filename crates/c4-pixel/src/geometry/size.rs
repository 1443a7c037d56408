//! A window's size, and the scale that suits it.

use super::Area;

/// The size of a window, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
}

impl Size {
    /// The least room that a layout is given. A smaller window shows that layout, reduced.
    const LEAST: Self = Self::new(360, 480);
    /// In a window larger than this, text and controls grow with the window.
    const ROOMY: Self = Self::new(600, 720);

    /// The size of the first window, and the most that a later one opens at.
    const USUAL: Self = Self::new(940, 680);
    const MOST: Self = Self::new(3840, 2160);

    /// The size to open at, before scaling: the one that is `remembered`, if there is one.
    pub fn opening(remembered: Option<[u32; 2]>) -> Self {
        remembered.map_or(Self::USUAL, |[width, height]| Self {
            width: (width as usize).clamp(Self::LEAST.width, Self::MOST.width),
            height: (height as usize).clamp(Self::LEAST.height, Self::MOST.height),
        })
    }

    /// What to remember of a window that was opened at `scale`.
    pub(crate) fn unscaled(self, scale: f32) -> [u32; 2] {
        [self.width, self.height].map(|pixels| (pixels as f32 / scale).round() as u32)
    }

    /// Whether it has no pixels, as when it is minimised.
    pub(crate) const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// A size of `width` by `height`.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Pixels to a layout unit: `wanted`, but more in a large window and less in a small one.
    pub(crate) fn scale(self, wanted: f32) -> f32 {
        let ratio = |pixels: usize, units: usize| pixels.max(1) as f32 / units as f32;
        let fit = |room: Self| ratio(self.width, room.width).min(ratio(self.height, room.height));
        wanted.max(fit(Self::ROOMY) * wanted.min(1.0)).min(fit(Self::LEAST))
    }

    pub(crate) const fn area(self) -> Area {
        Area::new(0, 0, self.width as i32, self.height as i32)
    }
}
