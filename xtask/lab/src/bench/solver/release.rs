//! This solver against the last release's, and on one thread against two.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use c4_ai::{Level, Limits, RandomGames};
use c4_core::{Game, Rules};

use super::contender::{Attempt, Contender, build_both};
use super::sets::read_file;

/// Published sets: the board's columns and rows, the file, and how many of its lines are used.
const PUBLISHED: [(usize, usize, &str, usize); 11] = [
    (7, 6, "end-easy", 500),
    (7, 6, "middle-easy", 500),
    (7, 6, "begin-easy", 500),
    (7, 6, "middle-medium", 500),
    (7, 6, "begin-medium", 200),
    (7, 6, "begin-hard", 20),
    (9, 5, "begin-easy", 200),
    (9, 5, "middle-medium", 200),
    (9, 5, "begin-medium", 30),
    (10, 6, "begin-easy", 50),
    (10, 6, "middle-medium", 20),
];

/// The boards whose middle games are timed.
const LARGE: [(usize, usize); 3] = [(8, 7), (8, 8), (9, 7)];

/// How many middle games of each.
const MIDDLE_GAMES: usize = 8;

/// A middle game takes the release at least so many nodes, which is about a second, and at most
/// five times as many.
const HARD_NODES: u64 = 8_000_000;

/// Exact scores without books. The contenders take turns, position by position.
pub(in crate::bench) fn solve(published: Option<&Path>, quick: bool) -> Result<()> {
    let programs = build_both()?;
    println!("\nExact scores: no book, tables of 64 MB");
    println!(
        "{:<34}{:>10}{:>12}{:>13}{:>12}{:>13}{:>10}",
        "", "positions", "now", "nodes", "against", "nodes", "ratio"
    );
    if let Some(folder) = published {
        for (cols, rows, name, count) in PUBLISHED {
            let (rules, path) =
                (Rules::new(cols, rows, 4)?, folder.join(format!("{cols}x{rows}/{name}.txt")));
            let set = read_file(&path, rules).with_context(|| format!("in {}", path.display()))?;
            let [mut ours, mut theirs] = [
                Contender::start(&programs[0], rules, 1)?,
                Contender::start(&programs[1], rules, 1)?,
            ];
            let mut attempts = Vec::new();
            for (game, &score) in
                set.games.iter().zip(&set.scores).take(if quick { 1 } else { count })
            {
                let both = [ours.score(game, u64::MAX)?, theirs.score(game, u64::MAX)?];
                ensure!(
                    both[0].score == Some(score.into()),
                    "{name}: a score differs from the file's"
                );
                attempts.push(both);
            }
            print_row(&format!("{cols}x{rows} {name}, against 1.1"), &attempts);
        }
    }
    for (cols, rows) in LARGE {
        middle_games(&programs, Rules::new(cols, rows, 4)?, quick)?;
    }
    Ok(())
}

fn middle_games([ours, release]: &[PathBuf; 2], rules: Rules, quick: bool) -> Result<()> {
    let (count, nodes) = if quick { (1, HARD_NODES / 100) } else { (MIDDLE_GAMES, HARD_NODES) };
    let (mut against_release, mut against_one) = (Vec::new(), Vec::new());
    let openings = RandomGames::new(rules, 4).seed(1).quiet(true);
    let found = openings.filter_map(|opening| hard_position(release, opening, nodes).transpose());
    for hard in found.take(count) {
        let (game, old) = hard?;
        let score = |threads| Contender::start(ours, rules, threads)?.score(&game, u64::MAX);
        let (one, two) = (score(1)?, score(2)?);
        ensure!([one.score, two.score] == [old.score; 2], "{rules}: a score differs from 1.1's");
        against_release.push([one, old]);
        against_one.push([two, one]);
    }
    print_row(&format!("{rules}, against 1.1"), &against_release);
    print_row("  two threads, against one", &against_one);
    Ok(())
}

/// Has `hard` play out `game`, and takes moves back until the release needs so many `nodes`. There
/// is no such position if it then needs far more.
fn hard_position(release: &Path, mut game: Game, nodes: u64) -> Result<Option<(Game, Attempt)>> {
    let mut player = Level::Hard.player(1);
    while let Ok(choice) = player.choose(game.position(), &Limits::none()) {
        game.play(choice.column())?;
    }
    while game.undo().is_some() {
        let attempt = Contender::start(release, game.rules(), 1)?.score(&game, 5 * nodes)?;
        if attempt.nodes >= nodes {
            return Ok(attempt.score.map(|_| (game, attempt)));
        }
    }
    Ok(None)
}

fn print_row(name: &str, attempts: &[[Attempt; 2]]) {
    let [ours, theirs] =
        [0, 1].map(|side| attempts.iter().map(|both| both[side].time).sum::<Duration>());
    let [our_nodes, their_nodes] =
        [0, 1].map(|side| attempts.iter().map(|both| both[side].nodes).sum::<u64>());
    let (count, ratio) = (attempts.len(), theirs.div_duration_f64(ours));
    println!(
        "{name:<34}{count:>10}{ours:>12.2?}{our_nodes:>13}{theirs:>12.2?}{their_nodes:>13}{ratio:>9.2}×"
    );
}
