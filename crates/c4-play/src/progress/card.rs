//! When a position of the repertoire is to come back, by the FSRS method.

use std::time::{Duration, UNIX_EPOCH};

use jiff::SignedDuration;
use jiff::civil::Date;
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

/// The method's two figures are kept in hundredths.
const HUNDRED: f64 = 100.0;
const DAY: SignedDuration = SignedDuration::from_hours(24);

/// How well a position is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    stability: u32,
    difficulty: u32,
    /// The day on which it was last asked.
    pub(super) last: Date,
    /// The day on which to ask again.
    pub(crate) due: Date,
}

impl Card {
    /// `card`, or a new one, once its move `is_known` on `day` or not.
    pub(super) fn after(card: Option<Self>, day: Date, is_known: bool) -> Self {
        let mut state = rs_fsrs::Card::default();
        let mut elapsed = Duration::ZERO;
        if let Some(Self { stability, difficulty, last, .. }) = card {
            state.stability = f64::from(stability.max(1)) / HUNDRED;
            state.difficulty = f64::from(difficulty.max(1)) / HUNDRED;
            state.state = State::Review;
            elapsed = day.duration_since(last).try_into().unwrap_or_default();
        }
        let method = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let rating = if is_known { Rating::Good } else { Rating::Again };
        // Only the time between matters, and the default card was last asked at the epoch.
        let next = method.next(state, (UNIX_EPOCH + elapsed).into(), rating).card;
        Self {
            stability: (next.stability * HUNDRED).round() as u32,
            difficulty: (next.difficulty * HUNDRED).round() as u32,
            last: day,
            due: day.saturating_add(DAY * next.scheduled_days as i32),
        }
    }

    pub(super) const fn due_on(self, due: Date) -> Self {
        Self { due, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_position_waits_ever_longer_and_a_missed_one_comes_back_soon() {
        let mut card = Card::after(None, Date::constant(2027, 1, 1), true);
        let wait = |card: Card| card.due.duration_since(card.last).as_hours() / 24;
        for _ in 0..3 {
            let next = Card::after(Some(card), card.due, true);
            assert!(wait(next) > 2 * wait(card), "{card:?} {next:?}");
            card = next;
        }
        assert!(wait(Card::after(Some(card), card.due, false)) < wait(card) / 10);
        assert_eq!(wait(Card::after(None, card.due, false)), 1);
    }
}
