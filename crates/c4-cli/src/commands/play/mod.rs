//! `c4 play`: the game in a terminal, or through pipes.

mod command;
mod feed;
mod narrator;
mod prompt;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use c4_core::MoveError;
use c4_core::notation::Numbering;
use c4_play::flags::GameFlags;
use c4_play::online::ROOM_FULL;
use c4_play::text::{LineError, printable};
use c4_play::{Connection, Driver, Frontend, Input, Refusal, Retry, Start, View};

use crate::output::{self, Misuse};
use crate::progress::Progress;
use crate::render::Style;
use command::{Command, HELP};
use feed::Feed;
use narrator::Narrator;

const EXAMPLES: &str = "\
Examples:
  c4 play --yellow hard
  c4 play --red perfect --yellow human
  c4 play --cols 9 --rows 7 --connect 5
  c4 play --resume
  c4 play --host
  c4 play --join 192.168.1.20
  printf '4\\nhint\\nquit\\n' | c4 play --seed 1";

/// Long enough to see one's own disc land before the reply.
const PACE: Duration = Duration::from_millis(400);

/// Play a game (the default)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(skip)]
pub(crate) struct Args {
    /// Sentences and no art, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        if self.game.host.is_none() && (self.game.bind.is_some() || self.game.port.is_some()) {
            bail!(Misuse("--bind and --port go with --host; to join, give --join HOST:PORT"));
        }
        // Impossible rules are wrong usage, unless a position brings a size of its own.
        if self.game.moves.is_none() && self.game.load.is_none() {
            self.game.notation.rules.rules()?;
        }
        let driver = self.game.launch(frontend())?;
        run_with(driver, Style::detect(self.plain), self.game.notation.numbering(), &[])
    }
}

/// Whether a person or a script is at standard input.
pub(crate) fn frontend() -> Frontend {
    if io::stdin().is_terminal() { Frontend::Terminal { pace: PACE } } else { Frontend::Pipe }
}

/// Plays `driver`'s game from standard input, as if the lines of `first` had been typed before.
pub(crate) fn run_with(
    driver: Driver,
    style: Style,
    numbering: Numbering,
    first: &[&str],
) -> Result<()> {
    let narrator = Narrator::new(style, numbering, frontend() != Frontend::Pipe);
    let feed = Feed::spawn(first, driver.waker());
    Terminal { driver, feed, narrator, verdicts: false, stepped: false, progress: None }.run()
}

struct Terminal {
    driver: Driver,
    feed: Feed,
    narrator: Narrator,
    verdicts: bool,
    /// Whether the player has chosen the step that a review shows.
    stepped: bool,
    /// The bar of a review that is being worked out.
    progress: Option<Progress>,
}

impl Terminal {
    fn run(mut self) -> Result<()> {
        loop {
            let view = self.driver.view();
            self.show_progress(&view);
            self.check_connection(&view)?;
            self.narrator.brief = self.feed.is_opening();
            self.narrator.tell(&self.driver.take_events(), &view)?;
            // A line typed ahead has had its echo, so nothing would end the line of its prompt.
            let typed_ahead = self.narrator.typed && self.feed.peek().is_some();
            if !self.driver.is_busy() && !self.feed.is_opening() && !typed_ahead {
                self.narrator.prompt(&view)?;
            }
            let Some(command) = self.next_command(&view) else {
                self.driver.wait();
                continue;
            };
            match command.and_then(|command| self.obey(command, &view)) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => return Ok(self.narrator.interrupt()?),
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => output::error(error),
            }
        }
    }

    /// The next line's command, once there is one and its turn has come.
    fn next_command(&mut self, view: &View) -> Option<Result<Command>> {
        let command = self.feed.peek()?.as_ref().map(|line| match line {
            Ok(line) => Ok(Command::parse(line, view.game.rules(), self.narrator.numbering)?),
            Err(LineError::Io(error)) => {
                Err(io::Error::other(format!("cannot read the input: {error}")).into())
            }
            Err(error) => bail!("{error}"),
        });
        let waits = match (&command, self.narrator.typed) {
            (Some(Ok(command)), true) => {
                self.driver.is_busy() && feed::waits_when_typed(command, view)
            }
            (_, true) => false,
            (_, false) if self.driver.is_busy() => true,
            (Some(Err(_)), false) => false,
            (Some(Ok(command)), false) => feed::waits_for_opponent(Some(command), view),
            (None, false) => feed::waits_for_opponent(None, view),
        };
        if waits {
            return None;
        }
        self.feed.take();
        let skipped = !self.narrator.typed && matches!(command, Some(Ok(Command::Nothing)));
        if command.is_some() && !skipped {
            self.narrator.answered();
        }
        Some(command.unwrap_or(Ok(Command::Quit)))
    }

    fn obey(&mut self, command: Command, view: &View) -> Result<ControlFlow<()>> {
        match command {
            Command::Input(Input::Hint) => self.hint(view)?,
            Command::Input(input) => self.send(input)?,
            Command::ToggleVerdicts => {
                self.send(Input::Verdicts(!self.verdicts))?;
                self.verdicts = !self.verdicts;
                self.narrator.say(if self.verdicts {
                    "Verdicts are on."
                } else {
                    "Verdicts are off."
                })?;
            }
            Command::Turn(by) => {
                let open = view.review.as_ref().ok_or(Refusal::NoReview)?;
                self.send(Input::Step(open.step.saturating_add_signed(by)))?;
            }
            Command::Try(number) => self.try_again(number, view)?,
            Command::Answers => {
                let review = view.review.as_ref().and_then(|open| open.review.as_deref());
                self.narrator.reveal(review.ok_or(Refusal::NoReview)?)?;
            }
            Command::Previous => self.previous(view)?,
            Command::Save(path) => {
                self.driver.save_as(&path)?;
                self.narrator
                    .say(format_args!("Saved to {}.", printable(&path.to_string_lossy())))?;
            }
            Command::Board => self.narrator.board(view)?,
            Command::Help => self.narrator.say(HELP)?,
            Command::Nothing => {}
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn send(&mut self, input: Input) -> Result<()> {
        match self.driver.send(input) {
            Err(Refusal::Move(MoveError::ColumnFull(column))) => {
                bail!("column {} is full", self.narrator.numbering.number(column))
            }
            result => result?,
        }
        let view = self.driver.view();
        self.stepped = view.review.is_some() && (self.stepped || matches!(input, Input::Step(_)));
        match input {
            Input::Step(_) | Input::TryAgain => self.narrator.step(&view)?,
            Input::CloseReview | Input::Leave => self.narrator.board(&view)?,
            Input::Hint if self.narrator.typed && self.driver.is_busy() => {
                self.narrator.say("Looking for the best move...")?;
            }
            _ => {}
        }
        Ok(())
    }

    /// After a try, the hint is for the move that is being looked for.
    fn hint(&mut self, view: &View) -> Result<()> {
        if view.review.as_ref().is_some_and(|open| matches!(open.retry, Some(Retry::Tried(..)))) {
            self.send(Input::TryAgain)?;
        }
        self.send(Input::Hint)
    }

    fn try_again(&mut self, number: Option<usize>, view: &View) -> Result<()> {
        let open = view.review.as_ref().ok_or(Refusal::NoReview)?;
        let shown =
            (self.stepped && view.can.try_again && open.retry.is_none()).then_some(open.step);
        let own = view.seats.lone_human().and_then(|color| open.next_mistake_by(color));
        let step = number.or(shown).or(own).or(open.next_mistake());
        let step = step.context("this game has no mistakes")?;
        if !(1..=open.steps).contains(&step) {
            bail!("there is no move {step}: the moves are 1 to {}", open.steps);
        } else if !open.is_mistake(step) {
            bail!(Refusal::NoMistake);
        }
        self.driver.send(Input::Step(step))?;
        self.send(Input::TryAgain)
    }

    fn previous(&mut self, view: &View) -> Result<()> {
        if view.review.is_some() {
            bail!(Refusal::InReview);
        } else if !view.can.restart {
            bail!(Refusal::NotOnline);
        }
        let entries = self.driver.history().entries;
        let current = entries.iter().position(|entry| entry.saved.game == view.game);
        // A new game is not in the history yet, even if an old one was undone to the same board.
        let current = current.filter(|_| view.game.position().ply() > 0);
        let mut earlier = entries.into_iter().skip(current.unwrap_or(0));
        let entry = earlier
            .find(|entry| entry.saved.game != view.game && entry.saved.game.position().ply() > 0);
        Ok(self.driver.start(Start::Resume(entry.context("there is no earlier game")?))?)
    }

    /// A connection that is over ends the program, unless there is something left to do here.
    fn check_connection(&self, view: &View) -> Result<()> {
        if let Some(online) = &view.online
            && let Connection::Closed(reason) = &online.connection
            && !view.status.is_over()
            && (!self.narrator.typed || view.game.moves().is_empty())
        {
            let advice = match reason.as_str() {
                ROOM_FULL => "; if you were playing there, --resume takes your seat back",
                _ => "",
            };
            bail!("{reason}{advice}");
        }
        Ok(())
    }

    fn show_progress(&mut self, view: &View) {
        match view.review.as_ref().filter(|open| open.review.is_none()) {
            Some(open) if self.narrator.style != Style::Plain => {
                let bar =
                    self.progress.get_or_insert_with(|| Progress::new("moves", Some(open.steps)));
                bar.set((open.progress * open.steps as f32) as usize);
            }
            _ => self.progress = None,
        }
    }
}
