//! Programs as they start and play, with a folder to keep their games in.

use std::fs;

use c4_ai::Level;
use c4_core::{Column, Rules};
use tempfile::TempDir;

use super::*;
use crate::activity::Activity;
use crate::seat::Seat;
use crate::session::{Event, Input, Opening, ReviewInput};
use crate::store::Theme;

const WINDOW: Frontend = Frontend::Window { pace: Duration::ZERO };
const TERMINAL: Frontend = Frontend::Terminal { pace: Duration::ZERO };

fn scratch() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn two_humans() -> GameFlags {
    GameFlags { yellow: Some(Seat::Human), ..GameFlags::default() }
}

fn launch(store: &Store, flags: &GameFlags, frontend: Frontend, moves: &[usize]) -> Driver {
    let mut driver = super::launch(flags, frontend, Some(store.clone()), None).unwrap();
    play(&mut driver, moves);
    driver
}

fn play(driver: &mut Driver, moves: &[usize]) {
    for &number in moves {
        driver.send(Input::Play(Column::from_number(number).unwrap())).unwrap();
    }
}

#[test]
fn a_window_resumes_an_unfinished_game_only_and_only_without_flags() {
    let (_folder, store) = scratch();
    let discs = |flags, moves| launch(&store, &flags, WINDOW, moves).view().game.moves().len();
    assert_eq!(discs(two_humans(), &[1, 2, 1, 2]), 4);
    assert_eq!(discs(two_humans(), &[]), 0);
    assert_eq!(discs(GameFlags::default(), &[1, 2, 1]), 7);
    assert_eq!(discs(GameFlags::default(), &[]), 0);
    assert_eq!(store.history().entries.len(), 1);
}

#[test]
fn settings_are_remembered_for_people_and_not_for_pipes() {
    let (_folder, store) = scratch();
    launch(&store, &two_humans(), WINDOW, &[])
        .update_settings(|settings| settings.theme = Theme::Light);
    let again = launch(&store, &GameFlags::default(), WINDOW, &[]);
    assert_eq!((again.view().seats, again.settings().theme), (Seats::HUMANS, Theme::Light));
    let piped = launch(&store, &GameFlags::default(), Frontend::Pipe, &[]);
    assert_eq!(piped.view().seats, Seats::default());
    assert_eq!(store.settings().unwrap().seats, Seats::HUMANS);
}

#[test]
fn settings_that_cannot_be_read_are_reported_once_and_kept() {
    for text in ["{\"version\": 9}", "{\"vers"] {
        let (folder, store) = scratch();
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut driver = launch(&store, &two_humans(), WINDOW, &[]);
        driver.update_settings(|settings| settings.theme = Theme::Light);
        assert_eq!(
            driver.poll().iter().filter(|event| matches!(event, Event::Warning(_))).count(),
            1
        );
        assert_eq!(driver.settings().theme, Theme::Light);
        assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), text);
    }
}

#[test]
fn a_finished_game_enters_the_history_once_and_stays_when_undone() {
    let (_folder, store) = scratch();
    let mut driver = launch(&store, &two_humans(), WINDOW, &[1, 2, 1, 2, 1, 2, 1]);
    for (input, results) in
        [(Input::Undo, &["Unfinished", "Red won"][..]), (Input::Redo, &["Red won"])]
    {
        driver.send(input).unwrap();
        assert_eq!(store.history().entries.iter().map(Entry::result).collect::<Vec<_>>(), results);
    }
}

#[test]
fn the_seats_and_the_board_of_the_last_game_are_remembered_however_it_began() {
    let (_folder, store) = scratch();
    let next_game = || launch(&store, &GameFlags::default(), TERMINAL, &[]).view();
    let easy = Seat::Computer(Level::Easy);
    let mut given = GameFlags { yellow: Some(easy), moves: Some("44".into()), ..two_humans() };
    given.notation.rules.cols = Some(8);
    launch(&store, &given, TERMINAL, &[]);
    assert_eq!((next_game().seats.yellow, next_game().game.rules().cols()), (easy, 8));

    launch(&store, &two_humans(), TERMINAL, &[]);
    assert_eq!(next_game().seats, Seats::HUMANS);
    launch(&store, &GameFlags { resume: Some(None), ..GameFlags::default() }, TERMINAL, &[]);
    assert_eq!(next_game().seats.yellow, easy);
}

#[test]
fn a_game_keeps_its_one_file_while_another_is_played_on_from_it() {
    let (_folder, store) = scratch();
    let mut driver = launch(&store, &two_humans(), TERMINAL, &[1, 7, 1]);
    let review = Input::OpenReview(Opening::End);
    let visit_another_game = |driver: &mut Driver| {
        for input in [review, ReviewInput::Step(3).into(), ReviewInput::PlayOn.into(), review] {
            driver.send(input).unwrap();
        }
        driver.send(Input::Close).unwrap();
    };
    let results = || store.history().entries.iter().map(Entry::result).collect::<Vec<_>>();
    visit_another_game(&mut driver);
    play(&mut driver, &[2]);
    assert_eq!(results(), ["Unfinished"]);

    play(&mut driver, &[1, 2, 1]);
    visit_another_game(&mut driver);
    driver.send(Input::Undo).unwrap();
    driver.send(Input::Redo).unwrap();
    assert_eq!(results(), ["Red won"]);
}

#[test]
fn an_online_game_whose_address_is_damaged_goes_on_at_this_keyboard() {
    let (folder, store) = scratch();
    let save = r#"{"version": 1, "seats": {"red": "human", "yellow": "remote"}, "moves": [4],
        "cols": 7, "rows": 6, "connect": 4, "online": {"address": "two words", "token": "t"}}"#;
    fs::create_dir(folder.path().join("autosave")).unwrap();
    fs::write(folder.path().join("autosave/game.json"), save).unwrap();
    let flags = GameFlags { resume: Some(None), ..GameFlags::default() };
    let mut driver = launch(&store, &flags, TERMINAL, &[4]);
    assert!(driver.poll().iter().any(|event| matches!(event, Event::Warning(_))));
    assert_eq!((driver.view().seats, driver.view().game.rules()), (Seats::HUMANS, Rules::STANDARD));
}

#[test]
fn a_run_of_wins_and_the_careful_setting_carry_over_to_the_next_sitting() {
    let (_folder, store) = scratch();
    let seats = Seats::human_as(c4_core::Color::Red, Seat::Computer(Level::Easy));
    let game = |moves: &str| SavedGame {
        counts: true,
        ..SavedGame::from_game(moves.parse().unwrap(), seats)
    };
    for _ in 0..2 {
        store::GameFile::default().save(&store, &game("1212121"), None).unwrap();
    }
    launch(&store, &two_humans(), TERMINAL, &[])
        .update_settings(|settings| settings.careful = true);

    let mut driver = launch(&store, &two_humans(), TERMINAL, &[]);
    driver.start(Start::Open(game("121212"))).unwrap();
    play(&mut driver, &[5]);
    assert!(driver.view().play().caution.is_some());
    play(&mut driver, &[1]);
    driver.send(Input::Opponent(driver.view().play().offer.unwrap().level.into())).unwrap();
    assert_eq!(store.settings().unwrap().seats.yellow, Seat::Computer(Level::Medium));
}

#[test]
fn names_are_remembered_follow_a_rematch_and_stay_in_the_history() {
    let (_folder, store) = scratch();
    let names = |driver: &Driver| c4_core::Color::ALL.map(|color| driver.view().name(color));
    let mut driver =
        launch(&store, &GameFlags { name: Some("Ann".into()), ..two_humans() }, TERMINAL, &[]);
    assert_eq!(names(&driver), ["Ann", "Player 2"]);
    driver.send(Input::Rematch).unwrap();
    driver.rename(c4_core::Color::Red, Name::new("Bo")).unwrap();
    play(&mut driver, &[4]);
    assert_eq!(store.history().entries[0].saved.player(c4_core::Color::Yellow), "Ann");

    assert_eq!(names(&launch(&store, &two_humans(), TERMINAL, &[])), ["Ann", "Bo"]);
    let alone = GameFlags { yellow: Some(Seat::Computer(Level::Easy)), ..GameFlags::default() };
    assert_eq!(names(&launch(&store, &alone, TERMINAL, &[])), ["Ann", "Easy"]);
    let forgotten = GameFlags { name: Some(String::new()), ..alone };
    assert_eq!(names(&launch(&store, &forgotten, TERMINAL, &[])), ["You", "Easy"]);
}

#[test]
fn a_study_that_was_left_open_is_taken_up_again_over_its_game() {
    let (_folder, store) = scratch();
    let mut driver = launch(&store, &two_humans(), WINDOW, &[4, 4]);
    driver.send(Activity::Analysis).unwrap();
    driver.send(Input::Undo).unwrap();
    play(&mut driver, &[3, 6]);
    let lines = driver.view().analysis().cloned();

    let mut again = launch(&store, &GameFlags::default(), WINDOW, &[]);
    assert_eq!(again.view().analysis().cloned(), lines);
    play(&mut again, &[1]);
    again.send(Input::Close).unwrap();
    assert_eq!(again.view().game.to_string(), "44");

    assert!(launch(&store, &GameFlags::default(), WINDOW, &[]).view().is_at_game());
    let mut results: Vec<_> = store.history().entries.iter().map(Entry::result).collect();
    results.sort();
    assert_eq!(results, ["Study", "Unfinished"]);
}

#[test]
fn two_copies_with_one_study_lose_none_of_each_others_lines() {
    let (_folder, store) = scratch();
    let mut first = launch(&store, &two_humans(), WINDOW, &[]);
    first.send(Activity::Analysis).unwrap();
    play(&mut first, &[4, 4]);
    let mut second = launch(&store, &GameFlags::default(), WINDOW, &[]);
    for _ in 0..2 {
        play(&mut first, &[1]);
        play(&mut second, &[7]);
    }
    assert_eq!(lines_kept(&store), ["4411", "4477"]);
}

fn lines_kept(store: &Store) -> Vec<String> {
    let entries = store.history().entries;
    let mut lines: Vec<_> = entries.iter().map(|entry| entry.saved.game.to_string()).collect();
    lines.sort();
    lines
}

#[test]
fn two_copies_with_one_game_lose_neither_line() {
    for (ones, others, lines) in [
        (&[3, 3][..], &[7, 7][..], ["12121233", "12121277"]),
        (&[3], &[1], ["1212121", "1212123"]),
        (&[1], &[3], ["1212121", "1212123"]),
    ] {
        let (_folder, store) = scratch();
        let mut one = launch(&store, &two_humans(), WINDOW, &[1, 2, 1, 2, 1, 2]);
        let mut other = launch(&store, &GameFlags::default(), WINDOW, &[]);
        for (&ones, &others) in ones.iter().zip(others) {
            play(&mut one, &[ones]);
            play(&mut other, &[others]);
        }
        assert_eq!(lines_kept(&store), lines);
    }
}

#[test]
fn what_is_deleted_while_it_is_on_the_board_comes_back_only_if_it_is_played_on() {
    let (_folder, store) = scratch();
    let mut driver = launch(&store, &two_humans(), WINDOW, &[4, 4]);
    driver.send(Activity::Analysis).unwrap();
    play(&mut driver, &[3]);
    assert_eq!(lines_kept(&store), ["44", "443"]);
    driver.history().entries.iter().for_each(|entry| driver.delete(entry).unwrap());
    driver.send(Input::Close).unwrap();
    assert_eq!(lines_kept(&store), [""; 0]);
    play(&mut driver, &[5]);
    assert_eq!(lines_kept(&store), ["445"]);
}
