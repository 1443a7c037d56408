//! What a match has come to, in words and as JSON.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::io::{self, Write};

use c4_ai::Tally;
use c4_ai::coach::Review;
use c4_core::{Color, Rules};
use c4_play::text::printable;
use serde::Serialize;

use super::accuracy::Accuracy;
use super::entrant::Entrant;
use super::forfeit::{Forfeit, SILENCE};
use super::referee::Played;
use crate::output;

const SIDES: [&str; 2] = ["first", "second"];
/// Repeats are looked for among so many games.
const REMEMBERED_GAMES: usize = 1_000_000;

pub(super) struct Report<'a> {
    rules: Rules,
    entrants: [&'a Entrant; 2],
    seed: u64,
    tally: Tally,
    forfeits: Vec<ForfeitJson>,
    accuracy: Option<[Accuracy; 2]>,
    /// A hash of each game that was played to its end.
    seen: HashSet<u64>,
    repeats: usize,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<BothSides>,
}

#[derive(Serialize)]
struct BothSides {
    first: Accuracy,
    second: Accuracy,
}

impl<'a> Report<'a> {
    pub(super) fn new(rules: Rules, entrants: [&'a Entrant; 2], seed: u64) -> Self {
        let (tally, forfeits, seen) = Default::default();
        Self { rules, entrants, seed, tally, forfeits, accuracy: None, seen, repeats: 0 }
    }

    pub(super) const fn tally(&self) -> Tally {
        self.tally
    }

    pub(super) fn has_silence(&self) -> bool {
        self.forfeits.iter().any(|forfeit| forfeit.kind == SILENCE)
    }

    /// Counts a game. If it was forfeited, this gives the warning.
    pub(super) fn add(&mut self, played: &Played) -> Option<String> {
        self.tally.record(played.status(), played.colors[0]);
        let Some((loser, Forfeit { offence, .. })) = &played.forfeit else {
            if self.seen.len() < REMEMBERED_GAMES {
                let hash = self.seen.hasher().hash_one((&played.game, played.colors));
                self.repeats += usize::from(!self.seen.insert(hash));
            }
            return None;
        };
        let (game, side) = (self.tally.games(), played.side(*loser));
        // JSON would escape only some of the characters that a terminal obeys.
        let (kind, reason) = (offence.kind(), printable(&offence.to_string()));
        let verdict = format!("game {game}: {} loses as {loser}: {reason}", self.entrants[side]);
        self.forfeits.push(ForfeitJson { game, player: SIDES[side], kind, reason });
        Some(verdict)
    }

    /// Counts the judged moves of a game in which the two sides had `colors`.
    pub(super) fn add_review(&mut self, review: &Review, colors: [Color; 2]) {
        for (accuracy, color) in self.accuracy.get_or_insert_default().iter_mut().zip(colors) {
            accuracy.add(review, color);
        }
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
        let elo = format!("Elo {}", self.tally.elo());
        // Programs rely on a match of two levels printing one line.
        if let ([Entrant::Level(_), Entrant::Level(_)], None) = (self.entrants, self.accuracy) {
            let _ = writeln!(io::stderr(), "{elo}");
        } else {
            writeln!(out, "{elo}")?;
        }
        for (side, name) in names.iter().enumerate() {
            if let Some(accuracy) = self.accuracy {
                writeln!(out, "{name}: {}", accuracy[side])?;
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
            accuracy: self.accuracy.map(|[first, second]| BothSides { first, second }),
        })
    }
}
