//! `lobby.json`, which the front page asks for before it takes a seat.

use c4_ai::Level;
use c4_core::Rules;
use serde::Serialize;

use crate::site::Lobby;

/// What the front page shows of one room, and offers for a new one.
#[derive(Debug, Serialize)]
pub(super) struct FrontPage {
    #[serde(flatten)]
    lobby: Lobby,
    levels: Vec<OfferedLevel>,
    /// The least and the most columns or rows.
    sides: [usize; 2],
    /// The shortest and the longest winning line.
    lines: [usize; 2],
}

impl FrontPage {
    pub(super) fn new(lobby: Lobby, levels: &[Level]) -> Self {
        let offer =
            |level: &Level| OfferedLevel { name: level.name(), description: level.description() };
        Self {
            lobby,
            levels: levels.iter().map(offer).collect(),
            sides: [Rules::MIN_SIDE, Rules::MAX_SIDE],
            lines: [Rules::MIN_CONNECT, Rules::MAX_CONNECT],
        }
    }
}

#[derive(Debug, Serialize)]
struct OfferedLevel {
    name: &'static str,
    description: &'static str,
}
