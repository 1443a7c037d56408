//! Writing to the manager, and the `info` lines.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use c4_ai::{Opinion, Outcome};
use c4_core::{Column, Position};
use c4_play::text::printable;

use crate::ugi::{letter, letters};

pub(super) fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// The protocol has no other way to say that a command was wrong.
pub(super) fn error(message: impl Display) -> String {
    format!("info string error: {}", printable(&format!("{message:#}")))
}

/// What a search has spent so far.
pub(super) struct Effort {
    pub(super) time: Duration,
    pub(super) nodes: u64,
}

impl Effort {
    fn words(&self) -> String {
        let Self { time, nodes } = self;
        let rate = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
        format!("time {} nodes {nodes} nps {rate}", time.as_millis())
    }

    /// The line for a search that has nothing new to say.
    pub(super) fn alone(&self) -> String {
        format!("info {}", self.words())
    }

    /// The line for a move that comes with no score.
    pub(super) fn with_move(&self, column: Column) -> String {
        format!("info {} pv {}", self.words(), letter(column))
    }

    pub(super) fn with_opinion(&self, opinion: &Opinion, position: &Position) -> String {
        let (depth, score) = (opinion.depth(), score(opinion, position));
        let [win, draw, loss] = percents(opinion).map(|percent| 10 * percent);
        let (effort, line) = (self.words(), letters(opinion.line()));
        format!("info depth {depth} score {score} wdl {win} {draw} {loss} {effort} pv {line}")
    }
}

/// The chances of a win, a draw and a loss.
fn percents(opinion: &Opinion) -> [u32; 3] {
    match (opinion.chances(), opinion.bounds().lower().outcome()) {
        (Some(chances), _) => [chances.win(), chances.draw(), chances.loss()],
        (None, Outcome::Win) => [100, 0, 0],
        (None, Outcome::Draw) => [0, 100, 0],
        (None, Outcome::Loss) => [0, 0, 100],
    }
}

/// A forced result is `mate`, with the plies to the end of the game.
fn score(opinion: &Opinion, position: &Position) -> String {
    let bounds = opinion.bounds();
    let (sign, slowest, bound) = match bounds.outcome() {
        None => return format!("cp {}", opinion.evaluation()),
        Some(Outcome::Draw) => return "cp 0".to_owned(),
        Some(Outcome::Win) => ("", bounds.lower(), " lowerbound"),
        Some(Outcome::Loss) => ("-", bounds.upper(), " upperbound"),
    };
    let plies = slowest.plies_to_end(position);
    format!("mate {sign}{plies}{}", if bounds.exact().is_some() { "" } else { bound })
}
