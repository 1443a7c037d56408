//! One tab: a session, the screen that is up, and what has happened since the last frame.

mod actions;
mod navigation;
mod online;
mod profiles;
mod work;

use std::mem;
use std::sync::Arc;

use c4_core::notation::Numbering;
use c4_core::{Cell, Column, Row};
use c4_online::Lobby;
use c4_play::present::{self, Playback, Pointer, Viewer, aids};
use c4_play::store::TimeZone;
use c4_play::{Event, Input, Session, SessionDriver, SetupInput, Store, View};
use jiff::tz::Offset;
use url::Url;

use super::action::{Action, Dialog, Form};
use super::browser::Browser;
use super::frame::Frame;
use super::memo::Memo;
use super::memory::Memory;
use super::message::{Config, Message};
use super::news::News;
use super::route::{Page, Route};
use super::screens::{self, Buttons, Context, Listing};
use work::Work;

#[derive(Debug)]
pub(crate) struct App {
    driver: SessionDriver<Browser>,
    files: Memory,
    /// The session as the last frame showed it.
    view: View,
    /// The site's folder.
    base: Url,
    /// The folder of the server's rooms.
    server: Option<Url>,
    /// The screen that lies over the session's, and what it lists.
    page: Option<(Page, Listing)>,
    dialog: Option<Dialog>,
    /// The route of the last frame, unless the browser has changed the address since.
    route: Option<Route>,
    form: Form,
    lobby: Lobby,
    viewer: Viewer,
    buttons: Buttons,
    news: News,
    work: Work,
    playback: Playback,
}

impl App {
    pub(crate) fn new(config: Config, files: Memory) -> Result<Self, url::ParseError> {
        let base = Url::parse(&config.url)?.join("./")?;
        let server = (!config.server.is_empty()).then(|| config.server.trim_end_matches('/'));
        let offset = Offset::from_seconds(60 * config.offset_minutes).unwrap_or(Offset::UTC);
        let (browser, store) = (
            Browser::new(TimeZone::fixed(offset)),
            Store::new(Arc::new(files.clone()), "").chosen(),
        );
        let seed = fastrand::u64(..);
        let driver = SessionDriver::on(browser, Session::default(), Some(store), true, seed)
            .with_usual_game();
        let viewer = Viewer {
            numbering: Numbering::FromOne,
            pointer: if config.has_touch { Pointer::Finger } else { Pointer::Mouse },
            column: None,
            shows_line: false,
            has_landed: true,
            is_wide: false,
        };
        let mut app = Self {
            view: driver.view(),
            form: Form::new(driver.settings()),
            server: server.map(|link| base.join(&format!("{link}/"))).transpose()?,
            driver,
            files,
            base,
            page: None,
            dialog: None,
            route: None,
            lobby: Lobby::default(),
            viewer,
            buttons: Buttons::default(),
            news: News::default(),
            work: Work::default(),
            playback: Playback::default(),
        };
        app.turn_to(Page::Front);
        app.open(&config.url);
        app.catch_up();
        Ok(app)
    }

    pub(crate) fn handle(&mut self, message: Message) {
        match message {
            Message::Open { url } => self.open(&url),
            Message::Press { action, text } => {
                self.buttons.action(action).into_iter().for_each(|it| self.perform(it, &text));
            }
            Message::Drop { col, row } => {
                let row = row.and_then(Row::from_index);
                Column::from_index(col).into_iter().for_each(|column| self.choose(column, row));
            }
            Message::Aim { col } => {
                self.news.toast(format!("Tap column {} again to drop", col + 1));
            }
            Message::Dismiss => self.perform(Action::Dismiss, ""),
            Message::Import { text } => self.import(&text),
            Message::Visible(is_visible) => self.work.is_hidden = !is_visible,
            Message::Lobby(lobby) => self.lobby = lobby,
            Message::Socket { number, news } => self.hear(number, news),
            Message::StorageFailed => self.news.toast(
                "This browser is not keeping your games: its storage is full or forbidden. You can \
                play on, and export them from Past games before you close this tab",
            ),
        }
        self.catch_up();
    }

    /// Does what is due `now`, which is in seconds.
    pub(crate) fn tick(&mut self, now: f64) {
        self.run_clocks(now);
        self.deliver_answer(now);
        self.catch_up();
        // Showing one move starts the wait for the next.
        while let Some(input) = self.playback.advance(&self.view, now)
            && self.driver.send(input).is_ok()
        {
            self.catch_up();
        }
    }

    /// When the next [`tick`](Self::tick) is due, if one is.
    pub(crate) fn due(&self) -> Option<f64> {
        self.work_due().into_iter().chain(self.playback.due()).reduce(f64::min)
    }

    /// What to show now, and what to play with it.
    pub(crate) fn frame(&mut self) -> (Frame, Vec<f32>) {
        let (route, memo) = (self.route(), Memo::read(&self.files));
        let context = Context {
            view: &self.view,
            viewer: self.viewer,
            settings: self.driver.settings(),
            store: self.store(),
            memo: &memo,
            form: self.form,
            lobby: &self.lobby,
            has_server: self.server.is_some() && !self.lobby.is_private,
            awaits_data: self.missing().next().is_some(),
            buttons: &self.buttons,
        };
        let screen = screens::screen(context, self.page.as_ref());
        let dialog =
            self.dialog.map(|dialog| screens::dialog(context, dialog, || self.shared_link()));
        if let Some(banner) = screen.banner.as_ref().filter(|_| self.page.is_none())
            && !self.driver.is_busy()
        {
            self.news.read_out(banner);
        }
        let lobby = self.server.as_ref().filter(|_| route == Route::Page(Page::Front));
        let frame = Frame {
            url: self.url_of(&route),
            lobby: lobby.map(|server| format!("{server}_c4/lobby.json")),
            has_moved_on: self.route.replace(route.clone()).is_some_and(|old| !old.is_like(&route)),
            theme: memo.theme,
            screen,
            dialog,
            toasts: mem::take(&mut self.news.toasts),
            is_refusal: mem::take(&mut self.news.is_refusal),
            announcements: mem::take(&mut self.news.announcements),
            orders: mem::take(&mut self.driver.platform.orders),
        };
        let sound = self.news.take_sound();
        (frame, if self.driver.settings().muted { Vec::new() } else { sound })
    }

    /// That of the profile in use.
    fn store(&self) -> &Store {
        self.driver.store().expect("the driver was given one")
    }

    /// Answers the choice of a column, by the cell in `row` if it was by one.
    fn choose(&mut self, column: Column, row: Option<Row>) {
        match (&self.page, row) {
            (Some((Page::Front, _)), _) => self.start_with(column),
            (Some(_), _) => {}
            (None, Some(row)) if self.view.setup().is_some() => {
                self.send(SetupInput::Touch(Cell::new(column, row)).into());
            }
            (None, _) => self.send(Input::Play(column)),
        }
    }

    /// Passes `input` to the session, whose screen comes to the front if it takes it.
    fn send(&mut self, input: Input) {
        let result = self.driver.send(input);
        self.viewer.shows_line &= !aids::hides_line(input);
        self.show_session(result);
    }

    fn show_session(&mut self, result: Result<(), impl ToString>) {
        match result {
            Ok(()) => (self.page, self.dialog, self.news.is_banner_due) = (None, None, true),
            Err(refusal) => self.news.refuse(refusal),
        }
    }

    /// Takes a fresh view, and tells of what has led to it.
    fn catch_up(&mut self) {
        let events = self.driver.take_events();
        let old = mem::replace(&mut self.view, self.driver.view());
        self.news.follow(&old, &self.view, &events);
        if events.contains(&Event::Finished) {
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Resign | Dialog::Leave));
        }
        let has_moved = events.iter().any(|event| matches!(event, Event::Moved { .. }));
        if let Some(&(page, _)) = self.page.as_ref().filter(|_| self.view.online.is_some())
            && (has_moved || events.contains(&Event::Finished))
        {
            self.page = Some((page, self.listing(page)));
            let is_over = self.view.status.is_over();
            self.news.toast(if is_over {
                "Your online game has ended"
            } else {
                "A move was played in your online game"
            });
        }
        if let Some(request) = present::game::unseen_request(&old, &self.view)
            && (self.page.is_some() || !self.view.is_at_game())
        {
            self.news.toast(request);
        }
    }
}
