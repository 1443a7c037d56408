//! The terminal game, its files and online play, through the real `c4`.

mod coaching;
mod homes;
mod learner;
mod online;
mod peer;
mod protocol;
mod saves;
#[cfg(unix)]
mod screen;
mod serving;
mod study;
mod terminal;

/// Red wins in column 1 with the seventh move.
const RED_WINS: &str = "1\n2\n1\n2\n1\n2\n1\n";
