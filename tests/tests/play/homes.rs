//! What users stored with an earlier release opens whole.
//!
//! Each folder of `tests/homes` is a data folder that the release of its name wrote. It never changes.

use std::fs;
use std::path::{Path, PathBuf};

use c4_tests::Sandbox;
use serde_json::Value;

use crate::saves::games;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            fs::copy(&path, &copy).unwrap();
        }
    }
}

fn home_of(release: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    copy_folder(&c4_tests::root().join("tests/homes").join(release), &sandbox.home());
    sandbox
}

fn read(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Asserts that `now` has each field of `stored`, but those that are `changed`.
#[track_caller]
fn assert_keeps(stored: &Value, now: &Value, changed: &[&str]) {
    for (field, value) in stored.as_object().unwrap() {
        if !changed.contains(&field.as_str()) {
            assert_eq!(&now[field], value, "{field} of {stored}");
        }
    }
}

#[test]
fn every_game_is_listed_as_it_was_stored() {
    for (release, count) in [("1.0", 9), ("1.1", 10)] {
        let sandbox = home_of(release);
        let games = games(&sandbox);
        assert_eq!(games.len(), count);
        for game in games {
            let stored = read(game["file"].as_str().unwrap());
            assert_keeps(&stored, &game, &["version", "online", "study"]);
        }
    }
}

#[test]
fn the_last_game_goes_on() {
    for release in ["1.0", "1.1"] {
        let sandbox = home_of(release);
        let stored = read(games(&sandbox)[0]["file"].as_str().unwrap());
        sandbox.run(&["--resume"], "save game.json\n").success();
        assert_keeps(&stored, &read(sandbox.path("game.json")), &["saved", "counts"]);
    }
}

#[cfg(unix)]
#[test]
fn the_settings_are_kept_when_one_is_changed() {
    for release in ["1.0", "1.1"] {
        let sandbox = home_of(release);
        let file = sandbox.home().join("settings.json");
        let stored = read(&file);
        let mut terminal = c4_tests::Pty::start(&mut sandbox.c4(&["--cols", "8"]), 80, 24);
        terminal.expect("turn");
        assert!(terminal.press("quit\r").finish().success());
        assert_eq!(read(&file)["rules"]["cols"], 8);
        assert_keeps(&stored, &read(&file), &["rules"]);
    }
}

#[test]
fn a_study_opens_with_its_variations() {
    let sandbox = home_of("1.1");
    let stored = read(&files_in(&sandbox.home().join("studies"))[0]);
    sandbox.run(&["explore", "--resume"], "save study.json\n").success();
    assert_keeps(&stored, &read(sandbox.path("study.json")), &["saved"]);
}

#[test]
fn the_progress_is_kept_when_it_is_added_to() {
    let sandbox = home_of("1.1");
    let file = sandbox.home().join("progress.json");
    let stored = read(&file);
    sandbox.run(&["puzzle", "--theme", "block", "--seed", "1"], "hint\n").success();
    let now = read(&file);
    assert_eq!(now["themes"]["block"]["tried"], 2);
    assert!(now["rating"]["points"].is_u64() && now["points"].is_null(), "{now}");
    assert_keeps(&stored, &now, &["points", "themes"]);
}

#[test]
fn all_that_was_stored_is_the_first_profile_once_there_is_a_second() {
    let sandbox = home_of("1.1");
    let stored = |profile: &[&str]| {
        [&["history", "--all", "--json"][..], &["progress", "--json"], &["puzzle", "--list"]]
            .map(|command| sandbox.run(&[command, profile].concat(), "").success())
    };
    // The first look assesses the games, which the later ones then find done.
    stored(&[]);
    let (before, first) = (stored(&[]), sandbox.run(&["profile"], "").success());
    sandbox.run(&["profile", "Ben", "--add"], "").success();
    assert_eq!(sandbox.run(&["history"], "").success(), "No games yet.\n");
    assert_eq!(stored(&["--profile", first.trim_end().trim_end_matches(" (in use)")]), before);
}
