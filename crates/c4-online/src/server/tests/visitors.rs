//! Watchers, and the challenges on the front page.

use super::*;

#[test]
fn a_third_visitor_sees_the_game_so_far_and_each_move_and_is_counted() {
    let (mut house, [mut red, _yellow]) = House::table("/?clock=1", &[3, 3]);
    house.wait(5.0);
    let mut watcher = house.join("/?watch=full");
    let seen = watcher.last();
    assert_has(&seen, json!({"type": "watch", "moves": [3, 3], "token": ""}));
    assert_eq!(seen["clock"]["red"], 55_000);
    assert_eq!(red.last(), json!({"type": "watchers", "count": 1}));

    house.play(&watcher, 0);
    assert_eq!(watcher.last()["message"], "you are only watching");
    house.play(&red, 2);
    assert_eq!(watcher.last()["moves"], json!([3, 3, 2]));
    house.leave(&watcher);
    assert_eq!(red.last(), json!({"type": "watchers", "count": 0}));
}

#[test]
fn one_who_only_watches_takes_no_seat_and_opens_no_room() {
    let mut house = House::new();
    assert_eq!(house.try_join("/?watch=only").err(), Some(Dismissal::NoSuchGame));
    let mut guests = ["/?watch=full", "/?watch=only", "/?watch=full"].map(|url| house.join(url));
    assert_eq!(
        guests.each_mut().map(|it| it.hear()[0]["type"].clone()),
        ["assign", "watch", "assign"]
    );
}

#[test]
fn a_watcher_who_never_reads_is_dropped_and_holds_up_nothing() {
    let (mut house, [mut red, mut yellow]) = House::table("/", &[3, 3]);
    let mut slow = house.join("/?watch=only");
    for _ in 0..20 {
        house.play(&red, 0);
        assert!(yellow.hear().contains(&json!({"type": "move", "col": 0})));
        house.say(&red, "undo");
        house.say(&yellow, "accept");
        red.hear();
    }
    assert!(slow.hear().len() == 32 && slow.outgoing.is_closed());
    assert_eq!(house.rejoin(&red).last()["watchers"], 0);
}

#[test]
fn only_those_who_wait_for_anyone_are_listed_and_the_longest_first() {
    let mut house = House::new();
    let urls =
        ["/b?for=anyone&clock=5%2B3&name=Ann", "/a?for=anyone&cols=9", "/c?for=friend", "/d"];
    let guests = urls.map(|url| {
        house.wait(1.0);
        house.join(url)
    });
    let listed = house.describe("")["challenges"].clone();
    let [first, second] = &listed.as_array().unwrap()[..] else { panic!("{listed}") };
    assert_has(first, json!({"room": "b", "name": "Ann", "cols": 7}));
    assert_eq!(first["clock"]["control"], "5+3");
    assert_has(second, json!({"room": "a", "cols": 9}));

    let _opponent = house.join("/b");
    house.cut(&guests[1]);
    assert_eq!(house.describe("")["challenges"], json!([]));
}

#[test]
fn a_challenge_is_listed_under_its_own_path() {
    let mut house = House::new();
    let _guest = house.join("/c4/x?for=anyone");
    assert_eq!(house.describe("c4")["challenges"][0]["room"], "x");
    assert_eq!(house.describe("other")["challenges"], json!([]));
}
