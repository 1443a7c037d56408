//! `cargo xtask bench`: each section measures one part of the product and prints a table.

mod levels;
mod review;

use std::path::PathBuf;

use clap::ValueEnum;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The sections to run [default: all]
    sections: Vec<Section>,
    /// A folder of 7×6 position files, each line `MOVES SCORE` [default: seeded positions]
    #[arg(long, value_name = "FOLDER")]
    positions: Option<PathBuf>,
    /// Do a small part of the work, to see that it runs
    #[arg(long)]
    quick: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Section {
    /// The solver against its peer, without books
    Solver,
    /// Each level up to hard against the one below, and the time for a move
    Levels,
    /// Perfect against hard
    Perfect,
    /// The time for the review of a game
    Review,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let sections =
        if args.sections.is_empty() { Section::value_variants() } else { &args.sections };
    for section in sections {
        match section {
            Section::Solver => {}
            Section::Levels => levels::ladder(args.quick)?,
            Section::Perfect => levels::perfect(args.quick)?,
            Section::Review => review::run(args.quick)?,
        }
    }
    Ok(())
}
