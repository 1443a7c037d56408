//! Buttons, alone and in groups.

use c4_play::present::{Control, Emphasis};

use super::{GAP, RADIUS, Style, Ui};
use crate::action::Action;
use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::theme::Rgb;

const LABEL: f32 = 14.0;
const ICON: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Normal,
    /// The highlighted button, which Enter presses. A screen has one at most.
    Main,
    /// The choice in force, or a switch that is on.
    Chosen,
    /// It has no face until the pointer is on it.
    Quiet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Button<'a> {
    pub action: Action,
    label: &'a str,
    icon: Option<Icon>,
    kind: Kind,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str, action: impl Into<Action>) -> Self {
        Self { action: action.into(), label, icon: None, kind: Kind::Normal, enabled: true }
    }

    pub(crate) const fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) const fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// With no face until the pointer is on it.
    pub(crate) fn quiet(control: Control) -> Self {
        Self::from(control).kind(Kind::Quiet)
    }

    /// Shown as chosen while `on`.
    pub(crate) const fn lit(self, on: bool) -> Self {
        if on { self.kind(Kind::Chosen) } else { self }
    }

    /// Highlighted while `on`.
    pub(crate) const fn main(self, on: bool) -> Self {
        if on { self.kind(Kind::Main) } else { self }
    }

    pub(crate) const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The width of the icon and the label side by side.
    pub(crate) fn content_width(&self) -> f32 {
        Style::bold(LABEL, Rgb::WHITE).width(self.label) + self.icon.map_or(0.0, |_| ICON + GAP)
    }
}

impl From<Control> for Button<'_> {
    fn from(Control { label, command, icon, emphasis, enabled }: Control) -> Self {
        let button = Self { icon, enabled, ..Self::new(label, command) };
        button.main(emphasis == Emphasis::Main).lit(emphasis == Emphasis::On)
    }
}

impl Ui {
    /// The icon goes beside the label where the button is wide, and above it where it is not.
    pub(crate) fn button(&mut self, rect: Rect, button: Button) {
        let ink = self.face(rect, button);
        let style = Style::bold(LABEL, ink).centered();
        match button.icon {
            None => self.text(rect.inset(3.0, 0.0), button.label, style),
            Some(icon) if button.label.is_empty() => self.icon(rect, icon, ink),
            Some(icon) if rect.w >= 112.0 => {
                let mut content = rect.at_most(button.content_width(), rect.h);
                self.icon(content.cut_left(ICON), icon, ink);
                content.cut_left(GAP);
                self.text(content, button.label, style);
            }
            Some(icon) => {
                let mut content = rect.centered(rect.w - 2.0, 36.0);
                let size = if rect.w < 60.0 { 10.0 } else { 11.5 };
                self.text(
                    content.cut_bottom(14.0),
                    button.label,
                    Style::regular(size, ink).centered(),
                );
                self.icon(content, icon, ink);
            }
        }
    }

    /// Buttons of equal width, side by side.
    pub(crate) fn buttons(&mut self, rect: Rect, gap: f32, buttons: &[Button]) {
        for (rect, &button) in rect.columns(buttons.len(), gap).zip(buttons) {
            self.button(rect, button);
        }
    }

    /// A row in which one choice is lit. It is one stop for Tab, where the arrows choose.
    pub(crate) fn choices(&mut self, rect: Rect, choices: &[Button]) {
        self.without_stops(|ui| ui.segments(rect, choices));
        let count = choices.len();
        let lit = choices.iter().position(|choice| choice.kind == Kind::Chosen);
        let neighbours = lit.map_or([count - 1, 0], |lit| [lit + count - 1, lit + 1]);
        let arrows = neighbours.map(|index| choices[index % count].action);
        self.stop(rect, choices[0].action, Some(arrows));
    }

    /// Buttons for less and for more at the ends of `rect`, which is one stop for Tab. Gives the
    /// room between them.
    pub(crate) fn stepper(&mut self, rect: Rect, less: Button, more: Button) -> Rect {
        let mut between = rect;
        self.without_stops(|ui| {
            ui.button(between.cut_left(rect.h), less.icon(Icon::Minus));
            ui.button(between.cut_right(rect.h), more.icon(Icon::Plus));
        });
        if less.enabled || more.enabled {
            self.stop(rect, less.action, Some([less.action, more.action]));
        }
        between
    }

    /// They are equally wide if all their labels allow it.
    fn segments(&mut self, rect: Rect, choices: &[Button]) {
        self.card(rect);
        let mut row = rect.inset(3.0, 3.0);
        let count = choices.len() as f32;
        let labels: String = choices.iter().map(|choice| choice.label).collect();
        let sized = |ink| Style::bold(13.5, ink).fitting(&labels, rect.w - 6.0 - 11.0 * count);
        let widths = choices.iter().map(|choice| sized(Rgb::WHITE).width(choice.label));
        let padding = (row.w - widths.clone().sum::<f32>()) / count;
        let even =
            Some(row.w / count).filter(|&even| widths.clone().all(|width| width + 11.0 < even));
        for (&choice, width) in choices.iter().zip(widths) {
            let rect = row.cut_left(even.unwrap_or(width + padding));
            let kind = if choice.kind == Kind::Chosen { Kind::Chosen } else { Kind::Quiet };
            let ink = self.face(rect, choice.kind(kind));
            self.text(rect, choice.label, sized(ink).centered());
        }
    }

    /// Paints a button without its content, and returns the colour for that.
    pub(crate) fn face(&mut self, rect: Rect, button: Button) -> Rgb {
        let palette = self.palette;
        let hovered = self.attention.pointer.is_some_and(|at| rect.contains(at));
        let pressed = hovered && self.attention.pressed == Some(button.action);
        let (fill, ink) = match (button.kind, hovered, pressed) {
            _ if !button.enabled => (None, palette.faint),
            (Kind::Main, _, true) => (Some(palette.accent.mix(Rgb::BLACK, 0.3)), Rgb::WHITE),
            (Kind::Main, true, _) => (Some(palette.accent.mix(Rgb::BLACK, 0.14)), Rgb::WHITE),
            (Kind::Main, ..) => (Some(palette.accent), Rgb::WHITE),
            (_, _, true) => (Some(palette.control.mix(palette.accent, 0.4)), palette.text),
            (Kind::Chosen, ..) => (Some(palette.control.mix(palette.accent, 0.28)), palette.text),
            (Kind::Normal, true, _) => {
                (Some(palette.control.mix(palette.accent, 0.2)), palette.text)
            }
            (Kind::Normal, ..) | (Kind::Quiet, true, _) => (Some(palette.control), palette.text),
            (Kind::Quiet, ..) => (None, palette.muted),
        };
        let radius = RADIUS.min(rect.h / 4.0);
        match fill {
            Some(fill) => self.panel(rect, radius, fill),
            None if button.kind != Kind::Quiet => self.outline(rect, radius, 1.0, palette.line),
            None => {}
        }
        match button.kind {
            Kind::Chosen if button.enabled => self.outline(rect, radius, 1.5, palette.chosen),
            Kind::Main if button.enabled => self.default_to(button.action),
            _ => {}
        }
        self.control(rect, button.action, button.enabled);
        ink
    }

    fn icon(&mut self, rect: Rect, icon: Icon, color: Rgb) {
        self.art(rect.centered(ICON, ICON), Art::Icon(icon, color));
    }
}
