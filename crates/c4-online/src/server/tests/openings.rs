//! Who sits where in a fair opening, and in the game after it.

use super::*;

/// Ends the game, and has both agree to another.
fn play_again(house: &mut House, [one, other]: [&Guest; 2]) {
    for (guest, kind) in [(one, "resign"), (one, "rematch"), (other, "accept")] {
        house.say(guest, kind);
    }
}

#[test]
fn in_a_swap_the_first_player_places_three_discs_and_the_other_picks() {
    let (mut house, [mut first, mut second]) = House::table("/?opening=swap", &[0]);
    house.play(&second, 1);
    assert_eq!(second.last()["message"], "it is not your turn");
    house.say(&second, "swap");
    assert_eq!(second.last()["message"], "you cannot take red now");
    house.play(&first, 1);
    house.play(&first, 2);
    house.say(&first, "undo");
    assert_eq!(first.last()["message"], "you have no move to take back");

    house.say(&second, "swap");
    assert_has(&second.last(), json!({"color": "red", "moves": [0, 1, 2], "swapped": true}));
    assert_eq!(first.last()["color"], "yellow");
    house.say(&first, "swap");
    assert_eq!(first.last()["message"], "you cannot take red now");
    house.play(&first, 3);
    assert_eq!(second.last(), json!({"type": "move", "col": 3}));
    assert_eq!(house.rejoin(&second).last()["color"], "red");
}

#[test]
fn in_a_pie_a_disc_declines_the_swap() {
    let (mut house, [_first, mut second]) = House::table("/?opening=pie", &[3, 3]);
    house.say(&second, "swap");
    assert_eq!(second.last()["message"], "you cannot take red now");
}

#[test]
fn whoever_picked_places_in_the_rematch_and_keeps_their_own_results() {
    for pick in [json!({"type": "swap"}), json!({"type": "move", "col": 0})] {
        let (mut house, [first, mut second]) = House::table("/?opening=pie", &[3]);
        house.send(&second, pick);
        play_again(&mut house, [&first, &second]);
        let tally = json!({"red": 1, "yellow": 0, "draws": 0});
        assert_has(
            &second.last(),
            json!({"color": "red", "moves": [], "swapped": null, "tally": tally}),
        );
    }
}

#[test]
fn a_balanced_opening_is_awaited_and_played_from_both_sides_and_then_gives_way_to_another() {
    let hand_in = |house: &mut House, moves: &str| {
        assert!(matches!(house.lobby.take_job("", house.now), Some(Job::Opening(_))));
        house.lobby.room("").unwrap().open_with(moves.parse().unwrap(), house.now);
        house.flush();
    };
    let mut house = House::new();
    let [mut first, second] = [(); 2].map(|()| house.join("/?opening=balanced"));
    assert_eq!(first.last(), Value::Null);
    house.play(&first, 0);
    assert_eq!(first.last()["message"], "the opening is still being chosen");
    hand_in(&mut house, "1234");
    assert_has(&first.last(), json!({"color": "red", "moves": [0, 1, 2, 3], "opponent": "here"}));

    house.play(&first, 0);
    play_again(&mut house, [&first, &second]);
    assert_has(&first.last(), json!({"color": "yellow", "moves": [0, 1, 2, 3], "swapped": true}));
    play_again(&mut house, [&first, &second]);
    hand_in(&mut house, "7654");
    assert_has(&first.last(), json!({"color": "red", "moves": [6, 5, 4, 3], "swapped": null}));
    assert_eq!(house.turns.len(), 2);
}
