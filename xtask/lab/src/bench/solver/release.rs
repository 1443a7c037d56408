//! This solver against release 1.0's, on boards of several sizes.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use c4_core::{Color, Rules, Status};
use fastrand::Rng;

use super::contender::{Attempt, Contender, build_both};
use super::sets::{quiet_game, read_file};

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

/// Seeded middle games: columns, rows, line length, and the plies.
const SEEDED: [(usize, usize, usize, RangeInclusive<usize>); 5] = [
    (8, 7, 4, 16..=26),
    (8, 8, 4, 24..=32),
    (9, 7, 4, 24..=32),
    (9, 7, 5, 30..=38),
    (12, 10, 6, 90..=96),
];

/// A seeded position counts if the release takes so many nodes for it.
const SEEDED_NODES: RangeInclusive<u64> = 10_000..=3_000_000;

/// How many positions a seeded set has.
const SEEDED_COUNT: usize = 30;

/// Exact scores without books on one thread. The two take turns, position by position.
pub(in crate::bench) fn solve(published: Option<&Path>, quick: bool) -> Result<()> {
    let programs = build_both()?;
    println!("\nExact scores against release 1.0: no book, one thread, tables of 64 MB");
    println!(
        "{:<34}{:>10}{:>12}{:>13}{:>12}{:>13}{:>10}",
        "", "positions", "now", "nodes", "1.0", "nodes", "ratio"
    );
    if let Some(folder) = published {
        for (cols, rows, name, count) in PUBLISHED {
            let (rules, path) =
                (Rules::new(cols, rows, 4)?, folder.join(format!("{cols}x{rows}/{name}.txt")));
            let set = read_file(&path, rules).with_context(|| format!("in {}", path.display()))?;
            let [mut ours, mut theirs] = start(&programs, rules)?;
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
            print_row(&format!("{cols}x{rows} {name}"), &attempts);
        }
    }
    for (cols, rows, connect, plies) in SEEDED {
        let (rules, mut rng) = (Rules::new(cols, rows, connect)?, Rng::with_seed(1));
        let [mut ours, mut theirs] = start(&programs, rules)?;
        let mut attempts = Vec::new();
        while attempts.len() < if quick { 1 } else { SEEDED_COUNT } {
            let Some(game) = quiet_game(rules, rng.usize(plies.clone()), &mut rng) else {
                continue;
            };
            let old = theirs.score(&game, *SEEDED_NODES.end())?;
            if old.score.is_some() && SEEDED_NODES.contains(&old.nodes) {
                let new = ours.score(&game, u64::MAX)?;
                ensure!(new.score == old.score, "{rules}: a score differs from the release's");
                attempts.push([new, old]);
            }
        }
        print_row(&format!("{rules}, plies {} to {}", plies.start(), plies.end()), &attempts);
    }
    Ok(())
}

/// `perfect` against the release's, with each opening played from both sides.
pub(in crate::bench) fn play(quick: bool) -> Result<()> {
    let (programs, rules) = (build_both()?, Rules::new(9, 7, 5)?);
    let (mut contenders, mut rng) = (start(&programs, rules)?, Rng::with_seed(1));
    let [mut wins, mut draws, mut losses] = [0; 3];
    let openings = std::iter::repeat_with(|| quiet_game(rules, 4, &mut rng)).flatten();
    for opening in openings.take(if quick { 1 } else { 50 }) {
        for our_color in Color::ALL {
            let mut game = opening.clone();
            while let Some(mover) = game.position().to_move() {
                game.play(contenders[usize::from(mover != our_color)].choose(&game, 100)?)?;
            }
            match game.status() {
                Status::Won(winner) if winner == our_color => wins += 1,
                Status::Won(_) => losses += 1,
                _ => draws += 1,
            }
        }
    }
    println!("\nPerfect against release 1.0's on {rules}, at 100 ms a move on one thread");
    println!("{wins} wins, {draws} draws, {losses} losses");
    Ok(())
}

fn start([ours, theirs]: &[PathBuf; 2], rules: Rules) -> Result<[Contender; 2]> {
    Ok([Contender::start(ours, rules)?, Contender::start(theirs, rules)?])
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
