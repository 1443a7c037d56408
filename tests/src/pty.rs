//! A program on a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::{fmt, mem, thread};

use pty_process::Size;
use pty_process::blocking as pty;
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::PATIENCE;

/// A program that has a terminal to itself. Dropping it kills the program.
pub struct Pty {
    child: Child,
    keyboard: Arc<pty::Pty>,
    emulator: Arc<(Mutex<Emulator>, Condvar)>,
}

struct Emulator {
    parser: vt100::Parser<Replies>,
    /// Whether the program has closed the terminal, and all that it wrote has been read.
    is_closed: bool,
}

/// What the terminal has to send back: where the cursor is, whenever it is asked.
#[derive(Default)]
struct Replies(String);

impl vt100::Callbacks for Replies {
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        _: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        last: char,
    ) {
        if let ([[6]], 'n') = (parameters, last) {
            let (row, col) = screen.cursor_position();
            self.0 += &format!("\x1b[{};{}R", row + 1, col + 1);
        }
    }
}

impl Pty {
    /// Starts `command` on a terminal of this size.
    pub fn start(command: &mut Command, cols: u16, rows: u16) -> Self {
        Self::open(command, cols, rows, true)
    }

    /// The same, but the terminal never says where its cursor is, like a script that poses as one.
    pub fn start_mute(command: &mut Command, cols: u16, rows: u16) -> Self {
        Self::open(command, cols, rows, false)
    }

    fn open(command: &mut Command, cols: u16, rows: u16, replies: bool) -> Self {
        if !command.get_envs().any(|(name, _)| name == "TERM") {
            command.env("TERM", "xterm-256color");
        }
        let (keyboard, terminal) = pty::open().expect("there is a pseudo-terminal");
        keyboard.resize(Size::new(rows, cols)).expect("it takes a size");
        let command = pty::Command::from(mem::replace(command, Command::new("")));
        let child = command.spawn(terminal).expect("the program starts");

        let parser =
            vt100::Parser::new_with_callbacks(length(rows), length(cols), 0, Replies::default());
        let emulator =
            Arc::new((Mutex::new(Emulator { parser, is_closed: false }), Condvar::new()));
        let keyboard = Arc::new(keyboard);
        let (line, shared) = (Arc::clone(&keyboard), Arc::clone(&emulator));
        thread::spawn(move || {
            let ((emulator, changed), mut bytes) = (&*shared, vec![0; 1 << 16]);
            while let Ok(count @ 1..) = (&*line).read(&mut bytes) {
                let parser = &mut emulator.lock().expect("no test has panicked").parser;
                parser.process(&bytes[..count]);
                let reply = mem::take(&mut parser.callbacks_mut().0);
                if replies {
                    let _ = (&*line).write_all(reply.as_bytes());
                }
                changed.notify_all();
            }
            emulator.lock().expect("no test has panicked").is_closed = true;
            changed.notify_all();
        });
        Self { child, keyboard, emulator }
    }

    /// Presses `keys`, in which Enter is `\r`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.keyboard).write_all(keys.as_bytes()).expect("the terminal is open");
        self
    }

    /// Waits until the screen contains `text`, and gives the screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        self.expect_that(text, |screen| screen.contains(text))
    }

    /// Waits until the screen, whose every row ends in a line break, `is_right`, and gives it.
    #[track_caller]
    pub fn expect_that(&mut self, what: &str, is_right: impl Fn(&str) -> bool) -> String {
        let screen = self.wait(|emulator| is_right(&emulator.text())).text();
        assert!(is_right(&screen), "expected {what:?} on this screen:\n{screen}");
        screen
    }

    /// Changes the terminal's size, as dragging its corner does.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.wait(|_| true).parser.screen_mut().set_size(length(rows), length(cols));
        self.keyboard.resize(Size::new(rows, cols)).expect("it takes a size");
    }

    /// Sends the program `SIGTERM`.
    pub fn terminate(&mut self) {
        kill_process(Pid::from_child(&self.child), Signal::TERM).expect("the program is running");
    }

    /// Waits for the program's end.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let is_closed = self.wait(|_| false).is_closed;
        assert!(is_closed, "the program goes on:\n{self:?}");
        self.child.wait().expect("the program ends")
    }

    /// Whether the terminal is as a shell needs it: on its first screen, with a cursor, echoing
    /// whole lines, and making a signal of Ctrl+C.
    pub fn is_restored(&self) -> bool {
        let modes = tcgetattr(&*self.keyboard).expect("it is a terminal").local_modes;
        let emulator = self.wait(|_| true);
        let screen = emulator.parser.screen();
        modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    }

    /// The emulator, once it `is_ready`, or the program has ended, or patience has.
    fn wait(&self, is_ready: impl Fn(&Emulator) -> bool) -> MutexGuard<'_, Emulator> {
        let (emulator, changed) = &*self.emulator;
        let emulator = emulator.lock().expect("the emulator has not panicked");
        let goes_on = |emulator: &mut Emulator| !emulator.is_closed && !is_ready(emulator);
        changed.wait_timeout_while(emulator, PATIENCE, goes_on).expect("it has not panicked").0
    }
}

fn length(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).expect("a terminal has a size")
}

impl Emulator {
    /// The rows down to the last that is not empty.
    fn text(&self) -> String {
        let screen = self.parser.screen();
        let rows =
            screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n");
        rows.collect::<String>().trim_end().to_owned() + "\n"
    }
}

impl fmt::Debug for Pty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wait(|_| true).text())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
