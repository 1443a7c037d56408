//! From a list of shapes to pixels. Nothing here knows about screens or input.

mod art;
mod canvas;
mod discs;
mod font;
mod graph;
mod icons;
mod ink;
mod renderer;
mod sprite;

pub(crate) use art::Art;
pub(crate) use c4_play::present::Icon;
pub(crate) use canvas::Edge;
pub(crate) use font::Weight;
pub use renderer::Renderer;

use crate::geometry::{Area, Size};
use crate::theme::Rgb;

/// What to paint, from back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Picture {
    pub size: Size,
    pub items: Vec<Item>,
}

/// One thing to paint. Two equal items paint the same pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub shape: Shape,
    /// Where the whole shape lies.
    pub area: Area,
    /// The part of `area` that is painted.
    pub visible: Area,
    pub opacity: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// A rounded rectangle, cheap enough to compute on every frame.
    Panel { color: Rgb, radius: i32, edge: Edge },
    /// Anything else, drawn once and then copied.
    Art(Art),
}
