//! `c4 match`: a series between two levels or engines.

mod accuracy;
mod archive;
mod engine;
mod entrant;
mod forfeit;
mod group;
mod openings;
mod process;
mod referee;
mod report;
mod run;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use c4_ai::coach::Coach;
use c4_core::Rules;
use c4_play::flags::{NotationFlags, within};

use crate::output::{self, Misuse};
use crate::progress::Progress;
use crate::search::SearchFlags;
use archive::Archive;
use engine::{Engine, Timing};
use entrant::{Entrant, EntrantParser};
use openings::OpeningFlags;
use referee::Contestant;
use report::Report;
use run::Run;

/// An engine's time for a move, unless `--think-ms` sets it.
const ENGINE_MS: u64 = 100;

const THINK_HELP: &str = "The time for a move of an engine, expert or perfect, in milliseconds \
                          [default: 100 for an engine; 1000 for perfect, but none on 7x6]";

const EXAMPLES: &str = "\
A player is a level, or ugi:COMMAND for a program that speaks the Universal Game Interface. \
COMMAND is split into words as a shell would, but no shell runs it. An engine that makes an \
illegal move, ends, stays silent or floods its output loses that game, and is started afresh.

Examples:
  c4 match hard medium --games 20
  c4 match medium easy --games 200 --seed 1 --json
  c4 match perfect hard --games 10 --cols 9 --rows 7 --connect 5 --think-ms 100
  c4 match 'ugi:python3 bot.py' medium --balanced --accuracy --save games
  c4 match ugi:./new ugi:./old --openings openings.txt --think-ms 50";

/// Play a series between two levels or engines, with alternating colours and varied openings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("think_ms", |arg| arg.help(THINK_HELP)))]
pub(crate) struct Args {
    /// The level, or ugi:COMMAND, whose results are counted
    #[arg(value_parser = EntrantParser)]
    player: Entrant,
    /// Its opponent
    #[arg(value_parser = EntrantParser)]
    opponent: Entrant,
    /// How many games to play [default: 100, or two for each opening of a file]
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    games: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Report each side's accuracy, slips, mistakes and blunders; on 7x6 only
    #[arg(long)]
    accuracy: bool,
    /// Write each game into this folder, as a save that c4 review reads
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    openings: OpeningFlags,
    /// How late an engine's move may be before it loses, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1_000, help_heading = "UGI engines")]
    grace_ms: u64,
    /// How long an engine may take to start, and to get ready for a game, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 5_000, help_heading = "UGI engines")]
    startup_ms: u64,
    /// Show all that is said to and by the engines, on standard error
    #[arg(long, help_heading = "UGI engines")]
    trace: bool,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let plan = self.openings.plan(&self.notation, self.games, self.search.solver.builder())?;
        let (rules, games, seed) = (plan.rules, plan.games, self.search.seed());
        ensure!(
            !self.accuracy || rules == Rules::STANDARD,
            Misuse("--accuracy needs the standard board, where every move can be judged exactly")
        );
        let archive =
            self.save.as_deref().map(|folder| Archive::open(folder, games)).transpose()?;
        let coach = self.accuracy.then(|| self.search.solver.build().map(Coach::with_solver));
        let mut run = Run {
            archive,
            coach: coach.transpose()?,
            contestants: [self.enter(0, seed)?, self.enter(1, seed)?],
            report: Report::new(rules, [&self.player, &self.opponent], seed),
            // The lines of a trace would tear the bar.
            progress: (!self.trace).then(|| Progress::new("games", Some(games))),
        };
        let outcome = plan.series.seed(seed).schedule().try_for_each(|start| {
            let (opening, color) = start.map_err(|error| self.openings.explain(&error))?;
            run.play(opening, color)
        });
        // The games that were played are worth their report, whatever has cut the match short.
        let report = run.finish();
        let printed = if report.tally().games() > 0 { report.print(self.json) } else { Ok(()) };
        if report.has_silence() && !self.trace {
            output::note("an engine must flush each line that it writes; --trace shows what came");
        }
        outcome.and(printed.map_err(Into::into))
    }

    /// Makes the player, for 0, or the opponent, for 1.
    fn enter(&self, side: usize, seed: u64) -> Result<Contestant> {
        Ok(match [&self.player, &self.opponent][side] {
            &Entrant::Level(level) => Contestant::Level {
                level,
                player: self.search.player(level, seed.wrapping_add(1 + side as u64))?,
                limits: self.search.limits(),
            },
            Entrant::Engine(command) => {
                let timing = Timing {
                    a_move: Duration::from_millis(self.search.think_ms.unwrap_or(ENGINE_MS)),
                    grace: Duration::from_millis(self.grace_ms),
                    startup: Duration::from_millis(self.startup_ms),
                };
                let trace = self.trace.then_some(side + 1);
                Contestant::Engine(Box::new(Engine::start(command.clone(), timing, trace)?))
            }
        })
    }
}
