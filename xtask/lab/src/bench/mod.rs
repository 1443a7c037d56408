//! `cargo xtask bench`: each section measures one part of the product and prints a table.

mod chances;
pub(crate) mod learners;
mod levels;
mod online;
mod people;
mod positions;
mod process;
mod puzzles;
mod ratings;
mod reasons;
mod review;
mod solver;
mod times;
mod window;

use std::path::PathBuf;

use c4_ai::lab::learned_rules;
use c4_core::Rules;
use c4_play::flags::RulesFlags;
use clap::ValueEnum;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The sections to run [default: all]
    sections: Vec<Section>,
    /// A folder of 7×6 position files, each line `MOVES SCORE` [default: seeded positions]
    #[arg(long, value_name = "FOLDER")]
    positions: Option<PathBuf>,
    /// For `release`: a folder of published sets, as `9x5/begin-easy.txt` and so on
    #[arg(long, value_name = "FOLDER")]
    published: Option<PathBuf>,
    // The one board for the sections that play on large ones.
    #[command(flatten)]
    rules: RulesFlags,
    /// How many games those sections play on each board
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    /// Do a small part of the work, to see that it runs
    #[arg(long)]
    quick: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Section {
    /// Playouts and perft of c4-core's positions, against other crates and a bare bitboard
    Core,
    /// The solver against its peer, without books
    Solver,
    /// The solver against release 1.1's, and on two threads against one
    Release,
    /// The top level against release 1.1's, on the boards with a network
    Rematch,
    /// The same with a hundredth of the time, on 9×9
    Odds,
    /// The top level on two threads against one, on 9×9
    Teamwork,
    /// The coach's chances against the results of games, on the boards with a network
    Chances,
    /// The scores of all columns against the peer, with books
    Columns,
    /// Scores at plies 10 to 12, with the book against without
    Book,
    /// The time and memory of `c4 solve` for a book position
    Startup,
    /// The time for perfect's move on 7×6
    Waits,
    /// Each level up to expert against the one below, and the time for a move
    Levels,
    /// A scripted child and a casual adult against the lowest levels
    People,
    /// The ratings of the levels, the matched opponent and the puzzles
    Ratings,
    /// Scripted learners' ratings and next steps, and the times with 10,000 games
    Learners,
    /// Perfect against expert, and expert against hard, on 7×6 and 9×9
    Perfect,
    /// The time for the review of a game on a large board
    Review,
    /// How many faults and hints get a reason, each level's accuracy, and the time for a review on 7×6
    Reasons,
    /// The time to make the next puzzle
    Puzzles,
    /// `c4 serve` with 5,000 games, killed 100 times, and on a full disk
    Online,
    /// The window's frames, memory, start and idling
    Window,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let sections =
        if args.sections.is_empty() { Section::value_variants() } else { &args.sections };
    let games = if args.quick { 2 } else { args.games };
    let (learned, ranked) = if args.rules == RulesFlags::default() {
        (learned_rules().collect(), vec![Rules::new(9, 9, 4)?])
    } else {
        (vec![args.rules.rules()?], vec![args.rules.rules()?])
    };
    for section in sections {
        match section {
            Section::Core => positions::run(args.quick)?,
            Section::Solver => solver::against_peer(args.positions.as_deref(), args.quick)?,
            Section::Release => solver::release::solve(args.published.as_deref(), args.quick)?,
            Section::Rematch => solver::rematch::level(&learned, games)?,
            Section::Odds => solver::rematch::odds(&ranked, games)?,
            Section::Teamwork => solver::rematch::teamwork(&ranked, games)?,
            Section::Chances => chances::run(&learned, games)?,
            Section::Columns => solver::columns(args.quick)?,
            Section::Book => solver::book(args.quick)?,
            Section::Startup => solver::startup(args.quick)?,
            Section::Waits => solver::waits(args.quick)?,
            Section::Levels => levels::ladder(args.quick)?,
            Section::People => levels::people(args.quick)?,
            Section::Ratings => ratings::run(args.quick)?,
            Section::Learners => learners::run(args.quick)?,
            Section::Perfect => levels::perfect(&ranked, games)?,
            Section::Review => review::run(args.quick)?,
            Section::Reasons => reasons::run(args.quick)?,
            Section::Puzzles => puzzles::run(args.quick)?,
            Section::Online => online::run(args.quick)?,
            Section::Window => window::run(args.quick)?,
        }
    }
    Ok(())
}
