//! What passes: toasts, sounds, and what a screen reader is told.

use std::mem;

use c4_core::notation::Numbering;
use c4_core::{Cell, Position};
use c4_play::present::Banner;
use c4_play::present::sound::{self, Cue};
use c4_play::words::{self, sentence_case};
use c4_play::{Event, OnlineView, View};

#[derive(Debug, Default)]
pub(super) struct News {
    pub(super) toasts: Vec<String>,
    pub(super) announcements: Vec<String>,
    pub(super) is_refusal: bool,
    /// Whether something has happened since the banner was last read out.
    pub(super) is_banner_due: bool,
    /// What it said then.
    banner: String,
    cues: Vec<Cue>,
}

impl News {
    pub(super) fn toast(&mut self, text: impl ToString) {
        self.toasts.push(sentence_case(text));
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) {
        self.toast(reason);
        self.is_refusal = true;
        self.sound(Cue::Refusal);
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Tells of `events`, which have led from the view `old` to `new`.
    pub(super) fn follow(&mut self, old: &View, new: &View, events: &[Event]) {
        let mut say = |text| self.announcements.push(text);
        for event in events {
            match event {
                &Event::Moved { color, cell, .. } => {
                    let played = words::played(new.name(color), cell.column(), Numbering::FromOne);
                    say(format!("{played}, row {}", cell.row()));
                }
                &Event::TookBack(moves) => say(words::took_back(moves)),
                Event::Finished => {
                    winning_discs(new.game.position()).into_iter().for_each(&mut say);
                }
                Event::Notice(text) | Event::Warning(text) => self.toasts.push(text.clone()),
                _ => {}
            }
        }
        let standing =
            |view: &View| (view.online.as_ref().and_then(OnlineView::summary), view.can.claim);
        self.is_banner_due |= !events.is_empty() || standing(old) != standing(new);
        let [before, after] = [old, new].map(|view| view.game.position().ply());
        if let Some(cell) = new.game.last_cell().filter(|_| after > before && after <= before + 2) {
            self.sound(Cue::Knock { stack: cell.row().index(), force: 1.0 });
        }
        self.cues.extend(sound::outcome(old, new, events));
    }

    /// Reads `banner` out, if something has happened that changed it.
    pub(super) fn read_out<B>(&mut self, banner: &Banner<B>) {
        let lines = [&banner.headline, &banner.detail, &banner.note];
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).cloned().collect();
        let text = lines.join(". ");
        if mem::take(&mut self.is_banner_due) && text != self.banner {
            self.announcements.push(text.clone());
            self.banner = text;
        }
    }

    /// All that is to be heard, as one sound.
    pub(super) fn take_sound(&mut self) -> Vec<f32> {
        let mut mix = Vec::new();
        for samples in self.cues.drain(..).map(sound::samples) {
            mix.resize(mix.len().max(samples.len()), 0.0);
            mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
        mix
    }
}

/// `Column 4, row 1`.
pub(super) fn cell_name(cell: Cell) -> String {
    format!("Column {}, row {}", cell.column(), cell.row())
}

fn winning_discs(position: &Position) -> Option<String> {
    let cells: Vec<_> = position.winning_cells().into_iter().map(cell_name).collect();
    (!cells.is_empty()).then(|| format!("The line is at {}", cells.join("; ").to_lowercase()))
}
