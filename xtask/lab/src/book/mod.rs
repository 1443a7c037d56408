//! `cargo xtask book`: computes the 7×6 opening book, or checks it.

mod build;
mod file;
mod fill;
mod leaves;
mod lines;
mod openings;
mod records;
mod scores;
mod verify;

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::ensure;
use c4_ai::Solver;

use crate::workspace_path;
pub(crate) use openings::is_trivial;
use records::RecordFile;
use scores::ScoreFile;

/// Every position up to this ply has a record.
const FULL_PLY: usize = 9;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The size of the table that the threads share
    #[arg(long, value_name = "MB", default_value_t = 2048, conflicts_with = "records")]
    hash: usize,
    /// Compute the records, and not the scores of ply 12. New records change seeded games
    #[arg(long, conflicts_with = "verify")]
    records: bool,
    /// Compute nothing, but check the book by minimax, and solve N of its scores and N of its
    /// records again without it
    #[arg(long, value_name = "N")]
    verify: Option<usize>,
    /// Chooses the positions to verify [default: random]
    #[arg(long, value_name = "N", requires = "verify")]
    seed: Option<u64>,
    /// The folder of the book's two files, which a build adds to [default: the solver's own]
    #[arg(long, value_name = "PATH")]
    folder: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let folder = args.folder.clone().unwrap_or_else(|| workspace_path("crates/c4-ai/data"));
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let records = RecordFile::open(folder.join("book-7x6.bin"))?;
    let threads = args.threads.map_or_else(std::thread::available_parallelism, Ok)?.get();
    if args.records {
        return build::build(records, threads);
    }
    let mut scores = ScoreFile::open(folder.join("scores-7x6.bin"))?;
    let mut solver = Solver::builder().table_mb(args.hash).threads(threads).book(false).build()?;
    if let Some(count) = args.verify {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
        println!("Verifying with seed {seed}.");
        let mut rng = fastrand::Rng::with_seed(seed);
        return verify::verify(&records, &scores, count, &mut rng, &mut solver);
    }
    let leaves = leaves::leaves(&[]);
    fill::fill(&mut scores, &leaves, &mut solver)?;
    println!("All {} positions of ply 12 have a score.", leaves.len());
    Ok(())
}
