//! Whatever a bot writes, the referee gets a legal move from it or calls a forfeit.
#![allow(dead_code)]

#[path = "../../../../../crates/c4-cli/src/commands/series/clock.rs"]
mod clock;
#[path = "../../../../../crates/c4-cli/src/commands/series/engine.rs"]
mod engine;
#[path = "../../../../../crates/c4-cli/src/commands/series/entrant.rs"]
mod entrant;
#[path = "../../../../../crates/c4-cli/src/commands/series/forfeit.rs"]
mod forfeit;
#[path = "../../../../../crates/c4-cli/src/commands/series/process.rs"]
mod process;

use std::time::Duration;

use c4_core::{Color, Game, Rules};
use c4_fuzz::assert_printable;

use self::clock::Time;
use self::engine::{Engine, Timing};
use self::entrant::Entrant;
use self::forfeit::Offence;

pub(crate) fn check(output: &[u8]) {
    group::OUTPUT.set(output.to_vec());
    let Ok(Entrant::Engine(command)) = "ugi:bot".parse() else { unreachable!() };
    let patience = Duration::from_secs(60);
    let timing = Timing { grace: patience, startup: patience };
    let mut bot = Engine::start(command, timing, None).unwrap();

    let mut game = Game::new(Rules::new(4, 3, 3).unwrap());
    if bot.introduce(game.rules(), true).is_err() {
        return;
    }
    let forfeit = bot.new_game().err().unwrap_or_else(|| {
        loop {
            match bot.choose(&game, Color::ALL[game.moves().len() % 2], Time::PerMove(None)) {
                Ok((column, _)) => game.play(column).unwrap(),
                Err(forfeit) => break forfeit,
            };
        }
    });
    assert!(!matches!(forfeit.offence, Offence::Silence { .. }), "the end of the output is missed");
    bot.name.iter().for_each(|name| assert_printable(name.as_str()));
}

/// Stands in for the program's module of this name, and starts no process.
mod group {
    use std::cell::Cell;
    use std::io::{self, Cursor, Empty, Sink};
    use std::process::{Command, ExitStatus};
    use std::time::Duration;

    thread_local! {
        /// All that the next bot writes.
        pub(super) static OUTPUT: Cell<Vec<u8>> = Cell::default();
    }

    pub(super) struct Group;

    type Pipes = (Sink, Cursor<Vec<u8>>, Empty);

    impl Group {
        pub(super) fn spawn(_: Command) -> io::Result<(Self, Pipes)> {
            Ok((Self, (io::sink(), Cursor::new(OUTPUT.take()), io::empty())))
        }

        pub(super) fn wait_for(&mut self, _: Duration) -> Option<ExitStatus> {
            None
        }
    }

    /// The referee drops a group to kill it.
    impl Drop for Group {
        fn drop(&mut self) {}
    }
}
