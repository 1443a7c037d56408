//! The project's heavy work, which `cargo xtask` launches in a release build.

mod bench;
mod book;
mod file;
mod ordering;
mod pictures;
mod repertoire;
mod train;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Measure the product against its targets
    Bench(bench::Args),
    /// Draw the documentation's pictures into docs/images
    Pictures,
    /// Compute the opening book, carrying on from what it has
    Book(book::Args),
    /// Compute the opening trainer's repertoire
    Repertoire,
    /// Teach the evaluation of a large board, by self-play
    Train(train::Args),
    /// Fit the solver's move-ordering network
    Ordering(ordering::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => bench::run(&args),
        Command::Pictures => pictures::run(),
        Command::Book(args) => book::run(&args),
        Command::Repertoire => repertoire::run(),
        Command::Train(args) => train::run(&args),
        Command::Ordering(args) => ordering::run(&args),
    }
}

/// A path within the workspace.
fn workspace_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}
