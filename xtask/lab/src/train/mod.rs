//! `cargo xtask train`: teaches a network the game, by having it play itself.

mod gradient;
mod learner;
mod run;

use std::num::NonZero;
use std::path::PathBuf;
use std::{fs, thread};

use c4_ai::lab::{learned_rules, to_file};
use c4_core::Rules;
use c4_play::flags::RulesFlags;

use crate::{file, workspace_path};
use run::Run;

/// Without rules, it trains every network that c4 ships. A run that is interrupted carries on from
/// its checkpoint, as does one that is given more games
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
    /// How many games each network learns from
    #[arg(long, value_name = "N", default_value_t = 6_000_000)]
    games: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Where the state of each run is saved, twice a minute
    #[arg(long, value_name = "FOLDER", default_value = "target/training")]
    checkpoints: PathBuf,
    /// Where to write the networks [default: the engine's own]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let boards: Vec<Rules> = if args.rules == RulesFlags::default() {
        learned_rules().collect()
    } else {
        vec![args.rules.rules()?]
    };
    let threads = args.threads.map_or_else(thread::available_parallelism, Ok)?.get();
    let out = args.out.clone().unwrap_or_else(|| workspace_path("crates/c4-ai/data/networks"));
    fs::create_dir_all(&args.checkpoints)?;
    fs::create_dir_all(&out)?;
    for rules in boards {
        let name = format!("{}x{}-{}", rules.cols(), rules.rows(), rules.connect());
        let checkpoint = &args.checkpoints.join(format!("{name}.checkpoint"));
        let weights = Run { rules, games: args.games, threads, checkpoint }.train()?;
        let path = out.join(format!("{name}.bin"));
        file::replace(&path, &to_file(&weights))?;
        println!("Wrote {}.", path.display());
        if !learned_rules().any(|learned| learned == rules) {
            println!("To have c4 use it, list it in crates/c4-ai/src/data.rs.");
        }
    }
    Ok(())
}
