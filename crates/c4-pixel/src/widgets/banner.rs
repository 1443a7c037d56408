//! The lines above the board that say what is going on, with the buttons that answer them.

use c4_core::Color;

use crate::context::Context;
use crate::geometry::Rect;
use crate::theme::Rgb;
use crate::ui::{Button, GAP, RADIUS, Style, Ui};

#[derive(Debug, Default)]
pub(crate) struct Banner {
    /// Whose news it is.
    pub disc: Option<Color>,
    pub headline: String,
    pub detail: String,
    pub buttons: Vec<Button<'static>>,
    /// The colour of the headline, where it is a judgement.
    pub ink: Option<Rgb>,
    /// The colour of a border that draws the eye.
    pub border: Option<Rgb>,
}

impl Banner {
    pub(crate) fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    /// The reason for a refusal takes the place of the detail while it lasts.
    pub(crate) fn draw(&self, ui: &mut Ui, context: Context, rect: Rect) {
        ui.card(rect);
        if let Some(color) = self.border {
            ui.outline(rect, RADIUS, 2.0, color);
        }
        let roomy = rect.w >= 440.0;
        let mut row = rect.inset(if roomy { 14.0 } else { 10.0 }, 5.0);
        let mut buttons: Vec<_> = (self.buttons.iter().rev())
            .map(|&button| {
                let width = button.content_width() + if roomy { 26.0 } else { 12.0 };
                let place = row.cut_right(width).centered(width, (rect.h * 0.6).min(44.0));
                row.cut_right(if roomy { GAP } else { 6.0 });
                (place, button)
            })
            .collect();
        while let Some((place, button)) = buttons.pop() {
            ui.button(place, button);
        }
        if let Some(color) = self.disc.filter(|_| row.w >= 250.0) {
            let diameter = (rect.h * 0.52).min(46.0);
            ui.disc(row.cut_left(diameter).center(), diameter, color);
            row.cut_left(12.0);
        }

        let (detail, ink) = match &context.board.refusal {
            Some(refusal) => (&refusal.text, ui.palette.bad),
            None => (&self.detail, ui.palette.muted),
        };
        let size = if roomy && rect.h > 60.0 { 13.5 } else { 12.0 };
        // The headline grows with the banner, as far as its length allows.
        let fitting = row.w / Style::bold(1.0, ink).width(&self.headline);
        let headline = (0.29 * rect.h).min(fitting.max(15.0)).floor();
        let style = Style::regular(size, ink);
        // Two lines of detail fill the banner; anything less sits in its middle.
        let lines =
            if style.width(detail) > 1.08 * row.w { 2.0 } else { f32::from(!detail.is_empty()) };
        let headline = if lines > 1.0 { headline.min(0.32 * row.h) } else { headline };
        let mut block = row.at_most(row.w, headline * 1.25 + lines * size * 1.4);
        let ink = self.ink.unwrap_or(ui.palette.text);
        ui.text(block.cut_top(headline * 1.25), &self.headline, Style::bold(headline, ink));
        ui.paragraph(block, detail, style);
    }
}
