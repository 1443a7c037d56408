//! `c4 match`: a series between two levels or engines.

mod accuracy;
mod archive;
mod engine;
mod entrant;
mod forfeit;
mod group;
mod jobs;
mod openings;
mod process;
mod referee;
mod report;
mod run;
mod sprt;
mod table;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use c4_ai::SolverBuilder;
use c4_ai::coach::Coach;
use c4_core::{Color, Rules};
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
use sprt::Sprt;
use table::{Pair, Table};

/// An engine's time for a move, unless `--think-ms` sets it.
const ENGINE_MS: u64 = 100;

/// The most games of a test, unless `--games` sets it.
const SPRT_GAMES: usize = 100_000;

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
  c4 match ugi:./new ugi:./old --openings openings.txt --think-ms 50
  c4 match ugi:./new ugi:./old --sprt 0 10 --jobs 4";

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
    /// How many games to play [default: 100, or two for each opening of a file; with --sprt, 100000]
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    games: Option<usize>,
    /// Stop as soon as the games show whether the player is stronger by ELO1, or only by ELO0
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true)]
    #[arg(action = clap::ArgAction::Set)]
    sprt: Option<Vec<f64>>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=256))]
    jobs: usize,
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
    /// Play on a board that an engine has no options for, since it was made for that board
    #[arg(long, help_heading = "UGI engines")]
    engine_knows_rules: bool,
    /// Show all that is said to and by the engines, on standard error
    #[arg(long, help_heading = "UGI engines")]
    trace: bool,
    #[command(flatten)]
    notation: NotationFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let sprt = self.sprt.as_deref().map(|bounds| {
            Sprt::new(bounds[0], bounds[1]).ok_or(Misuse(
                "--sprt takes two differences in Elo from -1000 to 1000, the lower first",
            ))
        });
        let (sprt, games) =
            (sprt.transpose()?, self.games.or(self.sprt.as_ref().map(|_| SPRT_GAMES)));
        let plan = self.openings.plan(&self.notation, games, self.search.solver.builder())?;
        let (rules, games, seed) = (plan.rules, plan.games, self.search.seed());
        ensure!(
            !self.accuracy || rules == Rules::STANDARD,
            Misuse("--accuracy needs the standard board, where every move can be judged exactly")
        );
        let archive =
            self.save.as_deref().map(|folder| Archive::open(folder, games)).transpose()?;
        let tables = (0..self.jobs.min(games.div_ceil(2))).map(|job| self.table(job));
        let tables = tables.collect::<Result<Vec<_>>>()?;
        let mut run = Run {
            archive,
            report: Report::new(rules, [&self.player, &self.opponent], seed, sprt),
            // The lines of a trace would tear the bar.
            progress: (!self.trace)
                .then(|| Progress::new("games", sprt.is_none().then_some(games))),
        };
        let series = plan.series.seed(seed);
        let pairs = series.schedule().enumerate().step_by(2).map(|(played, start)| {
            let (opening, _) = start.map_err(|error| self.openings.explain(&error))?;
            let colors = &Color::ALL[..(games - played).min(2)];
            anyhow::Ok(Pair {
                seed: seed.wrapping_mul(1 << 32 | 1).wrapping_add(played as u64),
                opening,
                colors,
            })
        });
        let workers =
            tables.into_iter().map(|mut table| move |pair: Result<Pair>| table.play(&pair?));
        let outcome = jobs::in_order(pairs, workers, |pair| run.add(&pair));
        // The games that were played are worth their report, whatever has cut the match short.
        let report = run.finish();
        let printed = if report.tally().games() > 0 { report.print(self.json) } else { Ok(()) };
        if report.has_silence() && !self.trace {
            output::note("an engine must flush each line that it writes; --trace shows what came");
        }
        outcome.and(printed.map_err(Into::into))
    }

    /// Makes the table for one of the jobs, which share the cores.
    fn table(&self, job: usize) -> Result<Table> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.search.solver.threads.unwrap_or(cores / self.jobs).max(1);
        let solver = self.search.solver.builder().threads(threads);
        let coach = self.accuracy.then(|| solver.clone().build().context("--hash"));
        Ok(Table {
            contestants: [
                self.enter(&self.player, 2 * job + 1, &solver)?,
                self.enter(&self.opponent, 2 * job + 2, &solver)?,
            ],
            coach: coach.transpose()?.map(Coach::with_solver),
        })
    }

    /// Makes a contestant, which has this `number` in a trace.
    fn enter(
        &self,
        entrant: &Entrant,
        number: usize,
        solver: &SolverBuilder,
    ) -> Result<Contestant> {
        Ok(match entrant {
            &Entrant::Level(level) => {
                Contestant::level(level, solver.clone(), self.search.limits())?
            }
            Entrant::Engine(command) => {
                let timing = Timing {
                    a_move: Duration::from_millis(self.search.think_ms.unwrap_or(ENGINE_MS)),
                    grace: Duration::from_millis(self.grace_ms),
                    startup: Duration::from_millis(self.startup_ms),
                };
                let mut engine =
                    Engine::start(command.clone(), timing, self.trace.then_some(number))?;
                engine.knows_rules = self.engine_knows_rules;
                Contestant::Engine(Box::new(engine))
            }
        })
    }
}
