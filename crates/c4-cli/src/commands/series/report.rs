//! What a match has come to, in words and as JSON.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use c4_ai::Tally;
use c4_core::Rules;
use c4_play::text::printable;
use serde::Serialize;

use super::entrant::Entrant;
use super::forfeit::Forfeit;
use super::overruns::Overruns;
use super::referee::Played;
use super::sprt::{Sprt, SprtJson};
use crate::coaching::Accuracy;
use crate::output;

const SIDES: [&str; 2] = ["first", "second"];
/// Repeats are looked for among so many games.
const REMEMBERED_GAMES: usize = 1_000_000;
/// After so many, the openings have nothing new to give a test.
const MOST_REPEATS_IN_A_ROW: usize = 100;
/// An engine that forfeits so many games before its first move does not work.
const MOST_FALSE_STARTS: usize = 4;

pub(super) struct Report<'a> {
    rules: Rules,
    entrants: [&'a Entrant; 2],
    seed: u64,
    tally: Tally,
    forfeits: Vec<ForfeitJson>,
    /// Each side's forfeits, until it has made a move.
    false_starts: [Option<usize>; 2],
    overruns: [Overruns; 2],
    accuracy: Option<[Accuracy; 2]>,
    sprt: Option<Sprt>,
    /// A hash of each game that was played to its end.
    seen: HashSet<u64>,
    repeats: usize,
    /// How many of the last games were all repeats.
    repeats_in_a_row: usize,
}

#[derive(Serialize)]
struct ForfeitJson {
    game: usize,
    player: &'static str,
    kind: &'static str,
    reason: String,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    rules: Rules,
    first: String,
    second: String,
    seed: u64,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    /// An infinite number is written as `null`.
    elo: f64,
    elo_interval: [f64; 2],
    repeats: usize,
    forfeits: &'a [ForfeitJson],
    overruns: BothSides<Overruns>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<BothSides<Accuracy>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<SprtJson>,
}

#[derive(Serialize)]
struct BothSides<T> {
    first: T,
    second: T,
}

impl<T> From<[T; 2]> for BothSides<T> {
    fn from([first, second]: [T; 2]) -> Self {
        Self { first, second }
    }
}

impl<'a> Report<'a> {
    pub(super) fn new(
        rules: Rules,
        entrants: [&'a Entrant; 2],
        seed: u64,
        sprt: Option<Sprt>,
    ) -> Self {
        let (tally, forfeits, overruns, seen) = Default::default();
        Self {
            rules,
            entrants,
            seed,
            tally,
            forfeits,
            false_starts: [Some(0); 2],
            overruns,
            accuracy: None,
            sprt,
            seen,
            repeats: 0,
            repeats_in_a_row: 0,
        }
    }

    pub(super) const fn tally(&self) -> Tally {
        self.tally
    }

    /// Counts a game. If it was forfeited, this gives the warning.
    pub(super) fn add(&mut self, played: &Played) -> Option<String> {
        self.tally.record(played.status(), played.colors[0]);
        self.overruns.iter_mut().zip(played.overruns).for_each(|(all, more)| all.add(more));
        for (games, color) in self.false_starts.iter_mut().zip(played.colors) {
            games.take_if(|_| played.has_moved(color));
        }
        if let Some(review) = &played.review {
            for (accuracy, color) in
                self.accuracy.get_or_insert_default().iter_mut().zip(played.colors)
            {
                accuracy.add(review, color);
            }
        }
        let repeats_before = std::mem::take(&mut self.repeats_in_a_row);
        let Some((loser, Forfeit { offence, .. })) = &played.forfeit else {
            if self.seen.len() < REMEMBERED_GAMES {
                let hash = self.seen.hasher().hash_one((&played.saved.game, played.colors));
                if !self.seen.insert(hash) {
                    self.repeats += 1;
                    self.repeats_in_a_row = repeats_before + 1;
                }
            }
            return None;
        };
        let (game, side) = (self.tally.games(), played.side(*loser));
        self.false_starts[side] = self.false_starts[side].map(|games| games + 1);
        // JSON would escape only some of the characters that a terminal obeys.
        let (kind, reason) = (offence.kind(), printable(&offence.to_string()));
        let verdict = format!("game {game}: {} loses as {loser}: {reason}", self.entrants[side]);
        self.forfeits.push(ForfeitJson { game, player: SIDES[side], kind, reason });
        Some(verdict)
    }

    /// Fails if an engine has lost its first few games without a move.
    pub(super) fn check_engines(&self) -> Result<()> {
        for (entrant, games) in self.entrants.iter().zip(self.false_starts) {
            ensure!(
                games.is_none_or(|games| games < MOST_FALSE_STARTS),
                "{entrant} has lost {MOST_FALSE_STARTS} games without making a move"
            );
        }
        Ok(())
    }

    /// Counts the two games of an opening for the test, if there is one. Says whether that is
    /// over. A pair that repeats an earlier one is no new evidence.
    pub(super) fn add_pair(&mut self, pair: &[Played]) -> bool {
        let (Some(sprt), [_, _]) = (&mut self.sprt, pair) else { return false };
        if self.repeats_in_a_row >= 2 {
            return self.repeats_in_a_row >= MOST_REPEATS_IN_A_ROW;
        }
        let mut tally = Tally::default();
        pair.iter().for_each(|played| tally.record(played.status(), played.colors[0]));
        sprt.add(2 * tally.wins() + tally.draws());
        sprt.accepted().is_some()
    }

    pub(super) fn print(&self, as_json: bool) -> io::Result<()> {
        let (repeats, games) = (self.repeats, self.tally.games());
        if as_json { self.print_json() } else { self.print_words() }?;
        if repeats > games / 10 {
            output::warning(format_args!(
                "of {games} games, {repeats} repeated an earlier one move for move, so the \
                 interval is too narrow; use more or longer openings"
            ));
        }
        Ok(())
    }

    fn print_words(&self) -> io::Result<()> {
        let mut out = io::stdout();
        let names = self.entrants.map(|entrant| printable(&entrant.to_string()));
        writeln!(out, "{} against {}: {}", names[0], names[1], self.tally)?;
        writeln!(out, "Elo {}", self.tally.elo())?;
        if let Some(sprt) = &self.sprt {
            writeln!(out, "{sprt}")?;
        }
        for (side, name) in names.iter().enumerate() {
            if let Some(accuracy) = self.accuracy {
                writeln!(out, "{name}: {}", accuracy[side])?;
            }
            if self.overruns[side].any() {
                writeln!(out, "{name}: {}", self.overruns[side])?;
            }
            if let Some(forfeits) = self.describe_forfeits(SIDES[side]) {
                writeln!(out, "{name}: {forfeits}")?;
            }
        }
        Ok(())
    }

    /// `3 lost by forfeit (2 crash, 1 illegal)`.
    fn describe_forfeits(&self, player: &str) -> Option<String> {
        let own = self.forfeits.iter().filter(|forfeit| forfeit.player == player);
        let mut kinds: Vec<_> = own.map(|forfeit| forfeit.kind).collect();
        kinds.sort_unstable();
        let count = |same: &[&str]| format!("{} {}", same.len(), same[0]);
        let counts: Vec<_> = kinds.chunk_by(PartialEq::eq).map(count).collect();
        (!kinds.is_empty())
            .then(|| format!("{} lost by forfeit ({})", kinds.len(), counts.join(", ")))
    }

    fn print_json(&self) -> io::Result<()> {
        let (tally, elo) = (self.tally, self.tally.elo());
        let [first, second] = self.entrants.map(Entrant::to_string);
        let rounded = |points: f64| (points * 10.0).round() / 10.0;
        output::json(&Json {
            rules: self.rules,
            first,
            second,
            seed: self.seed,
            games: tally.games(),
            wins: tally.wins(),
            draws: tally.draws(),
            losses: tally.losses(),
            elo: rounded(elo.difference()),
            elo_interval: [elo.lower(), elo.upper()].map(rounded),
            repeats: self.repeats,
            forfeits: &self.forfeits,
            overruns: self.overruns.into(),
            accuracy: self.accuracy.map(BothSides::from),
            sprt: self.sprt.as_ref().map(Sprt::json),
        })
    }
}
