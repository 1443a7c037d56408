//! `cargo xtask book`: computes the 7×6 opening book, or checks it.

mod fill;
mod leaves;

use std::path::PathBuf;

use anyhow::ensure;
use c4_ai::lab::BOOK_PLIES;
use c4_ai::{Limits, Solver};
use c4_core::notation::board_rows;

use crate::workspace_path;
use fill::Files;
use leaves::{LAST_PLY, leaves};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// How many threads to use; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: usize,
    /// The size of the table that the threads share
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    hash: usize,
    /// Compute nothing, but solve N random positions of ply 12 again, and compare
    #[arg(long, value_name = "N")]
    verify: Option<usize>,
    /// The folder of the book's files, which a build adds to [default: the solver's own]
    #[arg(long, value_name = "PATH")]
    folder: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let folder = args.folder.clone().unwrap_or_else(|| workspace_path("crates/c4-ai/data/book"));
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let mut files = Files::open(folder)?;
    let mut solver =
        Solver::builder().table_mb(args.hash).threads(args.threads).book(false).build()?;
    let last = leaves(&[], LAST_PLY);
    if let Some(count) = args.verify {
        for leaf in fastrand::choose_multiple(&last, count.min(last.len())) {
            let position = leaf.position();
            let solved = solver.score(&position, &Limits::none())?.exact();
            let drawing = board_rows(&position).join("\n");
            ensure!(files.book().score(&position) == solved, "the book is wrong about\n{drawing}");
        }
        println!("The scores that were solved again all agree.");
        return Ok(());
    }
    files.solve_missing(&last, &mut solver)?;
    for ply in BOOK_PLIES.into_iter().rev().skip(1) {
        files.derive(ply, &leaves(&[], ply))?;
    }
    println!("All {} positions of ply {LAST_PLY} have a score.", last.len());
    Ok(())
}
