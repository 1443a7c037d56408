//! The lines above the board that say what is going on, with the buttons that answer them.

use c4_play::present::{self, Viewer};

use crate::context::Context;
use crate::geometry::Rect;
use crate::theme::Rgb;
use crate::ui::{Button, GAP, RADIUS, Style, Ui};

/// A banner at least this wide is not short of room.
const ROOMY: f32 = 440.0;

#[derive(Debug)]
pub(crate) struct Banner(pub present::Banner<Button<'static>>);

/// The measures of a banner with a note.
struct NoteLayout {
    margin: f32,
    /// The height of the headline, the detail and the buttons.
    head: f32,
    size: f32,
}

impl NoteLayout {
    fn at(width: f32) -> Self {
        if width >= ROOMY {
            Self { margin: 14.0, head: 56.0, size: 14.0 }
        } else {
            Self { margin: 10.0, head: 44.0, size: 11.5 }
        }
    }

    fn height(&self, lines: usize) -> f32 {
        self.head + Style::regular(self.size, Rgb::WHITE).height(lines) + 0.8 * self.margin
    }
}

impl Banner {
    /// That of the session's mode.
    pub(crate) fn of(context: Context, viewer: Viewer) -> Self {
        Self(present::banner(context.view, viewer).map(Button::from))
    }

    /// The height that its note needs at this width, if it has one.
    pub(crate) fn height(&self, width: f32) -> Option<f32> {
        let layout = NoteLayout::at(width);
        let style = Style::regular(layout.size, Rgb::WHITE);
        let lines = style.count_lines(&self.0.note, width - 2.0 * layout.margin);
        let least = if self.0.note_button.is_some() { 2 } else { 1 };
        (!self.0.note.is_empty()).then(|| layout.height(lines.max(least)))
    }

    /// The height of a banner with one of the coach's longer notes.
    pub(crate) fn usual_height(width: f32) -> f32 {
        NoteLayout::at(width).height(if width >= ROOMY { 3 } else { 4 })
    }

    /// The reason for a refusal takes the place of the detail while it lasts.
    pub(crate) fn draw(&self, ui: &mut Ui, context: Context, mut rect: Rect) {
        ui.card(rect);
        if let Some(tone) = self.0.border {
            ui.outline(rect, RADIUS, 2.0, ui.palette.of(tone));
        }
        let roomy = rect.w >= ROOMY;
        if !self.0.note.is_empty() {
            let layout = NoteLayout::at(rect.w);
            let mut note = rect.cut_bottom(rect.h - layout.head).inset(layout.margin, 0.0);
            note.cut_bottom(0.7 * layout.margin);
            let height = note.h;
            buttons(ui, self.0.note_button.as_slice(), &mut note, height, roomy);
            ui.paragraph(note, &self.0.note, Style::regular(layout.size, ui.palette.text));
        }
        let mut row = rect.inset(if roomy { 14.0 } else { 10.0 }, 5.0);
        buttons(ui, &self.0.buttons, &mut row, (rect.h * 0.6).clamp(30.0, 44.0), roomy);
        if let Some(color) = self.0.disc.filter(|_| row.w >= 250.0) {
            let diameter = (rect.h * 0.52).min(46.0);
            ui.disc(row.cut_left(diameter).center(), diameter, color);
            row.cut_left(12.0);
        }

        let (detail, ink) = match &context.board.refusal {
            Some(refusal) => (&refusal.text, ui.palette.bad),
            None => (&self.0.detail, ui.palette.muted),
        };
        let size = if roomy && rect.h > 55.0 { 13.5 } else { 12.0 };
        // The headline grows with the banner, as far as its length allows.
        let fitting = row.w / Style::bold(1.0, ink).width(&self.0.headline);
        let least = if self.0.note.is_empty() { 0.0 } else { 0.33 * rect.h };
        let headline = (0.29 * rect.h).max(least).min(fitting.max(15.0)).floor();
        let style = Style::regular(size, ink);
        // Two lines of detail fill the banner; anything less sits in its middle.
        let is_long = style.width(detail) > 1.08 * row.w && self.0.note.is_empty();
        let lines = if is_long { 2.0 } else { f32::from(!detail.is_empty()) };
        let headline = if is_long { headline.min(0.32 * row.h) } else { headline };
        let mut block = row.at_most(row.w, headline * 1.25 + lines * size * 1.4);
        let ink = self.0.ink.map_or(ui.palette.text, |tone| ui.palette.of(tone));
        ui.text(block.cut_top(headline * 1.25), &self.0.headline, Style::bold(headline, ink));
        ui.paragraph(block, detail, style);
    }
}

/// Takes their room from the right of `row`.
fn buttons(ui: &mut Ui, buttons: &[Button], row: &mut Rect, height: f32, roomy: bool) {
    let place = |button: &Button| {
        let width = button.content_width() + if roomy { 26.0 } else { 12.0 };
        let place = row.cut_right(width).centered(width, height);
        row.cut_right(if roomy { GAP } else { 6.0 });
        place
    };
    let places: Vec<_> = buttons.iter().rev().map(place).collect();
    for (place, &button) in places.into_iter().rev().zip(buttons) {
        ui.button(place, button);
    }
}
