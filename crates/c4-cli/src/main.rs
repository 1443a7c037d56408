//! `c4`: Connect Four and Connect N in the terminal.

mod batch;
mod coaching;
mod commands;
mod input;
mod jobs;
mod json;
mod output;
mod progress;
mod qr;
mod render;
mod search;
mod table_writer;
mod timed_out;
mod ugi;
mod wrap;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;

fn main() -> ExitCode {
    output::exit_code(Cli::parse().run())
}
