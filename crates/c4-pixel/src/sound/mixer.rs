//! Adds up the sounds that overlap.

use std::collections::VecDeque;
use std::time::Duration;

use super::RATE;

/// The samples that are still to be played.
#[derive(Debug, Default)]
pub(crate) struct Mixer {
    coming: VecDeque<f32>,
    /// How many samples have been played since the last sound ended.
    silent: usize,
}

impl Mixer {
    /// Has `samples` start after `delay`.
    pub(crate) fn add(&mut self, samples: &[f32], delay: Duration) {
        let start = (delay.as_secs_f32() * RATE) as usize;
        self.coming.resize(self.coming.len().max(start + samples.len()), 0.0);
        for (sum, sample) in self.coming.range_mut(start..).zip(samples) {
            *sum += sample;
        }
        self.silent = 0;
    }

    /// Plays the next samples into `output`.
    pub(crate) fn fill(&mut self, output: &mut [f32]) {
        self.silent += output.len().saturating_sub(self.coming.len());
        output.fill_with(|| self.coming.pop_front().unwrap_or(0.0));
    }

    /// For how long it has played nothing.
    pub(crate) fn silence(&self) -> Duration {
        Duration::from_secs_f32(self.silent as f32 / RATE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_start_when_due_and_overlap_and_silence_follows() {
        let (mut mixer, mut output) = (Mixer::default(), vec![1.0; RATE as usize]);
        mixer.add(&[0.25; 12_001], Duration::ZERO);
        mixer.add(&[0.5; 12_000], Duration::from_millis(250));
        mixer.fill(&mut output);
        assert_eq!(output[11_999..12_002], [0.25, 0.75, 0.5]);
        assert_eq!(output[23_999..24_001], [0.5, 0.0]);
        assert_eq!(mixer.silence(), Duration::from_millis(500));
    }
}
