//! The window's state: which screen is up, what is selected, and what is moving.

mod actions;
mod coach;
mod form;
mod keys;
mod pointer;

pub(crate) use form::{Form, PRESETS};

use std::io::{self, Write};
use std::net::SocketAddr;
use std::time::Duration;

use c4_ai::Level;
use c4_core::{Color, Column, Rules};
use c4_play::{Driver, Event as News, History, OnlineView, Seat, Settings, Theme, View};

use crate::action::Dialog;
use crate::event::Event;
use crate::geometry::{Point, Size};
use crate::motion::{Change, Motion};
use crate::theme::Palette;
use crate::ui::{Attention, Scene, Ui};

/// What the command line decides.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// Pixels to a layout unit, where the window's size allows.
    pub scale: f32,
    /// Where a hosted game listens. Without it, the window neither hosts nor joins.
    pub network: Option<SocketAddr>,
}

#[derive(Debug)]
pub(crate) enum Screen {
    /// The game, or its review.
    Board,
    NewGame,
    /// The past games with their local dates, from entry `first` on.
    History {
        history: History,
        dates: Vec<String>,
        first: usize,
        /// Whether it was opened from the new-game screen, and so goes back there.
        from_form: bool,
    },
}

/// A sentence that goes away by itself.
#[derive(Debug)]
pub(crate) struct Message {
    pub text: String,
    until: f64,
}

/// The window, without the window: it takes [`Event`]s and gives [`Scene`]s.
#[derive(Debug)]
pub struct App {
    driver: Driver,
    config: Config,
    size: Size,
    pub(crate) view: View,
    pub(crate) screen: Screen,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) form: Form,
    pub(crate) motion: Motion,
    /// Seconds since the window opened.
    pub(crate) now: f64,
    pub(crate) attention: Attention,
    /// The column that Enter would play.
    pub(crate) column: Column,
    /// Whether the best line is shown on the board.
    pub(crate) line: bool,
    /// Whether the last move is proved best, if the perfect level made it.
    pub(crate) proven: Option<bool>,
    /// Why the last input changed nothing.
    pub(crate) refusal: Option<Message>,
    /// News from the files or the network.
    pub(crate) toast: Option<Message>,
    /// The level to go back to after a game for two.
    level: Level,
    /// The start of a column's number on a wide board, and when it was typed.
    typed: Option<(usize, f64)>,
    /// Where and when a click last pressed a button.
    last_click: Option<(Point, f64)>,
    /// Whether the scene may differ from the one that [`tick`](Self::tick) last asked for.
    stale: bool,
    quit: bool,
}

impl App {
    /// A window onto the game that `driver` has started.
    pub fn new(driver: Driver, config: Config) -> Self {
        let view = driver.view();
        let column = middle(view.game.rules());
        let mut app = Self {
            form: Form::new(driver.settings(), config.network),
            motion: Motion::new(driver.settings().reduced_motion, column),
            column,
            driver,
            config,
            size: Size::default(),
            view,
            screen: Screen::Board,
            dialog: None,
            now: 0.0,
            attention: Attention::default(),
            line: false,
            proven: None,
            refusal: None,
            toast: None,
            level: Level::Medium,
            typed: None,
            last_click: None,
            stale: true,
            quit: false,
        };
        app.catch_up(Change::Other);
        app
    }

    /// Answers one event, `now` being the time since the window opened.
    pub fn handle(&mut self, event: Event, now: Duration) {
        self.now = now.as_secs_f64();
        self.stale = true;
        let scale = self.scale();
        let units = |point: Point| Point { x: point.x / scale, y: point.y / scale };
        match event {
            Event::Resized(size) => (self.size, self.attention.pointer) = (size, None),
            Event::Moved(point) => self.point(units(point)),
            Event::Left => self.attention.pointer = None,
            Event::Pressed(point) => self.press(units(point)),
            Event::Released(point) => self.release(units(point)),
            Event::Scrolled { down } => self.scroll(down),
            Event::Key(key) => self.key(key),
            Event::Repeat(key) => self.repeat(key),
        }
    }

    /// Takes in what has happened in the background, and says whether to draw a frame.
    pub fn tick(&mut self, now: Duration) -> bool {
        // One more frame follows the last movement, to show it at rest.
        let was_moving = self.motion.is_moving(self.now) || self.view.thinking;
        self.now = now.as_secs_f64();
        self.catch_up(Change::Other);
        for message in [&mut self.refusal, &mut self.toast] {
            self.stale |= message.take_if(|message| message.until <= self.now).is_some();
        }
        let stale = std::mem::replace(&mut self.stale, self.motion.is_moving(self.now));
        stale || was_moving
    }

    /// What the window holds now.
    pub fn scene(&self) -> Scene {
        let palette = match self.settings().theme {
            Theme::Dark => &Palette::DARK,
            Theme::Light => &Palette::LIGHT,
        };
        let mut ui = Ui::new(self.size, self.scale(), palette, self.attention);
        ui.marks = self.settings().marks;
        crate::screens::draw(&mut ui, self);
        ui.finish()
    }

    /// The window's title, which ends with the status.
    pub fn title(&self) -> String {
        let place = match self.screen {
            Screen::Board if self.view.review.is_some() => " - Review",
            Screen::Board => "",
            Screen::NewGame => " - New game",
            Screen::History { .. } => " - Past games",
        };
        format!("Connect {}{place} - {}", self.view.game.rules().connect(), self.view.status)
    }

    /// Whether the player has asked to leave.
    pub const fn has_quit(&self) -> bool {
        self.quit
    }

    pub(crate) const fn settings(&self) -> &Settings {
        self.driver.settings()
    }

    pub(crate) fn scale(&self) -> f32 {
        self.size.scale(self.config.scale)
    }

    /// Blocks until the background work is done.
    pub(crate) fn settle(&mut self) {
        let news = self.driver.settle();
        self.absorb(news, Change::Other);
    }

    fn catch_up(&mut self, change: Change) {
        let news = self.driver.poll();
        self.absorb(news, change);
    }

    fn absorb(&mut self, news: Vec<News>, change: Change) {
        let old = std::mem::replace(&mut self.view, self.driver.view());
        self.stale |= old != self.view || !news.is_empty();
        if old.game != self.view.game {
            let change = if news.contains(&News::Started) { Change::NewGame } else { change };
            self.motion.follow(&old.game, &self.view.game, change, self.now);
            (self.proven, self.refusal) = (None, None);
        }
        if old.game.rules() != self.view.game.rules() {
            self.select(middle(self.view.game.rules()));
        }
        if let Some(level) = Color::ALL.into_iter().find_map(|it| self.view.seats[it].level()) {
            self.level = level;
        }
        self.relay_question(&old);
        for news in news {
            self.hear(news);
        }
    }

    /// The game's banner puts the opponent's requests. Anywhere else, one would go unseen.
    pub(crate) fn relay_question(&mut self, old: &View) {
        let question = |view: &View| view.online.as_ref()?.question();
        let at_the_game = matches!(self.screen, Screen::Board) && self.view.review.is_none();
        if !at_the_game
            && question(&self.view).is_some_and(|new| Some(new) != question(old))
            && let Some(request) = self.view.online.as_ref().and_then(OnlineView::summary)
        {
            self.announce(format!("{request}: go back to the game to answer"));
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Moved { color, proven, .. } => {
                let perfect = self.view.seats[color] == Seat::Computer(Level::Perfect);
                self.proven = proven.filter(|_| perfect);
            }
            News::Reviewed => self.show_deciding_move(),
            News::Finished => self.dialog = self.dialog.filter(|&it| it != Dialog::Resign),
            News::Notice(text) => self.announce(text),
            News::Warning(text) => {
                // A toast passes, and may name a file that the player will want to find.
                _ = writeln!(io::stderr(), "warning: {text}");
                self.announce(text);
            }
            _ => {}
        }
    }

    fn select(&mut self, column: Column) {
        self.column = column;
        self.motion.aim(column, self.now);
    }

    pub(crate) fn announce(&mut self, text: impl ToString) {
        let text = c4_play::sentence_case(text);
        let reading_time = 4.0 + text.len() as f64 / 15.0;
        self.toast = Some(Message { text, until: self.now + reading_time });
    }
}

fn middle(rules: Rules) -> Column {
    rules.columns().nth((rules.cols() - 1) / 2).expect("a board has columns")
}
