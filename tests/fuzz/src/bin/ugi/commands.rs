//! Any commands get printable answers, and only searches that can be made. None of those is run.
#![allow(dead_code)]

#[path = "../../../../../crates/c4-cli/src/commands/ugi/board.rs"]
mod board;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/dialogue.rs"]
mod dialogue;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/engine.rs"]
mod engine;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/go.rs"]
mod go;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/info.rs"]
mod info;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/options.rs"]
mod options;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/search.rs"]
mod search;
#[path = "../../../../../crates/c4-cli/src/commands/ugi/worker.rs"]
mod worker;

use std::io::Cursor;
use std::sync::mpsc;

use c4_ai::Level;
use c4_core::Game;
use c4_core::notation::Reader;
use c4_fuzz::assert_printable;
use c4_play::flags::RulesFlags;

use self::dialogue::Dialogue;
use self::options::Options;
use self::worker::Job;
use crate::search::SolverFlags;
use crate::ugi::position_command;

pub(crate) fn check(commands: &[u8]) {
    let solver = SolverFlags { threads: None, hash: 1 };
    let options = Options { level: Level::Easy, seed: None, solver, rules: RulesFlags::default() };
    // Nothing takes the jobs until the end, and no command asks for more than three for each byte.
    let (jobs, asked) = mpsc::sync_channel(3 * commands.len());
    Dialogue::new(options, jobs).follow(Cursor::new(commands.to_vec())).unwrap();
    for job in asked {
        match job {
            Job::Say(line) => assert_printable(line),
            Job::Prepare(_) | Job::Forget => {}
            Job::Search(search) => {
                let position = search.position;
                assert!(!position.legal_columns().is_empty(), "{position}");
                search.go.time(&position);

                let reader = Reader::new().with_rules(position.rules());
                let game = Game::from_start(position);
                assert_eq!(reader.read(&position_command(&game)), Ok(game));
            }
        }
    }
}
