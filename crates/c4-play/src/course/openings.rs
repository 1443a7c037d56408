//! The names of the openings, and a few words on each. The file also states what the words claim,
//! for a test to prove.
//!
//! The names that it marks are in use among players, as 2swap's WeakC4 records them. The others are
//! plain descriptions.

use std::sync::LazyLock;

use c4_core::notation::Numbering;
use c4_core::{Color, Game, Position, Rules};
use serde::Deserialize;

use super::{game, with_columns};

pub(super) const FILE: &str = include_str!("../../lessons/openings.json");

/// Whom the players' own names are owed to.
pub const CREDIT: &str = "A name in use among players, as recorded by 2swap's WeakC4.";

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Entry {
    name: String,
    #[serde(rename = "moves", deserialize_with = "game")]
    pub(super) game: Game,
    /// Whether the name is the players' own.
    #[serde(default)]
    traditional: bool,
    plan: String,
    trap: String,
}

pub(super) fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> =
        LazyLock::new(|| serde_json::from_str(FILE).expect("a test reads the openings"));
    &ENTRIES
}

/// A position that has a name, however it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    entry: &'static Entry,
    /// Whether it is the mirror image of the entry's.
    is_mirrored: bool,
}

impl NamedOpening {
    /// The opening that `position` is.
    pub fn of(position: &Position) -> Option<Self> {
        [(position, false), (&position.mirrored(), true)].into_iter().find_map(
            |(it, is_mirrored)| {
                let entry = entries().iter().find(|entry| entry.game.position() == it)?;
                Some(Self { entry, is_mirrored })
            },
        )
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        &self.entry.name
    }

    /// Whether that is owed to the players, as the [`CREDIT`] says.
    pub const fn is_traditional(self) -> bool {
        self.entry.traditional
    }

    /// A sentence or two on what to play for.
    pub fn plan(self, numbering: Numbering) -> String {
        self.worded(&self.entry.plan, numbering)
    }

    /// One on the natural move that goes wrong.
    pub fn trap(self, numbering: Numbering) -> String {
        self.worded(&self.entry.trap, numbering)
    }

    fn worded(self, text: &str, numbering: Numbering) -> String {
        let columns: Vec<_> = Rules::STANDARD.columns().collect();
        let mirror = |index: usize| {
            columns[if self.is_mirrored { columns.len() - 1 - index } else { index }]
        };
        with_columns(text, |column| numbering.number(mirror(column.index())))
    }
}

/// The opening of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOpening {
    /// The last position with a name that the game has reached.
    pub opening: NamedOpening,
    /// The number of the move that left it and every line that leads to another, if one has.
    pub left_at: Option<usize>,
}

impl GameOpening {
    /// That of `game`, unless it has reached no position with a name.
    pub fn of(game: &Game) -> Option<Self> {
        let longest = entries().iter().map(|entry| entry.game.moves().len()).max()?;
        let early = game.positions().take_while(|position| position.ply() <= longest + 1);
        let mut found: Option<Self> = None;
        for position in early.filter(|position| position.rules() == Rules::STANDARD) {
            match (NamedOpening::of(&position), &mut found) {
                (Some(opening), _) => found = Some(Self { opening, left_at: None }),
                (None, Some(Self { left_at: left_at @ None, .. }))
                    if !leads_to_a_name(&position) =>
                {
                    *left_at = Some(position.ply());
                }
                _ => {}
            }
        }
        found
    }

    /// `Opening: Crown, which Yellow left with move 6.`
    pub fn describe(self) -> String {
        let name = self.opening.name();
        match self.left_at {
            Some(number) => {
                format!(
                    "Opening: {name}, which {} left with move {number}.",
                    Color::ALL[(number - 1) % 2]
                )
            }
            None => format!("Opening: {name}."),
        }
    }
}

fn leads_to_a_name(position: &Position) -> bool {
    let on_the_way =
        entries().iter().filter_map(|entry| entry.game.positions().nth(position.ply()));
    on_the_way.into_iter().any(|other| other.canonical() == position.canonical())
}
