//! `c4 match`: a series between two levels or engines.

mod archive;
mod clock;
mod engine;
mod entrant;
mod forfeit;
mod group;
mod interrupt;
mod openings;
mod overruns;
mod process;
mod referee;
mod report;
mod run;
mod sprt;
mod table;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use c4_ai::SolverBuilder;
use c4_ai::coach::Coach;
use c4_core::{Color, Rules};
use c4_play::flags::{NotationFlags, within};

use crate::jobs;
use crate::output::{self, Misuse, Reported};
use crate::progress::Progress;
use crate::search::SearchFlags;
use archive::Archive;
use clock::{Clock, Time};
use engine::{Engine, Timing};
use entrant::{EngineOption, Entrant, EntrantParser};
use forfeit::{FLUSH, Forfeit};
use interrupt::Interrupt;
use openings::OpeningFlags;
use referee::Contestant;
use report::Report;
use run::Run;
use sprt::Sprt;
use table::{Pair, Table};

/// The most games of a test, unless `--games` sets it.
const SPRT_GAMES: usize = 100_000;

const THINK_HELP: &str = "The time for a move of an engine, expert or perfect, in milliseconds \
                          [default: 100 for an engine; 1000 for perfect, but none on 7x6]";

const EXAMPLES: &str = "\
A player is a level, or ugi:COMMAND for a program that speaks the Universal Game Interface. \
COMMAND is split into words as a shell would, but no shell runs it. An engine that makes an \
illegal move, ends, stays silent or floods its output loses that game, and is started afresh. \
Ctrl+C prints the result so far.

Examples:
  c4 match hard medium --games 20
  c4 match medium easy --games 200 --seed 1 --json
  c4 match perfect hard --games 10 --cols 9 --rows 7 --connect 5 --think-ms 100
  c4 match 'ugi:python3 bot.py' medium --balanced --accuracy --save games
  c4 match ugi:./new ugi:./old --openings openings.txt --think-ms 50
  c4 match ugi:./new ugi:./old --sprt 0 10 --jobs 4 --clock 10+0.1
  c4 match ugi:./bot ugi:./bot --player-option depth=6 --opponent-option depth=4";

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
    /// Give each side a clock: the seconds for a game, and any that each move adds, as in 10+0.1
    #[arg(long, value_name = "SECONDS", conflicts_with = "think_ms")]
    clock: Option<Clock>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    openings: OpeningFlags,
    /// Set an option of the player's engine; repeat it for more
    #[arg(long, value_name = "NAME=VALUE", help_heading = "UGI engines")]
    player_option: Vec<EngineOption>,
    /// The same for the opponent's
    #[arg(long, value_name = "NAME=VALUE", help_heading = "UGI engines")]
    opponent_option: Vec<EngineOption>,
    /// How late an engine's move, or on a clock its game, may be before it loses, in milliseconds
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
        let entrants = self.entrants()?;
        let archive =
            self.save.as_deref().map(|folder| Archive::open(folder, games)).transpose()?;
        let tables = (0..self.jobs.min(games.div_ceil(2))).map(|job| self.table(&entrants, job));
        let mut tables = tables.collect::<Result<Vec<_>>>()?;
        for table in &mut tables {
            table.introduce(rules, self.engine_knows_rules).map_err(|error| self.explain(error))?;
        }
        let run = Run {
            archive,
            report: Report::new(rules, entrants.each_ref(), seed, sprt),
            has_silence: false,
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
        self.play(pairs, tables, run)
    }

    /// Plays the `pairs`, and prints the result: at Ctrl+C, that of the pairs so far.
    fn play(
        &self,
        pairs: impl Iterator<Item = Result<Pair>> + Send,
        tables: Vec<Table>,
        run: Run,
    ) -> Result<()> {
        let (interrupt, run) = (Interrupt::catch()?, Mutex::new(Some(run)));
        let lock = || run.lock().unwrap_or_else(PoisonError::into_inner);
        let finish = || lock().take().map_or(Ok(()), |run| run.finish(self.json));
        let workers =
            tables.into_iter().map(|mut table| move |pair: Result<Pair>| table.play(&pair?));
        let count = |pair: Vec<_>| match &mut *lock() {
            // On Windows the engines get Ctrl+C too, and must not lose by it.
            Some(run) if !interrupt.has_come() => run.add(&pair),
            _ => Ok(ControlFlow::Break(())),
        };
        let outcome =
            interrupt.during(|| jobs::in_order(pairs, workers, count), || drop(finish()))?;
        outcome.and(finish().map_err(Into::into))
    }

    /// The player and the opponent, with their options.
    fn entrants(&self) -> Result<[Entrant; 2], Misuse> {
        let player = self.player.with_options(&self.player_option);
        let opponent = self.opponent.with_options(&self.opponent_option);
        Ok([
            player.ok_or(Misuse("--player-option is for an engine, and the player is a level"))?,
            opponent
                .ok_or(Misuse("--opponent-option is for an engine, and the opponent is a level"))?,
        ])
    }

    /// Prints `error` with the engine's own lines under it, if it is about one that did not start.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(forfeit) = error.downcast_ref::<Forfeit>() else { return error };
        output::error(format_args!("{error:#}"));
        forfeit.last_words.iter().for_each(|line| output::quote(line));
        if forfeit.is_silence() && !self.trace {
            output::note(format_args!("{FLUSH}, and --startup-ms gives it longer"));
        }
        Reported.into()
    }

    /// Makes the table for one of the jobs, which share the cores.
    fn table(&self, [player, opponent]: &[Entrant; 2], job: usize) -> Result<Table> {
        let threads = self.search.solver.threads.unwrap_or(jobs::cores() / self.jobs).max(1);
        let solver = self.search.solver.builder().threads(threads);
        let coach = self.accuracy.then(|| solver.clone().build().context("--hash"));
        Ok(Table {
            contestants: [
                self.enter(player, 2 * job + 1, &solver)?,
                self.enter(opponent, 2 * job + 2, &solver)?,
            ],
            time: match self.clock {
                Some(clock) => Time::Clocks([clock; 2]),
                None => Time::PerMove(self.search.think_ms.map(Duration::from_millis)),
            },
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
            &Entrant::Level(level) => Contestant::level(level, solver.clone())?,
            Entrant::Engine(command) => {
                let timing = Timing {
                    grace: Duration::from_millis(self.grace_ms),
                    startup: Duration::from_millis(self.startup_ms),
                };
                let engine = Engine::start(command.clone(), timing, self.trace.then_some(number))?;
                Contestant::Engine(Box::new(engine))
            }
        })
    }
}
