//! Lines from standard input and text to standard output, with no control of the terminal.

use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use c4_play::Driver;
use c4_play::text::Lines;

use super::{Console, Form, LineOrEnd, Passage};
use crate::commands::play::prompt::prompt;
use crate::commands::play::scene::Scene;
use crate::render::Style;
use crate::wrap;

/// Reads on its own thread, and only a little ahead, so that endless input takes no memory.
pub(super) struct Stream {
    style: Style,
    is_typed: bool,
    lines: Receiver<LineOrEnd>,
    next: Option<LineOrEnd>,
    /// The last prompt, while nothing has come after it.
    prompt: Option<String>,
}

impl Stream {
    /// `early` is the part of the input that has been read already.
    pub(super) fn open(driver: &Driver, style: Style, early: String) -> Self {
        let ((sender, lines), wake) = (mpsc::sync_channel(1), driver.waker());
        thread::spawn(move || {
            for line in Lines::new(Cursor::new(early).chain(io::stdin())).map(Some).chain([None]) {
                if sender.send(line).is_err() {
                    break;
                }
                wake();
            }
        });
        Self { style, is_typed: io::stdin().is_terminal(), lines, next: None, prompt: None }
    }

    /// Ends the line of a prompt that has not been answered.
    fn interrupt(&mut self) -> io::Result<()> {
        if self.prompt.take().is_some() && self.is_typed { writeln!(io::stdout()) } else { Ok(()) }
    }
}

impl Console for Stream {
    fn form(&self) -> Form {
        if self.is_typed { Form::Typed } else { Form::Piped }
    }

    fn peek(&mut self) -> Option<&LineOrEnd> {
        if self.next.is_none() {
            self.next = self.lines.try_recv().ok();
        }
        self.next.as_ref()
    }

    fn take(&mut self, answers: bool) {
        self.next = None;
        // On a terminal, the answer has ended the prompt's line.
        if answers {
            self.prompt = None;
        }
    }

    fn write(&mut self, passage: Passage, text: &str) -> io::Result<()> {
        self.interrupt()?;
        match passage {
            Passage::Complaint(label) => label.report(text),
            Passage::Paragraph if self.style != Style::Plain => {
                writeln!(anstream::stdout(), "{}", wrap::paragraph(text, ""))?;
            }
            _ => writeln!(anstream::stdout(), "{text}")?,
        }
        Ok(())
    }

    fn prompt(&mut self, scene: Scene) -> io::Result<()> {
        // A line typed ahead has had its echo, so nothing would end the line of its prompt.
        let is_typed_ahead = self.is_typed && self.peek().is_some();
        let text = prompt(scene);
        if !is_typed_ahead && self.prompt.as_ref() != Some(&text) {
            self.interrupt()?;
            let mut out = anstream::stdout();
            write!(out, "{text}{}", if self.is_typed { ": " } else { ".\n" })?;
            out.flush()?;
            self.prompt = Some(text);
        }
        Ok(())
    }

    fn wait(&mut self, driver: &mut Driver, _: Scene) -> io::Result<()> {
        driver.wait();
        Ok(())
    }

    fn close(&mut self, _: Scene) -> io::Result<()> {
        self.interrupt()
    }
}
