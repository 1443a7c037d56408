//! A match under way: each game that has been played is counted and saved.

use std::io;
use std::ops::ControlFlow;

use anyhow::Result;

use super::archive::Archive;
use super::forfeit::{FLUSH, Forfeit};
use super::referee::Played;
use super::report::Report;
use crate::output;
use crate::progress::Progress;

pub(super) struct Run<'a> {
    pub(super) report: Report<'a>,
    pub(super) archive: Option<Archive>,
    pub(super) progress: Option<Progress>,
    /// Whether an engine has lost by silence.
    pub(super) has_silence: bool,
}

impl<'a> Run<'a> {
    /// Takes in the games of one opening, and breaks if they end the test.
    pub(super) fn add(&mut self, pair: &[Played]) -> Result<ControlFlow<()>> {
        for played in pair {
            if let (Some(warning), Some((_, forfeit))) = (self.report.add(played), &played.forfeit)
            {
                self.warn(&warning, forfeit);
                self.has_silence |= forfeit.is_silence();
            }
            if let Some(archive) = &self.archive {
                archive.write(self.report.tally().games(), &played.saved)?;
            }
        }
        self.report.check_engines()?;
        let is_over = self.report.add_pair(pair);
        if let Some(progress) = &self.progress {
            let tally = self.report.tally();
            progress.set(tally.games());
            progress.describe(move || format!("{tally}, Elo {}", tally.elo()));
        }
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    /// Erases the bar, and reports the games that were played, whatever has ended the match.
    pub(super) fn finish(self, as_json: bool) -> io::Result<()> {
        let is_traced = self.progress.is_none();
        drop(self.progress);
        if self.report.tally().games() > 0 {
            self.report.print(as_json)?;
        }
        if self.has_silence && !is_traced {
            output::note(FLUSH);
        }
        Ok(())
    }

    /// Prints `warning`, with an engine's own lines under it.
    fn warn(&self, warning: &str, forfeit: &Forfeit) {
        let print = || {
            output::warning(warning);
            forfeit.last_words.iter().for_each(|line| output::quote(line));
        };
        match &self.progress {
            Some(progress) => progress.suspend(print),
            None => print(),
        }
    }
}
