//! `cargo xtask ordering`: fits the solver's move-ordering network to searches of our own.

mod fit;
mod model;
mod rounds;
mod sample;
mod survey;

use std::fs;
use std::path::PathBuf;

use anyhow::Context;

use crate::workspace_path;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Where samples are saved as they are measured. Empty it after a change to the search
    #[arg(long, value_name = "FOLDER", default_value = "target/ordering-samples")]
    samples: PathBuf,
    /// How many batches of 3,000 samples to measure in each round
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "10,46")]
    rounds: Vec<usize>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where to write the weights [default: the solver's own]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let weights = rounds::train(&args.samples, &args.rounds, args.seed)?;
    let own = || workspace_path("crates/c4-ai/data/ordering.bin");
    let out = args.out.clone().unwrap_or_else(own);
    fs::write(&out, weights).with_context(|| format!("in {}", out.display()))
}
