//! A progress bar on standard error, shown only on a terminal and only for long work.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const WIDTH: usize = 24;

/// Counts pieces of work. The bar is erased when this is dropped.
pub(crate) struct Progress {
    state: Arc<Mutex<State>>,
    /// Dropping this ends the thread that draws.
    _alive: Sender<()>,
}

struct State {
    noun: &'static str,
    done: usize,
    total: Option<usize>,
    started: Instant,
    /// How many characters of the bar are on the screen.
    drawn: usize,
    paused: bool,
}

impl Progress {
    /// A count of `noun` ("games"), out of `total` if that is known.
    pub(crate) fn new(noun: &'static str, total: Option<usize>) -> Self {
        let state =
            State { noun, done: 0, total, started: Instant::now(), drawn: 0, paused: false };
        let (state, (alive, dropped)) = (Arc::new(Mutex::new(state)), mpsc::channel());
        if io::stderr().is_terminal() {
            let state = Arc::clone(&state);
            thread::spawn(move || {
                while dropped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    lock(&state).draw();
                }
            });
        }
        Self { state, _alive: alive }
    }

    /// Sets how many pieces are done.
    pub(crate) fn set(&self, done: usize) {
        lock(&self.state).done = done;
    }

    /// Runs `action`, which prints or waits for the user, with the bar off the screen.
    pub(crate) fn suspend<T>(&self, action: impl FnOnce() -> T) -> T {
        lock(&self.state).pause();
        let result = action();
        lock(&self.state).paused = false;
        result
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        lock(&self.state).pause();
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn draw(&mut self) {
        let elapsed = self.started.elapsed();
        if !self.paused && elapsed >= DELAY {
            self.show(&self.line(elapsed));
        }
    }

    fn pause(&mut self) {
        self.paused = true;
        if self.drawn > 0 {
            self.show("");
        }
    }

    /// Writes over the last line with spaces, which every terminal understands.
    fn show(&mut self, line: &str) {
        let _ = io::stderr().write_all(format!("\r{line:0$}\r", self.drawn).as_bytes());
        self.drawn = line.len();
    }

    fn line(&self, elapsed: Duration) -> String {
        let Self { noun, done, .. } = self;
        let (filled, count) = match self.total {
            Some(total) if total > 1 => (0..WIDTH * done / total, format!("{done}/{total}")),
            // With no total to measure against, a block sweeps along to show life.
            _ => {
                let step = (elapsed.as_millis() / TICK.as_millis()) as usize % (2 * (WIDTH - 3));
                let start = step.min(2 * (WIDTH - 3) - step);
                (start..start + 3, done.to_string())
            }
        };
        let bar: String =
            (0..WIDTH).map(|at| if filled.contains(&at) { '#' } else { '-' }).collect();
        let seconds = elapsed.as_secs();
        format!("[{bar}] {count} {noun}, {}:{:02}", seconds / 60, seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_fills_with_the_share_done() {
        let progress = Progress::new("games", Some(8));
        progress.set(2);
        let line = lock(&progress.state).line(Duration::from_secs(65));
        assert_eq!(line, "[######------------------] 2/8 games, 1:05");
    }
}
