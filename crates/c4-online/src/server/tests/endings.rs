//! Requests, and the ways in which a game ends without its clock.

use super::*;

#[test]
fn an_undo_needs_the_opponents_consent_and_goes_back_to_the_askers_turn() {
    let (mut house, [mut red, yellow]) = House::table("/", &[0, 1, 2, 3]);
    house.say(&red, "undo");
    house.say(&red, "accept");
    assert_eq!(red.last()["message"], "there is no request to answer");
    house.say(&yellow, "decline");
    assert_eq!(red.last(), json!({"type": "declined"}));
    house.say(&red, "undo");
    house.say(&yellow, "accept");
    assert_eq!(red.last(), json!({"type": "undone", "ply": 2}));
    house.send(&red, json!({"type": "move", "col": 0, "ply": 4}));
    assert_eq!(red.last()["message"], "the board changed before your move arrived");
}

#[test]
fn a_move_voids_a_request_but_for_its_makers_offer_of_a_draw() {
    for (request, answer) in [("undo", "error"), ("draw", "over")] {
        let (mut house, [red, mut yellow]) = House::table("/", &[0, 1]);
        house.say(&red, request);
        house.play(&red, 0);
        house.say(&yellow, "accept");
        assert_eq!(yellow.last()["type"], answer);
    }
}

#[test]
fn a_draw_is_declined_by_moving_and_agreed_by_offering_it_too() {
    let (mut house, [mut red, yellow]) = House::table("/", &[0]);
    house.say(&red, "draw");
    assert_eq!(red.last()["message"], "that has to wait until each side has moved");
    house.play(&yellow, 1);
    house.say(&yellow, "draw");
    house.play(&red, 0);
    house.say(&red, "draw");
    assert_eq!(red.last(), json!({"type": "offer", "what": "draw", "by": "red"}));
    house.say(&yellow, "draw");
    let tally = json!({"red": 0, "yellow": 0, "draws": 1});
    assert_has(&red.last(), json!({"winner": null, "reason": "agreement", "tally": tally}));
}

#[test]
fn a_request_made_twice_is_one_and_only_its_maker_withdraws_it() {
    let (mut house, [mut red, mut yellow]) = House::table("/", &A_WIN);
    house.say(&red, "rematch");
    house.say(&red, "rematch");
    assert_eq!(red.hear(), [json!({"type": "offer", "what": "rematch", "by": "red"})]);
    house.say(&yellow, "withdraw");
    assert_eq!(yellow.last()["message"], "you have no request to withdraw");
    house.say(&red, "withdraw");
    assert_eq!(yellow.last(), json!({"type": "withdrawn"}));
    house.say(&red, "rematch");
    house.leave(&yellow);
    assert_eq!(red.hear()[2], json!({"type": "withdrawn"}));
}

#[test]
fn a_game_can_be_called_off_until_each_side_has_moved_and_is_not_counted() {
    let (mut house, [mut red, _yellow]) = House::table("/", &[3]);
    house.say(&red, "abort");
    let tally = json!({"red": 0, "yellow": 0, "draws": 0});
    assert_has(&red.last(), json!({"winner": null, "reason": "abort", "tally": tally}));

    let (mut house, [mut red, _yellow]) = House::table("/", &[3, 3]);
    house.say(&red, "abort");
    assert_eq!(red.last()["message"], "each side has moved, so the game cannot be called off");
}

#[test]
fn the_one_who_stays_may_claim_a_win_or_a_draw_once_the_countdown_is_over() {
    for (has_left, seconds, draw, winner) in
        [(true, 10, false, json!("red")), (false, 60, true, json!(null))]
    {
        let (mut house, [mut red, yellow]) = House::table("/", &[3, 3]);
        if has_left {
            house.leave(&yellow);
        } else {
            house.cut(&yellow);
        }
        assert_eq!(red.last()["claim_in"], 1000 * seconds);
        house.wait(f64::from(seconds - 1));
        house.say(&red, "claim");
        assert_eq!(red.last()["message"], "your opponent has not been gone for long enough");
        house.wait(1.0);
        house.send(&red, json!({"type": "claim", "draw": draw}));
        assert_has(&red.last(), json!({"winner": winner, "reason": "abandonment"}));
        assert_eq!(house.rejoin(&yellow).last()["result"]["winner"], winner);
    }
}

#[test]
fn coming_back_ends_the_countdown() {
    let (mut house, [mut red, yellow]) = House::table("/", &[3, 3]);
    house.cut(&yellow);
    house.wait(3600.0);
    let _yellow = house.rejoin(&yellow);
    assert_eq!(red.last(), json!({"type": "opponent", "presence": "here"}));
    house.say(&red, "claim");
    assert_eq!(red.last()["type"], "error");
}

#[test]
fn the_countdown_waits_while_both_are_away() {
    let (mut house, [red, yellow]) = House::table("/", &[3, 3]);
    house.cut(&yellow);
    house.wait(15.0);
    house.cut(&red);
    house.wait(3600.0);
    assert_eq!(house.rejoin(&red).last()["claim_in"], 45_000);
}

#[test]
fn the_server_says_what_won_and_keeps_the_tally_through_a_rematch() {
    let (mut house, [mut red, yellow]) = House::table("/", &A_WIN[..6]);
    house.play(&red, 0);
    let over = red.last();
    assert_eq!(over["cells"], json!([[0, 0], [0, 1], [0, 2], [0, 3]]));
    assert_eq!(over["tally"], json!({"red": 1, "yellow": 0, "draws": 0}));
    house.say(&red, "rematch");
    house.say(&yellow, "rematch");
    let tally = json!({"red": 0, "yellow": 1, "draws": 0});
    assert_has(&red.last(), json!({"color": "yellow", "result": null, "tally": tally}));
}
