//! Building a [`Scene`]: shapes, text and controls, placed in layout units.

mod button;
mod focus;
mod grid;
mod text;

pub(crate) use button::{Button, Kind};
pub(crate) use grid::Grid;
pub(crate) use text::Style;

use std::mem;

use c4_core::Color;
use c4_core::notation::Numbering;

use crate::action::Action;
use crate::geometry::{Area, Point, Rect, Size};
use crate::paint::{Art, Edge, Item, Picture, Shape};
use crate::theme::{Palette, Rgb};
use focus::Stop;

/// The space between neighbours.
pub(crate) const GAP: f32 = 8.0;
/// The corner of a button or a card.
pub(crate) const RADIUS: f32 = 10.0;

/// One frame: what to paint, and what answers to input.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(crate) picture: Picture,
    /// What answers to the pointer, from back to front.
    pub(crate) controls: Vec<Control>,
    /// What answers to the keyboard, in the order of Tab.
    pub(crate) stops: Vec<Stop>,
    /// The action of the highlighted button.
    pub(crate) main: Option<Action>,
    /// The board, if it takes discs.
    pub(crate) grid: Option<Grid>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Control {
    pub action: Action,
    pub rect: Rect,
    pub enabled: bool,
}

impl Scene {
    /// The topmost control at `point`.
    pub(crate) fn control_at(&self, point: Point) -> Option<&Control> {
        self.controls.iter().rfind(|control| control.rect.contains(point))
    }

    pub(crate) fn control(&self, action: Action) -> Option<&Control> {
        self.controls.iter().find(|control| control.action.same_control(action))
    }
}

/// Where the player's attention is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attention {
    /// The mouse, in layout units.
    pub pointer: Option<Point>,
    /// The control on which the button is being held.
    pub pressed: Option<Action>,
    /// The control that has the keyboard.
    pub focus: Option<Action>,
}

/// A scene under construction.
#[derive(Debug)]
pub(crate) struct Ui {
    scene: Scene,
    /// The whole window.
    pub window: Rect,
    /// Pixels to a layout unit.
    pub scale: f32,
    pub palette: &'static Palette,
    pub attention: Attention,
    /// Whether discs carry their marks.
    pub marks: bool,
    /// How columns are labelled.
    pub numbering: Numbering,
    clip: Area,
    opacity: f32,
}

impl Ui {
    pub(crate) fn new(size: Size, scale: f32, palette: &'static Palette) -> Self {
        let window = Rect::new(0.0, 0.0, size.width as f32 / scale, size.height as f32 / scale);
        let scene = Scene { picture: Picture { size, items: Vec::new() }, ..Scene::default() };
        Self {
            scene,
            window,
            scale,
            palette,
            attention: Attention::default(),
            marks: true,
            numbering: Numbering::FromOne,
            clip: size.area(),
            opacity: 1.0,
        }
    }

    pub(crate) fn finish(self) -> Scene {
        self.scene
    }

    /// Paints only the part of `draw` that is inside `rect`.
    pub(crate) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(rect.to_area(self.scale)).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    pub(crate) fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = outer;
    }

    pub(crate) fn panel(&mut self, rect: Rect, radius: f32, color: Rgb) {
        self.edged(rect, radius, color, Edge::Sharp);
    }

    pub(crate) fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Rgb) {
        self.edged(rect, radius, color, Edge::Outline(self.pixels(width).max(1)));
    }

    /// A shadow that fades out over `blur` on its way to the edge of `rect`.
    pub(crate) fn shadow(&mut self, rect: Rect, blur: f32) {
        let edge = Edge::Soft(self.pixels(blur).max(1));
        self.faded(0.3, |ui| ui.edged(rect, 1.5 * blur, Rgb::BLACK, edge));
    }

    /// The surface of a card, with a faint border.
    pub(crate) fn card(&mut self, rect: Rect) {
        self.panel(rect, RADIUS, self.palette.surface);
        self.outline(rect, RADIUS, 1.0, self.palette.surface.mix(self.palette.line, 0.6));
    }

    /// Art keeps its size in pixels wherever it is, so that one sprite serves as it moves.
    pub(crate) fn art(&mut self, rect: Rect, art: Art) {
        let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|length| self.pixels(length));
        self.push(Area::new(x, y, w, h), Shape::Art(art));
    }

    pub(crate) fn disc(&mut self, center: Point, diameter: f32, color: Color) {
        self.art(Rect::around(center, diameter, diameter), Art::Disc { color, marked: self.marks });
    }

    /// Makes `rect` answer to the pointer and the keyboard.
    pub(crate) fn control(&mut self, rect: Rect, action: Action, enabled: bool) {
        self.scene.controls.push(Control { action, rect, enabled });
        if enabled {
            self.stop(rect, action, None);
        }
    }

    /// Makes `rect` answer to the pointer alone.
    pub(crate) fn target(&mut self, rect: Rect, action: Action) {
        self.scene.controls.push(Control { action, rect, enabled: true });
    }

    /// Makes the board take discs.
    pub(crate) fn board(&mut self, grid: Grid) {
        self.scene.grid = Some(grid);
        self.control(grid.reach(), Action::Drop, true);
    }

    /// Dims everything so far and puts it out of reach.
    pub(crate) fn veil(&mut self) {
        self.scene = Scene { picture: mem::take(&mut self.scene.picture), ..Scene::default() };
        self.faded(0.62, |ui| ui.panel(ui.window, 0.0, Rgb(0x08_0814)));
    }

    fn pixels(&self, units: f32) -> i32 {
        (units * self.scale).round() as i32
    }

    fn edged(&mut self, rect: Rect, radius: f32, color: Rgb, edge: Edge) {
        let area = rect.to_area(self.scale);
        let radius = self.pixels(radius).min(area.width().min(area.height()) / 2);
        self.push(area, Shape::Panel { color, radius, edge });
    }

    fn push(&mut self, area: Area, shape: Shape) {
        let opacity = (self.opacity * 255.0).round() as u8;
        if let Some(visible) = area.intersect(self.clip).filter(|_| opacity > 0) {
            self.scene.picture.items.push(Item { shape, area, visible, opacity });
        }
    }
}
