//! The top level against the last release's, and on two threads against one.

use std::path::Path;

use anyhow::Result;
use c4_ai::{Series, Tally};
use c4_core::Rules;

use super::contender::{Contender, build_both};

/// How one side plays.
#[derive(Clone, Copy)]
struct Side<'a> {
    program: &'a Path,
    threads: usize,
    milliseconds: u64,
}

/// Both at 100 ms a move on one thread.
pub(in crate::bench) fn level(boards: &[Rules], games: usize) -> Result<()> {
    let [ours, release] = build_both()?;
    println!("\nThe top level against release 1.1's, at 100 ms a move on one thread");
    boards.iter().try_for_each(|&rules| play(rules, games, [usual(&ours), usual(&release)]))
}

/// With a hundredth of the release's time.
pub(in crate::bench) fn odds(boards: &[Rules], games: usize) -> Result<()> {
    let [ours, release] = build_both()?;
    println!("\nThe top level at 10 ms a move against release 1.1's at 1 s, on one thread");
    let sides =
        [Side { milliseconds: 10, ..usual(&ours) }, Side { milliseconds: 1000, ..usual(&release) }];
    boards.iter().try_for_each(|&rules| play(rules, games, sides))
}

/// Against itself, with a second thread.
pub(in crate::bench) fn teamwork(boards: &[Rules], games: usize) -> Result<()> {
    let [ours, _] = build_both()?;
    println!("\nThe top level on two threads against one, at 100 ms a move");
    let sides = [Side { threads: 2, ..usual(&ours) }, usual(&ours)];
    boards.iter().try_for_each(|&rules| play(rules, games, sides))
}

const fn usual(program: &Path) -> Side<'_> {
    Side { program, threads: 1, milliseconds: 100 }
}

/// The openings are those of `c4 match`, each played from both sides.
fn play(rules: Rules, games: usize, sides: [Side; 2]) -> Result<()> {
    let start = |side: Side| Contender::start(side.program, rules, side.threads);
    let mut tally = Tally::default();
    for opening in Series::new(rules).games(games).schedule() {
        let (mut game, color) = opening?;
        let mut contenders = [start(sides[0])?, start(sides[1])?];
        while let Some(mover) = game.position().to_move() {
            let side = usize::from(mover != color);
            game.play(contenders[side].choose(&game, sides[side].milliseconds)?)?;
        }
        tally.record(game.status(), color);
    }
    println!("{:<18}{:<40}Elo {}", rules.to_string(), tally.to_string(), tally.elo());
    Ok(())
}
