//! What lies over a screen.

use c4_ai::Level;
use c4_core::Color;
use c4_play::present::game::{self, Confirmation};
use c4_play::present::{Pointer, clipboard, menus};
use c4_play::text::MAX_FILE;
use c4_play::{AnalysisInput, Input, Store, Theme};

use super::context::{Context, game_line};
use crate::worker::action::{Action, Dialog, Setting};
use crate::worker::frame::{Button, Part, Sheet};

const KEYS: &str = "Type a column's number, or choose one with the arrow keys and press Enter. \
    U undoes, H gives a hint, V shows the verdicts and W the threats.";

/// `link` gives the link to what is on the board.
pub(in crate::worker) fn dialog(
    context: Context,
    dialog: Dialog,
    store: &Store,
    link: impl Fn() -> String,
) -> Sheet {
    let view = context.view;
    let row = |buttons| Part::Buttons { buttons };
    let dismiss = |label| context.button(label, Action::Dismiss);
    let done = || row(vec![dismiss("Done").main(true)]);
    let form =
        |label, action| row(vec![dismiss("Cancel"), context.button(label, action).main(true)]);
    let (title, parts) = match dialog {
        Dialog::More => ("More", vec![more(context), row(vec![dismiss("Close")])]),
        Dialog::Settings => ("Settings", settings(context).into_iter().chain([done()]).collect()),
        Dialog::Level => {
            let playing = view.seats.against_computer().map(|(_, level)| level);
            let levels = levels(context, |level| Input::Level(level).into(), playing);
            (
                "Opponent",
                vec![Part::aside(game::level_effect(view)), levels, row(vec![dismiss("Cancel")])],
            )
        }
        Dialog::Name(color) => {
            let field = context.name_field(view.names.get(color), Action::Rename(color));
            ("Who is playing?", vec![field, form("Done", Action::Rename(color))])
        }
        Dialog::Resign => return confirmation(context, Confirmation::RESIGN),
        Dialog::Leave => return confirmation(context, Confirmation::LEAVE),
        Dialog::PlayOn(color) => {
            let sides = [("Red", Color::Red), ("Yellow", Color::Yellow)];
            let side = context.choices("You play", sides, color, Action::Side);
            let levels = levels(context, |level| AnalysisInput::PlayOn(color, level).into(), None);
            ("Play on from here", vec![side, levels, row(vec![dismiss("Cancel")])])
        }
        Dialog::Share => {
            let is_live = view.live_link().is_some();
            let label = if is_live { "A link to this game" } else { "A link that holds it whole" };
            let mut parts = vec![Context::copyable(label, link())];
            let text = clipboard::copied(view, context.viewer.numbering).ok().filter(|_| !is_live);
            parts.extend(text.map(|(text, _)| Context::copyable("As text", text)));
            ("Share", parts.into_iter().chain([done()]).collect())
        }
        Dialog::Paste => {
            let (label, action) =
                ("Moves, a board or a link", context.buttons.number(Action::Analyze));
            let field = Part::Field { label, value: String::new(), longest: MAX_FILE, action };
            ("Paste a game", vec![field, form("Analyse", Action::Analyze)])
        }
        Dialog::Delete(tag) => {
            let buttons =
                vec![context.button("Delete", Action::Delete(tag)), dismiss("Keep").main(true)];
            let game = store.find(tag).map(|entry| Part::aside(game_line(&entry.saved)));
            (menus::DELETE_QUESTION, game.into_iter().chain([row(buttons)]).collect())
        }
    };
    Sheet { title: title.to_owned(), parts }
}

fn more(context: Context) -> Part {
    let entries = game::more(context.view).into_iter();
    let entries = entries.map(|(control, detail)| context.control(control).with_detail(detail));
    Part::Tiles { buttons: entries.chain(context.controls(game::places(context.view))).collect() }
}

fn levels(context: Context, action: impl Fn(Level) -> Action, playing: Option<Level>) -> Part {
    let button = |&level: &Level| -> Button {
        let button = context.button(level.title(context.view.game.rules()), action(level));
        button.with_detail(level.description()).main(playing == Some(level))
    };
    Part::Tiles { buttons: Level::ALL.iter().map(button).collect() }
}

fn settings(context: Context) -> Vec<Part> {
    let Context { settings, memo, .. } = context;
    let themes = [("System", None), ("Light", Some(Theme::Light)), ("Dark", Some(Theme::Dark))];
    let (sounds, cautions) =
        ([("On", false), ("Off", true)], [("Say nothing", false), ("Ask", true)]);
    let mut parts = vec![
        context.choices("Sound", sounds, settings.muted, |it| Action::Set(Setting::Muted(it))),
        context.choices("Theme", themes, memo.theme, |it| Action::Set(Setting::Theme(it))),
        context.choices(menus::ABOUT_CAREFUL, cautions, settings.careful, |it| {
            Action::Set(Setting::Careful(it))
        }),
    ];
    parts.extend((context.viewer.pointer == Pointer::Mouse).then(|| Part::aside(KEYS)));
    parts
}

fn confirmation(
    context: Context,
    Confirmation { verb, consequence, input }: Confirmation,
) -> Sheet {
    let no = context.button(Confirmation::NO, Action::Dismiss).main(true);
    let buttons = vec![context.button(verb, input), no];
    Sheet {
        title: format!("{verb}?"),
        parts: vec![Part::aside(consequence), Part::Buttons { buttons }],
    }
}
