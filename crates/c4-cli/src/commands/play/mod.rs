//! `c4 play`: the game in a terminal, or through pipes.

mod command;
mod console;
mod narrator;
mod prompt;
mod scene;
mod screen;
mod study_text;
mod terminal;
mod turn;

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use c4_play::flags::{GameFlags, NotationFlags, ProfileFlag};
use c4_play::text;
use c4_play::{Driver, Event, Frontend};

pub(crate) use command::color_named;
pub(crate) use study_text::{course, players, themes};
pub(crate) use terminal::Terminal;

use crate::input;
use crate::json::GameJson;
use crate::output::{self, Misuse};

const EXAMPLES: &str = "\
Examples:
  c4 play --yellow hard
  c4 play --red perfect --yellow human
  c4 play --cols 9 --rows 7 --connect 5
  c4 play --resume
  c4 play --clock 5+3 --opening swap
  c4 play --host
  c4 play --join 192.168.1.20/k7m2xq --name Ann
  printf '4\\nhint\\nquit\\n' | c4 play --seed 1";

/// Long enough to see one's own disc land before the reply.
const PACE: Duration = Duration::from_millis(400);

/// How a game looks on a terminal.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct TerminalFlags {
    /// Sentences and no art, for a screen reader
    #[arg(long)]
    pub(crate) plain: bool,
    /// Print each board under the last, instead of redrawing one in place
    #[arg(long)]
    pub(crate) scroll: bool,
}

/// Play a game (the default)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    terminal: TerminalFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    pub(crate) fn run(mut self) -> Result<()> {
        if self.game.host.is_none() && (self.game.bind.is_some() || self.game.port.is_some()) {
            bail!(Misuse("--bind and --port go with --host; to join, give --join HOST:PORT"));
        }
        // Impossible rules are wrong usage, unless a position brings a size of its own.
        if self.game.moves.is_none() && self.game.load.is_none() {
            self.game.notation.rules.rules()?;
        }
        self.unpack_table()?;
        let store = self.game.profile.store_or_new()?;
        let driver = c4_play::launch(&self.game, frontend(), store, Some(c4_web::site::file))?;
        let mut terminal = Terminal::new(driver, self.terminal, self.game.notation.numbering())?;
        if !self.game.is_given() {
            terminal.welcome();
        }
        terminal.run()
    }

    /// Only this program reads tables, so the game in one that `--load` names is handed on as JSON.
    fn unpack_table(&mut self) -> Result<()> {
        let GameFlags { load, moves, notation, .. } = &mut self.game;
        let Some(path) = load.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
        let Ok(text) = text::read(path) else { return Ok(()) };
        let row = input::only_row(&text, &(&*notation).into());
        if let Some(game) = row.with_context(|| text::file_name(path))? {
            *moves = Some(serde_json::to_string(&GameJson::new(&game, notation.numbering()))?);
            *notation = NotationFlags { zero_based: notation.zero_based, ..Default::default() };
            *load = None;
        }
        Ok(())
    }
}

/// A driver for a command that opens something other than a game.
pub(crate) fn driver(
    profile: &ProfileFlag,
    seed: Option<u64>,
    think_ms: Option<u64>,
) -> Result<Driver> {
    let flags = GameFlags { seed, think_ms, ..GameFlags::default() };
    Ok(Driver::new(frontend().options(&flags, profile.store()?)))
}

/// Waits for the driver's work and prints its warnings, for a command that has no terminal game.
pub(crate) fn finish_work(driver: &mut Driver) {
    for event in driver.settle() {
        if let Event::Warning(text) = event {
            output::warning(text);
        }
    }
}

/// Whether a person or a script is at standard input.
pub(crate) fn frontend() -> Frontend {
    if io::stdin().is_terminal() { Frontend::Terminal { pace: PACE } } else { Frontend::Pipe }
}
