//! From a position to what is proved of it: by the book where that knows, and else by a search.

use c4_core::{Column, Position, Rules, Status};

use super::order::Network;
use super::root::RootSearch;
use super::search::Context;
use super::span::Span;
use super::table::{Cache, Entries};
use crate::Score;
use crate::bitboard::{Standard, WithGeometry, dispatch_finely};
use crate::book::Book;
use crate::cpu::Cpu;
use crate::meter::Meter;

/// Some or all of a solver's threads, with its table made ready for one set of rules.
#[derive(Debug)]
pub(super) struct Prover<'a> {
    pub(super) table: Entries<'a>,
    /// One for each thread.
    pub(super) caches: &'a mut [Cache],
    pub(super) book: Book<'static>,
    pub(super) network: &'static Network,
    pub(super) cpu: Cpu,
}

impl Prover<'_> {
    /// Shares the threads out among `count` provers, or fewer if there are not so many.
    pub(super) fn split(self, count: usize) -> impl Iterator<Item = Self> {
        let Self { table, caches, book, network, cpu } = self;
        let shares = caches.chunks_mut((caches.len() / count.max(1)).max(1));
        shares.map(move |caches| Self { table, caches, book, network, cpu })
    }

    /// [`Self::bound_move_score`] for each legal column, from left to right.
    pub(super) fn values_of_moves(
        &mut self,
        position: &Position,
        meter: &Meter,
    ) -> impl Iterator<Item = (Column, Span)> {
        children(position, position.legal_columns().iter())
            .map(move |(column, child)| (column, self.bound_move_score(&child, Span::ANY, meter)))
    }

    /// [`Self::bound_score`] for the side whose move led to `child`, which may have ended the game.
    pub(super) fn bound_move_score(
        &mut self,
        child: &Position,
        window: Span,
        meter: &Meter,
    ) -> Span {
        match child.status() {
            Status::Playing(_) => -self.bound_score(child, -window, meter),
            Status::Won(_) => {
                Span::exactly(Score::win_at(child.ply(), child.rules().cells()).get())
            }
            Status::Draw => Span::exactly(0),
        }
    }

    /// Bounds the score of an unfinished position as closely as `window` asks and `meter` allows.
    pub(super) fn bound_score(&mut self, position: &Position, window: Span, meter: &Meter) -> Span {
        if let Some(score) = self.book.score(position) {
            return Span::exactly(score.get());
        }
        let rules = position.rules();
        let context = Context { table: self.table, meter, network: self.network, cpu: self.cpu };
        let task = RootSearch { position, window, context, caches: self.caches };
        let span = if rules == Rules::STANDARD {
            task.run(Standard)
        } else {
            dispatch_finely(rules, task)
        };
        meter.report(position, span.into());
        span
    }
}

/// The legal ones of `columns`, each with the position that it leads to.
pub(super) fn children(
    position: &Position,
    columns: impl IntoIterator<Item = Column>,
) -> impl Iterator<Item = (Column, Position)> {
    columns.into_iter().filter_map(|column| Some((column, position.after(column).ok()?)))
}
