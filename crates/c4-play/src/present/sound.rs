//! What is heard. Every cue is one or more strikes on something that rings: a few sine waves, each dying away.

use std::f32::consts::TAU;

use crate::seat::Seat;
use crate::session::{Event, Phase, View};

/// Samples in a second. There is one channel.
pub const RATE: f32 = 48_000.0;

/// Something that is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the others are named after what they mark")]
pub enum Cue {
    /// A disc strikes whatever is under it, on top of `stack` others, with a `force` up to 1.
    Knock {
        stack: usize,
        force: f32,
    },
    Win,
    Loss,
    Draw,
    /// A puzzle, or a lesson's task.
    Solved,
    Refusal,
}

/// How things have turned out for the player here, if they have just done so.
pub fn outcome(old: &View, new: &View, events: &[Event]) -> Option<Cue> {
    if events.contains(&Event::Started) {
        return None;
    }
    if let (Some(old), Some(new)) = (old.exercise(), new.exercise()) {
        return match (&old.phase, &new.phase) {
            (Phase::Solved(_), _) | (Phase::Wrong(_), Phase::Wrong(_)) => None,
            (_, Phase::Solved(_)) => Some(Cue::Solved),
            (_, Phase::Wrong(_)) => Some(Cue::Refusal),
            _ => None,
        };
    }
    let has_ended = events.contains(&Event::Finished) && !old.status.is_over();
    match new.status.winner() {
        _ if !has_ended || !new.seats.has_human() || new.is_aborted() => None,
        Some(winner) if new.seats[winner] == Seat::Human => Some(Cue::Win),
        Some(_) => Some(Cue::Loss),
        None => Some(Cue::Draw),
    }
}

/// One way in which a thing rings: its pitch as a multiple of the note's, its share of the
/// loudness, and the seconds in which it fades to about a third.
type Mode = (f32, f32, f32);

const PLASTIC: &[Mode] = &[(0.4, 0.3, 0.03), (1.0, 0.4, 0.02), (2.3, 0.2, 0.01), (4.1, 0.1, 0.005)];
const CHIME: &[Mode] = &[(1.0, 0.8, 0.2), (2.0, 0.14, 0.1), (4.0, 0.06, 0.03)];
const FELT: &[Mode] = &[(1.0, 0.7, 0.035), (2.0, 0.3, 0.025)];

// Notes, in hertz.
const G3: f32 = 196.0;
const C4: f32 = 261.63;
const E_FLAT4: f32 = 311.13;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;

/// Seconds in which a strike swells, since a sudden start would click.
const ATTACK: f32 = 0.0015;
/// After so many of its fading times, a mode is too faint for its end to click.
const FADINGS: f32 = 7.0;

/// The sound of `cue`, well within −1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    match cue {
        // The hollow under a disc shrinks as its column fills, so the pitch rises.
        Cue::Knock { stack, force } => {
            tune(PLASTIC, 0.3 * force, 0.0, &[540.0 + 28.0 * stack.min(12) as f32])
        }
        Cue::Win => tune(CHIME, 0.14, 0.11, &[C5, E5, G5, C6]),
        Cue::Loss => tune(CHIME, 0.12, 0.2, &[G4, E_FLAT4, C4]),
        Cue::Draw => tune(CHIME, 0.12, 0.2, &[G4, G4]),
        Cue::Solved => tune(CHIME, 0.12, 0.1, &[G5, C6]),
        Cue::Refusal => tune(FELT, 0.16, 0.1, &[G3, G3]),
    }
}

/// Strikes each of the `notes`, `beat` seconds apart.
fn tune(modes: &[Mode], loudness: f32, beat: f32, notes: &[f32]) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE) as usize;
    let mut samples = Vec::new();
    for (index, note) in notes.iter().enumerate() {
        let start = count(beat * index as f32);
        for &(multiple, share, fading) in modes {
            let end = start + count(FADINGS * fading);
            samples.resize(samples.len().max(end), 0.0);
            for (index, sample) in samples[start..end].iter_mut().enumerate() {
                let time = index as f32 / RATE;
                let envelope = (time / ATTACK).min(1.0) * (-time / fading).exp();
                *sample += loudness * share * envelope * (TAU * note * multiple * time).sin();
            }
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_quiet_and_short_and_has_no_click_at_either_end() {
        let knocks = [0, 19].map(|stack| Cue::Knock { stack, force: 1.0 });
        for cue in
            [Cue::Win, Cue::Loss, Cue::Draw, Cue::Solved, Cue::Refusal].into_iter().chain(knocks)
        {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.08..0.3).contains(&peak), "{cue:?} reaches {peak}");
            assert!(samples.len() < 2 * RATE as usize, "{cue:?}");
            assert!(samples[0] == 0.0 && samples.last().unwrap().abs() < 0.001, "{cue:?}");
        }
    }
}
