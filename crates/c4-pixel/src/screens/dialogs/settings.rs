//! The choices that are remembered.

use c4_play::present::menus::ABOUT_CAREFUL;
use c4_play::{Settings, Theme};

use super::parts::dialog;
use crate::action::Setting;
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, Ui};
use crate::widgets::page::caption;

#[derive(Debug)]
pub(crate) struct SettingsDialog;

impl Screen for SettingsDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        dialog(ui, "Settings", (380.0, 468.0), |ui, body| choices(ui, body, context.settings))
    }
}

fn choices(ui: &mut Ui, body: Rect, settings: &Settings) {
    let choice = |label, setting: Setting| Button::new(label, setting).lit(setting.holds(settings));
    let (theme, reduced, marks) = (Setting::Theme, Setting::ReducedMotion, Setting::Marks);
    let groups = [
        ("Sound", [choice("On", Setting::Muted(false)), choice("Off", Setting::Muted(true))]),
        ("Theme", [choice("Dark", theme(Theme::Dark)), choice("Light", theme(Theme::Light))]),
        ("Motion", [choice("Full", reduced(false)), choice("Reduced", reduced(true))]),
        ("Discs", [choice("Marked", marks(true)), choice("Plain", marks(false))]),
        (
            ABOUT_CAREFUL,
            [
                choice("Say nothing", Setting::Careful(false)),
                choice("Careful: ask", Setting::Careful(true)),
            ],
        ),
    ];
    for (mut rect, (name, choices)) in body.rows(groups.len(), 0.0).zip(groups) {
        ui.choices(rect.cut_bottom(44.0), &choices);
        caption(ui, rect.cut_bottom(28.0), name);
    }
}
