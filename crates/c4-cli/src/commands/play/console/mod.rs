//! Where a game's lines come from, and where its text goes.

mod completion;
mod editor;
mod stream;
mod takeover;

use std::env;
use std::io::{self, IsTerminal};

use c4_play::Driver;
use c4_play::text::LineError;
use crossterm::cursor;

use self::editor::Editor;
use self::stream::Stream;
use super::scene::Scene;
use super::screen::Screen;
use crate::output::Label;
use crate::render::Style;

/// A line, or `None` for the end of the input.
pub(super) type LineOrEnd = Option<Result<String, LineError>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A script gives the lines.
    Piped,
    /// A person types them, after the prompt on its line. The terminal is left as it is.
    Typed,
    /// They are typed in a line editor, above which the text scrolls.
    Scrolling,
    /// They are typed in a line editor, under a screen that is redrawn.
    InPlace,
}

/// What kind of text is written, which decides how it is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passage {
    /// A short sentence, or a picture. A pipe gets it as it is.
    Line,
    /// Prose. A pipe gets it wrapped, and a screen reader unbroken.
    Paragraph,
    /// Part of a table or a report, which may take more than a screen.
    List,
    /// For standard error.
    Complaint(Label),
}

pub(super) trait Console {
    fn form(&self) -> Form;

    /// The next line, if it has arrived. It stays the next until it is taken.
    fn peek(&mut self) -> Option<&LineOrEnd>;

    /// Takes the next line, which `answers` the prompt unless it is passed over.
    fn take(&mut self, answers: bool);

    fn write(&mut self, passage: Passage, text: &str) -> io::Result<()>;

    /// Says what can be typed, now that no work is in hand. An editor always shows that.
    fn prompt(&mut self, _: Scene) -> io::Result<()> {
        Ok(())
    }

    /// Blocks until a line has arrived or `driver` has news.
    fn wait(&mut self, driver: &mut Driver, scene: Scene) -> io::Result<()>;

    /// Leaves the terminal ready for the shell.
    fn close(&mut self, scene: Scene) -> io::Result<()>;
}

/// The best console that standard input and output can be.
pub(super) fn open(driver: &Driver, style: Style, scroll: bool) -> io::Result<Box<dyn Console>> {
    let is_terminal =
        io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    if !is_terminal
        || style == Style::Plain
        || env::var_os("TERM").is_some_and(|name| name == "dumb")
    {
        return Ok(Box::new(Stream::open(driver, style, String::new())));
    }
    // The editor has to ask where the cursor is. A script that poses as a terminal never says.
    if cursor::position().is_err() {
        return Ok(Box::new(Stream::open(driver, style, editor::typed_so_far()?)));
    }
    Ok(Box::new(Editor::new(driver, style, (!scroll).then(Screen::default))))
}
