//! The server keeps the time.

use super::*;

/// The milliseconds of red and yellow in a `clock` message.
fn times(clock: &Value) -> [u64; 2] {
    ["red", "yellow"].map(|color| clock[color].as_u64().unwrap())
}

#[test]
fn no_clock_runs_until_each_side_has_moved_and_then_a_move_earns_its_increment() {
    let (mut house, [red, mut yellow]) = House::table("/?clock=1+2", &[3]);
    house.wait(600.0);
    house.play(&yellow, 3);
    assert_eq!(times(&yellow.last()), [60_000, 60_000]);
    house.wait(10.0);
    house.play(&red, 3);
    assert_eq!(
        yellow.last(),
        json!({"type": "clock", "control": "1+2", "red": 52_000, "yellow": 60_000})
    );
}

#[test]
fn seconds_a_move_are_not_saved_up() {
    let (mut house, [mut red, _yellow]) = House::table("/?clock=30s", &[3, 3]);
    house.wait(1.0);
    house.play(&red, 3);
    assert_eq!(times(&red.last()), [30_000, 30_000]);
}

#[test]
fn lag_is_allowed_for_up_to_half_a_second_and_is_not_put_on_the_other_clock() {
    for (lag, left) in [(0, 50_000), (200, 50_200), (5000, 50_500)] {
        let (mut house, [mut red, yellow]) = House::table("/?clock=1", &[3, 3]);
        red.lag = Duration::from_millis(lag);
        house.wait(10.0);
        house.play(&red, 3);
        house.wait(1.0);
        house.play(&yellow, 3);
        assert_eq!(times(&red.last()), [left, 59_000]);
    }
}

#[test]
fn a_move_that_was_sent_in_time_counts_whatever_the_opponent_says_meanwhile() {
    let (mut house, [mut red, yellow]) = House::table("/?clock=1", &[3, 3]);
    red.lag = Duration::from_millis(400);
    house.wait(60.25);
    house.say(&yellow, "draw");
    house.play(&red, 3);
    assert_eq!(times(&red.last()), [150, 60_000]);
}

#[test]
fn a_flag_falls_by_itself_even_on_a_player_who_is_cut_off() {
    let (mut house, [red, mut yellow]) = House::table("/?clock=1", &[3, 3]);
    house.cut(&red);
    house.wait(60.25);
    assert_eq!(yellow.last()["type"], "opponent");
    house.wait(0.25);
    let [clock, over] = &yellow.hear()[..] else { panic!("a clock and an end") };
    assert_eq!(times(clock), [0, 60_000]);
    assert_has(over, json!({"type": "over", "winner": "yellow", "reason": "time"}));
    assert_eq!(house.rejoin(&red).last()["result"]["reason"], "time");
}

#[test]
fn a_move_that_is_too_late_loses_before_the_sweep_has_noticed() {
    let (mut house, [red, mut yellow]) = House::table("/?clock=1", &[3, 3]);
    house.wait(60.25);
    house.play(&red, 3);
    let heard = yellow.hear();
    assert!(heard.iter().all(|message| message["type"] != "move"));
    assert_eq!(heard[1]["reason"], "time");
}

#[test]
fn one_who_comes_back_is_given_the_clock_as_it_stands() {
    let (mut house, [red, _yellow]) = House::table("/?clock=1", &[3, 3]);
    house.wait(20.0);
    assert_eq!(times(&house.rejoin(&red).last()["clock"]), [40_000, 60_000]);
}

#[test]
fn after_an_undo_the_askers_clock_runs_from_then_and_a_rematch_has_fresh_clocks() {
    let (mut house, [mut red, mut yellow]) = House::table("/?clock=1", &[3, 3, 3]);
    yellow.lag = Duration::from_millis(500);
    house.say(&red, "undo");
    house.wait(5.0);
    house.say(&yellow, "accept");
    house.wait(1.0);
    house.play(&red, 0);
    assert_eq!(times(&red.last()), [59_000, 55_500]);
    for (guest, kind) in [(&red, "resign"), (&red, "rematch"), (&yellow, "accept")] {
        house.say(guest, kind);
    }
    assert_eq!(times(&red.last()["clock"]), [60_000, 60_000]);
}
