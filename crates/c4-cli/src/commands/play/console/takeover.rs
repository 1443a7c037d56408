//! Taking the terminal over, and giving it back however the program ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, process, thread};

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

/// Whether the terminal shows its second screen, behind which the shell's is kept.
static IS_ON_SECOND_SCREEN: AtomicBool = AtomicBool::new(false);

/// While this lives, keys are not echoed. A panic on its thread gives the terminal back before the
/// message is printed, and so does a signal that ends the program.
pub(super) struct Takeover {
    whole_screen: bool,
}

impl Takeover {
    pub(super) fn begin(whole_screen: bool) -> io::Result<Self> {
        let (owner, report) = (thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |info| {
            // The game survives a panic of the engine.
            if thread::current().id() == owner {
                give_back();
            }
            report(info);
        }));
        #[cfg(unix)]
        give_back_at_signals()?;
        let takeover = Self { whole_screen };
        takeover.hold()?;
        Ok(takeover)
    }

    /// Takes whatever has been given back meanwhile.
    pub(super) fn hold(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        if self.whole_screen && !IS_ON_SECOND_SCREEN.swap(true, Ordering::Relaxed) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        Ok(())
    }

    /// Does what Ctrl+Z does on a terminal that has not been taken over.
    #[cfg(unix)]
    pub(super) fn suspend(&self) -> io::Result<()> {
        give_back();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.hold()
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

/// Ends the program as Ctrl+C does, so that a shell stops the script that ran it.
pub(super) fn interrupt() -> ! {
    end_by(SIGINT)
}

fn end_by(signal: i32) -> ! {
    give_back();
    let _ = emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// A terminal that cannot be written to has gone, so errors are of no interest.
fn give_back() {
    if IS_ON_SECOND_SCREEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
    }
    let _ = execute!(io::stdout(), cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn give_back_at_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().next().map(|signal| end_by(signal)));
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::process::Command;

    use c4_tests::Pty;

    use super::*;

    /// No input makes `c4` panic, so this test runs itself on a terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_its_message_stays() {
        if env::var_os("C4_TEST_PANIC").is_some() {
            let _takeover = Takeover::begin(true).unwrap();
            panic!("on purpose");
        }
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]).env("C4_TEST_PANIC", "1");
        let mut terminal = Pty::start(command.env("RUST_BACKTRACE", "0"), 120, 50);
        assert_eq!(terminal.finish().code(), Some(101));
        assert!(terminal.is_restored());
        terminal.expect("\non purpose\n");
    }
}
