//! The pace at which a refutation is played out.

/// Seconds from one move to the next: in a short refutation, and in a long one.
const SLOW: f64 = 0.9;
const QUICK: f64 = 0.5;
/// The most moves in a short one.
const SHORT: usize = 8;

/// While a refutation is played out: how many of its moves are shown, and since when.
#[derive(Debug, Default)]
pub(super) struct Playback(Option<(usize, f64)>);

impl Playback {
    /// Follows `playing`: how many moves are shown and how many there are, if any are played out.
    /// Gives the number to show once the last has had its time.
    pub(super) fn advance(&mut self, playing: Option<(usize, usize)>, now: f64) -> Option<usize> {
        let before = self.0.take();
        let (shown, length) = playing?;
        let same_move = before.filter(|&(moves, _)| moves == shown);
        let (_, since) = *self.0.insert(same_move.unwrap_or((shown, now)));
        let pace = if length <= SHORT { SLOW } else { QUICK };
        (shown < length && now >= since + pace).then_some(shown + 1)
    }
}
