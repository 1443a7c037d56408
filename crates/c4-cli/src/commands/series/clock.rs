//! How much time the players have.

use std::str::FromStr;
use std::time::Duration;

use c4_ai::Limits;
use c4_core::{Color, Position};

/// An engine's time for a move, unless a flag sets it.
const ENGINE_TIME: Duration = Duration::from_millis(100);
/// Engines are promised a time above zero.
const LEAST_TIME: Duration = Duration::from_millis(1);
/// The most seconds on a clock, and in an increment: a week.
const MOST_SECONDS: f64 = 604_800.0;

/// One side's time for a game, which `10+0.1` sets.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// The time at the start, and the increments so far.
    granted: Duration,
    /// It is more than was granted while an engine lives on its grace.
    used: Duration,
    increment: Duration,
}

impl Clock {
    fn left(self) -> Duration {
        self.granted.saturating_sub(self.used).max(LEAST_TIME)
    }
}

impl FromStr for Clock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = |text: &str| {
            let seconds = text.parse().ok().filter(|it| (0.0..=MOST_SECONDS).contains(it));
            seconds.map(Duration::from_secs_f64)
        };
        let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
        let times = seconds(start).filter(|&start| start >= LEAST_TIME).zip(seconds(increment));
        let (granted, increment) = times.ok_or(
            "give the seconds for a game, from 0.001 to a week, and any for each move: 10+0.1",
        )?;
        Ok(Self { granted, used: Duration::ZERO, increment })
    }
}

/// The time of both sides in one game.
#[derive(Clone, Copy)]
pub(super) enum Time {
    /// So much for each move, or else what is usual for the player.
    PerMove(Option<Duration>),
    /// Red's and yellow's.
    Clocks([Clock; 2]),
}

impl Time {
    /// What a level may spend on `position`.
    pub(super) fn limits(self, position: &Position, mover: Color) -> Limits {
        match self {
            Self::PerMove(None) => Limits::none(),
            Self::PerMove(Some(time)) => Limits::none().with_time(time),
            Self::Clocks(clocks) => {
                let clock = clocks[mover.index()];
                Limits::none().with_clock(position, clock.left(), clock.increment)
            }
        }
    }

    /// The command that tells an engine.
    pub(super) fn go(self) -> String {
        match self {
            Self::PerMove(_) => format!("go movetime {}", self.allowed(Color::Red).as_millis()),
            Self::Clocks(clocks) => {
                let [red, yellow] = clocks.map(|clock| clock.left().as_millis());
                let increment = clocks[0].increment.as_millis();
                format!("go p1time {red} p2time {yellow} p1inc {increment} p2inc {increment}")
            }
        }
    }

    /// The most that an engine is told it can take for this move.
    pub(super) fn allowed(self, mover: Color) -> Duration {
        match self {
            Self::PerMove(time) => time.unwrap_or(ENGINE_TIME).max(LEAST_TIME),
            Self::Clocks(clocks) => clocks[mover.index()].left(),
        }
    }

    /// How long an engine's move is waited for. On a clock, the `grace` is for the whole game.
    pub(super) fn patience(self, mover: Color, grace: Duration) -> Duration {
        match self {
            Self::PerMove(_) => self.allowed(mover).saturating_add(grace),
            Self::Clocks(clocks) => {
                let clock = clocks[mover.index()];
                clock.granted.saturating_add(grace).saturating_sub(clock.used)
            }
        }
    }

    /// Counts a move that took `time`.
    pub(super) fn charge(&mut self, mover: Color, time: Duration) {
        if let Self::Clocks(clocks) = self {
            let clock = &mut clocks[mover.index()];
            clock.used += time;
            clock.granted += clock.increment;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gains_its_increment_and_the_grace_is_spent_once() {
        let mut time = Time::Clocks(["1+0.1".parse().unwrap(); 2]);
        let (ms, red) = (Duration::from_millis, Color::Red);
        time.charge(red, ms(400));
        assert_eq!(time.go(), "go p1time 700 p2time 1000 p1inc 100 p2inc 100");
        assert_eq!(time.patience(red, ms(500)), ms(1200));
        time.charge(red, ms(1100));
        assert_eq!((time.allowed(red), time.patience(red, ms(500))), (ms(1), ms(200)));
    }
}
