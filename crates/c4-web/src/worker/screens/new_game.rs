//! The choices for a new game.

use c4_core::Color;
use c4_online::Audience;
use c4_play::present::Icon;
use c4_play::present::menus::{CLOCKS, Measure, OPENINGS, PRESETS, about_clock};
use c4_play::words::{self, sentence_case};
use c4_play::{Name, Seat};

use super::context::Context;
use crate::worker::action::{Action, Form, Opponent};
use crate::worker::frame::{Button, Part, Screen};

pub(super) fn screen(context: Context) -> Screen {
    let form = context.form;
    let opponents = [("Computer", Opponent::Computer), ("Friend here", Opponent::Here)];
    let online = context.has_server.then_some(("Online", Opponent::Online));
    let fill = |opponent| Action::Fill(Form { opponent, ..form });
    let mut who =
        vec![context.choices("Opponent", opponents.into_iter().chain(online), form.opponent, fill)];
    who.extend(opponent(context));

    let fill = |(rules, opening)| Action::Fill(Form { rules, opening, ..form });
    let preset = PRESETS.map(|(_, preset)| preset).into_iter().find(|&(it, _)| it == form.rules);
    let presets = context.choices("Board", PRESETS, preset.unwrap_or((form.rules, None)), fill);
    let steppers = Measure::ALL.map(|(measure, label)| stepper(context, measure, label));
    let board = [presets].into_iter().chain(steppers).collect();
    let cards = [who, board, terms(context)].map(Part::card).into();
    let screen = context.page("New game", words::table(form.rules, form.terms()), cards);
    Screen { tools: vec![context.button("Start", Action::Start).main(true)], ..screen }
}

fn terms(context: Context) -> Vec<Part> {
    let form = context.form;
    let clocks = CLOCKS.map(|clock| (clock.map_or("None".into(), sentence_case), clock));
    let openings = OPENINGS.map(|opening| (opening.map_or("Usual".into(), sentence_case), opening));
    let parts = [
        Some(
            context
                .choices("Clock", clocks, form.clock, |clock| Action::Fill(Form { clock, ..form })),
        ),
        form.clock.map(|clock| Part::aside(about_clock(clock))),
        Some(context.choices("Opening", openings, form.opening, |opening| {
            Action::Fill(Form { opening, ..form })
        })),
        form.opening.map(|opening| Part::aside(opening.description())),
    ];
    parts.into_iter().flatten().collect()
}

fn opponent(context: Context) -> Vec<Part> {
    let form = context.form;
    match form.opponent {
        Opponent::Computer => {
            let levels = Seat::computers().map(|seat| (seat.label(form.rules), seat));
            let sides = [("Red, first", Color::Red), ("Yellow, second", Color::Yellow)];
            vec![
                context.choices("Level", levels, form.computer, |computer| {
                    Action::Fill(Form { computer, ..form })
                }),
                Part::aside(form.computer.about()),
                context.choices("You play", sides, form.color, |color| {
                    Action::Fill(Form { color, ..form })
                }),
            ]
        }
        Opponent::Here => vec![Part::aside("You take turns on this device.")],
        Opponent::Online => vec![
            context.choices(
                "Who may join",
                [("A friend", Audience::Friend), ("Anyone", Audience::Anyone)],
                form.audience,
                |audience| Action::Fill(Form { audience, ..form }),
            ),
            Part::aside(match form.audience {
                Audience::Friend => "You get a link to send. Your friend needs only a browser.",
                Audience::Anyone => {
                    "Your challenge is listed on the front page, until it is taken."
                }
            }),
            context.name_field(context.settings.name.as_ref().map(Name::as_str), Action::Start),
        ],
    }
}

fn stepper(context: Context, measure: Measure, label: &'static str) -> Part {
    let form = context.form;
    let step = |(by, word, icon)| {
        let stepped = measure.stepped(form.rules, by);
        let action = Action::Fill(Form { rules: stepped.unwrap_or(form.rules), ..form });
        let button = context.button(format!("{label}: {word}"), action).with_icon(icon);
        Button { enabled: stepped.is_some(), ..button }
    };
    let buttons = [(-1, "fewer", Icon::Minus), (1, "more", Icon::Plus)].map(step);
    Part::Stepper { label, value: measure.of(form.rules), buttons }
}
