//! The kinds of puzzle.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::coach::wording::list;

/// The idea of a [`Puzzle`](super::Puzzle). Themes are ordered as a player would learn them.
///
/// A *threat* is an empty cell that would complete a line. [`Display`](fmt::Display) writes a
/// title.
///
/// ```
/// use c4_ai::Theme;
///
/// let theme: Theme = "stacked_threats".parse()?;
/// assert_eq!(theme.to_string(), "Stacked threats");
/// # Ok::<(), c4_ai::ParseThemeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A line can be completed now.
    WinInOne,
    /// The opponent could complete a line with its next move.
    Block,
    /// A win in 2, by an unbroken line that can be completed at both ends.
    OpenThree,
    /// A win in 2, by any other two threats that can both be played.
    DoubleThreat,
    /// A win in 2, by a threat with another just above it.
    StackedThreats,
    /// The opponent has no threat to play yet, but wins within 4 after any wrong move.
    Defence,
    /// A win in 3 or more, in which every move but the last makes a threat that can be played.
    ForcingRun,
    /// A win in 2 to 4, in which some move makes no threat that can be played.
    QuietMove,
    /// The move leaves a threat on the mover's own kind of row, and best play ends there.
    OddAndEven,
    /// After the move, answering in the opponent's column wins or holds the draw.
    FollowUp,
    /// Any other draw that a wrong move would lose.
    HoldTheDraw,
    /// Any other win that a wrong move would let go.
    FindTheWin,
}

impl Theme {
    /// Every theme, in order. A later release may add one at any place.
    pub const ALL: &[Self] = &[
        Self::WinInOne,
        Self::Block,
        Self::OpenThree,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::Defence,
        Self::ForcingRun,
        Self::QuietMove,
        Self::OddAndEven,
        Self::FollowUp,
        Self::HoldTheDraw,
        Self::FindTheWin,
    ];

    /// The name for programs, such as `stacked_threats`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinInOne => "win_in_one",
            Self::Block => "block",
            Self::OpenThree => "open_three",
            Self::DoubleThreat => "double_threat",
            Self::StackedThreats => "stacked_threats",
            Self::Defence => "defence",
            Self::ForcingRun => "forcing_run",
            Self::QuietMove => "quiet_move",
            Self::OddAndEven => "odd_and_even",
            Self::FollowUp => "follow_up",
            Self::HoldTheDraw => "hold_the_draw",
            Self::FindTheWin => "find_the_win",
        }
    }

    /// A few words for someone choosing what to practise.
    #[must_use]
    pub const fn description(self) -> &'static str {
        match self {
            Self::WinInOne => "Spot the move that wins at once",
            Self::Block => "Stop a win on the very next move",
            Self::OpenThree => "Make a line that is open at both ends",
            Self::DoubleThreat => "Threaten in two columns at once",
            Self::StackedThreats => "Put one threat on top of another",
            Self::Defence => "See the trap coming, and stop it",
            Self::ForcingRun => "Make threat after threat until one wins",
            Self::QuietMove => "Prepare a win that cannot be stopped",
            Self::OddAndEven => "Have the threat that counts in the end",
            Self::FollowUp => "Answer every move in the same column",
            Self::HoldTheDraw => "Find the one move that does not lose",
            Self::FindTheWin => "Find the one move that wins in the end",
        }
    }

    /// The difficulties that a [`PuzzleMaker`](super::PuzzleMaker) readily finds for this theme.
    #[must_use]
    pub const fn difficulties(self) -> RangeInclusive<u8> {
        match self {
            Self::WinInOne | Self::Block => 1..=1,
            Self::OpenThree | Self::DoubleThreat | Self::StackedThreats => 2..=3,
            Self::Defence | Self::ForcingRun => 2..=4,
            Self::QuietMove => 2..=5,
            Self::OddAndEven | Self::FollowUp | Self::HoldTheDraw | Self::FindTheWin => 3..=6,
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut title = self.name().replace('_', " ");
        title[..1].make_ascii_uppercase();
        f.pad(&title)
    }
}

impl FromStr for Theme {
    type Err = ParseThemeError;

    /// Reads a theme's name in either case, with spaces or hyphens for its underscores too.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().replace([' ', '-'], "_");
        let theme = Self::ALL.iter().find(|theme| theme.name().eq_ignore_ascii_case(&name));
        theme.copied().ok_or(ParseThemeError)
    }
}

/// The text is not the name of a [`Theme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the themes are {}", list(Theme::ALL.iter().map(|theme| theme.name()), "and"))]
#[non_exhaustive]
pub struct ParseThemeError;
