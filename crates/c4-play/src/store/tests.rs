use c4_ai::Level;
use c4_core::{Color, Column, Game, Rules, Status};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use super::*;
use crate::flags::GameFlags;
use crate::{Driver, Event, Frontend, Input, Seat, Seats};

/// One file of each version that was ever written. These must stay readable, and are never edited.
const SAVE_1: &str = include_str!("../../samples/save-1.json");
const SETTINGS_1: &str = include_str!("../../samples/settings-1.json");

const WINDOW: Frontend = Frontend::Window { pace: Duration::ZERO };

fn scratch() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn saved(moves: &str, seats: Seats) -> SavedGame {
    SavedGame { counts: true, ..SavedGame::from_game(moves.parse().unwrap(), seats) }
}

fn two_humans() -> GameFlags {
    GameFlags { yellow: Some(Seat::Human), ..GameFlags::default() }
}

fn launch(store: &Store, flags: &GameFlags, frontend: Frontend, moves: &[usize]) -> Driver {
    let mut driver = flags.launch_in(Some(store.clone()), frontend).unwrap();
    for &number in moves {
        driver.send(Input::Play(Column::from_number(number).unwrap())).unwrap();
    }
    driver
}

#[test]
fn the_samples_of_version_1_read_and_are_what_is_written() {
    let game = parse(SAVE_1).unwrap();
    assert_eq!(game.seats, Seats::human_as(Color::Red, Seat::Remote));
    assert_eq!((game.game.start().ply(), game.game.moves().len()), (2, 3));
    assert_eq!(game.status(), Status::Won(Color::Red));
    assert_eq!(format::to_text(&Save::read(SAVE_1).unwrap()).unwrap(), SAVE_1.as_bytes());

    let settings: Settings = format::from_text(SETTINGS_1).unwrap();
    assert_eq!((settings.theme, settings.rules.connect()), (Theme::Light, 5));
    assert_eq!(format::to_text(&settings).unwrap(), SETTINGS_1.as_bytes());
}

#[test]
fn a_save_that_was_pasted_into_a_message_keeps_its_seats() {
    let pasted = format!("My game\n```json\n# lost again\n{SAVE_1}```\n");
    assert!(is_save(&pasted));
    assert_eq!(parse(&pasted).unwrap(), parse(SAVE_1).unwrap());
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"version\": 1", "\"version\": 2", "newer version"),
        ("[2,4,2]", "[3,3,3]", "column 3 is full"),
        ("[2,4,2]", "[2,1,4,1,5]", "resigns after the end"),
        ("\"remote\"", "\"\\u001b\"", "a seat is"),
        ("\n}", "", "EOF"),
    ] {
        let text = SAVE_1.replace(from, to);
        let message = parse(&text).unwrap_err().to_string();
        assert!(is_save(&text) && message.contains(cause), "{message}");
    }
    assert!(!is_save(r#"{"board": [0], "mark": 1, "version": "1.0.1"}"#));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_game_reads_back(
        (cols, rows, before) in (3..=20usize, 3..=20usize, 0..6usize),
        picks in prop::collection::vec(0..20usize, 0..60),
        level in prop::sample::select(Level::ALL),
    ) {
        let mut game = Game::new(Rules::new(cols, rows, cols.min(10)).unwrap());
        for (count, pick) in picks.into_iter().enumerate() {
            if count == before {
                game = Game::from_start(game.position().clone());
            }
            game.play(Column::from_index(pick % cols).unwrap()).ok();
        }
        let game = SavedGame::from_game(game, Seats::human_as(Color::Yellow, Seat::Computer(level)));
        let text = String::from_utf8(format::to_text(&Save::now(&game, None)).unwrap()).unwrap();
        prop_assert_eq!(parse(&text), Ok(game));
    }

    #[test]
    fn no_damage_panics(at in 0..SAVE_1.len(), cut in 0..8usize, junk in "[-0-9a-z\"\\[\\]{},:.]{0,24}") {
        let text = format!("{}{junk}{}", &SAVE_1[..at], SAVE_1.get(at + cut..).unwrap_or(""));
        if let Err(error) = parse(&text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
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
    launch(&store, &two_humans(), WINDOW, &[]).update_settings(|all| all.theme = Theme::Light);
    let again = launch(&store, &GameFlags::default(), WINDOW, &[]);
    assert_eq!((again.view().seats, again.settings().theme), (Seats::HUMANS, Theme::Light));
    let piped = launch(&store, &GameFlags::default(), Frontend::Pipe, &[]);
    assert_eq!(piped.view().seats, Seats::default());
    assert_eq!(store.settings().unwrap().seats, Seats::HUMANS);
}

#[test]
fn settings_that_cannot_be_read_are_reported_once_and_kept() {
    for text in ["{\"version\": 9}", "{\"vers"] {
        let (_folder, store) = scratch();
        fs::write(store.settings_file(), text).unwrap();
        let mut driver = launch(&store, &two_humans(), WINDOW, &[]);
        driver.update_settings(|all| all.theme = Theme::Light);
        assert_eq!(
            driver.poll().iter().filter(|event| matches!(event, Event::Warning(_))).count(),
            1
        );
        assert_eq!(driver.settings().theme, Theme::Light);
        assert_eq!(fs::read_to_string(store.settings_file()).unwrap(), text);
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
fn the_record_holds_what_one_person_did_against_one_level() {
    let (_folder, store) = scratch();
    let hard = Seats::human_as(Color::Red, Seat::Computer(Level::Hard));
    let (red_wins, draw) = ("1212121", "547125662261271266215743771576315353334444");
    for game in [
        saved(red_wins, hard),
        saved(red_wins, hard),
        saved(red_wins, hard.swapped()),
        saved(draw, hard),
        saved(red_wins, Seats::default()),
        saved(red_wins, Seats { red: hard.yellow, ..hard }),
        SavedGame { counts: false, ..saved(red_wins, hard) },
    ] {
        store.archive(&game).unwrap();
    }
    assert_eq!(store.history().record(Level::Hard), Record { wins: 2, draws: 1, losses: 1 });
}

#[test]
fn the_oldest_unfinished_games_make_room_but_a_damaged_file_never_does() {
    let (_folder, store) = scratch();
    let (oldest, damaged) = (store.new_autosave(true), store.autosaves().join("0.json"));
    store.autosave(&oldest, &saved("4", Seats::HUMANS), None).unwrap();
    fs::write(&damaged, "{").unwrap();
    for _ in 0..AUTOSAVES {
        store.autosave(&store.new_autosave(true), &saved("44", Seats::HUMANS), None).unwrap();
    }
    let History { entries, problems } = store.history();
    assert_eq!((entries.len(), problems.len()), (AUTOSAVES, 1));
    assert!(damaged.exists() && !oldest.exists());
}

#[test]
fn scripted_games_never_displace_a_persons() {
    let (_folder, store) = scratch();
    let (path, game) = (store.new_autosave(true), saved("4", Seats::HUMANS));
    store.autosave(&path, &SavedGame { counts: true, ..game.clone() }, None).unwrap();
    let scripted = SavedGame { counts: false, ..game };
    for _ in 0..=AUTOSAVES {
        store.autosave(&store.new_autosave(false), &scripted, None).unwrap();
    }
    assert!(path.exists());
    assert_eq!(store.history().entries.len(), AUTOSAVES + 1);
}

#[test]
fn a_named_save_replaces_only_a_save() {
    let (folder, _) = scratch();
    let (path, game) = (folder.path().join("game.json"), saved("44", Seats::HUMANS));
    for (text, replaced) in
        [("", true), (SAVE_1, true), ("notes", false), ("{\"version\": 2}", false)]
    {
        fs::write(&path, text).unwrap();
        assert_eq!(save_as(&path, &game).is_ok(), replaced);
        assert_eq!(fs::read_to_string(&path).unwrap() != text, replaced);
    }
    assert!(matches!(save_as(folder.path(), &game), Err(StoreError::InTheWay(_))));
    assert_eq!(files_in(folder.path()).count(), 1);
}
