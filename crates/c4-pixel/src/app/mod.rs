//! The window, without the window: it routes events to the screens, and their actions to the
//! session.

mod keyboard;
mod model;
mod pointer;
mod profiles;
mod router;

use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use c4_core::Color;
use c4_core::notation::Numbering;
use c4_play::present::{Place, clipboard, game};
use c4_play::store::TimeZone;
use c4_play::{Driver, Entry, Hosting, Input, Name, Note, Start, Theme, View};

use crate::action::{Action, Setting};
use crate::context::Context;
use crate::event::{ClipboardRequest, Event, Key};
use crate::geometry::{Point, Size};
use crate::message::Message;
use crate::motion::Change;
use crate::screens::{
    ConfirmDialog, HelpDialog, HistoryScreen, LessonsScreen, LevelDialog, MoreDialog, NameDialog,
    NewGameScreen, NoteDialog, PlayOnDialog, PuzzlesScreen, Request, Screen, SettingsDialog,
};
use crate::sound::Sound;
use crate::theme::Palette;
use crate::ui::{Attention, Scene, Ui};
use crate::widgets::toast;
use model::Model;
use pointer::Pointer;
use router::Router;

/// A size is remembered once it has lasted so many seconds, and so not all through a drag.
const RESIZE_PAUSE: f64 = 0.4;

/// More characters than any text field takes.
const LONGEST_TYPED: usize = 1000;

/// What the program around the window decides.
#[derive(Clone, Debug)]
pub struct Config {
    /// Pixels to a layout unit, where the window's size allows.
    pub scale: f32,
    /// How the player counts columns.
    pub numbering: Numbering,
    /// How a game is hosted. Without it, the window neither hosts nor joins.
    pub network: Option<Hosting>,
    /// The zone in which dates are shown, if not the system's.
    pub time_zone: Option<TimeZone>,
}

/// Takes [`Event`]s and gives [`Scene`]s.
#[derive(Debug)]
pub struct App {
    config: Config,
    size: Size,
    /// When the player last changed the size, until that has been remembered.
    resized: Option<f64>,
    model: Model,
    router: Router,
    pointer: Pointer,
    /// The control that has the keyboard.
    focus: Option<Action>,
    /// News from the files or the network.
    toast: Option<Message>,
    clipboard_requests: Vec<ClipboardRequest>,
    /// Whether the scene may differ from the one that [`tick`](Self::tick) last asked for.
    stale: bool,
    quit: bool,
}

impl App {
    /// A window onto the game that `driver` has started.
    pub fn new(driver: Driver, config: Config) -> Self {
        let mut app = Self {
            model: Model::new(driver, config.numbering),
            config,
            size: Size::default(),
            resized: None,
            router: Router::default(),
            pointer: Pointer::default(),
            focus: None,
            toast: None,
            clipboard_requests: Vec::new(),
            stale: true,
            quit: false,
        };
        app.catch_up(Change::Other);
        app
    }

    /// Answers one event, `now` being the time since the window opened.
    pub fn handle(&mut self, event: Event, now: Duration) {
        self.model.now = now.as_secs_f64();
        self.stale = true;
        let scale = self.scale();
        let units = |point: Point| Point { x: point.x / scale, y: point.y / scale };
        match event {
            Event::Resized(size) => {
                // The size that it opens at, or is restored to, is not the player's doing.
                let is_chosen = !self.size.is_empty() && !size.is_empty();
                self.resized = is_chosen.then_some(self.model.now).or(self.resized);
                self.size = size;
                self.pointer.at = None;
            }
            Event::Rescaled(scale) => self.config.scale = scale,
            Event::Moved(point) => self.move_pointer(units(point)),
            Event::Left => self.pointer.at = None,
            Event::Pressed(point) => self.press_button(units(point)),
            Event::Released(point) => self.release_button(units(point)),
            Event::Scrolled { down } => self.perform_any(self.front().scroll(down, &self.scene())),
            Event::Repeat(key) if !keyboard::repeats(key, self.focus, self.front()) => {}
            Event::Key(key) | Event::Repeat(key) => self.press_key(key),
        }
    }

    /// What the player has asked of the clipboard since the last call.
    pub fn take_clipboard_requests(&mut self) -> Vec<ClipboardRequest> {
        mem::take(&mut self.clipboard_requests)
    }

    /// What is to be heard at `now`, or very soon after.
    pub(crate) fn take_sounds(&mut self, now: Duration) -> Vec<Sound> {
        let due = self.model.board.motion.sounds.take_due(now.as_secs_f64());
        if self.context().settings.muted { Vec::new() } else { due }
    }

    /// Takes the clipboard's `text`: into the text field if there is one, else as a game to analyse.
    pub fn paste(&mut self, text: &str) {
        self.stale = true;
        if self.scene().control(Action::FIELD).is_some() {
            let letters = text.trim().chars().filter(|letter| !letter.is_control());
            for key in letters.take(LONGEST_TYPED).map(Key::Char) {
                self.perform_any(self.front().typing(key, Some(Action::FIELD)));
            }
            return;
        }
        match clipboard::game(text, self.config.numbering) {
            Ok(saved) => {
                let result = self.model.driver.analyze(saved);
                self.show_opened(result);
            }
            Err(error) => self.announce(error),
        }
    }

    /// Takes in what has happened in the background, and says whether to draw a frame.
    pub fn tick(&mut self, now: Duration) -> bool {
        // One more frame follows the last movement, to show it at rest.
        let was_moving = self.model.is_moving() || self.model.view.play().thinking;
        self.model.now = now.as_secs_f64();
        self.catch_up(Change::Other);
        if self.resized.is_some_and(|time| self.model.now > time + RESIZE_PAUSE) {
            self.remember_size();
        }
        self.stale |= Message::expire(&mut self.model.board.refusal, self.model.now);
        self.stale |= Message::expire(&mut self.toast, self.model.now);
        mem::replace(&mut self.stale, self.model.is_moving()) || was_moving
    }

    /// What the window holds now.
    pub fn scene(&self) -> Scene {
        let context = self.context();
        let palette = match context.settings.theme {
            Theme::Dark => &Palette::DARK,
            Theme::Light => &Palette::LIGHT,
        };
        let attention =
            Attention { pointer: self.pointer.at, pressed: self.pointer.held, focus: self.focus };
        let mut ui = Ui::new(self.size, self.scale(), palette);
        ui.marks = context.settings.marks;
        ui.numbering = context.numbering();
        ui.panel(ui.window, 0.0, palette.background);
        if self.router.dialog().is_none() {
            ui.attention = attention;
        }
        let room = self.router.page(&context.view.mode).draw(&mut ui, context);
        ui.attention = attention;
        if let Some(dialog) = self.router.dialog() {
            dialog.draw(&mut ui, context);
        }
        if let Some(message) = &self.toast {
            toast::draw(&mut ui, room, &message.text);
        }
        ui.finish()
    }

    /// The window's title, which ends with the status.
    pub fn title(&self) -> String {
        let view = &self.model.view;
        let page = self.router.page(&view.mode).title().map(|title| format!(" - {title}"));
        let connect = view.game.rules().connect();
        format!("Connect {connect}{} - {}", page.unwrap_or_default(), view.status)
    }

    /// Whether the player has asked to leave.
    pub const fn has_quit(&self) -> bool {
        self.quit
    }

    pub(crate) const fn context(&self) -> Context<'_> {
        self.model.context()
    }

    #[cfg(test)]
    pub(crate) const fn focus(&self) -> Option<Action> {
        self.focus
    }

    pub(crate) fn scale(&self) -> f32 {
        self.size.scale(self.config.scale)
    }

    /// Blocks until the background work is done.
    pub(crate) fn settle(&mut self) {
        let events = self.model.driver.settle();
        self.follow(&events, Change::Other);
    }

    pub(crate) fn perform(&mut self, action: Action) {
        let Model { view, board, now, .. } = &mut self.model;
        match action {
            Action::Session(Input::Open(activity)) => {
                let result = self.model.driver.send(activity);
                self.show_opened(result);
            }
            Action::Session(input) => {
                self.router.close_dialog();
                self.send(input);
            }
            Action::Drop => self.send(Input::Play(self.model.board.column)),
            Action::Select(column) => board.select(column, *now),
            Action::Digit(digit) => {
                self.focus = None;
                if board.type_digit(digit, view.game.rules(), *now) {
                    self.perform(Action::Drop);
                }
            }
            Action::ToggleLine => self.toggle_line(),
            Action::ToggleSound => {
                let muted = !self.context().settings.muted;
                self.model.set(Setting::Muted(muted));
                self.announce(if muted { "Sound is off" } else { "Sound is on" });
            }
            Action::Copy => self.copy(),
            Action::Paste => self.clipboard_requests.push(ClipboardRequest::Paste),
            Action::Open(page) => self.open(page),
            Action::Choose(key) => {
                self.perform(Action::Back);
                self.press_key(Key::Char(key));
            }
            Action::Back | Action::Cancel => {
                self.focus = None;
                self.router.back();
            }
            Action::DismissToast => self.toast = None,
            Action::Set(setting) => self.model.set(setting),
            Action::Profile(action) => self.perform_on_profile(action),
            Action::Quit => self.quit = true,
            Action::Screen(action) => {
                let context = self.model.context();
                let request = self.router.front_mut(&context.view.mode).perform(action, context);
                request.into_iter().for_each(|request| self.grant(request));
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Start(start) => self.start(*start),
            Request::Analyze(entry) => {
                let result = self.model.driver.analyze_entry(&entry);
                self.show_opened(result);
            }
            Request::Delete(entry) => self.delete(&entry),
            Request::Rename(color, name) => self.rename(color, name),
            Request::Write(note, text) => self.write(note, &text),
            Request::AddProfile(name) => self.add_profile(&name),
            Request::RenameProfile(name) => self.rename_profile(&name),
            Request::Announce(text) => self.announce(text),
            Request::Focus(action) => self.focus = Some(action),
        }
    }

    fn remember_size(&mut self) {
        if self.resized.take().is_some() && !self.size.is_empty() {
            let size = self.size.unscaled(self.config.scale);
            self.model.driver.update_settings(|settings| settings.window = Some(size));
        }
    }

    fn perform_any(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.perform(action);
        }
    }

    fn front(&self) -> &dyn Screen {
        self.router.front(&self.model.view.mode)
    }

    fn press_key(&mut self, key: Key) {
        let key = keyboard::meaning(key, self.focus, self.front());
        if !matches!(key, Key::Char('0'..='9')) {
            self.model.board.end_number();
        }
        if key == Key::Escape && self.toast.take().is_some() {
            return;
        }
        let (scene, context) = (self.scene(), self.model.context());
        let screen = self.router.front(&context.view.mode);
        let action = keyboard::press(key, &mut self.focus, screen, &scene, context);
        self.perform_any(action);
    }

    fn move_pointer(&mut self, point: Point) {
        let (scene, context) = (self.scene(), self.model.context());
        let screen = self.router.front(&context.view.mode);
        let action = self.pointer.move_to(point, screen, &scene, context);
        self.perform_any(action);
    }

    fn press_button(&mut self, point: Point) {
        self.focus = None;
        let is_on_board = self.pointer.press(point, &self.scene(), self.model.now);
        self.move_pointer(point);
        if is_on_board {
            let cell = self.scene().grid.and_then(|grid| grid.cell_at(point));
            self.perform(self.front().touch(cell));
            // The second half of a double click is no answer to a question.
            if self.model.view.play().caution.is_some() {
                self.pointer.ignore_second_click(point, self.model.now);
            }
        }
    }

    fn release_button(&mut self, point: Point) {
        if let Some(action) = self.pointer.release(point, &self.scene()) {
            self.perform(action);
            self.pointer.clicked(action, point, &self.scene(), self.model.now);
        }
    }

    fn open(&mut self, page: Place) {
        self.focus = None;
        match page {
            Place::NewGame => {
                let settings = self.model.driver.settings();
                self.router.open_page(NewGameScreen::new(
                    settings,
                    self.model.view.terms,
                    self.config.network,
                ));
            }
            Place::History => {
                let history = self.model.driver.history();
                if let Some(problem) = history.problems.first() {
                    self.announce(problem);
                }
                let zone = self.config.time_zone.clone().unwrap_or_else(TimeZone::system);
                self.router.open_page(HistoryScreen::new(history, zone));
            }
            Place::Help => {
                let keys = self.router.page(&self.model.view.mode).keys(&self.model.view);
                self.router.open_dialog(HelpDialog::new(&keys));
            }
            Place::More => self.router.open_dialog(MoreDialog),
            Place::Settings => self.router.open_dialog(SettingsDialog),
            Place::Level => self.router.open_dialog(LevelDialog),
            Place::Name(color) => {
                let profiles = self.model.driver.profiles().list;
                self.router.open_dialog(NameDialog::new(color, &self.model.view, profiles));
                self.focus = Some(Action::FIELD);
            }
            Place::Note(note) => {
                self.router.open_dialog(NoteDialog::new(note, &self.model.view));
                self.focus = Some(Action::FIELD);
            }
            Place::Profiles => self.list_profiles(),
            Place::Resign => self.router.open_dialog(ConfirmDialog(game::Confirmation::RESIGN)),
            Place::Leave => self.router.open_dialog(ConfirmDialog(game::Confirmation::LEAVE)),
            Place::Puzzles => {
                self.router.open_page(PuzzlesScreen::new(self.model.driver.learner()));
            }
            Place::Lessons => {
                self.router.open_page(LessonsScreen::new(self.model.driver.learner()));
            }
            Place::PlayOn => self.router.open_dialog(PlayOnDialog::new(&self.model.view)),
        }
    }

    fn toggle_line(&mut self) {
        let is_wanted = !self.model.board.shows_line;
        if self.model.view.verdicts.is_none() {
            self.send(Input::Verdicts(true));
        }
        self.model.board.shows_line = is_wanted && self.model.view.verdicts.is_some();
    }

    fn send(&mut self, input: Input) {
        if self.model.send(input) {
            self.catch_up(if matches!(input, Input::Play(_)) {
                Change::Aimed
            } else {
                Change::Other
            });
        }
    }

    fn start(&mut self, start: Start) {
        let result = self.model.driver.start(start);
        self.show_opened(result);
    }

    /// Goes to the screen of what the driver has just opened, or says why it could not.
    fn show_opened(&mut self, result: Result<(), impl ToString>) {
        if let Err(error) = result {
            return self.announce(error);
        }
        self.toast = None;
        self.focus = None;
        self.router.close_all();
        self.catch_up(Change::Other);
    }

    fn copy(&mut self) {
        match clipboard::copied(&self.model.view, self.config.numbering) {
            Ok((text, news)) => {
                self.announce(news);
                self.clipboard_requests.push(ClipboardRequest::Copy(text));
            }
            Err(error) => self.announce(error),
        }
    }

    /// The history has struck the entry off already, so after a failure it is read again.
    fn delete(&mut self, entry: &Entry) {
        self.focus = None;
        if let Err(error) = self.model.driver.delete(entry) {
            self.router.back();
            self.open(Place::History);
            self.announce(error);
        }
    }

    fn rename(&mut self, color: Color, name: Option<Name>) {
        self.perform(Action::Back);
        match self.model.driver.rename(color, name) {
            Ok(()) => self.catch_up(Change::Other),
            Err(refusal) => self.announce(refusal),
        }
    }

    fn write(&mut self, note: Note, text: &str) {
        let result = self.model.driver.write(note, text);
        self.show_opened(result);
    }

    fn catch_up(&mut self, change: Change) {
        self.model.driver.tick_under(!self.router.is_at_game(&self.model.view.mode));
        let events = self.model.driver.poll();
        self.follow(&events, change);
    }

    /// Brings the board and the screens up to the session, in which `events` have happened.
    fn follow(&mut self, events: &[c4_play::Event], change: Change) {
        let old = self.model.refresh(events, change);
        self.stale |= old != self.model.view || !events.is_empty();
        self.relay_question(&old);
        for event in events {
            match event {
                c4_play::Event::Notice(text) => self.announce(text),
                c4_play::Event::Warning(text) => {
                    // A toast passes, and may name a file that the player will want to find.
                    _ = writeln!(io::stderr(), "warning: {text}");
                    self.announce(text);
                }
                _ => {}
            }
        }
        for action in self.router.follow(events, self.model.context()) {
            self.perform(action);
        }
        if let Some(input) = self.model.playback.advance(&self.model.view, self.model.now) {
            self.send(input);
        }
    }

    /// The game's banner puts the opponent's requests. Anywhere else, one would go unseen.
    fn relay_question(&mut self, old: &View) {
        let view = &self.model.view;
        if let Some(request) = game::unseen_request(old, view)
            && !self.router.is_at_game(&view.mode)
        {
            self.announce(request);
        }
    }

    /// Shows `text` in passing.
    pub fn announce(&mut self, text: impl ToString) {
        self.toast = Some(Message::news(text, self.model.now));
        self.stale = true;
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.remember_size();
    }
}
