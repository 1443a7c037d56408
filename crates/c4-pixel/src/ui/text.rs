//! Setting text in a rectangle, which it never leaves.

use super::Ui;
use crate::geometry::{Area, Rect};
use crate::paint::{Art, Shape, Weight};
use crate::theme::Rgb;

/// From one line to the next, in ems.
const LEADING: f32 = 1.3;
/// Text shrinks to this share of its size before it is cut short.
const LEAST: f32 = 0.75;
/// No paragraph is given room for more.
const MOST_LINES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    size: f32,
    weight: Weight,
    color: Rgb,
    /// The share of the spare width that goes on the left.
    align: f32,
}

impl Style {
    pub(crate) const fn regular(size: f32, color: Rgb) -> Self {
        Self { size, weight: Weight::Regular, color, align: 0.0 }
    }

    pub(crate) const fn bold(size: f32, color: Rgb) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size, color) }
    }

    pub(crate) const fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.weight.width(text) * self.size
    }

    /// How many lines `text` takes in a paragraph of this `width`.
    pub(crate) fn count_lines(self, text: &str, width: f32) -> usize {
        self.wrap(text, width, MOST_LINES).len()
    }

    /// The height of so many lines.
    pub(crate) fn height(self, lines: usize) -> f32 {
        self.size * LEADING * lines as f32
    }

    /// This style, made as much smaller as `text` needs to fit in `width`.
    pub(crate) fn fitting(self, text: &str, width: f32) -> Self {
        self.times((width / self.width(text)).clamp(LEAST, 1.0))
    }

    fn times(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// The length in bytes of the longest start of `text` that fits in `width`.
    fn fit(self, text: &str, width: f32) -> usize {
        let ends = text.char_indices().map(|(index, letter)| index + letter.len_utf8());
        let ends: Vec<_> = ends.collect();
        let fitting = ends.partition_point(|&end| self.width(&text[..end]) <= width);
        ends[..fitting].last().copied().unwrap_or(0)
    }

    /// The end of a sentence, or else of a clause, within `fit` bytes, that leaves just one line.
    fn last_pause(self, text: &str, fit: usize, width: f32) -> Option<usize> {
        let ends = [". ", "; ", ": ", ", "].into_iter().filter_map(|mark| text[..fit].rfind(mark));
        ends.map(|mark| mark + 1).find(|&end| self.width(&text[end + 1..]) <= width)
    }

    /// Up to `most` lines, broken at spaces where there are any. The last takes all that is left.
    fn wrap(self, mut text: &str, width: f32, most: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        // Text that has line breaks of its own keeps just those.
        if text.contains('\n') {
            return text.split('\n').collect();
        }
        while lines.len() + 1 < most && !text.is_empty() && self.width(text) > width {
            let fit = self.fit(text, width);
            // In a longer paragraph, a short line before the last would look like its end.
            let pause = self.last_pause(text, fit, width).filter(|_| lines.is_empty());
            let end = pause.or_else(|| text[..fit].rfind(' '));
            // Even where no letter fits, each line takes one.
            let (line, rest) = text.split_at(text.ceil_char_boundary(end.unwrap_or(fit).max(1)));
            lines.push(line);
            text = rest.trim_start();
        }
        lines.push(text);
        lines
    }
}

impl Ui {
    /// One line, in the middle of the rectangle's height.
    pub(crate) fn text(&mut self, rect: Rect, text: &str, style: Style) {
        self.line(rect, text, style.fitting(text, rect.w));
    }

    /// As many lines as are needed and fit, in the middle of the rectangle's height.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, style: Style) {
        let set = |style: Style| {
            (style, style.wrap(text, rect.w, (rect.h / (style.size * LEADING)) as usize))
        };
        let mut settings = [1.0, 0.92, 0.84].into_iter().map(|factor| set(style.times(factor)));
        let (style, lines) = settings
            .find(|(style, lines)| lines.iter().all(|line| style.width(line) <= rect.w))
            .unwrap_or_else(|| set(style.times(LEAST)));
        let block = rect.centered(rect.w, style.height(lines.len()));
        for (row, line) in block.rows(lines.len(), 0.0).zip(lines) {
            self.line(row, line, style);
        }
    }

    /// A paragraph that takes the height that it needs from the top of `room`.
    pub(crate) fn passage(&mut self, room: &mut Rect, text: &str, style: Style) {
        let height = style.height(style.wrap(text, room.w, usize::MAX).len()) + 0.5;
        self.paragraph(room.cut_top(height.min(room.h)), text, style);
    }

    fn line(&mut self, rect: Rect, text: &str, style: Style) {
        let text = if style.width(text) <= rect.w + 0.01 {
            text.to_owned()
        } else {
            format!("{}…", &text[..style.fit(text, rect.w - style.width("…"))])
        };
        let quarters = (style.size * self.scale * 4.0) as u32;
        let size = quarters as f32 / 4.0;
        let width = style.weight.width(&text) * size;
        if width <= 0.0 {
            return;
        }
        let left = rect.x * self.scale + (rect.w * self.scale - width) * style.align;
        let height = (size * 0.7).ceil() as i32 * 2;
        // The sprite has a pixel to spare on each side.
        let (left, top) = (left.round() as i32 - 1, self.pixels(rect.center().y) - height / 2);
        let area = Area::new(left, top, width.ceil() as i32 + 2, height);
        let Style { weight, color, .. } = style;
        self.push(area, Shape::Art(Art::Text { text, weight, quarters, color }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_lines_break_between_sentences_where_both_then_fit() {
        let style = Style::regular(13.0, Rgb::WHITE);
        let wrap = |text, first_line| style.wrap(text, style.width(first_line) + 8.0, 2);
        assert_eq!(
            wrap("It loses. Column 4 wins in 19.", "It loses. Column 4 wins in"),
            ["It loses.", "Column 4 wins in 19."]
        );
        assert_eq!(wrap("No. Column 4 wins in 9.", "No. Column 4"), ["No. Column 4", "wins in 9."]);
    }
}
