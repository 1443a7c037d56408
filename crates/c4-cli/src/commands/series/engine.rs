//! The referee's half of the Universal Game Interface.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use c4_core::{Column, Game, Rules};
use c4_play::Name;

use super::entrant::EngineCommand;
use super::forfeit::{Forfeit, Offence};
use super::process::Process;
use crate::ugi::{position_command, read_move, rule_options};

#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub(super) a_move: Duration,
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
    /// The user's word that it plays by the match's rules without being told.
    pub(super) knows_rules: bool,
    process: Option<Process>,
    is_greeted: bool,
    /// What it calls itself.
    name: Option<Name>,
    /// Those rules that are not the standard ones, and for which it has no option.
    untold: Vec<String>,
}

impl Engine {
    /// A command that cannot be run at all is the user's error, and not a lost game.
    pub(super) fn start(
        command: EngineCommand,
        timing: Timing,
        trace: Option<usize>,
    ) -> Result<Self> {
        let process = Process::spawn(command.to_command(), trace)
            .map_err(|error| cannot_run(command.program(), &error))?;
        Ok(Self {
            command,
            timing,
            trace,
            knows_rules: false,
            process: Some(process),
            is_greeted: false,
            name: None,
            untold: Vec::new(),
        })
    }

    pub(super) fn name(&self) -> Option<Name> {
        self.name.clone().or_else(|| Name::new(self.command.text()))
    }

    /// Fails if the engine could not be told the rules, since its results would mean nothing.
    pub(super) fn check_rules(&self) -> Result<()> {
        ensure!(
            self.untold.is_empty() || self.knows_rules,
            "{} has no option to set {}; if it plays by these rules anyway, add --engine-knows-rules",
            self.command,
            self.untold.join(", ")
        );
        Ok(())
    }

    pub(super) fn new_game(&mut self, rules: Rules) -> Result<(), Forfeit> {
        self.get_ready(rules).map_err(|offence| self.forfeit(offence))
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Column, Forfeit> {
        self.ask_for_move(game).map_err(|offence| self.forfeit(offence))
    }

    fn get_ready(&mut self, rules: Rules) -> Result<(), Offence> {
        if !self.is_greeted {
            self.greet(rules)?;
        }
        let startup = self.timing.startup;
        let process = self.running()?;
        process.send("uginewgame");
        synchronize(process, startup)
    }

    fn greet(&mut self, rules: Rules) -> Result<(), Offence> {
        let (mut name, startup) = (None, self.timing.startup);
        let options = rule_options(rules);
        // The engine's own spelling of each of them.
        let mut declared = [const { None }; 3];
        let process = self.running()?;
        process.send("ugi");
        process.expect("ugiok", startup, |words| match words {
            ["id", "name", words @ ..] => name = Name::new(&words.join(" ")),
            ["option", "name", given, "type", ..] => {
                let index = options.iter().position(|(name, _)| name.eq_ignore_ascii_case(given));
                index.inspect(|&index| declared[index] = Some((*given).to_owned()));
            }
            _ => {}
        })?;
        let mut untold = Vec::new();
        for (option @ (name, value), declared) in options.into_iter().zip(declared) {
            match declared {
                Some(name) => process.send(&format!("setoption name {name} value {value}")),
                None if rule_options(Rules::STANDARD).contains(&option) => {}
                None => untold.push(format!("{name} {value}")),
            }
        }
        synchronize(process, startup)?;
        (self.name, self.untold, self.is_greeted) = (name, untold, true);
        Ok(())
    }

    fn ask_for_move(&mut self, game: &Game) -> Result<Column, Offence> {
        let Timing { a_move, grace, .. } = self.timing;
        let time = a_move.saturating_add(grace);
        let process = self.running()?;
        process.send(&position_command(game));
        // This also keeps a stray `bestmove` from before from passing for the answer.
        synchronize(process, time)?;
        process.send(&format!("go movetime {}", a_move.as_millis().max(1)));
        let word = process.expect("bestmove", time, |_| {})?;
        Ok(read_move(&word, game.position())?)
    }

    fn running(&mut self) -> Result<&mut Process, Offence> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(self.command.to_command(), self.trace)
                .map_err(Offence::NotStarted)?,
        };
        Ok(self.process.insert(process))
    }

    fn forfeit(&mut self, offence: Offence) -> Forfeit {
        self.is_greeted = false;
        Forfeit { offence, last_words: self.process.take().map(Process::kill).unwrap_or_default() }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.dismiss("quit");
        }
    }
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
