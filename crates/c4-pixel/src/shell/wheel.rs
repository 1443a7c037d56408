//! Whole notches out of a trackpad's many small turns.

use std::iter;

use crate::Event;

#[derive(Debug, Default)]
pub(super) struct Wheel {
    /// The part of a notch that has been turned and not yet reported.
    rest: f32,
}

impl Wheel {
    /// Turns by `notches`, upwards if they are positive, and gives an event for each whole one.
    pub(super) fn turn(&mut self, notches: f32) -> impl Iterator<Item = Event> + use<> {
        let is_reversal = self.rest * notches < 0.0;
        let total = if is_reversal { notches } else { self.rest + notches };
        self.rest = total.fract();
        iter::repeat_n(Event::Scrolled { down: total < 0.0 }, total.abs() as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UP: Event = Event::Scrolled { down: false };
    const DOWN: Event = Event::Scrolled { down: true };

    fn events(turns: &[f32]) -> Vec<Event> {
        let mut wheel = Wheel::default();
        turns.iter().flat_map(|&notches| wheel.turn(notches)).collect()
    }

    #[test]
    fn small_turns_add_up_and_a_large_one_is_several_notches() {
        assert_eq!(events(&[-0.125; 20]), [DOWN, DOWN]);
        assert_eq!(events(&[3.0]), [UP, UP, UP]);
    }

    #[test]
    fn turning_back_starts_afresh() {
        assert_eq!(events(&[0.75, -1.0]), [DOWN]);
    }
}
