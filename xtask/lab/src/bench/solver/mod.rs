//! The solver: against its peer, against itself, and as a player waits for it.

mod contender;
mod peer;
pub(super) mod release;
pub(super) mod rematch;
mod sets;
mod startup;
mod waits;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use c4_ai::{Bounds, Limits, Solver};
use c4_core::Game;

pub(super) use startup::run as startup;
pub(super) use waits::run as waits;

/// The scores of a run, and what they cost.
#[derive(Debug)]
struct Run {
    scores: Vec<i32>,
    time: Duration,
    nodes: Option<u64>,
}

impl Run {
    fn node_count(&self) -> String {
        self.nodes.map_or_else(|| "-".into(), |nodes| nodes.to_string())
    }

    fn times_as_fast_as(&self, other: &Self) -> f64 {
        other.time.as_secs_f64() / self.time.as_secs_f64()
    }
}

/// A solver whose table is no larger than the peer's. It has been touched, as the peer's has.
fn our_solver(threads: usize, book: bool) -> anyhow::Result<Solver> {
    let mut solver =
        Solver::builder().table_mb(peer::TABLE_MB).threads(threads).book(book).build()?;
    solver.clear();
    Ok(solver)
}

fn exact(bounds: Bounds) -> anyhow::Result<i32> {
    Ok(bounds.exact().context("a search without limits ended early")?.get())
}

fn score_all(mut solver: Solver, games: &[Game]) -> anyhow::Result<Run> {
    let start = Instant::now();
    let scores = games.iter().map(|game| exact(solver.score(game.position(), &Limits::none())?));
    let scores = scores.collect::<anyhow::Result<_>>()?;
    Ok(Run { scores, time: start.elapsed(), nodes: Some(solver.nodes()) })
}

fn print_header(title: &str) {
    println!("\n{title} (tables of {} MB)", peer::TABLE_MB);
    println!(
        "{:<16}{:>10}{:>12}{:>14}{:>12}{:>14}{:>9}",
        "", "positions", "c4", "nodes", "peer", "nodes", "ratio"
    );
}

fn print_row(name: &str, positions: usize, ours: &Run, theirs: &Run) {
    println!(
        "{name:<16}{positions:>10}{:>12.2?}{:>14}{:>12.2?}{:>14}{:>8.1}×",
        ours.time,
        ours.node_count(),
        theirs.time,
        theirs.node_count(),
        ours.times_as_fast_as(theirs)
    );
}

/// Exact scores on one thread without books, by us and by the peer.
pub(super) fn against_peer(folder: Option<&Path>, quick: bool) -> anyhow::Result<()> {
    print_header("Exact scores: no book, one thread");
    for set in folder.map_or_else(|| Ok(sets::seeded()), sets::read_folder)? {
        let games = &set.games[..if quick { 1 } else { set.games.len() }];
        let (ours, theirs) = (score_all(our_solver(1, false)?, games)?, peer::score_all(games)?);
        ensure!(ours.scores == theirs.scores, "{}: our scores differ from the peer's", set.name);
        let is_right = set.scores.iter().zip(&ours.scores).all(|(given, found)| given == found);
        ensure!(is_right, "{}: our scores differ from the file's", set.name);
        print_row(&set.name, games.len(), &ours, &theirs);
    }
    Ok(())
}

/// Every column's score just past the books, with each solver's defaults.
pub(super) fn columns(quick: bool) -> anyhow::Result<()> {
    print_header("All column scores: books, default threads");
    let games: Vec<_> =
        (8..=12).flat_map(|ply| sets::random_games(ply, if quick { 1 } else { 20 })).collect();
    let mut solver = our_solver(0, true)?;
    let (start, mut scores) = (Instant::now(), Vec::new());
    for game in &games {
        for (_, bounds) in solver.column_scores(game.position(), &Limits::none())? {
            scores.push(exact(bounds)?);
        }
    }
    let ours = Run { scores, time: start.elapsed(), nodes: Some(solver.nodes()) };
    let theirs = peer::score_columns(&games)?;
    ensure!(ours.scores == theirs.scores, "our column scores differ from the peer's");
    print_row("plies 8 to 12", games.len(), &ours, &theirs);
    Ok(())
}

/// Scores at the book's last plies, looked up and searched for.
pub(super) fn book(quick: bool) -> anyhow::Result<()> {
    println!("\nExact scores on one thread, with the book and without");
    for ply in 10..=12 {
        let games = sets::random_games(ply, if quick { 2 } else { 500 });
        let (with_book, without) =
            (score_all(our_solver(1, true)?, &games)?, score_all(our_solver(1, false)?, &games)?);
        ensure!(with_book.scores == without.scores, "the book and the search disagree");
        println!(
            "ply {ply}, {} positions: {:.2?} and {} nodes against {:.2?}, {:.1}× as fast",
            games.len(),
            with_book.time,
            with_book.node_count(),
            without.time,
            with_book.times_as_fast_as(&without)
        );
    }
    Ok(())
}
