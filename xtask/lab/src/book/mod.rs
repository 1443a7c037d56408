//! `cargo xtask book`: computes the 7×6 opening book, or checks a sample of it.

mod build;
mod file;
mod lines;
mod openings;
mod verify;

use std::num::NonZero;
use std::path::PathBuf;

use crate::workspace_path;
pub(crate) use openings::is_trivial;

/// Every position up to this ply is in the book.
const FULL_PLY: usize = 9;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// How many positions to solve at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Build nothing, but solve N random positions of the book again without it, and compare
    #[arg(long, value_name = "N")]
    verify: Option<usize>,
    /// Chooses the positions to verify [default: random]
    #[arg(long, value_name = "N", requires = "verify")]
    seed: Option<u64>,
    /// The book, which a build adds to [default: the solver's own]
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let path =
        args.file.clone().unwrap_or_else(|| workspace_path("crates/c4-ai/data/book-7x6.bin"));
    let book = file::BookFile::open(path)?;
    let threads = args.threads.map_or_else(std::thread::available_parallelism, Ok)?.get();
    match args.verify {
        Some(count) => {
            verify::verify(&book, count, args.seed.unwrap_or_else(|| fastrand::u64(..)), threads)
        }
        None => build::build(book, threads),
    }
}
