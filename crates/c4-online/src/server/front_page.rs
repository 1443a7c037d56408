//! `lobby.json`, which the front page asks for before it takes a seat.

use c4_ai::Level;
use c4_core::Rules;
use serde::Serialize;

/// What the front page shows of one room, and offers for a new one.
#[derive(Debug, Serialize)]
pub(super) struct FrontPage {
    waiting: Option<WaitingPlayer>,
    /// If both seats are taken, the name of each player who has not left.
    playing: Option<Vec<Option<String>>>,
    levels: Vec<OfferedLevel>,
    /// The least and the most columns or rows.
    sides: [usize; 2],
    /// The shortest and the longest winning line.
    lines: [usize; 2],
}

impl FrontPage {
    pub(super) fn new(
        waiting: Option<WaitingPlayer>,
        playing: Option<Vec<Option<String>>>,
        levels: &[Level],
    ) -> Self {
        let offer =
            |level: &Level| OfferedLevel { name: level.name(), description: level.description() };
        Self {
            waiting,
            playing,
            levels: levels.iter().map(offer).collect(),
            sides: [Rules::MIN_SIDE, Rules::MAX_SIDE],
            lines: [Rules::MIN_CONNECT, Rules::MAX_CONNECT],
        }
    }
}

/// Someone opposite a free seat, and their rules.
#[derive(Debug, Serialize)]
pub(super) struct WaitingPlayer {
    pub(super) cols: usize,
    pub(super) rows: usize,
    pub(super) connect: usize,
    pub(super) name: Option<String>,
}

#[derive(Debug, Serialize)]
struct OfferedLevel {
    name: &'static str,
    description: &'static str,
}
