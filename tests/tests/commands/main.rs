//! The commands that take positions, run as a script would run them.

mod commands;
mod cutegames;
mod example_bot;
mod files;
mod lists;
mod matches;
#[cfg(unix)]
mod referee;
mod reference;
mod reviews;
mod show;
mod solve;
mod ugi;

use std::fmt::Write;

/// Each command, with what it printed.
fn transcript(commands: &[&[&str]]) -> String {
    commands.iter().fold(String::new(), |mut text, args| {
        writeln!(text, "$ c4 {}\n{}", args.join(" "), c4_tests::c4(args)).unwrap();
        text
    })
}
