use std::time::Duration;

use c4_online::{ClientEvent, ClientMessage, CloseReason};
use serde_json::{Value, json};

use super::*;
use crate::{Connection, Guest, Name};

impl Bench {
    fn seated(assign: Value) -> Self {
        Self::seated_as(None, assign)
    }

    fn seated_as(level: Option<Level>, assign: Value) -> Self {
        let mut bench = Self::after("", Seats::HUMANS);
        let (address, name) = ("server".parse().unwrap(), Name::new("Ann"));
        bench
            .session
            .join(SavedGame::default(), Guest { address, invitations: Vec::new(), level, name });
        bench.hear(assign);
        bench
    }

    fn hear(&mut self, message: Value) {
        let effects =
            self.session.hear(ClientEvent::Message(serde_json::from_value(message).unwrap()));
        self.note(effects);
    }

    fn is_closed(&self) -> bool {
        matches!(self.view().online.unwrap().connection, Connection::Closed(_))
    }
}

fn assign(color: &str, moves: &[usize]) -> Value {
    json!({
        "type": "assign", "protocol": 2, "color": color, "token": "t", "moves": moves, "round": 0,
        "cols": 7, "rows": 6, "connect": 4, "opponent": "here", "tally": tally(),
    })
}

fn over(winner: &str, reason: &str) -> Value {
    json!({"type": "over", "winner": winner, "reason": reason, "cells": [], "tally": tally()})
}

fn tally() -> Value {
    json!({"red": 0, "yellow": 0, "draws": 0})
}

fn with(mut message: Value, field: &str, value: impl Into<Value>) -> Value {
    message[field] = value.into();
    message
}

#[test]
fn our_disc_drops_when_the_server_confirms_it() {
    let mut bench = Bench::seated(assign("red", &[]));
    bench.play(&[4]);
    assert_eq!(bench.attempt(Input::Play(column(4))), Err(Refusal::Unconfirmed));
    assert_eq!(bench.moves(), [0; 0]);
    bench.hear(json!({"type": "played", "col": 3}));
    assert_eq!(bench.moves(), [4]);
}

#[test]
fn requests_that_cross_do_not_confuse_a_later_move() {
    let mut bench = Bench::seated(assign("red", &[3, 3]));
    bench.apply(Input::Undo);
    bench.hear(json!({"type": "offer", "what": "undo", "by": "yellow"}));
    assert_eq!(bench.attempt(Input::Play(column(1))), Err(Refusal::Unconfirmed));
    bench.hear(json!({"type": "error", "message": "a request is already waiting"}));
    bench.play(&[1]);
    bench.hear(json!({"type": "played", "col": 0}));
    assert_eq!((bench.moves(), bench.is_closed()), (vec![4, 4, 1], false));
}

#[test]
fn whatever_breaks_the_rules_ends_the_connection_and_changes_nothing() {
    let full = [3; 6];
    for (color, message) in [
        ("red", json!({"type": "move", "col": 0})),
        ("yellow", json!({"type": "move", "col": 3})),
        ("yellow", json!({"type": "move", "col": 7})),
        ("red", json!({"type": "played", "col": 0})),
        ("red", json!({"type": "undone", "ply": 0})),
        ("red", over("yellow", "line")),
        ("red", assign("red", &[3; 7])),
        ("red", assign("yellow", &full)),
    ] {
        let mut bench = Bench::seated(assign(color, &full));
        bench.hear(message.clone());
        assert!(bench.is_closed(), "{message}");
        assert_eq!((bench.moves(), bench.view().status), (vec![4; 6], Status::Playing(Color::Red)));
    }
}

#[test]
fn a_move_lost_in_a_cut_is_sent_again_and_one_that_arrived_is_not() {
    for (on_server, sent) in [(&[][..], 2), (&[3, 0], 1)] {
        let mut bench = Bench::seated(assign("red", &[]));
        bench.play(&[4]);
        bench.session.hear(ClientEvent::Dropped);
        bench.hear(assign("red", on_server));
        let send = Effect::Send(ClientMessage::Move { col: 3, ply: Some(0) });
        assert_eq!(bench.effects.iter().filter(|&effect| *effect == send).count(), sent);
        assert_eq!(bench.moves().len(), on_server.len());
    }
}

#[test]
fn a_game_that_ended_during_a_cut_finishes_once() {
    let mut bench = Bench::seated(assign("yellow", &[0, 1, 0, 1, 0, 1]));
    for _ in 0..2 {
        bench.session.hear(ClientEvent::Dropped);
        bench.hear(assign("yellow", &[0, 1, 0, 1, 0, 1, 0]));
    }
    assert_eq!((bench.view().status, bench.told(&Event::Finished)), (Status::Won(Color::Red), 1));
}

#[test]
fn the_coach_is_silent_until_the_game_is_over() {
    let mut bench = Bench::seated(assign("red", &[3, 3]));
    for input in [Input::Hint, Input::Verdicts(true), Input::Threats(true), REVIEW] {
        assert_eq!(bench.attempt(input), Err(Refusal::NotUntilOver));
    }
    bench.hear(over("red", "resignation"));
    assert_eq!(bench.view().early.unwrap().resigned(), Some(Color::Yellow));
    bench.apply(REVIEW);
}

#[test]
fn the_servers_words_carry_no_control_characters() {
    let mut bench = Bench::seated(assign("red", &[]));
    bench.hear(json!({"type": "error", "message": "no\u{1b}[2J"}));
    assert_eq!(bench.told(&Event::Notice("No\\u{1b}[2J".to_owned())), 1);
}

#[test]
fn the_connection_outlasts_a_review_and_a_rematch_closes_it() {
    let mut bench = Bench::seated(assign("red", &[0, 1, 0, 1, 0, 1, 0]));
    let (finished, _) = bench.session.game();
    bench.apply(REVIEW);
    bench.hear(json!({"type": "offer", "what": "rematch", "by": "yellow"}));
    assert!(bench.view().review().is_some());
    bench.apply(Input::Answer(true));
    assert!(bench.effects.contains(&Effect::Send(ClientMessage::Accept)));
    bench.hear(with(assign("yellow", &[]), "round", 1));
    assert_eq!((bench.view().review(), bench.moves()), (None, vec![]));
    assert_ne!(bench.session.game().0, finished);
}

#[test]
fn leaving_keeps_the_game_and_its_review() {
    let mut bench = Bench::seated(assign("red", &[0, 1, 0, 1, 0, 1, 0]));
    let (id, _) = bench.session.game();
    bench.apply(REVIEW);
    bench.apply(OnlineInput::Leave);
    let view = bench.view();
    assert!(view.review().is_some() && view.online.is_none());
    assert_eq!((view.seats, bench.session.game().0), (Seats::HUMANS, id));
}

#[test]
fn what_a_later_server_may_say_is_passed_over() {
    let mut bench = Bench::seated(assign("red", &[3, 3]));
    let before = bench.view();
    for message in [
        json!({"type": "offer", "what": "pause", "by": "yellow"}),
        json!({"type": "declined"}),
        json!({"type": "opponent", "presence": "typing"}),
        json!({"type": "chat", "text": "hello"}),
        with(assign("red", &[3, 3]), "opponent", "typing"),
        with(assign("red", &[3, 3]), "offer", json!({"what": "pause", "by": "yellow"})),
    ] {
        bench.hear(message.clone());
        assert_eq!(bench.view(), before, "{message}");
    }
}

#[test]
fn names_follow_the_players_and_the_servers_are_cleaned() {
    let mut bench = Bench::seated(assign("red", &[0, 1, 0, 1, 0, 1, 0]));
    let names = |bench: &Bench| Color::ALL.map(|color| bench.view().name(color));
    assert_eq!(names(&bench), ["Ann", "Opponent"]);
    bench.hear(json!({"type": "opponent", "presence": "here", "name": "Bo\u{1b}\nB"}));
    assert_eq!(names(&bench), ["Ann", "Bo B"]);
    bench.hear(with(with(assign("yellow", &[]), "round", 1), "computer", "hard"));
    assert_eq!(names(&bench), ["Hard", "Ann"]);
}

#[test]
fn a_level_plays_its_seat_once_a_turn_and_grants_requests() {
    let mut bench = Bench::seated_as(Some(Level::Easy), assign("yellow", &[0, 1, 0, 1, 0]));
    assert_eq!(bench.attempt(Input::Play(column(4))), Err(Refusal::NotYourTurn));
    bench.settle();
    let sent = |bench: &Bench| -> Vec<_> {
        let sends = bench.effects.iter().filter(|effect| matches!(effect, Effect::Send(_)));
        sends.cloned().collect()
    };
    let block = Effect::Send(ClientMessage::Move { col: 0, ply: Some(5) });
    assert_eq!(sent(&bench), std::slice::from_ref(&block));
    bench.hear(json!({"type": "played", "col": 0}));
    bench.hear(json!({"type": "offer", "what": "undo", "by": "red"}));
    assert_eq!(sent(&bench), [block, Effect::Send(ClientMessage::Accept)]);
}

#[test]
fn a_game_is_claimed_only_when_the_countdown_has_run_out() {
    let mut bench = Bench::seated(assign("red", &[3, 3]));
    let claim = OnlineInput::Claim { draw: false };
    bench.hear(json!({"type": "opponent", "presence": "away", "claim_in": 60_000}));
    bench.wait(Duration::from_millis(18_500));
    assert_eq!(bench.view().online.unwrap().countdown().unwrap(), "You can claim the win in 0:42");
    assert_eq!(bench.attempt(claim), Err(Refusal::TooSoon));
    bench.wait(Duration::from_secs(42));
    bench.apply(claim);
    bench.hear(over("red", "abandonment"));
    assert_eq!((bench.view().status, bench.view().tally.games()), (Status::Won(Color::Red), 1));
}

#[test]
fn a_host_cannot_escape_by_taking_the_server_away() {
    let mut bench = Bench::seated(assign("yellow", &[3, 3]));
    bench.hear(json!({"type": "opponent", "presence": "left", "claim_in": 10_000}));
    let message = "the host has left".to_owned();
    bench.session.hear(ClientEvent::Closed(CloseReason::Dismissed { message, cause: None }));
    bench.wait(Duration::from_secs(10));
    bench.apply(OnlineInput::Claim { draw: false });
    assert_eq!(bench.view().status, Status::Won(Color::Yellow));
}

#[test]
fn a_game_that_is_called_off_counts_for_nothing() {
    let mut bench = Bench::seated(assign("red", &[3]));
    assert_eq!(bench.attempt(OnlineInput::OfferDraw), Err(Refusal::NotBegun));
    bench.apply(OnlineInput::Abort);
    bench.hear(with(over("red", "abort"), "winner", Value::Null));
    assert!(bench.view().is_aborted() && bench.view().tally.games() == 0);
    let mut begun = Bench::seated(assign("red", &[3, 3]));
    assert_eq!(begun.attempt(OnlineInput::Abort), Err(Refusal::Begun));
}

#[test]
fn a_draw_offer_outlasts_our_move_and_the_opponents_move_is_said_to_be_a_no() {
    let mut bench = Bench::seated(assign("red", &[3, 3]));
    bench.apply(OnlineInput::OfferDraw);
    bench.hear(json!({"type": "offer", "what": "draw", "by": "red"}));
    bench.play(&[1]);
    bench.hear(json!({"type": "played", "col": 0}));
    assert!(bench.view().can.withdraw);
    bench.hear(json!({"type": "move", "col": 0}));
    assert!(!bench.view().can.withdraw);
    assert_eq!(bench.told(&Event::Notice("Your opponent played on, which is a no".into())), 1);
}

#[test]
fn the_clock_runs_between_the_servers_words_but_only_the_server_ends_the_game() {
    let clock = json!({"control": "1+0", "red": 9_000, "yellow": 60_000});
    let mut bench =
        Bench::seated(with(with(assign("red", &[3, 3]), "clock", clock), "clock_waits", 20_000));
    bench.wait(Duration::from_secs(24));
    assert_eq!(bench.view().clocks, Some([5, 60]));
    bench.wait(Duration::from_secs(6));
    assert!(bench.view().can.play);
    bench.hear(over("yellow", "time"));
    assert_eq!(bench.view().status, Status::Won(Color::Yellow));
}

#[test]
fn a_swap_changes_the_seats_and_keeps_the_game() {
    let swap = |color| with(assign(color, &[0, 1, 2]), "opening", "swap");
    let mut bench = Bench::seated(swap("yellow"));
    let (game, _) = bench.session.game();
    bench.apply(Input::TakeRed);
    bench.hear(with(swap("red"), "swapped", true));
    assert_eq!((bench.view().seats.red, bench.session.game().0), (Seat::Human, game));
    assert_eq!(bench.told(&Event::Notice("Ann took red".into())), 1);
}

#[test]
fn a_watcher_follows_the_moves_and_has_no_coach_even_by_leaving() {
    let watch = |moves| with(assign("red", moves), "type", "watch");
    let mut bench = Bench::seated(watch(&[3]));
    bench.hear(watch(&[3, 2]));
    assert_eq!(bench.moves(), [4, 3]);
    assert_eq!(bench.attempt(Input::Play(column(1))), Err(Refusal::Watching));
    assert_eq!(bench.attempt(Input::Verdicts(true)), Err(Refusal::NotUntilOver));
    bench.apply(OnlineInput::Leave);
    assert_eq!(bench.moves(), [0; 0]);
}

#[test]
fn the_opponent_is_called_by_name_where_there_is_one() {
    for (name, subject, object) in
        [(Some("bob"), "bob", "bob"), (None, "Your opponent", "your opponent")]
    {
        let mut bench = Bench::seated(assign("red", &[3, 3]));
        let opponent = |presence| json!({"type": "opponent", "presence": presence, "name": name});
        let undo = |by| json!({"type": "offer", "what": "undo", "by": by});
        bench.hear(opponent("here"));
        for (message, summary) in [
            (undo("red"), format!("Waiting for {object}'s answer")),
            (undo("yellow"), format!("{subject} asks to take back a move")),
            (opponent("away"), format!("{subject}'s connection dropped")),
            (opponent("left"), format!("{subject} has left")),
        ] {
            bench.hear(message);
            assert_eq!(bench.view().online.unwrap().summary(), Some(summary));
        }
    }
}
