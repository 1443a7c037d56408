//! What a player does, and what the window does about it.

use std::time::Duration;

use c4_ai::Level;
use c4_core::{Cell, Color, Row, Rules};
use c4_online::{Address, Presence, Server, ServerConfig};
use c4_play::present::Place;
use c4_play::present::menus::Measure;
use c4_play::{Driver, Input, OnlineInput, Options, Seat, Seats, Start, Store, Theme};

use super::screens;
use super::{USUAL, column, rules, two_players, window};
use crate::action::{Action, Edit, ScreenAction, Setting, Venue};
use crate::{ClipboardRequest, Event, Headless, Key, Size};

/// A game against a computer that takes an hour over each move.
fn against_a_slow_computer() -> Headless {
    let options = Options { pace: Duration::from_secs(3600), ..Options::default() };
    Headless::new(Driver::new(options), USUAL)
}

fn bottom(number: usize) -> Cell {
    Cell::new(column(number), Row::from_number(1).unwrap())
}

#[test]
fn a_column_is_played_by_click_number_or_arrows() {
    let mut window = two_players("");
    window.click_column(7);
    window.type_keys("2");
    for key in [Key::Left, Key::Left, Key::Enter, Key::Right, Key::Char(' '), Key::End, Key::Down] {
        window.press(key);
    }
    assert_eq!(window.moves(), [7, 2, 1, 2, 7]);
    assert_eq!(window.app.title(), "Connect 4 - Yellow's turn");
}

#[test]
fn on_a_wide_board_typing_selects_and_enter_drops() {
    let mut window = window(rules(12, 6, 4), "", Seats::HUMANS);
    window.type_keys("10");
    assert!(window.moves().is_empty());
    window.type_keys("\n1\n12\n13\nuy");
    assert_eq!(window.moves(), [10, 1, 12, 3]);
}

#[test]
fn a_held_key_drops_one_disc() {
    for key in [Key::Enter, Key::Down, Key::Char(' '), Key::Char('4')] {
        let mut window = two_players("");
        window.press(key);
        (0..5).for_each(|_| window.send(Event::Repeat(key)));
        assert_eq!(window.moves(), [4]);
    }
}

#[test]
fn quick_drops_between_humans_fall_one_after_another() {
    let mut window = two_players("");
    window.type_keys("123");
    let height = |window: &Headless, number| {
        window.app.context().board.motion.height(bottom(number), window.app.context().now)
    };
    assert!(height(&window, 1) > Some(5.0) && height(&window, 2).is_none());
    window.pass(0.25);
    assert!(height(&window, 1) < height(&window, 2) && height(&window, 3).is_none());
    window.rest();
    assert_eq!([1, 2, 3].map(|number| height(&window, number)), [Some(0.0); 3]);
}

#[test]
fn a_disc_bounces_but_never_sinks() {
    let mut window = two_players("");
    window.type_keys("4");
    let motion = &window.app.context().board.motion;
    let heights: Vec<_> =
        (0..1000).map(|ms| motion.height(bottom(4), f64::from(ms) / 1e3).unwrap()).collect();
    assert!(heights.iter().all(|&height| height >= 0.0));
    assert!(heights.windows(2).any(|pair| pair[1] > pair[0]));
}

#[test]
fn a_double_click_plays_no_blind_move() {
    let mut window = against_a_slow_computer();
    window.click_column(4);
    window.click_column(4);
    assert_eq!(window.moves(), [4]);
    window.assert_says("It is not your turn");
    assert!(window.app.context().board.motion.refusal(window.app.context().now).is_some());
}

#[test]
fn a_double_click_on_start_does_not_reach_the_board() {
    let mut window = two_players("");
    window.type_keys("n");
    let start = window.place_of(ScreenAction::Submit);
    window.click_at(start);
    window.click_at(start);
    assert!(window.moves().is_empty());
    window.pass(1.0);
    window.click_at(start);
    assert_eq!(window.moves().len(), 1, "the board is under that button");
}

#[test]
fn a_full_or_missing_column_refuses() {
    let mut window = two_players("444444");
    for (key, reason) in [("4", "Column 4 is full"), ("8", "The columns are 1 to 7")] {
        window.type_keys(key);
        window.assert_says(reason);
    }
    assert_eq!(window.app.title(), "Connect 4 - Red's turn");
    window.rest();
    window.assert_says("played column 4");
}

#[test]
fn undo_and_restart_cut_the_computer_short() {
    for key in ["u", "r"] {
        let mut window = against_a_slow_computer();
        window.type_keys("4");
        window.assert_says("Medium is thinking");
        window.type_keys(key);
        window.rest();
        assert!(window.moves().is_empty());
    }
}

#[test]
fn a_rematch_spills_the_discs_and_keeps_the_tally() {
    let mut window = two_players("121212");
    window.type_keys("1\n");
    assert_eq!(window.moves().len(), 7, "Enter waits until the result has been shown");
    window.rest();
    window.click(Input::Rematch);
    assert_eq!(window.view().tally.wins(Color::Yellow), 1);
    window.pass(0.15);
    let leaving: Vec<_> =
        window.app.context().board.motion.leaving(window.app.context().now).collect();
    assert!(leaving.len() == 7 && leaving.iter().all(|disc| disc.height < 0.0));
}

#[test]
fn a_window_at_rest_asks_for_no_frames() {
    let mut window = two_players("121212");
    window.type_keys("1");
    let asks = |window: &mut Headless, seconds| window.app.tick(Duration::from_secs(seconds));
    assert!(asks(&mut window, 1) && asks(&mut window, 10));
    assert!(!asks(&mut window, 11));
}

#[test]
fn with_reduced_motion_the_first_frame_is_the_last() {
    let mut window = two_players("121212");
    window.type_keys("s");
    window.click(Setting::ReducedMotion(true));
    window.press(Key::Escape);
    for keys in ["1", "r", "5"] {
        window.type_keys(keys);
        let first = window.scene().picture.items;
        window.rest();
        assert!(first == window.scene().picture.items, "after {keys}");
    }
}

#[test]
fn two_computers_can_be_paused() {
    let easy = Seat::Computer(Level::Easy);
    let mut driver = Driver::new(Options { pace: Duration::from_secs(3600), ..Options::default() });
    let seats = Seats { red: easy, yellow: easy };
    driver.open(c4_play::SavedGame::new(Rules::STANDARD, seats));
    let mut window = Headless::new(driver, USUAL);
    window.click(Input::Pause(true));
    window.rest();
    window.assert_says("Paused");
}

#[test]
fn perfect_says_that_its_move_is_proven() {
    let seats = Seats::human_as(Color::Red, Seat::Computer(Level::Perfect));
    let mut window = window(rules(4, 4, 4), "", seats);
    window.type_keys("1");
    window.rest();
    window.assert_says("proven best");
}

#[test]
fn the_form_offers_no_impossible_board() {
    let mut window = two_players("");
    window.type_keys("n");
    for (measure, by) in [(Measure::Connect, 1), (Measure::Columns, -1), (Measure::Rows, -1)] {
        (0..10).for_each(|_| window.click(Edit::Step(measure, by)));
    }
    window.click(Edit::Human(Color::Yellow));
    window.press(Key::Enter);
    assert_eq!(window.view().game.rules(), rules(7, 3, 7));
    assert_eq!(window.view().seats, Seats::HUMANS);
}

#[test]
fn the_form_steps_through_every_level() {
    let mut window = two_players("");
    window.type_keys("n");
    window.click(Edit::Computer(Color::Yellow));
    Level::ALL.iter().for_each(|_| window.click(Edit::Weaker(Color::Yellow)));
    for level in Level::ALL {
        window.assert_says(level.description());
        window.click(Edit::Stronger(Color::Yellow));
    }
    window.press(Key::Enter);
    assert_eq!(window.view().seats.yellow, Seat::Computer(Level::Perfect));
}

#[test]
fn the_history_turns_its_pages() {
    let mut window = screens::history();
    window.assert_says("1–6 of 14");
    window.send(Event::Scrolled { down: true });
    window.assert_says("2–7 of 14");
    window.click(ScreenAction::ScrollDown(0));
    window.assert_says("8–13 of 14");
}

#[test]
fn a_game_is_deleted_only_after_a_question() {
    let home = tempfile::tempdir().unwrap();
    let (mut window, file) = (screens::history_in(home.path()), home.path().join("history/1.json"));
    let bin = window.place_of(ScreenAction::AskToDelete(1));
    for _ in 0..2 {
        window.pass(1.0);
        window.click_at(bin);
    }
    window.click(ScreenAction::AskToDelete(1));
    window.press(Key::Enter);
    window.assert_says("1–6 of 14");
    assert!(file.exists());

    window.click(ScreenAction::AskToDelete(1));
    window.click(ScreenAction::Delete(true));
    window.assert_says("1–6 of 13");
    assert!(!file.exists());
}

#[test]
fn the_history_says_which_results_are_not_plainly_in_the_record() {
    let window = screens::history();
    window.assert_says("not counted Lost Against Novice");
    window.assert_says("assisted Won Against Easy");
}

#[test]
fn a_host_who_waits_can_copy_the_link_but_not_resign() {
    let mut window = screens::online("", Presence::Waiting, None);
    assert!(!window.view().can.resign);
    window.click(Action::Copy);
    let link = ClipboardRequest::Copy("http://192.0.2.7:8080/".to_owned());
    assert_eq!(window.app.take_clipboard_requests(), [link]);
}

#[test]
fn leaving_asks_first_only_while_there_is_a_game_to_lose() {
    let mut window = screens::online("44", Presence::Here, None);
    window.click(Place::Leave);
    window.press(Key::Enter);
    assert!(window.view().online.is_some());
    window.click(Place::Leave);
    window.click(OnlineInput::Leave);
    assert!(window.view().online.is_none());

    for (moves, opponent) in
        [("1212121", Presence::Here), ("44", Presence::Left), ("", Presence::Waiting)]
    {
        let mut window = screens::online(moves, opponent, None);
        window.click(OnlineInput::Leave);
        assert!(window.view().online.is_none());
    }
}

#[test]
fn the_help_lists_the_keys_of_the_screen_under_it() {
    for (keys, own) in [
        ("", "New game, past"),
        ("e", "next mistake"),
        ("x", "for either side"),
        ("xe", "Place red"),
        ("k", "a second gives"),
    ] {
        let mut window = two_players("12121");
        window.type_keys(keys);
        window.think();
        window.press(Key::F1);
        window.assert_says(own);
        assert_eq!(window.words().contains("New game, past"), keys.is_empty());
        assert!(!window.words().contains("Take red") && !window.words().contains("Switch lines"));
    }
}

#[test]
fn settings_and_past_games_outlive_the_window() {
    let home = tempfile::tempdir().unwrap();
    let open = || {
        let store = Some(Store::at(home.path()));
        Headless::new(
            Driver::new(Options { store, interactive: true, ..Options::default() }),
            USUAL,
        )
    };
    let mut window = open();
    window.type_keys("m445s");
    window.click(Setting::Theme(Theme::Light));

    let mut window = open();
    assert_eq!(window.app.context().settings.theme, Theme::Light);
    window.type_keys("g");
    window.click(ScreenAction::Reopen(0));
    assert_eq!(window.moves(), [4, 4, 5]);
}

#[test]
fn a_size_is_remembered_once_it_has_lasted_or_the_window_closes() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let remembered = || Size::opening(store.settings().unwrap().window);
    let options = Options { store: Some(store.clone()), interactive: true, ..Options::default() };
    let mut window = Headless::new(Driver::new(options), Size::new(800, 600));
    window.rest();
    window.send(Event::Resized(Size::new(1000, 700)));
    window.pass(0.1);
    assert_eq!(remembered(), USUAL);
    window.rest();
    window.send(Event::Resized(Size::default()));
    window.rest();
    assert_eq!(remembered(), Size::new(1000, 700), "a minimised window has no size");
    for (width, height) in [(1000, 700), (9000, 20)] {
        window.send(Event::Resized(Size::new(width, height)));
    }
    drop(window);
    assert_eq!(remembered(), Size::new(3840, 480));
}

#[test]
fn the_history_goes_back_to_where_it_was_opened() {
    for (keys, title) in
        [("g", "Connect 4 - Red's turn"), ("ngg", "Connect 4 - New game - Red's turn")]
    {
        let mut window = two_players("");
        window.type_keys(keys);
        window.press(Key::Escape);
        assert_eq!(window.app.title(), title);
    }
}

#[test]
fn an_address_is_typed_into_its_field_wherever_the_focus_is() {
    let mut window = two_players("");
    window.type_keys("n");
    window.click(Edit::Venue(Venue::Join));
    window.click(ScreenAction::Submit);
    window.type_keys("qsg.example");
    window.press(Key::Control('v'));
    window.assert_says(" qsg.example ");
    assert!(!window.app.has_quit());
}

#[test]
fn a_key_of_another_alphabet_is_a_shortcut_on_the_board_and_a_letter_in_a_field() {
    let mut window = two_players("12");
    for (typed, shortcut) in [('г', 'u'), ('è', '7'), ('т', 'n')] {
        window.press(Key::Dual { typed, shortcut });
    }
    assert_eq!(window.moves(), [1, 7]);
    window.click(Edit::Venue(Venue::Join));
    window.press(Key::Dual { typed: 'й', shortcut: 'q' });
    window.assert_says(" й ");
    assert!(!window.app.has_quit());
}

#[test]
fn only_the_usual_shortcuts_work_with_ctrl() {
    let mut window = two_players("12");
    "zr4".chars().for_each(|letter| window.press(Key::Control(letter)));
    assert_eq!(window.moves(), [1]);
}

#[test]
fn a_request_reaches_a_player_who_is_on_another_screen() {
    for (keys, is_relayed) in [("", false), ("n", true)] {
        let loopback = ([127, 0, 0, 1], 0).into();
        let server = Server::bind(loopback, &ServerConfig::default()).unwrap().spawn();
        let [mut red, yellow] = Color::ALL.map(|_| {
            let mut driver = Driver::new(Options::default());
            let address = Address::of_server(server.address());
            driver.start(Start::Join { address, rules: None, level: None }).unwrap();
            driver.settle();
            driver
        });
        let mut window = Headless::new(yellow, USUAL);
        window.type_keys(keys);
        for input in [Input::Play(column(4)), Input::Undo] {
            red.send(input).unwrap();
            red.settle();
        }
        while window.view().online.as_ref().unwrap().question().is_none() {
            std::thread::sleep(Duration::from_millis(1));
            window.pass(0.0);
        }
        window.assert_says("asks to take back a move");
        assert_eq!(window.words().contains("go back to the game"), is_relayed);

        // The first closes the message.
        (0..2).for_each(|_| window.press(Key::Escape));
        window.press(Key::Enter);
        assert_eq!(
            window.scene().main,
            Some(Input::Answer(true).into()),
            "it is too soon to be meant"
        );
        window.pass(1.0);
        window.press(Key::Enter);
        window.think();
        assert_eq!(window.moves(), [0; 0], "Enter allows the undo, and drops no disc");
    }
}

#[test]
fn a_person_is_named_from_their_card() {
    let mut window = screens::naming();
    window.type_keys("\n4");
    window.assert_says("Zoë Q's turn");
}

#[test]
fn the_end_is_told_as_it_is_for_the_player_and_only_a_win_is_celebrated() {
    for (moves, key, words, title) in
        [("414141", "4", "You win!", "Red wins"), ("142454", "7", "You lose", "Yellow wins")]
    {
        let mut window = screens::against(Level::Hard, moves);
        window.type_keys(key);
        window.think();
        window.pass(1.5);
        window.assert_says(words);
        assert_eq!(window.app.title(), format!("Connect 4 - {title}"));
        let context = window.app.context();
        assert_eq!(context.board.motion.celebration(context.now).is_some(), words == "You win!");
    }
    screens::online("1212121", Presence::Here, None).assert_says("You win!");
    screens::online("12123272", Presence::Here, None).assert_says("You lose");
}

#[test]
fn every_entry_of_the_menu_closes_it_and_does_what_its_key_does() {
    let open = || {
        let mut window = window(rules(5, 4, 4), "1234", Seats::HUMANS);
        window.type_keys("u");
        window
    };
    for key in "vwexjyrm".chars() {
        let (mut clicked, mut typed) = (open(), open());
        let before = clicked.words();
        clicked.click(Place::More);
        clicked.click(Action::Choose(key));
        typed.press(Key::Char(key));
        clicked.rest();
        typed.rest();
        assert_eq!(clicked.words(), typed.words(), "{key}");
        assert!(
            clicked.words() != before || key == 'w' && clicked.view().threats.is_some(),
            "{key}"
        );
    }
}
