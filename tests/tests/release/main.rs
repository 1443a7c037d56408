//! What each release gave to programs, stored and sent, held against today's code.
//!
//! `tests/releases/README.md` says what is promised, and how a release is recorded.

#![cfg(unix)]

mod api;
mod api_tests;
mod compare;
mod runner;
mod script;
mod socket;

use std::fs;
use std::path::PathBuf;

use runner::Runner;

/// The folder of each release.
fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(c4_tests::root().join("tests/releases")).unwrap();
    let folders = entries.map(|entry| entry.unwrap().path());
    folders.filter(|folder| folder.is_dir() && !folder.ends_with("scripts")).collect()
}

/// The text of the file called `name`, with its folder, in each release that has one.
fn recordings(name: &str) -> Vec<(PathBuf, String)> {
    let mut recordings = Vec::new();
    for release in releases().into_iter().filter(|release| release.join(name).exists()) {
        let text = fs::read_to_string(release.join(name)).unwrap();
        recordings.push((release, text));
    }
    // A new script has no recording until the next release.
    let is_script = c4_tests::root().join("tests/releases/scripts").join(name).exists();
    assert!(is_script || !recordings.is_empty(), "no release has recorded {name}");
    recordings
}

/// Runs each recorded case again, and reports the first step of it that breaks a promise.
fn replay(name: &str) {
    let mut breaks = Vec::new();
    for (release, text) in recordings(name) {
        let cases = script::parse(&text);
        assert!(!cases.is_empty(), "{name} has no case");
        let known_types = compare::message_types(&cases);
        for case in &cases {
            let mut runner = Runner::new(&release, Some(&known_types));
            breaks.extend(case.steps.iter().find_map(|step| {
                let fault = compare::outputs(&step.output, &runner.run(step)).err()?;
                let file = release.join(name);
                Some(format!("{}:{}: {}\n{step}{fault}", file.display(), step.line, case.title))
            }));
        }
    }
    assert!(breaks.is_empty(), "a release's promise is broken:\n\n{}", breaks.join("\n\n"));
}

#[test]
fn commands_answer_as_released() {
    replay("commands.txt");
}

#[test]
fn positions_are_read_and_written_as_released() {
    replay("formats.txt");
}

#[test]
fn piped_games_go_as_released() {
    replay("games.txt");
}

#[test]
fn seeds_give_the_released_games() {
    replay("seeds.txt");
}

#[test]
fn engines_are_spoken_to_as_released() {
    replay("engines.txt");
}

#[test]
fn studies_puzzles_and_lessons_go_as_released() {
    replay("study.txt");
}

#[test]
fn a_released_data_folder_opens_whole() {
    replay("stored.txt");
}

#[test]
fn the_server_answers_as_released() {
    replay("server.txt");
}

#[test]
fn the_client_speaks_as_released() {
    replay("client.txt");
}

#[test]
fn the_window_takes_the_released_flags() {
    replay("window.txt");
}

#[test]
fn the_libraries_keep_their_released_api() {
    for library in api::LIBRARIES {
        let today = api::facts(&c4_tests::root().join("crates").join(library).join("src"));
        for (release, text) in recordings(&format!("api/{library}.txt")) {
            let lost: Vec<_> = text.lines().filter(|fact| !today.contains(*fact)).collect();
            let release = release.display();
            assert!(lost.is_empty(), "no longer true of {library} ({release}):\n{lost:#?}");
        }
    }
}
