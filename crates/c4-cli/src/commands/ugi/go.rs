//! The limits of a `go` command, and the time that they leave for a move.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use c4_ai::Limits;
use c4_core::Position;

use crate::ugi::excerpt;

/// What is kept back for ending a search, and for the answer to reach the manager.
const OVERHEAD: Duration = Duration::from_millis(25);
/// What a clock keeps for each move still to come, which can then be made without thought.
const RESERVE_PER_MOVE: Duration = Duration::from_millis(5);

/// The search ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Go {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    /// The move is not given before `stop`.
    pub(super) is_infinite: bool,
    move_time: Option<Duration>,
    /// Red's and yellow's.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
}

impl Go {
    /// Reads the words after `go`. The manager needs a move in any case, so what is wrong is left
    /// out, and the first such thing is given too.
    pub(super) fn read(words: &[&str]) -> (Self, Result<()>) {
        let (mut go, mut result, mut words) = (Self::default(), Ok(()), words.iter().copied());
        while let Some(name) = words.next() {
            result = result.and(go.read_limit(name, &mut words));
        }
        (go, result)
    }

    fn read_limit<'a>(
        &mut self,
        name: &str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<()> {
        // A clock that has run out may be sent as negative.
        let mut number = || {
            let number = rest.next().and_then(|word| word.parse::<i128>().ok());
            let number = number.with_context(|| format!("{name} needs a whole number"))?;
            anyhow::Ok(number.clamp(0, u64::MAX.into()) as u64)
        };
        match name {
            "infinite" => self.is_infinite = true,
            "depth" => self.depth = Some(number()?.try_into().unwrap_or(u32::MAX)),
            "nodes" => self.nodes = Some(number()?),
            "movetime" => self.move_time = Some(Duration::from_millis(number()?)),
            "p1time" => self.clocks[0] = Some(Duration::from_millis(number()?)),
            "p2time" => self.clocks[1] = Some(Duration::from_millis(number()?)),
            "p1inc" => self.increments[0] = Duration::from_millis(number()?),
            "p2inc" => self.increments[1] = Duration::from_millis(number()?),
            _ => return Err(anyhow!("go has no limit \"{}\"", excerpt(name))),
        }
        Ok(())
    }

    /// The time that the side to move may search for, which is safely less than it has.
    pub(super) fn time(&self, position: &Position) -> Limits {
        let side = position.ply() % 2;
        let moves_left = (position.rules().cells() - position.ply()).div_ceil(2) as u32;
        let by_clock = self.clocks[side].map(|clock| {
            let spare = clock.saturating_sub(OVERHEAD + RESERVE_PER_MOVE * moves_left);
            Limits::none().with_clock(position, spare, self.increments[side])
        });
        let by_move = self.move_time.map(|time| time - (OVERHEAD + time / 20).min(time / 2));
        let by_move = by_move.map(|time| Limits::none().with_time(time));
        by_clock.into_iter().chain(by_move).min_by_key(Limits::longest_time).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use c4_core::Rules;

    use super::*;

    fn millis(command: &str, moves: &str) -> Option<u128> {
        let (go, result) = Go::read(&command.split_whitespace().collect::<Vec<_>>());
        result.unwrap();
        go.time(&moves.parse().unwrap()).time().map(|time| time.as_millis())
    }

    #[test]
    fn the_time_is_less_than_the_side_to_move_has() {
        assert_eq!(millis("movetime 1000", ""), Some(925));
        assert_eq!(millis("movetime 10", ""), Some(5));
        assert_eq!(millis("p1time 21130 p2time 50", ""), Some(1000));
        assert_eq!(millis("p1time 21130 p2time 50", "4"), Some(0));
        assert_eq!(millis("p1time 21130 movetime 100", ""), Some(70));
        assert_eq!(millis("p1time 330 p1inc 60000", ""), Some(100));
        assert_eq!(millis("p1time -3", ""), Some(0));
        assert_eq!(millis("depth 4 nodes 5", ""), None);
        assert!(millis(&format!("p1time {0} p1inc {0}", i128::MAX), "").is_some());
    }

    #[test]
    fn a_clock_lasts_the_longest_game_though_every_move_is_late() {
        let late = RESERVE_PER_MOVE - Duration::from_millis(1);
        for (rules, seconds) in [(Rules::STANDARD, 1), (Rules::new(20, 20, 10).unwrap(), 2)] {
            let game = c4_ai::RandomGames::new(rules, rules.cells() - 1).next().unwrap();
            let mut clock = Duration::from_secs(seconds);
            for position in game.positions().step_by(2) {
                let go = Go { clocks: [Some(clock), None], ..Go::default() };
                clock =
                    clock.checked_sub(go.time(&position).longest_time().unwrap() + late).unwrap();
            }
            assert!(clock >= OVERHEAD);
        }
    }

    #[test]
    fn a_wrong_limit_is_reported_and_the_others_hold() {
        let (go, result) = Go::read(&["depth", "x", "ponder", "nodes", "9"]);
        assert_eq!(go, Go { nodes: Some(9), ..Go::default() });
        assert_eq!(result.unwrap_err().to_string(), "depth needs a whole number");
    }
}
