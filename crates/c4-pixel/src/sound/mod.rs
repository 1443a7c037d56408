//! What the window sounds like. The app gives [`Sound`]s, whose [`samples`] the shell's
//! loudspeaker plays through a [`Mixer`].

mod mixer;

pub(crate) use c4_play::present::sound::{Cue, RATE, samples};
pub(crate) use mixer::Mixer;

/// Seconds by which a sound is handed over early: time for a device to open, but so little that
/// a move which is taken back goes unheard.
const NOTICE: f64 = 0.12;

/// A cue, and the seconds until it is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sound {
    pub cue: Cue,
    pub delay: f64,
}

/// The cues that are still to come, each with its time in seconds since the window opened.
#[derive(Debug, Default)]
pub(crate) struct Schedule(Vec<(Cue, f64)>);

impl Schedule {
    pub(crate) fn add(&mut self, cue: Cue, time: f64) {
        self.0.push((cue, time));
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes out those that are due, or nearly.
    pub(crate) fn take_due(&mut self, now: f64) -> Vec<Sound> {
        let due = self.0.extract_if(.., |&mut (_, time)| time <= now + NOTICE);
        due.map(|(cue, time)| Sound { cue, delay: (time - now).max(0.0) }).collect()
    }
}
