//! Setting up a position by hand.

use c4_play::SetupView;
use c4_play::present::setup;

use super::context::Context;
use crate::worker::frame::{Part, Screen};

pub(super) fn screen(context: Context, discs: &SetupView, screen: Screen) -> Screen {
    let brushes =
        Part::Choices { label: "Place", buttons: context.controls(setup::brushes(discs)) };
    let advice = setup::advice(context.viewer.pointer).map(Part::aside);
    let parts = vec![Part::card([brushes].into_iter().chain(advice).collect())];
    Screen { title: "Set up".into(), parts, tools: context.controls(setup::tools(discs)), ..screen }
}
