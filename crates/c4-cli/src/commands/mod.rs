//! The command line. Each command is a module with an `Args` that can `run`.

mod analyze;
mod best;
mod explore;
mod history;
mod lesson;
mod openings;
mod perft;
mod play;
mod profile;
mod progress;
mod puzzle;
mod review;
mod series;
mod serve;
mod show;
mod solve;
mod support;
mod training;
mod ugi;

use std::io;

use anyhow::Result;
use c4_core::Game;
use c4_play::SavedGame;
use c4_play::flags::{NotationFlags, PositionFlags};
use clap::{Parser, Subcommand};

use crate::input::{self, Options};

const EXAMPLES: &str = "\
Examples:
  c4                          Play against the computer
  c4 --yellow human           Two players
  c4 lesson                   Learn the game
  c4 puzzle                   Solve puzzles
  c4 progress                 See how you are getting on, and what to do next
  c4 show 4453                Draw the board after four moves
  c4 analyze 4453             Say what each column leads to
  c4 solve --file games.txt   Score a position a line

Exit status: 0 done, 1 bad input or a failure, 2 wrong usage.";

/// Connect Four and Connect N: play, solve, analyse and serve
#[derive(Parser)]
#[command(name = "c4", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    History(history::Args),
    Show(show::Args),
    Best(best::Args),
    Analyze(analyze::Args),
    Review(review::Args),
    Puzzle(puzzle::Args),
    Explore(explore::Args),
    Lesson(lesson::Args),
    Openings(openings::Args),
    Train(training::Train),
    Finish(training::Finish),
    Progress(progress::Args),
    Profile(profile::Args),
    Solve(solve::Args),
    Match(Box<series::Args>),
    Ugi(ugi::Args),
    Perft(perft::Args),
    Completions(support::Completions),
    Man(support::Man),
    Serve(serve::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<()> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => args.run(),
            Command::History(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Best(args) => args.run(),
            Command::Analyze(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Puzzle(args) => args.run(),
            Command::Explore(args) => args.run(),
            Command::Lesson(args) => args.run(),
            Command::Openings(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::Finish(args) => args.run(),
            Command::Progress(args) => args.run(),
            Command::Profile(args) => args.run(),
            Command::Match(args) => args.run(),
            Command::Ugi(args) => args.run(),
            Command::Perft(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
            Command::Serve(args) => args.run(),
        }
    }
}

/// The next line of standard input in lower case, or nothing at its end.
fn answer() -> io::Result<String> {
    Ok(io::stdin().lines().next().transpose()?.unwrap_or_default().trim().to_lowercase())
}

/// The game that a command was given.
fn given_save(position: &PositionFlags) -> Result<SavedGame> {
    let options = Options::from(&position.notation);
    let saved = match &position.file {
        Some(path) => input::read(path, &options),
        None => input::parse(position.moves.as_deref().unwrap_or_default(), &options),
    };
    blame_flags(saved, &position.notation)
}

/// Impossible rules are the flags' fault, unless the text was `read` with a size of its own.
fn blame_flags<T>(read: Result<T>, notation: &NotationFlags) -> Result<T> {
    read.or_else(|error| notation.rules.rules().map_err(Into::into).and(Err(error)))
}

/// The game that a command was given, if that is about the board and not the players.
fn given_game(position: &PositionFlags) -> Result<Game> {
    Ok(given_save(position)?.game)
}
