//! The strength of each level against the one below, and the time that a move takes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use c4_ai::{Choice, GameOver, Level, Limits, Player, Series};
use c4_core::{Position, Rules};

use super::people::Person;

/// A player that notes how long each of its moves takes.
struct Timed {
    player: Box<dyn Player>,
    times: Vec<Duration>,
}

impl Player for Timed {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let started = Instant::now();
        let choice = self.player.choose(position, limits);
        self.times.push(started.elapsed());
        choice
    }
}

/// The levels below `perfect`, and `expert` on boards of every word size.
pub(super) fn ladder(quick: bool) -> Result<()> {
    heading("Each level against the one below");
    let games = if quick { 10 } else { 200 };
    for rules in [Rules::STANDARD, Rules::new(9, 7, 5)?] {
        for &level in
            Level::ALL.iter().filter(|level| (Level::Beginner..Level::Perfect).contains(level))
        {
            against_weaker(level, rules, games, Limits::none())?;
        }
    }
    heading("Expert on large boards");
    for (cols, rows, connect) in [(20, 3, 4), (12, 12, 6), (20, 20, 5), (20, 20, 10)] {
        let games = if quick { 1 } else { 4 };
        against_weaker(Level::Expert, Rules::new(cols, rows, connect)?, games, Limits::none())?;
    }
    Ok(())
}

/// The scripted child and casual adult against the lowest levels, from the empty board.
pub(super) fn people(quick: bool) -> Result<()> {
    println!("\nScripted people on 7x6");
    println!("{:<10}{:<40}casual adult", "level", "child");
    let series = Series::new(Rules::STANDARD).games(if quick { 10 } else { 1000 }).opening_moves(0);
    for &level in Level::ALL.iter().filter(|&&level| level <= Level::Easy) {
        let child = series.play(Person::child(1), level.player(2))?.to_string();
        let adult = series.play(Person::casual_adult(1), level.player(2))?;
        println!("{level:<10}{child:<40}{adult}");
    }
    Ok(())
}

/// The two top levels against the ones below, with 100 ms for a move that cannot be solved.
pub(super) fn perfect(boards: &[Rules], games: usize) -> Result<()> {
    heading("The top levels against the ones below, at 100 ms a move where perfect is not exact");
    against_weaker(Level::Perfect, Rules::STANDARD, games, Limits::none())?;
    for &rules in boards {
        against_weaker(Level::Expert, rules, games, Limits::none())?;
        against_weaker(
            Level::Perfect,
            rules,
            games,
            Limits::none().with_time(Duration::from_millis(100)),
        )?;
    }
    Ok(())
}

fn heading(title: &str) {
    println!("\n{title}");
    println!("{:<18}{:<9}{:<40}{:>10}{:>10}", "board", "level", "result", "mean move", "longest");
}

fn against_weaker(level: Level, rules: Rules, games: usize, limits: Limits) -> Result<()> {
    let weaker = level.weaker().context("no level is weaker")?;
    let mut timed = Timed { player: level.player(1), times: Vec::new() };
    let tally =
        Series::new(rules).games(games).limits(limits).play(&mut timed, weaker.player(2))?;
    let mean = timed.times.iter().sum::<Duration>() / timed.times.len() as u32;
    let longest = timed.times.iter().max().unwrap_or(&mean);
    let (rules, tally) = (rules.to_string(), tally.to_string());
    println!("{rules:<18}{level:<9}{tally:<40}{mean:>10.1?}{longest:>10.1?}");
    Ok(())
}
