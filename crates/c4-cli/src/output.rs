//! Messages on standard error, and the exit status.
//!
//! Commands write results with `writeln!(io::stdout(), …)?`, never `println!`, which panics when
//! the reader of a pipe has gone.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use c4_core::RulesError;
use c4_play::LaunchError;
use c4_play::input::InputError;
use c4_play::text::printable;
use serde::Serialize;

use crate::render::Style;

/// The status for wrong usage, which is also clap's.
const USAGE: u8 = 2;

/// A failure whose details have been printed already.
#[derive(Debug, thiserror::Error)]
#[error("there were errors")]
pub(crate) struct Reported;

/// Flags that make no sense together, in a way that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Misuse(pub(crate) &'static str);

/// What stands before a message on standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Error,
    Warning,
    Note,
}

impl Label {
    /// `message` after this label, and safe for a terminal.
    pub(crate) fn attach(self, message: impl Display, style: Style) -> String {
        let (label, color) = match self {
            Self::Error => ("error:", AnsiColor::Red),
            Self::Warning => ("warning:", AnsiColor::Yellow),
            Self::Note => ("note:", AnsiColor::Cyan),
        };
        let label = style.paint(color.on_default().bold(), label);
        format!("{label} {}", printable(&message.to_string()))
    }

    /// Prints `message` on standard error, in colour if that takes it.
    pub(crate) fn report(self, message: impl Display) {
        // If standard error is closed, there is nowhere left to say so.
        let _ = writeln!(anstream::stderr(), "{}", self.attach(message, Style::Color));
    }
}

/// Prints `error: …` on standard error.
pub(crate) fn error(message: impl Display) {
    Label::Error.report(message);
}

/// Prints `warning: …` on standard error.
pub(crate) fn warning(message: impl Display) {
    Label::Warning.report(message);
}

/// Prints `note: …` on standard error.
pub(crate) fn note(message: impl Display) {
    Label::Note.report(message);
}

/// Prints a line of another program's on standard error, under the message that it belongs to.
pub(crate) fn quote(line: &str) {
    let _ = writeln!(io::stderr(), "  | {}", printable(line));
}

/// Prints `value` as one line of JSON.
pub(crate) fn json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

/// Prints a command's error, if it has one, and gives the status to exit with.
pub(crate) fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    let Err(failure) = result else { return ExitCode::SUCCESS };
    let io_error = failure.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !failure.is::<Reported>() {
        error(format_args!("{failure:#}"));
    }
    let is_usage = failure.is::<Misuse>()
        || failure.is::<RulesError>()
        || matches!(failure.downcast_ref(), Some(LaunchError::TwoSeats))
        || matches!(failure.downcast_ref(), Some(InputError::Rules(_)));
    if is_usage { ExitCode::from(USAGE) } else { ExitCode::FAILURE }
}
