//! The project's tasks. This program has no dependencies, so that it compiles in a moment.

mod check;
mod cross;
mod dist;
mod fuzz;
mod process;
mod site;

use std::env;
use std::process::ExitCode;

use crate::process::{Result, cargo, run};

const HELP: &str = "\
Usage: cargo xtask TASK [ARGS]

Tasks:
  build      Build c4 and c4-pixel into target/release
  test       Run every test; ARGS go to `cargo test`
  lint       Check formatting, clippy, the docs, other platforms, Python and the page
  snapshots  Run the tests, and accept the snapshots that they make
  site       Write the site for a static host, in target/site
  module     Build the site's WebAssembly module, which is committed
  fuzz       Fuzz a parser for ten minutes: positions, tables, saves, protocol or ugi
  bench      Run the benchmarks
  book       Build or verify the opening book
  train      Teach the evaluation of the large boards, by self-play
  ordering   Fit the solver's move-ordering network
  repertoire Compute the opening trainer's repertoire
  pictures   Draw the pictures of the README and the docs
  dist       Make a tar archive, a .deb and a Windows zip in target/dist, and test them

Examples:
  cargo xtask test notation
  cargo xtask bench --help
  cargo xtask book --threads 2";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let (task, args) = args.split_first().map_or(("help", &[][..]), |(task, args)| (task, args));
    let result = match task {
        "build" => dist::build(args),
        "dist" => check::dist(args),
        "test" => check::test(args),
        "lint" => check::lint(),
        "snapshots" => check::snapshots(args),
        "site" => site::site(args),
        "module" => site::module(),
        "fuzz" => fuzz::fuzz(args),
        "bench" | "book" | "train" | "ordering" | "repertoire" | "pictures" => lab(task, args),
        "help" | "--help" | "-h" => {
            println!("{HELP}");
            Ok(())
        }
        _ => {
            eprintln!("error: there is no task {task:?}\n\n{HELP}");
            return ExitCode::from(2);
        }
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

/// Runs a heavy task in `xtask/lab`, from the caller's folder so that relative paths hold.
fn lab(task: &str, args: &[String]) -> Result {
    let mut command = cargo("run --release --package c4-lab");
    // That peer takes minutes to build, so only the section that measures it pays for it.
    let has_no_section = args.first().is_none_or(|arg| arg.starts_with('-') && arg != "--help");
    if task == "bench" && (has_no_section || args.iter().any(|arg| arg == "core")) {
        command.arg("--features=board-game");
    }
    run(command.current_dir(env::current_dir()?).args(["--", task]).args(args))
}
