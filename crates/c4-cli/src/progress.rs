//! A progress bar on standard error, shown only on a terminal and only for long work.

use std::fmt::Write;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Says how the piece in hand stands, each time that the bar is drawn.
type Describe = Box<dyn Fn() -> String + Send>;

/// Counts pieces of work. The bar is erased when this is dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    describe: Arc<Mutex<Option<Describe>>>,
    cancel: Sender<()>,
    /// Shows the bar after the delay, unless it is cancelled.
    timer: Option<JoinHandle<()>>,
}

impl Progress {
    /// A count of `noun` ("games"), out of `total` if that is known.
    pub(crate) fn new(noun: &'static str, total: Option<usize>) -> Self {
        let total = total.filter(|&total| total > 1).map(|total| total as u64);
        let template = match total {
            Some(_) => "[{bar:24}] {pos}/{len} {prefix}, {elapsed_precise}{piece}",
            None => "{spinner} {pos} {prefix}, {elapsed_precise}{piece}",
        };
        let describe = Arc::new(Mutex::new(None::<Describe>));
        let shared = Arc::clone(&describe);
        let piece = move |_: &ProgressState, out: &mut dyn Write| {
            if let Some(describe) = &*shared.lock().unwrap_or_else(PoisonError::into_inner) {
                let _ = write!(out, "\n{}", describe());
            }
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let style = style.with_key("piece", piece);
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("#-").tick_chars(r"|/-\ "))
            .with_prefix(noun);

        let (cancel, cancelled) = mpsc::channel();
        let hidden = bar.clone();
        let timer = thread::spawn(move || {
            if cancelled.recv_timeout(DELAY).is_err() {
                hidden.set_draw_target(ProgressDrawTarget::stderr());
                hidden.enable_steady_tick(TICK);
            }
        });
        Self { bar, describe, cancel, timer: Some(timer) }
    }

    /// Sets how many pieces are done.
    pub(crate) fn set(&self, done: usize) {
        self.bar.set_position(done as u64);
    }

    /// Adds a line under the bar, which `describe` writes afresh for each drawing.
    pub(crate) fn describe(&self, describe: impl Fn() -> String + Send + 'static) {
        *self.describe.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(describe));
    }

    /// Runs `action`, which prints or waits for the user, with the bar off the screen.
    pub(crate) fn suspend<T>(&self, action: impl FnOnce() -> T) -> T {
        self.bar.suspend(action)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        // The timer may have ended already. Once it has, nothing can bring the bar back.
        let _ = self.cancel.send(());
        let _ = self.timer.take().map(JoinHandle::join);
        self.bar.finish_and_clear();
    }
}
