//! The typeface, Inter, in two weights: kerned widths and outlines.

use std::sync::{LazyLock, OnceLock};

use tiny_skia::{Path, PathBuilder};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The height of a capital letter, in ems.
    const CAPITAL: f32 = 0.727;

    fn font(self) -> &'static Font {
        static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::new(470.0));
        static BOLD: LazyLock<Font> = LazyLock::new(|| Font::new(650.0));
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }

    /// The width of `text`, in ems.
    pub(crate) fn width(self, text: &str) -> f32 {
        let font = self.font();
        font.steps(text).map(|(_, step)| step).sum::<f32>() / f32::from(font.face.units_per_em())
    }

    /// The outline of `text` at `size` pixels to the em, a pixel in from the left, with its
    /// capitals in the middle of `height` and standing on a whole pixel.
    pub(super) fn path(self, text: &str, size: f32, height: f32) -> Option<Path> {
        let font = self.font();
        let mut pen = Pen {
            path: PathBuilder::new(),
            x: 1.0,
            baseline: f32::midpoint(height, size * Self::CAPITAL).round(),
            scale: size / f32::from(font.face.units_per_em()),
        };
        for (letter, step) in font.steps(text) {
            font.face.outline_glyph(font.glyph(letter), &mut pen);
            pen.x += step * pen.scale;
        }
        pen.path.finish()
    }
}

struct Font {
    face: Face<'static>,
    /// The step between each pair of ASCII characters, once it has been needed.
    ascii_steps: Vec<OnceLock<f32>>,
}

impl Font {
    fn new(weight: f32) -> Self {
        let mut face = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0)
            .expect("the embedded font is well formed");
        face.set_variation(Tag::from_bytes(b"wght"), weight);
        Self { face, ascii_steps: vec![OnceLock::new(); 128 * 128] }
    }

    fn glyph(&self, letter: char) -> GlyphId {
        self.face.glyph_index(letter).unwrap_or_default()
    }

    /// Each character, and the distance from it to the next in font units.
    fn steps(&self, text: &str) -> impl Iterator<Item = (char, f32)> {
        let followers = text.chars().skip(1).chain(['\0']);
        text.chars().zip(followers).map(|(letter, next)| {
            let measure = || self.step(self.glyph(letter), self.glyph(next));
            if letter.is_ascii() && next.is_ascii() {
                (
                    letter,
                    *self.ascii_steps[letter as usize * 128 + next as usize].get_or_init(measure),
                )
            } else {
                (letter, measure())
            }
        })
    }

    fn step(&self, glyph: GlyphId, next: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0))
            + f32::from(self.kerning(glyph, next).unwrap_or(0))
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> Option<i16> {
        let table = self.face.tables().gpos?;
        let feature =
            table.features.into_iter().find(|feature| feature.tag == Tag::from_bytes(b"kern"))?;
        let lookups = feature.lookup_indices.into_iter().filter_map(|i| table.lookups.get(i));
        lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| {
            let PositioningSubtable::Pair(pairs) = subtable else { return None };
            let index = pairs.coverage().get(left)?;
            let (first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(first.x_advance)
        })
    }
}

/// Carries outlines from font units, which count upward, to pixels.
struct Pen {
    path: PathBuilder,
    x: f32,
    baseline: f32,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.x + x * self.scale, self.baseline - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::Weight;

    #[test]
    fn pairs_are_kerned_and_bold_is_wider() {
        let width = |text| Weight::Regular.width(text);
        assert!(width("Yo") < width("Y") + width("o") - 0.03);
        assert!(Weight::Bold.width("Yellow") > width("Yellow"));
    }
}
