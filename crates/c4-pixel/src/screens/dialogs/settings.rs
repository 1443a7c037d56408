//! The choices that are remembered.

use c4_play::present::menus::{ABOUT_CAREFUL, ABOUT_WORDING, WORDINGS};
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
        dialog(ui, "Settings", (380.0, 540.0), |ui, body| choices(ui, body, context.settings))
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
        (ABOUT_WORDING, WORDINGS.map(|(label, simple)| choice(label, Setting::Simple(simple)))),
    ];
    for (mut rect, (name, choices)) in body.rows(groups.len(), 0.0).zip(groups) {
        ui.choices(rect.cut_bottom(0.58 * rect.h), &choices);
        caption(ui, rect.moved(0.0, 2.0), name);
    }
}
