//! Setting up a position by hand.

use c4_core::{Cell, Color};
use c4_play::words::NO_POSITION_YET;
use c4_play::{Input, SetupInput, SetupView};

use super::{KeyHelp, Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Kind, Style, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::{TOOLS, content, cut_heading, heading};
use crate::widgets::{board, toast};

const TITLE: &str = "Set up";
const BRUSHES: f32 = 38.0;
const ADVICE: [&str; 3] = [
    "Choose a colour, and click a column to drop a disc of it.",
    "Click a disc to give it that colour, or to remove it if it has it already.",
    "Red moves first here. If yellow began your game, swap the colours.",
];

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
        banner(ui, context, setup).draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(mut side) => {
                let title = cut_heading(&mut side);
                side.cut_top(GAP);
                brushes(ui, setup, side.cut_top(44.0));
                tools(ui, setup, side.cut_bottom(TOOLS));
                for advice in ADVICE {
                    side.cut_top(2.0 * GAP);
                    ui.passage(&mut side, advice, Style::regular(14.0, ui.palette.muted));
                }
                heading(ui, title, TITLE, Input::Close.into());
            }
            Panels::Bars { header, mut footer } => {
                brushes(ui, setup, footer.cut_top(BRUSHES));
                tools(ui, setup, footer.cut_bottom(TOOLS));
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

    fn keys(&self) -> &'static [KeyHelp] {
        &[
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

fn banner(ui: &Ui, context: Context, setup: &SetupView) -> Banner {
    match setup.objection() {
        Some(objection) => {
            Banner { border: Some(ui.palette.doubtful), ..Banner::new(NO_POSITION_YET, objection) }
        }
        None => Banner {
            disc: context.view.game.position().to_move(),
            ..Banner::new(context.view.status.to_string(), "Click to place and remove discs")
        },
    }
}

fn brushes(ui: &mut Ui, setup: &SetupView, rect: Rect) {
    let choice =
        |label, brush| Button::new(label, SetupInput::Brush(brush)).lit(setup.brush == brush);
    let choices = [
        choice("Red", Some(Color::Red)),
        choice("Yellow", Some(Color::Yellow)),
        choice("Remove", None),
    ];
    ui.choices(rect, &choices);
}

fn tools(ui: &mut Ui, setup: &SetupView, rect: Rect) {
    let done = Button::new("Done", SetupInput::Done).icon(Icon::Check).kind(Kind::Main);
    let tools = [
        Button::new("Clear", SetupInput::Clear).icon(Icon::Bin),
        Button::new("Swap", SetupInput::Swap).icon(Icon::Swap),
        Button::new("Paste", Action::Paste).icon(Icon::Paste),
        done.enabled(setup.error.is_none()),
    ];
    ui.buttons(rect, 6.0, &tools);
}
