//! `c4 ugi`: c4 as an engine for another program.
//!
//! One thread reads the commands and keeps the position and the options. Another does the searches
//! and gives the answers, in the order in which they were asked for.

mod board;
mod dialogue;
mod engine;
mod go;
mod info;
mod options;
mod search;
mod worker;

use std::io;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use dialogue::Dialogue;
use options::Options;

/// How far the reading may run ahead of the answers.
const WAITING_JOBS: usize = 1_024;

const EXAMPLES: &str = "\
The flags give the options their first values. A move is a letter, from a for the leftmost column.

Examples:
  c4 ugi --level hard
  printf 'position startpos moves d d e\\ngo movetime 100\\n' | c4 ugi";

/// Be an engine for another program, over the Universal Game Interface
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.options.rules.rules()?;
        let (jobs, waiting) = mpsc::sync_channel(WAITING_JOBS);
        // Reading cannot be interrupted, so it has the thread that is left behind if output fails.
        let reader = thread::spawn(move || Dialogue::new(self.options, jobs).follow(io::stdin()));
        worker::work(waiting)?;
        reader.join().expect("reading does not panic")
    }
}
