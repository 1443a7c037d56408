//! Clocks and fair openings at one keyboard.

use std::time::Duration;

use c4_online::{Ending, FairOpening, GameEnd, Terms};

use super::*;
use crate::store;

impl Bench {
    fn under(clock: &str, opening: Option<FairOpening>, seats: Seats) -> Self {
        let mut bench = Self::after("", Seats::HUMANS);
        let terms = Terms::new(clock.parse().ok(), opening);
        let saved = SavedGame { terms, ..SavedGame::new(Rules::STANDARD, seats) };
        let effects = bench.session.open(saved, Ladder::default());
        bench.note(effects);
        bench
    }

    fn play_after(&mut self, seconds: u64, number: usize) {
        self.wait(Duration::from_secs(seconds));
        self.play(&[number]);
    }
}

#[test]
fn a_clock_starts_once_each_side_has_moved_and_a_loss_on_time_is_saved() {
    let mut bench = Bench::under("1+2", None, Seats::HUMANS);
    for (seconds, number) in [(500, 4), (500, 4), (10, 3), (1, 3)] {
        bench.play_after(seconds, number);
    }
    assert_eq!(bench.view().clocks, Some([52, 61]));
    bench.wait(Duration::from_millis(51_900));
    assert_eq!(bench.session.due(), Some(Duration::from_millis(100)));
    bench.wait(Duration::from_millis(100));
    let (_, saved) = bench.session.game();
    assert_eq!(saved.early, Some(GameEnd::lost_by(Color::Red, Ending::Time)));
    assert_eq!(store::parse(&store::to_save(&saved)), Ok(saved));

    bench.apply(Input::Undo);
    assert_eq!((bench.view().clocks, bench.view().can.play), (Some([60, 60]), true));
}

#[test]
fn a_clock_waits_in_a_game_that_is_taken_up_again_and_under_a_page_and_warns_when_short() {
    let mut bench = Bench::under("30s", None, Seats::HUMANS);
    bench.play(&[4, 4]);
    let (_, saved) = bench.session.game();
    bench.session.open(saved, Ladder::default());
    bench.play_after(100, 4);
    bench.session.set_covered(true);
    bench.wait(Duration::from_secs(100));
    bench.session.set_covered(false);
    bench.play_after(21, 4);
    assert_eq!((bench.moves().len(), bench.told(&Event::Notice("10 seconds left".into()))), (4, 1));
}

#[test]
fn seconds_a_move_are_not_saved_up_and_a_review_stops_them() {
    let mut bench = Bench::under("30s", None, Seats::HUMANS);
    bench.play(&[4, 4]);
    bench.play_after(29, 4);
    bench.apply(REVIEW);
    bench.wait(Duration::from_secs(100));
    bench.apply(Input::Close);
    assert_eq!(bench.view().clocks, Some([30, 30]));
}

#[test]
fn the_computers_search_is_not_restarted_as_its_clock_runs() {
    let mut bench = Bench::under("1+0", None, AGAINST_EASY);
    bench.play(&[4]);
    bench.settle();
    bench.play(&[4]);
    bench.wait(Duration::from_secs(3));
    assert_eq!(bench.job.as_ref().map(|(ticket, _)| *ticket), Some(bench.session.ticket));
    bench.settle();
    assert_eq!(bench.view().clocks, Some([60, 57]));
}

#[test]
fn the_first_player_places_three_discs_and_perfect_takes_the_side_that_wins() {
    let seats = Seats::human_as(Color::Red, Seat::Computer(Level::Perfect));
    let mut bench = Bench::under("", Some(FairOpening::Swap), seats);
    bench.play(&[4, 1, 4]);
    assert_eq!(bench.attempt(Input::TakeRed), Err(Refusal::NotYourTurn));
    bench.settle();
    assert_eq!((bench.view().seats, bench.moves()), (seats.swapped(), vec![4, 1, 4]));
    assert_eq!(bench.attempt(Input::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(bench.attempt(Input::TakeRed), Err(Refusal::NoPick));

    bench.apply(Input::Rematch);
    bench.settle();
    assert_eq!((bench.view().seats, bench.moves().len()), (seats.swapped(), 3));
    assert!(bench.view().can.take_red);
}

#[test]
fn a_balanced_opening_is_played_from_both_sides_and_then_changes() {
    let mut bench = Bench::under("", Some(FairOpening::Balanced), AGAINST_EASY);
    assert!(!bench.view().can.play);
    bench.settle();
    let opening = bench.moves();
    bench.apply(Input::Rematch);
    assert_eq!((bench.view().seats, &bench.moves()), (AGAINST_EASY.swapped(), &opening));
    bench.apply(Input::Rematch);
    bench.settle();
    assert!(bench.moves().len() == 4 && bench.moves() != opening);
}
