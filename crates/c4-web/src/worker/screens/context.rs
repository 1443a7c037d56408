//! What a screen is given, and the parts that several screens have.

use std::cell::RefCell;

use c4_core::{Color, Column};
use c4_online::{LONGEST_NAME, Lobby};
use c4_play::present::{self, Command, Control, Emphasis, Icon, Place, Viewer, menus};
use c4_play::store::{BoardRecord, Profiles};
use c4_play::{
    AnalysisInput, History, Input, Learner, ReviewInput, SavedGame, Settings, Store, View,
};

use crate::worker::action::{Action, Form};
use crate::worker::frame::{Button, Counter, Part, Screen};
use crate::worker::memo::Memo;

/// How many games of the history are listed at a time.
const GAMES_AT_ONCE: usize = 30;

#[derive(Clone, Copy)]
pub(in crate::worker) struct Context<'a> {
    pub view: &'a View,
    pub viewer: Viewer,
    pub settings: &'a Settings,
    pub store: &'a Store,
    pub memo: &'a Memo,
    pub form: Form,
    pub lobby: &'a Lobby,
    pub has_server: bool,
    /// Whether the engine waits for its book or its network.
    pub awaits_data: bool,
    pub buttons: &'a Buttons,
}

/// What a page lists. It is read when the page opens.
#[derive(Debug, Default)]
pub(in crate::worker) struct Listing {
    pub history: History,
    /// How many of its games are listed.
    pub games: usize,
    pub records: Vec<BoardRecord>,
    pub learner: Learner,
    pub profiles: Profiles,
    pub is_newcomer: bool,
}

impl Listing {
    pub(in crate::worker) fn games(history: History) -> Self {
        Self { records: history.records(), history, games: GAMES_AT_ONCE, ..Self::default() }
    }

    pub(in crate::worker) fn of(learner: Learner) -> Self {
        Self { learner, ..Self::default() }
    }

    pub(in crate::worker) const fn list_more(&mut self) {
        self.games += GAMES_AT_ONCE;
    }
}

/// A number for each action that has been on a button. It never changes, so a press that crosses a
/// new frame still means what the player saw.
#[derive(Debug, Default)]
pub(in crate::worker) struct Buttons(RefCell<Vec<Action>>);

impl Buttons {
    pub(in crate::worker) fn action(&self, number: usize) -> Option<Action> {
        self.0.borrow().get(number).copied()
    }

    pub(super) fn number(&self, action: impl Into<Action>) -> usize {
        let (action, mut known) = (action.into(), self.0.borrow_mut());
        known.iter().position(|&other| other == action).unwrap_or_else(|| {
            known.push(action);
            known.len() - 1
        })
    }
}

impl Context<'_> {
    pub(super) fn button(self, label: impl ToString, action: impl Into<Action>) -> Button {
        let action = action.into();
        let (key, repeats) = match action {
            Action::Shared(Command::Input(input)) => key_of(input),
            _ => (None, matches!(action, Action::Fill(_))),
        };
        Button {
            label: label.to_string(),
            name: None,
            detail: None,
            action: self.buttons.number(action),
            icon: None,
            emphasis: Emphasis::Normal,
            enabled: true,
            key,
            repeats,
        }
    }

    pub(super) fn control(self, control: Control) -> Button {
        let Control { label, command, icon, emphasis, enabled } = control;
        // Here, copying leads to a link as well as to the moves.
        let label = if command == Command::Copy { "Share" } else { label };
        Button { icon, emphasis, enabled, ..self.button(label, command) }
    }

    pub(super) fn controls(self, controls: impl IntoIterator<Item = Control>) -> Vec<Button> {
        controls.into_iter().map(|control| self.control(control)).collect()
    }

    pub(super) fn share(self) -> Button {
        self.control(Control::tool("", Icon::Copy, Command::Copy))
    }

    pub(super) fn settings_button(self) -> Button {
        self.control(Control::tool("Settings", Icon::Settings, Place::Settings))
    }

    pub(super) const fn copyable(label: &'static str, text: String) -> Part {
        Part::Copyable { label, text, copy: "Copy", done: "Copied" }
    }

    /// One button for each of `options`, of which `chosen` is on.
    pub(super) fn choices<T: PartialEq + Copy>(
        self,
        label: &'static str,
        options: impl IntoIterator<Item = (impl ToString, T)>,
        chosen: T,
        action: impl Fn(T) -> Action,
    ) -> Part {
        let choice = |(name, option)| self.button(name, action(option)).lit(option == chosen);
        Part::Choices { label, buttons: options.into_iter().map(choice).collect() }
    }

    pub(super) fn name_field(self, name: Option<&str>, action: Action) -> Part {
        let (value, action) = (name.unwrap_or_default().to_owned(), self.buttons.number(action));
        Part::Field { label: "Name (optional)", value, longest: LONGEST_NAME, action }
    }

    /// Move `number` of a list.
    pub(super) fn counter(self, number: usize, column: Column, input: Option<Input>) -> Counter {
        let color = Color::ALL[(number - 1) % 2];
        Counter {
            color,
            label: column.to_string(),
            name: format!("Move {number}: {color}, column {column}"),
            action: input.map(|input| self.buttons.number(input)),
            is_hollow: false,
            is_shown: false,
            has_comment: false,
        }
    }

    /// A screen that leads back to the front page.
    pub(super) fn page(self, title: &str, subtitle: impl ToString, parts: Vec<Part>) -> Screen {
        let corner = vec![self.button("Close", Action::Front).with_icon(Icon::Close)];
        Screen {
            title: title.into(),
            subtitle: subtitle.to_string(),
            corner,
            parts,
            ..Screen::default()
        }
    }

    /// What the screen of every mode starts from.
    pub(super) fn mode_screen(self) -> Screen {
        let mut banner = present::banner(self.view, self.viewer).map(|it| self.control(it));
        if self.awaits_data {
            "Fetching what the engine knows of this board".clone_into(&mut banner.detail);
        }
        let close = self.control(Control::tool("Close", Icon::Close, Input::Close));
        Screen { banner: Some(banner), corner: vec![self.share(), close], ..Screen::default() }
    }
}

/// `Against Hard · 12 moves`.
pub(super) fn game_line(saved: &SavedGame) -> String {
    [vec![menus::game_title(saved)], menus::game_facts(saved)].concat().join(" · ")
}

/// The keys for `input`, and whether they are meant to be pressed many times over.
const fn key_of(input: Input) -> (Option<&'static str>, bool) {
    match input {
        Input::Review(ReviewInput::Turn(-1)) | Input::Analysis(AnalysisInput::Turn(-1)) => {
            (Some("ArrowLeft u"), true)
        }
        Input::Review(ReviewInput::Turn(1)) | Input::Analysis(AnalysisInput::Turn(1)) => {
            (Some("ArrowRight y"), true)
        }
        Input::Undo => (Some("u"), false),
        Input::Redo => (Some("y"), false),
        Input::TakeRed => (Some("t"), false),
        Input::Hint => (Some("h"), false),
        Input::Verdicts(_) => (Some("v"), false),
        Input::Threats(_) => (Some("w"), false),
        _ => (None, false),
    }
}

impl Button {
    pub(super) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn with_detail(self, detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..self }
    }

    pub(super) fn main(self, is_main: bool) -> Self {
        if is_main { Self { emphasis: Emphasis::Main, ..self } } else { self }
    }

    pub(super) fn lit(self, on: bool) -> Self {
        Self { emphasis: if on { Emphasis::On } else { Emphasis::Off }, ..self }
    }
}
