//! The pace at which a refutation is played out.

use crate::session::{ExerciseInput, Input, ModeView, ReviewInput, Stage, View};

/// Seconds from one move to the next: in a short refutation, and in a long one.
const SLOW: f64 = 0.9;
const QUICK: f64 = 0.5;
/// The most moves in a short one.
const SHORT: usize = 8;

/// While a refutation is played out: the input that shows its next move, and when that is due.
#[derive(Debug, Default)]
pub struct Playback(Option<(Input, f64)>);

impl Playback {
    /// Follows `view`, `now` being in seconds. Gives the input that shows the next move, once the
    /// last has had its time.
    pub fn advance(&mut self, view: &View, now: f64) -> Option<Input> {
        let before = self.0.take();
        let (next, length) = next_move(view)?;
        let pace = if length <= SHORT { SLOW } else { QUICK };
        let waiting = before.filter(|&(input, _)| input == next).unwrap_or((next, now + pace));
        self.0 = Some(waiting);
        (now >= waiting.1).then_some(next)
    }

    /// When that will be.
    pub fn due(&self) -> Option<f64> {
        self.0.map(|(_, due)| due)
    }
}

/// The input that shows one more move, and how many there are.
fn next_move(view: &View) -> Option<(Input, usize)> {
    let (shown, length, input) = match &view.mode {
        ModeView::Review(open) if let Stage::PlayingOut(shown) = open.stage => {
            (shown, open.refutation().len(), ReviewInput::PlayOut(shown + 1).into())
        }
        ModeView::Exercise(task) => {
            let wrong = task.phase.wrong().filter(|wrong| wrong.plays_out())?;
            (wrong.shown, wrong.refutation().len(), ExerciseInput::PlayOut(wrong.shown + 1).into())
        }
        _ => return None,
    };
    (shown < length).then_some((input, length))
}
