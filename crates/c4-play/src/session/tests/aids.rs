//! Help during a game, and the choice of level.

use super::*;

impl Bench {
    fn saved(&self) -> SavedGame {
        self.session.game().1
    }

    /// Has the person, who is red, win from an empty board against a computer that never blocks.
    fn win(&mut self) {
        for number in [1, 2, 1, 2, 1, 2, 1] {
            match self.job.take() {
                Some((ticket, _)) => {
                    let answer = crate::Answer::Move(c4_ai::Choice::new(column(number)));
                    let effects = self.session.answer(ticket, Ok(answer));
                    self.note(effects);
                }
                None => self.play(&[number]),
            }
        }
    }
}

#[test]
fn threats_follow_the_board_while_they_are_switched_on() {
    let mut bench = Bench::after("1212", Seats::HUMANS);
    assert_eq!(bench.view().threats, None);
    bench.apply(Input::Threats(true));
    assert_eq!(bench.view().threats, Some(Vec::new()));
    bench.play(&[1]);
    let threats = bench.view().threats.unwrap();
    assert!(matches!(threats[..], [threat] if threat.color() == Color::Red && !threat.is_odd()));
}

#[test]
fn a_careful_player_is_asked_once_about_each_move_that_loses_at_once() {
    let mut bench = Bench::after("12121", Seats::HUMANS);
    bench.session.set_preferences(&Settings { careful: true, ..Settings::default() });
    bench.play(&[5]);
    assert!(bench.view().play().caution.is_some());
    bench.apply(Input::Answer(false));
    assert_eq!(bench.attempt(Input::Answer(true)), Err(Refusal::NothingToAnswer));
    bench.play(&[6]);
    assert_eq!((bench.told(&Event::Cautioned), bench.moves().len()), (2, 5));
    bench.play(&[5]);
    assert_eq!(bench.moves()[5], 5);

    bench.apply(Input::Undo);
    bench.play(&[5]);
    bench.apply(Input::Answer(true));
    assert_eq!((bench.told(&Event::Cautioned), bench.moves()[5]), (3, 5));
}

#[test]
fn nobody_is_asked_about_a_sound_move_or_unless_they_chose_to_be() {
    for (careful, number) in [(true, 1), (false, 5)] {
        let mut bench = Bench::after("12121", Seats::HUMANS);
        bench.session.set_preferences(&Settings { careful, ..Settings::default() });
        bench.play(&[number]);
        assert_eq!(bench.moves()[5], number);
    }
}

#[test]
fn help_before_the_end_marks_the_game_as_assisted_at_once() {
    for input in [Input::Hint, Input::Verdicts(true), Input::Threats(true), Input::Undo, REVIEW] {
        let mut bench = Bench::after("1212", Seats::HUMANS);
        bench.apply(input);
        let is_marked =
            |effect: &Effect| matches!(effect, Effect::Save(_, saved) if saved.assisted);
        assert!(bench.effects.iter().any(is_marked), "{input:?}");
    }
    let mut bench = Bench::after("1212121", Seats::HUMANS);
    bench.apply(Input::Threats(true));
    bench.apply(REVIEW);
    assert!(!bench.saved().assisted);
}

#[test]
fn an_aid_that_stays_on_marks_the_next_game_only_once_it_is_played_with() {
    let mut bench = Bench::after("1212121", Seats::HUMANS);
    bench.apply(Input::Threats(true));
    bench.apply(Input::Restart);
    assert!(!bench.saved().assisted);
    bench.play(&[4]);
    assert!(bench.saved().assisted);
}

#[test]
fn a_game_stops_counting_if_the_level_changes_after_the_computer_has_moved() {
    for (moves, counts) in [("", true), ("4", true), ("44", false)] {
        let mut bench = Bench::after(moves, AGAINST_EASY);
        bench.apply(Input::Opponent(Level::Hard.into()));
        assert_eq!(bench.saved().seats.yellow, Seat::Computer(Level::Hard));
        assert_eq!((bench.moves().len(), bench.saved().counts), (moves.len(), counts));
    }
    let mut bench = Bench::after("", Seats::HUMANS);
    assert_eq!(bench.attempt(Input::Opponent(Level::Hard.into())), Err(Refusal::NoComputer));
}

#[test]
fn the_third_win_in_a_row_offers_the_next_level_and_taking_it_starts_a_game() {
    let mut bench = Bench::after("", AGAINST_EASY);
    for offered in [None, None, Some(Level::Medium)] {
        bench.apply(Input::Restart);
        assert_eq!(bench.view().play().offer, None);
        bench.win();
        assert_eq!(bench.view().play().offer.map(|offer| offer.level), offered);
    }
    bench.apply(Input::Opponent(Level::Medium.into()));
    let view = bench.view();
    assert_eq!((view.seats, view.tally.games(), bench.moves()), (Seats::default(), 0, vec![]));
}
