//! A match under way: each game is played, counted, saved and judged.

use anyhow::Result;
use c4_ai::Limits;
use c4_ai::coach::Coach;
use c4_core::{Color, Game};

use super::archive::Archive;
use super::referee::{self, Contestant};
use super::report::Report;
use crate::output;
use crate::progress::Progress;

pub(super) struct Run<'a> {
    pub(super) contestants: [Contestant; 2],
    pub(super) report: Report<'a>,
    pub(super) archive: Option<Archive>,
    pub(super) coach: Option<Coach>,
    pub(super) progress: Option<Progress>,
}

impl<'a> Run<'a> {
    /// Plays on from `opening`, in which the first player has `color`.
    pub(super) fn play(&mut self, opening: Game, color: Color) -> Result<()> {
        let played = referee::play(&mut self.contestants, opening, color);
        for warning in self.contestants.each_mut().map(Contestant::take_warning).iter().flatten() {
            self.warn(warning, &[]);
        }
        if let (Some(warning), Some((_, forfeit))) = (self.report.add(&played), &played.forfeit) {
            self.warn(&warning, &forfeit.last_words);
        }
        if let Some(coach) = &mut self.coach {
            let review = coach.review(&played.after_opening(), &Limits::none())?;
            self.report.add_review(&review, played.colors);
        }
        let tally = self.report.tally();
        if let Some(archive) = &self.archive {
            archive.write(tally.games(), &played, &self.contestants)?;
        }
        if let Some(progress) = &self.progress {
            progress.set(tally.games());
            progress.describe(move || format!("{tally}, Elo {}", tally.elo()));
        }
        Ok(())
    }

    /// Dismisses the engines, and erases the bar.
    pub(super) fn finish(self) -> Report<'a> {
        self.report
    }

    /// Prints `warning`, with an engine's own lines under it.
    fn warn(&self, warning: &str, quotes: &[String]) {
        let print = || {
            output::warning(warning);
            quotes.iter().for_each(|line| output::quote(line));
        };
        match &self.progress {
            Some(progress) => progress.suspend(print),
            None => print(),
        }
    }
}
