//! An engine that fails is reported once, and the session goes on.

use c4_ai::{Choice, GameOver, Player};
use c4_core::Position;

use super::*;
use crate::EngineError;

/// A player that does whatever its function does.
struct Faulty(fn() -> Choice);

impl Player for Faulty {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, GameOver> {
        Ok(self.0())
    }
}

impl Bench {
    fn warnings(&self) -> Vec<&str> {
        let warnings = self.effects.iter().filter_map(|effect| match effect {
            Effect::Tell(Event::Warning(text)) => Some(text.as_str()),
            _ => None,
        });
        warnings.collect()
    }
}

#[test]
fn a_player_that_panics_or_moves_illegally_pauses_the_game() {
    for (player, cause) in [
        (Faulty(|| panic!("a faulty player")), "the engine crashed"),
        (Faulty(|| Choice::new(column(4))), "column 4 is full"),
    ] {
        let mut bench = Bench::after("444444", AGAINST_EASY);
        bench.worker.seat(Level::Easy, player);
        bench.play(&[1]);
        bench.settle();
        assert!(matches!(bench.warnings()[..], [warning] if warning.ends_with(cause)));
        assert!(bench.view().play().paused && !bench.session.is_busy());

        bench.worker = Worker::new(1, c4_ai::Solver::builder());
        bench.apply(Input::Pause(false));
        bench.settle();
        assert_eq!(bench.moves().len(), 8);
    }
}

#[test]
fn no_job_that_failed_is_asked_for_again() {
    for input in [Input::Hint, Input::Verdicts(true), REVIEW] {
        let mut bench = Bench::after("44", Seats::HUMANS);
        let before = bench.view();
        bench.apply(input);
        let (ticket, _) = bench.job.take().unwrap();
        let effects = bench.session.answer(ticket, Err(EngineError::Panicked));
        bench.note(effects);
        assert_eq!((bench.warnings().len(), bench.session.is_busy()), (1, false));
        assert_eq!(bench.view(), before);
    }
}
