//! The referee's half of the Universal Game Interface.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use c4_core::{Color, Column, Game, Rules};
use c4_play::Name;

use super::clock::Time;
use super::entrant::EngineCommand;
use super::forfeit::{Forfeit, Offence};
use super::process::Process;
use crate::ugi::{excerpt, position_command, read_move, rule_options};

/// An engine that loses so many games before its first move does not work.
const MOST_FALSE_STARTS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// How late a move may be.
    pub(super) grace: Duration,
    /// For each of `ugiok` and the `readyok` before a game.
    pub(super) startup: Duration,
}

/// Another program as a player. After a forfeit it is killed, and the next game starts it again.
pub(super) struct Engine {
    command: EngineCommand,
    timing: Timing,
    trace: Option<usize>,
    process: Option<Process>,
    /// The `setoption` commands that follow each greeting.
    settings: Vec<String>,
    /// What it calls itself, or else its command.
    pub(super) name: Option<Name>,
    /// Its forfeits, until it has made a move.
    false_starts: Option<usize>,
}

impl Engine {
    /// Runs the program, which gets ready while others are started. [`Self::introduce`] is next.
    pub(super) fn start(
        command: EngineCommand,
        timing: Timing,
        trace: Option<usize>,
    ) -> Result<Self> {
        let process = Process::spawn(command.to_command(), trace)
            .map_err(|error| cannot_run(command.program(), &error))?;
        let (process, name) = (Some(process), Name::new(command.text()));
        Ok(Self {
            command,
            timing,
            trace,
            process,
            settings: Vec::new(),
            name,
            false_starts: Some(0),
        })
    }

    /// Greets it for the first time, and sets the rules and the user's options. A failure here is
    /// an error and not a lost game, since no result would mean anything.
    pub(super) fn introduce(&mut self, rules: Rules, knows_rules: bool) -> Result<()> {
        let did_not_start = format!("{} did not start", self.command);
        let (name, declared) = self.attempt(Self::greet).context(did_not_start.clone())?;
        self.name = name.or(self.name.take());
        self.settings = settings(&self.command, &declared, rules, knows_rules)?;
        self.attempt(Self::configure).context(did_not_start)
    }

    /// Fails if it has lost its first few games without a move.
    pub(super) fn check_works(&self) -> Result<()> {
        ensure!(
            self.false_starts.is_none_or(|games| games < MOST_FALSE_STARTS),
            "{} has lost {MOST_FALSE_STARTS} games without making a move",
            self.command
        );
        Ok(())
    }

    pub(super) fn new_game(&mut self) -> Result<(), Forfeit> {
        self.attempt(|engine| {
            if engine.process.is_none() {
                engine.greet()?;
                engine.configure()?;
            }
            let startup = engine.timing.startup;
            let process = engine.running()?;
            process.send("uginewgame");
            synchronize(process, startup)
        })
    }

    /// Its move for `mover`, and how long that took from the `go`.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        mover: Color,
        time: Time,
    ) -> Result<(Column, Duration), Forfeit> {
        self.attempt(|engine| {
            let patience = time.patience(mover, engine.timing.grace);
            let process = engine.running()?;
            process.send(&position_command(game));
            // This also keeps a stray `bestmove` from before from passing for the answer.
            synchronize(process, patience)?;
            let asked = Instant::now();
            process.send(&time.go());
            let word = match (process.expect("bestmove", patience, |_| {}), time) {
                (Err(Offence::Silence { .. }), Time::Clocks(_)) => Err(Offence::OutOfTime),
                (word, _) => word,
            }?;
            let column = read_move(&word, game.position())?;
            engine.false_starts = None;
            Ok((column, asked.elapsed()))
        })
    }

    /// Gives its name, and those of its options.
    fn greet(&mut self) -> Result<(Option<Name>, Vec<String>), Offence> {
        let (mut name, mut declared, startup) = (None, Vec::new(), self.timing.startup);
        let process = self.running()?;
        process.send("ugi");
        process.expect("ugiok", startup, |words| match words {
            ["id", "name", words @ ..] => name = Name::new(&words.join(" ")),
            ["option", "name", words @ ..] => {
                declared.extend(words.split(|&word| word == "type").next().map(|it| it.join(" ")));
            }
            _ => {}
        })?;
        Ok((name, declared))
    }

    fn configure(&mut self) -> Result<(), Offence> {
        let (settings, startup) = (self.settings.clone(), self.timing.startup);
        let process = self.running()?;
        settings.iter().for_each(|setting| process.send(setting));
        synchronize(process, startup)
    }

    fn running(&mut self) -> Result<&mut Process, Offence> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(self.command.to_command(), self.trace)
                .map_err(Offence::NotStarted)?,
        };
        Ok(self.process.insert(process))
    }

    /// Runs `step`, and kills the program if it offends.
    fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Offence>,
    ) -> Result<T, Forfeit> {
        step(self).map_err(|offence| {
            self.false_starts = self.false_starts.map(|games| games + 1);
            let last_words = self.process.take().map(Process::kill).unwrap_or_default();
            Forfeit { offence, last_words }
        })
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.dismiss("quit");
        }
    }
}

/// The commands that set the `rules` and the user's options, in the engine's own spelling of the
/// options that it has `declared`.
fn settings(
    command: &EngineCommand,
    declared: &[String],
    rules: Rules,
    knows_rules: bool,
) -> Result<Vec<String>> {
    let set = |name: &str, value: &str| {
        let name = declared.iter().find(|own| own.eq_ignore_ascii_case(name))?;
        Some(format!("setoption name {name} value {value}"))
    };
    let (mut settings, mut untold) = (Vec::new(), Vec::new());
    for option @ (name, value) in rule_options(rules) {
        match set(name, &value.to_string()) {
            Some(setting) => settings.push(setting),
            None if rule_options(Rules::STANDARD).contains(&option) => {}
            None => untold.push(format!("{name} {value}")),
        }
    }
    ensure!(
        untold.is_empty() || knows_rules,
        "{command} has no option to set {}; if it plays by these rules anyway, add --engine-knows-rules",
        untold.join(", ")
    );
    for option in command.options() {
        settings.push(set(&option.name, &option.value).with_context(|| {
            let all =
                if declared.is_empty() { "none".to_owned() } else { excerpt(&declared.join(", ")) };
            format!("{command} has no option \"{}\"; it declares {all}", option.name)
        })?);
    }
    Ok(settings)
}

fn cannot_run(program: &str, error: &io::Error) -> anyhow::Error {
    let advice = if Path::new(program).is_file() {
        "; a program in this folder is ugi:./NAME, and a script may need its interpreter, as in \
         'ugi:python3 NAME'"
    } else {
        ""
    };
    anyhow!("cannot run \"{program}\": {error}{advice}")
}

fn synchronize(process: &mut Process, time: Duration) -> Result<(), Offence> {
    process.send("isready");
    process.expect("readyok", time, |_| {}).map(drop)
}
