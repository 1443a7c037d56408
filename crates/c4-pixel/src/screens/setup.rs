//! Setting up a position by hand.

use c4_core::{Cell, Color};
use c4_play::present::{self, Pointer};
use c4_play::{Input, SetupInput, View};

use super::{KeyHelp, Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::{TOOLS, content, cut_heading, heading};
use crate::widgets::{board, toast};

const TITLE: &str = "Set up";
const BRUSHES: f32 = 38.0;

#[derive(Debug, Default)]
pub(crate) struct SetupScreen;

impl Screen for SetupScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(setup) = context.view.setup() else { return content(ui) };
        let frame = Frame::new(ui, context.view, BRUSHES + 4.0 + TOOLS);
        let column = context.board.column;
        let mut cells = frame.grid.rules.all_rows().map(|row| Cell::new(column, row));
        let landing = cells.find(|&cell| setup.get(cell).is_none());
        board::arranged(ui, context, frame.grid, &setup.discs, landing.zip(setup.brush));
        ui.board(frame.grid);
        Banner::of(context, context.viewer()).draw(ui, context, frame.banner);
        let brushes = present::setup::brushes(setup).map(Button::from);
        let tools = present::setup::tools(setup).map(Button::from);
        match frame.panels {
            Panels::Side(mut side) => {
                let title = cut_heading(&mut side);
                side.cut_top(GAP);
                ui.choices(side.cut_top(44.0), &brushes);
                ui.buttons(side.cut_bottom(TOOLS), 6.0, &tools);
                for advice in present::setup::advice(Pointer::Mouse) {
                    side.cut_top(2.0 * GAP);
                    ui.passage(&mut side, &advice, Style::regular(14.0, ui.palette.muted));
                }
                heading(ui, title, TITLE, Input::Close.into());
            }
            Panels::Bars { header, mut footer } => {
                ui.choices(footer.cut_top(BRUSHES), &brushes);
                ui.buttons(footer.cut_bottom(TOOLS), 6.0, &tools);
                heading(ui, header, TITLE, Input::Close.into());
            }
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self, _view: &View) -> Vec<KeyHelp> {
        vec![
            ("R Y", "Place red discs, place yellow ones"),
            ("Delete", "Remove discs"),
            ("← →", "Choose a column"),
            ("1–9", "Place or remove in that column"),
            ("Ctrl+V", "Paste a position"),
            ("D", "Done: analyse the position"),
        ]
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let input = match key {
            Key::Char('r') => SetupInput::Brush(Some(Color::Red)),
            Key::Char('y') => SetupInput::Brush(Some(Color::Yellow)),
            Key::Backspace | Key::Delete => SetupInput::Brush(None),
            Key::Char('d') => SetupInput::Done,
            Key::Escape => return Some(Input::Close.into()),
            Key::Char('x') => return None,
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn touch(&self, cell: Option<Cell>) -> Action {
        cell.map_or(Action::Drop, |cell| SetupInput::Touch(cell).into())
    }
}
