//! The terminal game's loop: lines in, the session's events out.

use std::io::{self, IsTerminal};
use std::mem;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use c4_core::Color;
use c4_core::notation::Numbering;
use c4_online::{CloseReason, ErrorCause};
use c4_play::store::{NO_HOME, ProfileError};
use c4_play::text::{self, LineError, printable};
use c4_play::words::{self, LOOKING_FOR_HINT};
use c4_play::{
    Activity, Connection, Driver, Event, Experience, Input, Name, OnlineInput, Opening, Refusal,
    ReviewInput, Start, View,
};

use super::command::{self, Command};
use super::console::{self, Form};
use super::narrator::Narrator;
use super::{TerminalFlags, study_text, turn};
use crate::input;
use crate::output::Label;
use crate::progress::Progress;
use crate::render::Style;

/// Plays a driver's game from standard input.
pub(crate) struct Terminal {
    driver: Driver,
    narrator: Narrator,
    form: Form,
    /// The bar of a review that is being worked out.
    progress: Option<Progress>,
    welcome: Welcome,
}

/// How the question of a first start stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Welcome {
    Over,
    Due,
    /// The next line may answer it. Any other skips it.
    Asked,
}

impl Terminal {
    pub(crate) fn new(driver: Driver, flags: TerminalFlags, numbering: Numbering) -> Result<Self> {
        let style = Style::detect(flags.plain);
        let console = console::open(&driver, style, flags.scroll)?;
        let (form, narrator) = (console.form(), Narrator::new(console, style, numbering));
        Ok(Self { driver, narrator, form, progress: None, welcome: Welcome::Over })
    }

    /// Has the question of a first start asked, if this is one.
    pub(crate) fn welcome(&mut self) {
        if self.driver.is_newcomer() && io::stdout().is_terminal() {
            self.welcome = Welcome::Due;
        }
    }

    /// Runs until the player quits or the input ends.
    pub(crate) fn run(mut self) -> Result<()> {
        let (result, view) = (self.play(), self.driver.view());
        let scene = self.narrator.scene(&view);
        let closed = self.narrator.console.close(scene);
        result?;
        Ok(closed?)
    }

    fn play(&mut self) -> Result<()> {
        loop {
            let view = self.driver.view();
            // An editor's prompt says how far a review has got.
            if !self.has_editor() {
                self.show_progress(&view);
            }
            self.check_connection(&view)?;
            self.narrator.tell(&self.driver.take_events(), &view)?;
            if self.welcome == Welcome::Due {
                self.narrator.welcome()?;
                self.welcome = Welcome::Asked;
            }
            let scene = self.narrator.scene(&view);
            if !self.driver.is_busy() {
                self.narrator.console.prompt(scene)?;
            }
            let Some(command) = self.next_command(&view) else {
                self.narrator.console.wait(&mut self.driver, scene)?;
                continue;
            };
            match command.and_then(|command| self.execute(command, &view)) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return Ok(()),
                Err(error) => self.report(error)?,
            }
        }
    }

    fn is_typed(&self) -> bool {
        self.form != Form::Piped
    }

    const fn has_editor(&self) -> bool {
        matches!(self.form, Form::Scrolling | Form::InPlace)
    }

    /// Like [`run`](Self::run), from a second try at move `number` or the first mistake. The review
    /// is only summed up, so that it gives nothing away.
    pub(crate) fn try_again(mut self, number: Option<usize>) -> Result<()> {
        self.narrator.tell(&self.driver.take_events(), &self.driver.view())?;
        self.driver.send(Input::OpenReview(Opening::End))?;
        while self.driver.is_busy() {
            self.show_progress(&self.driver.view());
            self.driver.wait();
        }
        let (mut events, view) = (self.driver.take_events(), self.driver.view());
        self.show_progress(&view);
        events.retain(|event| *event != Event::Reviewed);
        self.narrator.tell(&events, &view)?;
        if let Some(review) = view.review().and_then(|open| open.review.as_ref()) {
            self.narrator.say(words::summary(review))?;
        }
        self.send(ReviewInput::Try(number).into()).or_else(|error| self.report(error))?;
        self.run()
    }

    /// The next line's command, once there is one and its turn has come.
    fn next_command(&mut self, view: &View) -> Option<Result<Command>> {
        let numbering = self.narrator.numbering;
        let is_asked = self.welcome == Welcome::Asked;
        let command = self.narrator.console.peek()?.as_ref().map(|line| match line {
            Ok(line) if is_asked && let Some(answer) = Command::experience(line) => Ok(answer),
            Ok(line) => Ok(Command::parse(line, view, numbering)?),
            Err(LineError::Io(error)) => {
                Err(io::Error::other(format!("cannot read the input: {error}")).into())
            }
            Err(error) => bail!("{error}"),
        });
        let waits = match (&command, self.is_typed()) {
            (Some(Ok(command)), true) => {
                self.driver.is_busy() && turn::waits_when_typed(command, view)
            }
            (_, true) => false,
            (_, false) if self.driver.is_busy() => true,
            (Some(Err(_)), false) => false,
            (Some(Ok(command)), false) => turn::waits_for_opponent(Some(command), view),
            (None, false) => turn::waits_for_opponent(None, view),
        };
        if waits {
            return None;
        }
        let skipped = !self.is_typed() && matches!(command, Some(Ok(Command::Nothing)));
        self.narrator.console.take(command.is_some() && !skipped);
        Some(command.unwrap_or(Ok(Command::Quit)))
    }

    fn execute(&mut self, command: Command, view: &View) -> Result<ControlFlow<()>> {
        let was_asked = mem::replace(&mut self.welcome, Welcome::Over) == Welcome::Asked;
        match command {
            Command::Introduce(experience) => self.introduce(experience)?,
            Command::Nothing if was_asked => self.driver.introduce(None),
            Command::Input(input) => self.send(input)?,
            Command::Inputs(inputs) => inputs.into_iter().try_for_each(|input| self.send(input))?,
            Command::ToggleVerdicts => self.send(Input::Verdicts(!view.switches.verdicts))?,
            Command::ToggleThreats => self.send(Input::Threats(!view.switches.threats))?,
            Command::ToggleCareful => {
                let careful = !view.switches.careful;
                self.driver.update_settings(|settings| settings.careful = careful);
                self.narrator.careful(careful)?;
            }
            Command::ToggleSimple => {
                let simple = !view.switches.simple;
                self.driver.update_settings(|settings| settings.simple = simple);
                self.narrator.simple(simple)?;
            }
            Command::Write(note, text) => self.driver.write(note, &text)?,
            Command::Profile(name) => self.profile(name)?,
            Command::Rename(name) => {
                let color = view.seats.lone_human().or(view.game.position().to_move());
                let color = color.unwrap_or(Color::Red);
                self.driver.rename(color, name)?;
                self.narrator.say(format_args!("{color}: {}.", self.driver.view().name(color)))?;
            }
            Command::Levels => self.narrator.levels(view)?,
            Command::Review if self.is_typed() => {
                self.send(Input::OpenReview(Opening::KeyMoment))?;
            }
            Command::Review => self.send(Input::OpenReview(Opening::End))?,
            Command::Previous => self.previous(view)?,
            Command::Save(path) => {
                self.driver.save_as(&path)?;
                let name = printable(&path.to_string_lossy());
                self.narrator.say(format_args!("Saved to {name}."))?;
            }
            Command::Explore(text) => {
                self.driver.analyze(input::parse(&text, &self.reading(view))?)?;
            }
            Command::Load(path) => self.load(&path, view)?,
            Command::Report if view.review().is_none() => bail!(Refusal::NoReview),
            Command::Report => self.narrator.report(view)?,
            Command::Moves => {
                self.narrator.say(study_text::moves(&view.game, self.narrator.numbering))?;
            }
            Command::Lines => self.narrator.lines(view)?,
            Command::Themes => self.narrator.list(study_text::themes(&self.driver.learner()))?,
            Command::Lessons => {
                self.narrator.list(study_text::course(&self.driver.learner().progress))?;
            }
            Command::NextLesson => {
                let index = self.driver.learner().progress.next_lesson();
                self.send(Activity::Lesson(index.unwrap_or(0)).into())?;
            }
            Command::Board => self.narrator.board(view)?,
            Command::Help => self.narrator.list(command::help(view))?,
            Command::Nothing => {}
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn introduce(&mut self, experience: Experience) -> io::Result<()> {
        self.driver.introduce(Some(experience));
        self.narrator.say(experience.advice() + ": type lesson.")
    }

    /// Turns to the profile called `name`, which is made if need be; or else lists them.
    fn profile(&mut self, name: Option<Name>) -> Result<()> {
        let store = self.driver.store().context(NO_HOME)?;
        let Some(name) = name else {
            let profiles = store.profiles();
            for problem in &profiles.problems {
                self.narrator.complain(Label::Warning, problem)?;
            }
            return Ok(self.narrator.list(study_text::players(&profiles, store.profile()))?);
        };
        let news = match store.find_profile(&name) {
            Ok(found) => self.driver.switch_profile(found.profile()).map(|()| "Welcome back"),
            Err(ProfileError::Unknown(_)) => {
                self.driver.add_profile(name.as_str()).map(|()| "You have a new profile")
            }
            Err(error) => bail!(error),
        };
        self.narrator.say(format_args!("{}, {}.", news?, name.as_str()))?;
        self.welcome();
        Ok(())
    }

    /// Passes `input` on, and shows what it has changed where no event will.
    fn send(&mut self, input: Input) -> Result<()> {
        let before = self.driver.view();
        let numbering = self.narrator.numbering;
        self.driver.send(input).map_err(|refusal| anyhow!(refusal.describe(numbering)))?;
        let view = self.driver.view();
        match input {
            Input::Close if before.review().is_some() => self.narrator.board(&view)?,
            Input::Online(OnlineInput::Leave) => self.narrator.board(&view)?,
            Input::Review(ReviewInput::ShowAnswers) => self.narrator.report(&view)?,
            Input::Review(ReviewInput::PlayOn) => {}
            Input::Review(_) => self.narrator.step(&view)?,
            Input::Explorer(false) => self.narrator.say("The openings are off.")?,
            Input::Verdicts(true) => self.narrator.say("Verdicts are on.")?,
            Input::Verdicts(false) => self.narrator.say("Verdicts are off.")?,
            Input::Threats(true) => self.narrator.threats(&view)?,
            Input::Threats(false) => self.narrator.say("Threats are off.")?,
            Input::Hint if view.exercise().is_none() => {
                if view.game != before.game {
                    self.narrator.step(&view)?;
                }
                if self.form == Form::Typed && self.driver.is_busy() {
                    self.narrator.say(format_args!("{LOOKING_FOR_HINT}..."))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a position for the board that is shown, unless it says otherwise.
    fn reading(&self, view: &View) -> input::Options {
        let reader =
            c4_play::input::reader(self.narrator.numbering).with_default_rules(view.game.rules());
        input::Options { reader, ..Default::default() }
    }

    fn load(&mut self, path: &Path, view: &View) -> Result<()> {
        // While the editor has the keyboard, nothing could end a read of it, or of a pipe.
        let is_stream = text::is_stdin(path) || path.exists() && !path.is_file() && !path.is_dir();
        ensure!(!(is_stream && self.has_editor()), "load needs a file; explore takes a position");
        Ok(self.driver.analyze(input::read(path, &self.reading(view))?)?)
    }

    fn previous(&mut self, view: &View) -> Result<()> {
        if view.review().is_some() {
            bail!(Refusal::InReview);
        } else if !view.is_at_game() {
            bail!(Refusal::NotHere);
        } else if !view.can.restart {
            bail!(Refusal::NotOnline);
        }
        let entry = self.driver.history().before(&view.game);
        Ok(self.driver.start(Start::Resume(entry.context("there is no earlier game")?))?)
    }

    /// A connection that is over ends the program, unless there is something left to do here.
    fn check_connection(&self, view: &View) -> Result<()> {
        if let Some(online) = &view.online
            && let Connection::Closed(reason) = &online.connection
            && view.is_at_game()
            && !view.status.is_over()
            && (!self.is_typed() || view.game.moves().is_empty())
        {
            let advice = match reason {
                CloseReason::Dismissed { cause: Some(ErrorCause::RoomFull), .. } => {
                    "; if you were playing there, --resume takes your seat back"
                }
                _ => "",
            };
            bail!("{reason}{advice}");
        }
        Ok(())
    }

    fn show_progress(&mut self, view: &View) {
        match view.review().filter(|open| open.review.is_none()) {
            Some(open) if self.narrator.style != Style::Plain => {
                let moves = open.last - open.start;
                let bar = self.progress.get_or_insert_with(|| Progress::new("moves", Some(moves)));
                bar.set((open.progress * moves as f32) as usize);
            }
            _ => self.progress = None,
        }
    }

    /// Says what was wrong with a command. Only a failure to read or to print ends the game.
    fn report(&mut self, error: anyhow::Error) -> Result<()> {
        if error.is::<io::Error>() {
            return Err(error);
        }
        Ok(self.narrator.complain(Label::Error, format_args!("{error:#}"))?)
    }
}
