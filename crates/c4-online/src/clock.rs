//! A game's clock. It is told how much time has gone by, and never looks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use c4_core::Color;
use serde::{Deserialize, Serialize};

/// No part of a time control is longer, in seconds.
const LONGEST: u32 = 3 * 60 * 60;

/// How much time each side has. It is written `5+3` or `30s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum TimeControl {
    /// Some seconds for the game, and some more after each move.
    Game {
        /// The seconds at the start.
        seconds: u32,
        /// Those added.
        increment: u32,
    },
    /// So many seconds for each move. What is left of them is lost.
    Move(u32),
}

/// The text is no [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is minutes plus seconds a move, as 5+3, or only seconds, as 30s; up to 3 hours")]
pub struct ParseClockError;

impl FromStr for TimeControl {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, ParseClockError> {
        let within = |seconds: Option<u32>, least| {
            seconds.filter(|seconds| (least..=LONGEST).contains(seconds)).ok_or(ParseClockError)
        };
        if let Some(seconds) = text.strip_suffix('s') {
            return within(seconds.parse().ok(), 1).map(Self::Move);
        }
        // In a URL's query, a plus that was typed arrives as a space.
        let (minutes, increment) = text.split_once(['+', ' ']).unwrap_or((text, "0"));
        let seconds = minutes.parse().ok().map(|minutes: f64| (60.0 * minutes).round() as u32);
        Ok(Self::Game {
            seconds: within(seconds, 1)?,
            increment: within(increment.parse().ok(), 0)?,
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Game { seconds, increment } => {
                write!(f, "{}+{increment}", f64::from(seconds) / 60.0)
            }
            Self::Move(seconds) => write!(f, "{seconds}s"),
        }
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for TimeControl {
    type Error = ParseClockError;

    fn try_from(text: String) -> Result<Self, ParseClockError> {
        text.parse()
    }
}

/// The time that each side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ClockData", from = "ClockData")]
pub struct Clock {
    control: TimeControl,
    left: [Duration; 2],
}

impl Clock {
    /// As it is at the start of a game.
    pub fn new(control: TimeControl) -> Self {
        let (TimeControl::Game { seconds, .. } | TimeControl::Move(seconds)) = control;
        Self { control, left: [Duration::from_secs(seconds.into()); 2] }
    }

    /// What it was set to.
    pub const fn control(self) -> TimeControl {
        self.control
    }

    /// The time of `color`.
    pub const fn left(self, color: Color) -> Duration {
        self.left[color.index()]
    }

    /// Takes `time` from `color`, and says whether that was all they had.
    pub fn spend(&mut self, color: Color, time: Duration) -> bool {
        self.left[color.index()] = self.left(color).saturating_sub(time);
        self.left(color).is_zero()
    }

    /// Gives `color` what a move earns.
    pub(crate) fn punch(&mut self, color: Color) {
        self.left[color.index()] = match self.control {
            TimeControl::Game { increment, .. } => {
                self.left(color) + Duration::from_secs(increment.into())
            }
            TimeControl::Move(seconds) => Duration::from_secs(seconds.into()),
        };
    }
}

/// A [`Clock`] in a message or a file, in milliseconds.
#[derive(Serialize, Deserialize)]
struct ClockData {
    control: TimeControl,
    red: u32,
    yellow: u32,
}

impl From<Clock> for ClockData {
    fn from(Clock { control, left }: Clock) -> Self {
        let [red, yellow] = left.map(|time| time.as_millis().try_into().unwrap_or(u32::MAX));
        Self { control, red, yellow }
    }
}

impl From<ClockData> for Clock {
    fn from(ClockData { control, red, yellow }: ClockData) -> Self {
        Self { control, left: [red, yellow].map(|time| Duration::from_millis(time.into())) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_reads_as_it_is_written() {
        for (text, written) in
            [("5+3", "5+3"), ("5 3", "5+3"), ("10", "10+0"), ("0.5+1", "0.5+1"), ("30s", "30s")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), written);
        }
        for text in ["", "0+5", "-1", "5+", "5+-1", "0s", "nan", "181", "5+3s", "5:00"] {
            assert_eq!(text.parse::<TimeControl>(), Err(ParseClockError), "{text}");
        }
        for seconds in 1..=LONGEST {
            let control = TimeControl::Game { seconds, increment: 0 };
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }
}
