//! Paints scenes, touching only the pixels in which one differs from the last.

use std::collections::{HashMap, HashSet};

use super::canvas::{Canvas, Panel};
use super::sprite::Sprite;
use super::{Art, Item, Picture, Shape};
use crate::geometry::{Area, Size};

/// Turns each picture into pixels.
#[derive(Debug, Default)]
pub struct Renderer {
    canvas: Canvas,
    /// What the canvas shows.
    items: Vec<Item>,
    sprites: Sprites,
}

impl Renderer {
    /// Brings the pixels up to date, and says whether any had to be painted.
    pub(crate) fn render(&mut self, picture: &Picture) -> bool {
        if self.canvas.size != picture.size {
            self.canvas = Canvas::new(picture.size);
            self.items.clear();
        }
        let damage = damage(&self.items, &picture.items);
        for &area in &damage {
            for item in &picture.items {
                if let Some(clip) = item.visible.intersect(area) {
                    self.paint(item, clip);
                }
            }
        }
        self.items.clone_from(&picture.items);
        self.sprites.trim(&self.items);
        !damage.is_empty()
    }

    /// The frame, row by row, as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.pixels
    }

    /// The frame, row by row, three bytes to a pixel.
    pub fn rgb(&self) -> Vec<u8> {
        let bytes = self.pixels().iter().map(|pixel| pixel.to_be_bytes());
        bytes.flat_map(|[_, red, green, blue]| [red, green, blue]).collect()
    }

    /// The size of the frame.
    pub const fn size(&self) -> Size {
        self.canvas.size
    }

    fn paint(&mut self, item: &Item, clip: Area) {
        let Item { area, opacity, .. } = *item;
        match item.shape {
            Shape::Panel { color, radius, edge } => {
                self.canvas.panel(&Panel { area, radius, edge, color, opacity }, clip);
            }
            Shape::Art(ref art) => {
                self.canvas.sprite(self.sprites.get(art, area), area, opacity, clip);
            }
        }
    }
}

/// Separate areas that cover every item which is in one list and not in the other.
fn damage(old: &[Item], new: &[Item]) -> Vec<Area> {
    let (old, new): (HashSet<_>, HashSet<_>) = (old.iter().collect(), new.iter().collect());
    let mut areas: Vec<Area> = Vec::new();
    for item in old.symmetric_difference(&new) {
        let mut area = item.visible;
        while let Some(index) = areas.iter().position(|other| other.intersect(area).is_some()) {
            area = area.union(areas.swap_remove(index));
        }
        areas.push(area);
    }
    areas
}

/// The sprites drawn so far, by description, width and height.
#[derive(Debug, Default)]
struct Sprites {
    drawn: HashMap<(Art, i32, i32), Sprite>,
    /// Bytes added since the last clearing out.
    added: usize,
}

impl Sprites {
    const ALLOWANCE: usize = 4 << 20;

    fn get(&mut self, art: &Art, area: Area) -> &Sprite {
        self.drawn.entry((art.clone(), area.width(), area.height())).or_insert_with(|| {
            let sprite = art.draw(area.width() as u32, area.height() as u32);
            self.added += sprite.bytes();
            sprite
        })
    }

    /// Once the allowance is used up, forgets whatever is not on the screen.
    fn trim(&mut self, shown: &[Item]) {
        if self.added > Self::ALLOWANCE {
            self.added = 0;
            self.drawn.retain(|(art, width, _), _| {
                let shows = |item: &Item| matches!(&item.shape, Shape::Art(it) if it == art);
                shown.iter().any(|item| item.area.width() == *width && shows(item))
            });
        }
    }
}
