//! What each button does.

use c4_core::{Color, Column, Game, Variations};
use c4_play::present::sound::Cue;
use c4_play::present::{Command, Place, clipboard};
use c4_play::store::{Export, ProfileId, Tag};
use c4_play::text::TextError;
use c4_play::{Entry, Input, Name, OnlineInput, Platform, SavedGame};

use super::App;
use crate::worker::action::{Action, Dialog, Form, Opponent, Setting};
use crate::worker::frame::Order;
use crate::worker::memo::Memo;
use crate::worker::route::{Page, Route};

impl App {
    /// `text` is what stands in the field beside the button.
    pub(super) fn perform(&mut self, action: Action, text: &str) {
        match action {
            Action::Shared(command) => self.obey(command),
            Action::Front => self.turn_to(Page::Front),
            Action::Dismiss => self.dialog = None,
            Action::Fill(form) => self.form = form,
            Action::Offer(form) => {
                self.turn_to(Page::NewGame);
                self.form = form;
            }
            Action::Start if self.form.opponent == Opponent::Online => {
                self.take_name(text);
                self.invite(self.form);
            }
            Action::Start => _ = self.start(self.form),
            Action::Join => {
                self.take_name(text);
                self.join("");
            }
            Action::Watch => self.enter(""),
            Action::Accept(key) => self.accept(key),
            Action::Rejoin => self.reconnect(),
            Action::Rename(_) if self.view.online.is_some() => {
                self.take_name(text);
                self.reconnect();
            }
            Action::Rename(color) => {
                let result = self.driver.rename(color, Name::new(text));
                self.show_session(result);
            }
            Action::Analyze => self.analyze(text),
            Action::Explore => {
                let result = self.driver.explore(Variations::new(Game::new(self.form.rules)));
                self.show_session(result);
            }
            Action::Side(color) => self.dialog = Some(Dialog::PlayOn(color)),
            Action::Set(setting) => self.set(setting),
            Action::Reopen(tag) => self.with_entry(tag, Self::reopen),
            Action::AnalyzeEntry(tag) => self.with_entry(tag, |app, entry| {
                let result = app.driver.analyze_entry(entry);
                app.show_session(result);
            }),
            Action::AskToDelete(tag) => self.dialog = Some(Dialog::Delete(tag)),
            Action::Delete(tag) => self.with_entry(tag, |app, entry| {
                app.driver.delete(entry).unwrap_or_else(|error| app.news.toast(error));
                app.turn_to(Page::History);
            }),
            Action::ListMore => self.page.iter_mut().for_each(|(_, listing)| listing.list_more()),
            Action::Export(profile) => self.export(profile),
            Action::Write(note) => {
                let result = self.driver.write(note, text);
                self.show_session(result);
            }
            Action::Profile(action) => self.perform_on_profile(action, text),
        }
    }

    /// Starts the front page's game, in which the player is red and has chosen `column`.
    pub(super) fn start_with(&mut self, column: Column) {
        if self.start(Form { color: Color::Red, ..self.form }) {
            self.catch_up();
            self.send(Input::Play(column));
        }
    }

    pub(super) fn import(&mut self, text: &str) {
        let export = match text.len() {
            ..=Export::MAX_SIZE => Export::read(text).map_err(|error| error.to_string()),
            _ => Err(TextError::TooLarge(Export::MAX_SIZE).to_string()),
        };
        match export.map(|export| self.store().import(export)) {
            Ok(Ok(imported)) => self.news.toast(imported),
            Ok(Err(error)) => self.news.refuse(error),
            Err(cause) => self.news.refuse(format!("cannot import that file: {cause}")),
        }
        self.turn_to(Page::History);
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Input(Input::Online(OnlineInput::Leave)) => self.leave(),
            Command::Input(Input::Close) => self.close(),
            Command::Input(input) => self.send(input),
            Command::Visit(place) => self.visit(place),
            Command::ToggleLine => self.viewer.shows_line = !self.viewer.shows_line,
            Command::Copy => self.dialog = Some(Dialog::Share),
            Command::Paste => self.dialog = Some(Dialog::Paste),
        }
    }

    /// Under a mode that was opened from a link or a menu lies an empty board that nobody asked for.
    fn close(&mut self) {
        self.send(Input::Close);
        let view = self.driver.view();
        if view.is_at_game() && view.online.is_none() && view.game.position().ply() == 0 {
            self.turn_to(Page::Front);
        }
    }

    fn visit(&mut self, place: Place) {
        self.dialog = Some(match place {
            Place::NewGame => return self.turn_to(Page::NewGame),
            Place::History => return self.turn_to(Page::History),
            Place::Puzzles => return self.turn_to(Page::Puzzles),
            Place::Lessons => return self.turn_to(Page::Lessons),
            Place::Profiles => return self.turn_to(Page::Profiles),
            Place::Note(note) => Dialog::Note(note),
            Place::More => Dialog::More,
            Place::Settings | Place::Help => Dialog::Settings,
            Place::Level => Dialog::Level,
            Place::Name(color) => Dialog::Name(color),
            Place::Resign => Dialog::Resign,
            Place::Leave => Dialog::Leave,
            Place::PlayOn => {
                Dialog::PlayOn(self.view.game.position().to_move().unwrap_or(Color::Red))
            }
        });
    }

    /// Says whether it has started.
    fn start(&mut self, form: Form) -> bool {
        let may_start = !self.asks_to_leave();
        if may_start {
            let saved = SavedGame::new(form.rules, form.seats());
            self.driver.open(SavedGame { terms: form.terms(), ..saved });
            (self.page, self.dialog) = (None, None);
        }
        may_start
    }

    fn take_name(&mut self, text: &str) {
        self.driver.update_settings(|settings| settings.name = Name::new(text));
    }

    /// `text` is a game in any form, or a link of this site's that holds one.
    fn analyze(&mut self, text: &str) {
        let result = match self.route_at(text.trim()) {
            Ok(route) if !matches!(route, Route::Page(_) | Route::Room(_)) => {
                self.dialog = None;
                return self.go(route);
            }
            _ => clipboard::game(text, self.viewer.numbering).map(|game| self.driver.analyze(game)),
        };
        match result {
            Ok(result) => self.show_session(result),
            Err(error) => self.news.refuse(error),
        }
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => Memo::update(&self.files, |memo| memo.theme = theme),
            Setting::Careful(careful) => self.driver.update_settings(|it| it.careful = careful),
            Setting::Simple(simple) => self.driver.update_settings(|it| it.simple = simple),
            Setting::Muted(muted) => {
                self.driver.update_settings(|settings| settings.muted = muted);
                self.news.sound(Cue::Knock { stack: 0, force: 1.0 });
            }
        }
    }

    fn with_entry(&mut self, tag: Tag, act: impl FnOnce(&mut Self, &Entry)) {
        match self.store().find(tag) {
            Some(entry) => act(self, &entry),
            None => {
                self.news.refuse("that game has been deleted in another tab");
                self.turn_to(Page::History);
            }
        }
    }

    fn reopen(&mut self, entry: &Entry) {
        let room = entry.seat().and_then(|_| self.room_held_for(entry.tag()));
        self.go(match (room, &entry.saved.study) {
            (Some(room), _) => Route::Room(room),
            (_, Some(study)) => Route::Analysis(study.lines.clone(), entry.tag()),
            _ => Route::Game(entry.saved.clone(), entry.tag()),
        });
    }

    fn export(&mut self, profile: ProfileId) {
        match self.store().of(profile).export() {
            Ok((text, problems)) => {
                problems.iter().take(1).for_each(|problem| self.news.toast(problem));
                let name = format!("c4-{}.json", self.driver.platform.today());
                self.driver.platform.orders.push(Order::Download { name, text });
            }
            Err(error) => self.news.refuse(error),
        }
    }
}
