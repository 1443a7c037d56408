//! The referee's half of the Universal Game Interface.

use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use c4_core::{Color, Column, Game, Rules};
use c4_play::Name;

use super::clock::Time;
use super::entrant::{EngineCommand, EngineOption};
use super::forfeit::{Forfeit, Offence};
use super::process::Process;
use crate::ugi::{excerpt, position_command, read_move, rule_options};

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
        Ok(Self { command, timing, trace, process, settings: Vec::new(), name })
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
            Ok((read_move(&word, game.position())?, asked.elapsed()))
        })
    }

    /// Gives its name, and its options.
    fn greet(&mut self) -> Result<(Option<Name>, Vec<Declared>), Offence> {
        let (mut name, mut declared, startup) = (None, Vec::new(), self.timing.startup);
        let process = self.running()?;
        process.send("ugi");
        process.expect("ugiok", startup, |words| match words {
            ["id", "name", words @ ..] => name = Name::new(&words.join(" ")),
            ["option", "name", words @ ..] => declared.push(Declared::read(words)),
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

/// An option of an engine. The protocol has no answer to a wrong value, so the referee checks it.
struct Declared {
    name: String,
    /// Empty unless it is one of a few words.
    choices: Vec<String>,
    range: Option<RangeInclusive<i64>>,
}

impl Declared {
    /// Reads what follows `option name`: `Hash type spin default 64 min 1 max 1024`.
    fn read(words: &[&str]) -> Self {
        let (name, rest) = words.split_at(words.iter().take_while(|&&it| it != "type").count());
        let number = |key| rest.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
        let choices = match rest {
            ["type", "check", ..] => vec!["true".to_owned(), "false".to_owned()],
            _ => rest.split(|&word| word == "var").skip(1).map(|it| it.join(" ")).collect(),
        };
        let range = number("min").zip(number("max")).map(|(min, max)| min..=max);
        Self { name: name.join(" "), choices, range }
    }

    /// `value` as the engine spells it, or else what it takes.
    fn accept<'a>(&'a self, value: &'a str) -> Result<&'a str, String> {
        match &self.range {
            Some(range) if !value.parse().is_ok_and(|number| range.contains(&number)) => {
                Err(format!("a whole number from {} to {}", range.start(), range.end()))
            }
            _ if self.choices.is_empty() => Ok(value),
            _ => {
                let own = self.choices.iter().find(|own| own.eq_ignore_ascii_case(value));
                own.map(String::as_str).ok_or_else(|| format!("one of {}", self.choices.join(", ")))
            }
        }
    }

    fn setting(&self, value: impl Display) -> String {
        format!("setoption name {} value {value}", self.name)
    }
}

/// The commands that set the `rules` and the user's options, in the engine's own spelling of the
/// options that it has `declared`.
fn settings(
    command: &EngineCommand,
    declared: &[Declared],
    rules: Rules,
    knows_rules: bool,
) -> Result<Vec<String>> {
    let find = |name: &str| declared.iter().find(|own| own.name.eq_ignore_ascii_case(name));
    let (mut settings, mut untold) = (Vec::new(), Vec::new());
    for option @ (name, value) in rule_options(rules) {
        match find(name) {
            Some(own) => settings.push(own.setting(value)),
            None if rule_options(Rules::STANDARD).contains(&option) => {}
            None => untold.push(format!("{name} {value}")),
        }
    }
    ensure!(
        untold.is_empty() || knows_rules,
        "{command} has no option to set {}; if it plays by these rules anyway, add --engine-knows-rules",
        untold.join(", ")
    );
    for EngineOption { name, value } in command.options() {
        let own = find(name).with_context(|| {
            let names: Vec<_> = declared.iter().map(|own| own.name.as_str()).collect();
            let all = if names.is_empty() { "none".to_owned() } else { excerpt(&names.join(", ")) };
            format!("{command} has no option \"{name}\"; it declares {all}")
        })?;
        let value = own.accept(value).map_err(|all| anyhow!("{command}: {name} must be {all}"))?;
        settings.push(own.setting(value));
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
