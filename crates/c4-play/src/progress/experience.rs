//! The one question of a first start, and what follows from the answer.

use c4_ai::Level;
use serde::{Deserialize, Serialize};

use crate::seat::Seat;

/// How well a player says that they know the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Experience {
    /// Not at all.
    New,
    /// They know the rules.
    Rules,
    /// They usually win.
    Strong,
}

impl Experience {
    /// The question.
    pub const QUESTION: &str = "How well do you know Connect Four?";

    /// In place of an answer.
    pub const SKIP: &str = "Skip";

    /// The answers.
    pub const ALL: [Self; 3] = [Self::New, Self::Rules, Self::Strong];

    /// This answer.
    pub const fn title(self) -> &'static str {
        match self {
            Self::New => "I am new to it",
            Self::Rules => "I know the rules",
            Self::Strong => "I am a strong player",
        }
    }

    /// What follows from it.
    pub const fn description(self) -> &'static str {
        match self {
            Self::New => "The gentlest opponent, and short words",
            Self::Rules => "An opponent matched to you",
            Self::Strong => "A hard opponent, and the later lessons",
        }
    }

    /// What to say once it is given.
    pub fn advice(self) -> String {
        format!("Play a game, or begin with lesson {}", self.first_lesson() + 1)
    }

    pub(crate) const fn opponent(self) -> Seat {
        match self {
            Self::New => Seat::Computer(Level::Starter),
            Self::Rules => Seat::MATCHED,
            Self::Strong => Seat::Computer(Level::Hard),
        }
    }

    /// The rating to begin with.
    pub(crate) const fn rating(self) -> u16 {
        match self {
            Self::New => Level::Starter.rating(),
            Self::Rules => Level::Novice.rating(),
            Self::Strong => Level::Hard.rating(),
        }
    }

    /// The index of the lesson to begin with.
    pub(super) const fn first_lesson(self) -> usize {
        match self {
            Self::New => 0,
            Self::Rules => 2,
            Self::Strong => 5,
        }
    }
}
