mod profiles;

use std::fs;
use std::time::{Duration, SystemTime};

use c4_ai::Level;
use c4_core::{Color, Column, Game, Rules, Status};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use super::disk::{ABANDONED, Disk, UNFINISHED_PREFIX};
use super::format::SaveData;
use super::*;
use crate::played::Results;
use crate::seat::{Seat, Seats};
use crate::study::Note;

/// One file of each version that was ever written. These must stay readable, and are never edited.
const SAVE_1: &str = include_str!("../../../samples/save-1.json");
const SETTINGS_1: &str = include_str!("../../../samples/settings-1.json");
const STUDY_1: &str = include_str!("../../../samples/study-1.json");
const PROGRESS_1: &str = include_str!("../../../samples/progress-1.json");

fn scratch() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn saved(moves: &str, seats: Seats) -> SavedGame {
    SavedGame { counts: true, ..SavedGame::from_game(moves.parse().unwrap(), seats) }
}

fn keep(store: &Store, saved: &SavedGame) {
    GameFile::default().save(store, saved, None).unwrap();
}

#[track_caller]
fn assert_written_as(fields: &impl serde::Serialize, sample: &str) {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&format::to_text(fields)), json(sample));
}

#[test]
fn the_samples_of_version_1_read_and_are_what_is_written() {
    let game = parse(SAVE_1).unwrap();
    assert_eq!(game.seats, Seats::human_as(Color::Red, Seat::Remote));
    assert_eq!((game.game.start().ply(), game.game.moves().len()), (2, 3));
    assert_eq!(game.status(), Status::Won(Color::Red));
    let fields: SaveData = format::from_text(SAVE_1).unwrap();
    assert_written_as(&fields, SAVE_1);

    let settings: Settings = format::from_text(SETTINGS_1).unwrap();
    assert_eq!((settings.theme, settings.rules.connect()), (Theme::Light, 5));
    assert_written_as(&settings, SETTINGS_1);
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
        ("[2,4,2]", "[2,1,4,1,5]", "does not fit its moves"),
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
        let text = to_save(&game);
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
fn the_record_holds_what_one_person_did_against_one_level_on_one_board() {
    let (_folder, store) = scratch();
    let hard = Seats::human_as(Color::Red, Seat::Computer(Level::Hard));
    let (red_wins, draw) = ("1212121", "547125662261271266215743771576315353334444");
    let reader = c4_core::notation::Reader::new().with_rules(Rules::new(5, 4, 4).unwrap());
    let small_win = reader.read(red_wins).unwrap();
    for game in [
        saved(red_wins, hard),
        saved(red_wins, hard),
        saved(red_wins, hard.swapped()),
        saved(draw, hard),
        saved(red_wins, Seats::default()),
        saved(red_wins, Seats { red: hard.yellow, ..hard }),
        SavedGame { counts: false, ..saved(red_wins, hard) },
        SavedGame { assisted: true, ..saved(red_wins, hard) },
        SavedGame { game: small_win, ..saved("", hard) },
    ] {
        keep(&store, &game);
    }
    let [small, standard] = &store.history().records()[..] else { panic!("two boards") };
    assert_eq!(small.opponents[Level::Hard as usize].1.total().wins, 1);
    let (_, record) = standard.opponents[Level::Hard as usize];
    assert_eq!(record.alone, Results { wins: 2, draws: 1, losses: 1 });
    assert_eq!(record.assisted, Results { wins: 1, draws: 0, losses: 0 });
    assert_eq!(record.total(), Results { wins: 3, draws: 1, losses: 1 });
}

#[test]
fn the_ledger_gives_what_the_files_do_even_if_it_is_damaged_or_a_game_is_deleted() {
    let (_folder, store) = scratch();
    fs::create_dir(store.finished()).unwrap();
    for index in 0..120 {
        let name = format!("20260101-120000.{index:06}-{index:08x}.json");
        let text = to_save(&saved("1212121", Seats::default()));
        fs::write(store.finished().join(name), text).unwrap();
    }
    let games = store.played();
    let [page] = &store.games_in(store.ledger())[..] else { panic!("one page") };
    assert_eq!((games.len(), &store.played()), (120, &games));
    fs::write(page, "{").unwrap();
    assert_eq!(store.played(), games);
    store.delete(&store.history().entries[0]).unwrap();
    assert_eq!(store.played(), games[..119]);
}

#[test]
fn every_unfinished_game_is_kept() {
    let (_folder, store) = scratch();
    for _ in 0..120 {
        keep(&store, &saved("44", Seats::HUMANS));
    }
    assert_eq!(store.history().entries.len(), 120);
}

/// A file where the history's folder should be stops the save half way, as a kill would.
#[test]
fn a_game_that_is_cut_off_on_its_way_into_the_history_is_listed_once() {
    let (_folder, store) = scratch();
    let mut file = GameFile::default();
    file.save(&store, &saved("121212", Seats::HUMANS), None).unwrap();
    fs::write(store.finished(), "").unwrap();
    file.save(&store, &saved("1212121", Seats::HUMANS), None).unwrap_err();
    assert_eq!(store.history().entries.iter().map(Entry::result).collect::<Vec<_>>(), ["Red won"]);
    assert_eq!(store.latest().0.unwrap().autosave(), None);
}

#[cfg(windows)]
#[test]
fn a_save_waits_for_a_program_that_has_the_file_open_for_a_moment() {
    use std::os::windows::fs::OpenOptionsExt;

    let (folder, _) = scratch();
    let path = folder.path().join("game.json");
    fs::write(&path, "old").unwrap();
    let scanner = fs::File::options().read(true).share_mode(0).open(&path).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(20));
        drop(scanner);
    });
    replace_file(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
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
    assert_eq!(Disk.list(folder.path()).len(), 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, _) = scratch();
    let path = folder.path().join("game.json");
    for mode in [0o600, 0o664] {
        fs::write(&path, SAVE_1).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        save_as(&path, &saved("44", Seats::HUMANS)).unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

/// A store with two finished games, and their files: the older first.
fn two_finished_games() -> (TempDir, Store, Vec<PathBuf>) {
    let (folder, store) = scratch();
    for moves in ["1212121", "3434343"] {
        keep(&store, &saved(moves, Seats::HUMANS));
    }
    let paths = store.games_in(store.finished());
    assert!(paths.iter().all(|path| Tag::of(path).is_some()));
    (folder, store, paths)
}

#[test]
fn the_latest_game_is_the_last_that_can_be_read() {
    let (_folder, store, paths) = two_finished_games();
    fs::write(&paths[1], "{\"vers").unwrap();
    let (latest, problems) = store.latest();
    assert_eq!((&latest.unwrap().path, problems.len()), (&paths[0], 1));
}

#[test]
fn the_latest_game_does_not_depend_on_a_files_name() {
    for (index, name) in [(0, "best.json"), (1, "best.json"), (1, "1st.json")] {
        let (_folder, store, paths) = two_finished_games();
        fs::rename(&paths[index], store.finished().join(name)).unwrap();
        assert_eq!(store.latest().0.unwrap().saved, saved("3434343", Seats::HUMANS));
    }
}

#[test]
fn old_temporary_files_are_swept_from_every_folder() {
    let (_folder, store) = scratch();
    let mut files = Vec::new();
    for folder in [store.home.clone(), store.autosaves(), store.finished(), store.studies()] {
        fs::create_dir_all(&folder).unwrap();
        for (age, kept) in [(Duration::ZERO, true), (2 * ABANDONED, false)] {
            let path = folder.join(format!("{UNFINISHED_PREFIX}{kept}"));
            fs::File::create(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
            files.push((path, kept));
        }
    }
    keep(&store, &saved("4", Seats::HUMANS));
    for (path, kept) in files {
        assert_eq!(path.exists(), kept, "{path:?}");
    }
}

#[test]
fn a_study_reads_back_with_its_variations_its_notes_and_its_place() {
    let fields: SaveData = format::from_text(STUDY_1).unwrap();
    assert_written_as(&fields, STUDY_1);
    let mut study = parse(STUDY_1).unwrap().into_study();
    let lines = &study.lines;
    assert_eq!((lines.lines().len(), lines.current()), (3, 2));
    assert_eq!(lines.game().to_string(), "43");

    study.is_closed = true;
    study.write(Note::Title, "Beside the centre");
    study.write(Note::Comment, "Only\n6 or 7\u{1b}[2J wins");
    assert!(!study.note(Note::Comment).unwrap().contains(char::is_control));
    let study = SavedGame::from_study(study);
    let text = to_save(&study);
    assert_eq!(parse(&text), Ok(study));
    let message = parse(&STUDY_1.replace("[4,4,1]", "[4,4,8]")).unwrap_err().to_string();
    assert!(message.contains("in a variation"), "{message}");
}

#[test]
fn the_sample_of_progress_reads_and_is_written_back_whole() {
    let progress: Progress = format::from_text(PROGRESS_1).unwrap();
    assert_eq!((progress.difficulty(), progress.next_lesson()), (2, Some(1)));
    assert_eq!(progress.score(c4_ai::Theme::Block).to_string(), "5 of 6 at first try");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let written = json(&format::to_text(&progress));
    assert!(json(PROGRESS_1).as_object().unwrap().iter().all(|(key, it)| written[key] == *it));
}

#[test]
fn copies_that_run_together_lose_none_of_each_others_progress() {
    let (_folder, store) = scratch();
    let solved =
        ProgressUpdate::Puzzle { theme: c4_ai::Theme::Block, difficulty: 1, is_solved: true };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).try_for_each(|_| store.record(&solved).map(drop)).unwrap());
        }
    });
    assert_eq!(store.progress().unwrap().score(c4_ai::Theme::Block).solved, 40);
}

#[test]
fn progress_that_cannot_be_read_is_reported_and_kept() {
    let (_folder, store) = scratch();
    for text in [&PROGRESS_1[..40], "{\"version\": 2}"] {
        fs::write(store.progress_file(), text).unwrap();
        let error = store.record(&ProgressUpdate::Streak(1)).unwrap_err();
        assert!(error.to_string().contains("progress.json"), "{error}");
        assert_eq!(fs::read_to_string(store.progress_file()).unwrap(), text);
    }
}

fn games(store: &Store) -> Vec<String> {
    let mut games: Vec<_> =
        store.history().entries.iter().map(|entry| entry.saved.game.to_string()).collect();
    games.sort();
    games
}

fn carry(from: &Store, to: &Store) -> String {
    to.import(Export::read(&from.export().unwrap().0).unwrap()).unwrap().to_string()
}

#[test]
fn an_export_brings_everything_once_and_no_secret() {
    let [(_one, phone), (_other, desk)] = [scratch(), scratch()];
    let seat = Rejoin { address: "ws://c4.test/".into(), token: "secret".into() };
    GameFile::default().save(&phone, &saved("44", Seats::HUMANS), Some(&seat)).unwrap();
    keep(&phone, &saved("1212121", Seats::default()));
    keep(&phone, &saved("1212121", Seats::default()));
    keep(&phone, &parse(STUDY_1).unwrap());
    fs::write(phone.progress_file(), PROGRESS_1).unwrap();
    assert!(!phone.export().unwrap().0.contains("secret"));

    assert_eq!(carry(&phone, &desk), "Imported your progress and 4 games");
    for (from, to) in [(&phone, &desk), (&desk, &phone)] {
        assert_eq!(carry(from, to), "Imported your progress; there was no new game");
    }
    let [brought, sent] = [desk, phone].map(|store| {
        let mut export: serde_json::Value = store.export().unwrap().0.parse().unwrap();
        for mark in ["examined", "searched"] {
            export["progress"][mark].take();
        }
        export
    });
    assert_eq!(brought, sent);
}

#[test]
fn an_import_carries_a_game_on_and_keeps_both_ways_that_it_went() {
    let [(_one, phone), (_other, desk)] = [scratch(), scratch()];
    let mut file = GameFile::default();
    for (moves, expected) in [
        ("12", &["12"][..]),
        ("1212", &["1212"]),
        ("13", &["1212", "13"]),
        ("1313131", &["1212", "1313131"]),
    ] {
        let before = phone.export().unwrap().0;
        file.save(&phone, &saved(moves, Seats::HUMANS), None).unwrap();
        carry(&phone, &desk);
        desk.import(Export::read(&before).unwrap()).unwrap();
        assert_eq!(games(&desk), expected);
        for entry in desk.history().entries {
            assert_eq!(desk.find(entry.tag().unwrap()), Some(entry), "each has a tag of its own");
        }
    }
    carry(&desk, &phone);
    carry(&phone, &desk);
    assert_eq!([games(&phone), games(&desk)], [["1212", "1313131"]; 2]);
}

#[test]
fn an_export_with_one_bad_game_is_refused_whole() {
    let (_folder, store) = scratch();
    keep(&store, &saved("44", Seats::HUMANS));
    let text = store.export().unwrap().0.replace("[4,4]", "[4,9]");
    assert!(matches!(Export::read(&text), Err(FormatError::Damaged(_))));
    assert!(Export::read(SAVE_1).unwrap_err().to_string().contains("missing field `games`"));
}
