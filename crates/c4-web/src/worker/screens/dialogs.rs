//! What lies over a screen.

use c4_ai::Level;
use c4_core::Color;
use c4_play::present::game::{self, Confirmation};
use c4_play::present::{Pointer, analysis, clipboard, menus, profiles};
use c4_play::store::ProfileId;
use c4_play::text::MAX_FILE;
use c4_play::{AnalysisInput, Input, Note, Seat, Theme};

use super::context::{Context, game_line};
use crate::worker::action::{Action, Dialog, ProfileAction, Setting};
use crate::worker::frame::{Button, Part, Sheet};

const KEYS: &str = "Type a column's number, or choose one with the arrow keys and press Enter. \
    U undoes, H gives a hint, V shows the verdicts and W the threats.";

/// `link` gives the link to what is on the board.
pub(in crate::worker) fn dialog(
    context: Context,
    dialog: Dialog,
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
            let playing = view.seats.against_computer().map(|(_, seat)| seat);
            let button = |seat: Seat| {
                let is_playing = playing.is_some_and(|other| other.is_like(seat));
                opponent(context, seat, Input::Opponent(seat)).main(is_playing)
            };
            let levels = Part::Tiles { buttons: Seat::computers().map(button).collect() };
            (
                "Opponent",
                vec![Part::aside(game::level_effect(view)), levels, row(vec![dismiss("Cancel")])],
            )
        }
        Dialog::Name(color) => {
            let parts = name(context, color).chain([form("Done", Action::Rename(color))]);
            (profiles::WHO, parts.collect())
        }
        Dialog::Note(note) => return self::note(context, note, form("Done", Action::Write(note))),
        Dialog::DeleteProfile(id) => return delete_profile(context, id),
        Dialog::Resign => return confirmation(context, Confirmation::RESIGN),
        Dialog::Leave => return confirmation(context, Confirmation::LEAVE),
        Dialog::PlayOn(color) => {
            let sides = [("Red", Color::Red), ("Yellow", Color::Yellow)];
            let side = context.choices("You play", sides, color, Action::Side);
            let button =
                |&it: &Level| opponent(context, it.into(), AnalysisInput::PlayOn(color, it));
            let levels = Part::Tiles { buttons: Level::ALL.iter().map(button).collect() };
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
            let game = context.store.find(tag).map(|entry| Part::aside(game_line(&entry.saved)));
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

fn opponent(context: Context, seat: Seat, action: impl Into<Action>) -> Button {
    let button = context.button(seat.label(context.view.game.rules()), action);
    button.with_detail(seat.about())
}

/// The profiles that could play `color`, and a field for any other name.
fn name(context: Context, color: Color) -> impl Iterator<Item = Part> {
    let (name, all) = (context.view.names.get(color), context.store.profiles());
    let chosen = name.and_then(|name| all.named(name)).map(|profile| profile.id);
    let choice =
        super::profiles::choice(context, &all, chosen, |id| ProfileAction::Seat(color, id));
    let choice = choice.filter(|_| context.view.online.is_none());
    choice.into_iter().chain([context.name_field(name, Action::Rename(color))])
}

fn note(context: Context, note: Note, buttons: Part) -> Sheet {
    let field = Part::Field {
        label: "Leave it empty to have none",
        value: context.view.study().and_then(|study| study.note(note)).unwrap_or_default().into(),
        longest: note.longest(),
        action: context.buttons.number(Action::Write(note)),
    };
    Sheet { title: analysis::note_title(note, context.view), parts: vec![field, buttons] }
}

fn delete_profile(context: Context, id: ProfileId) -> Sheet {
    let buttons = vec![
        context.button("Delete", Action::Profile(ProfileAction::Delete(id))),
        context.button(profiles::EXPORT, Action::Export(id)),
        context.button("Keep", Action::Dismiss).main(true),
    ];
    let title = context.store.profiles().get(id).map(|it| profiles::delete_question(&it.name));
    let parts = vec![Part::aside(profiles::CONSEQUENCE), Part::Buttons { buttons }];
    Sheet { title: title.unwrap_or_default(), parts }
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
        context.choices(menus::ABOUT_WORDING, menus::WORDINGS, settings.simple, |it| {
            Action::Set(Setting::Simple(it))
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
