//! `cargo xtask train`: fits the solver's move-ordering network to searches of our own.
//!
//! Samples are measured with the weights that are embedded now, so each round of sampling, fitting
//! and rebuilding learns from a better search than the last.

mod fit;
mod model;
mod sample;
mod survey;

use std::fs;
use std::path::PathBuf;

use anyhow::Context;

use crate::workspace_path;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The file of samples, which new ones are added to as they are measured
    #[arg(long, value_name = "PATH", default_value = "target/ordering-samples.txt")]
    samples: PathBuf,
    /// How many new samples to measure
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    measure: usize,
    /// The most nodes that a sampled position's search may take
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_nodes: u64,
    /// How many times to go through the samples; 0 only measures
    #[arg(long, value_name = "N", default_value_t = 12)]
    epochs: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where to write the weights [default: the solver's own]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let in_file = || format!("in {}", args.samples.display());
    survey::append(&args.samples, args.measure, args.max_nodes, args.seed).with_context(in_file)?;
    if args.epochs > 0 {
        let text = fs::read_to_string(&args.samples).with_context(in_file)?;
        let samples = text.lines().map(str::parse).collect::<Result<Vec<_>, _>>();
        let model = fit::fit(&samples.with_context(in_file)?, args.epochs, args.seed);
        let own = || workspace_path("crates/c4-ai/data/ordering-7x6.bin");
        let out = args.out.clone().unwrap_or_else(own);
        fs::write(&out, model.to_bytes()).with_context(|| format!("in {}", out.display()))?;
    }
    Ok(())
}
