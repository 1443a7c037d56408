//! The window: the time to draw a frame, its memory, and the real program's start and idling.

use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use c4_core::{Column, Game, Rules};
use c4_pixel::{Headless, Size};
use c4_play::Seats;
use c4_tests::{Display, Sandbox};
use fastrand::Rng;

use super::process::{build, resident_megabytes};
use super::times::median;

const FRAME: Duration = Duration::from_micros(16_667);
const FULL_HD: Size = Size::new(1920, 1080);
/// All but the last move of a game that yellow wins on the last cell.
const NEARLY_FULL: &str = "21113141657234567765432765432234567765432";

pub(super) fn run(quick: bool) -> Result<()> {
    frames(if quick { 3 } else { 9 })?;
    if cfg!(target_os = "linux") {
        memory(if quick { 10 } else { 200 })?;
        if Display::is_available() {
            real_window(quick)?;
        } else {
            eprintln!("note: SKIPPED the real window, which needs Xvfb and xdotool");
        }
    }
    Ok(())
}

/// Times each frame of some animations: updating the state, laying out, and painting.
///
/// Each round has a new window, so no sprite is ready that would not be in real play. A frame's
/// time is its median over the rounds.
fn frames(rounds: usize) -> Result<()> {
    println!("\nAn animation frame");
    println!("{:<11}{:<28}{:>10}{:>10}", "size", "animation", "median", "slowest");
    let (nearly_full, largest) = (NEARLY_FULL.parse::<Game>()?, crowded(Rules::new(20, 20, 10)?));
    // The name, the game, the keys that start the animation, and its length in frames.
    let animations = [
        ("a drop", "4453".parse()?, "2", 45),
        ("a win on a full board", nearly_full.clone(), "1", 120),
        ("a full board falls out", nearly_full, "r", 36),
        ("20x20: a drop", largest.clone(), "9\n", 45),
        ("20x20: 200 discs fall out", largest, "r", 36),
    ];
    for size in [FULL_HD, Size::new(3840, 2160)] {
        for (name, game, keys, length) in &animations {
            let mut samples = vec![Vec::new(); *length];
            for _ in 0..rounds {
                let mut window = Headless::playing(game.clone(), Seats::HUMANS, size);
                window.rest();
                window.frame();
                window.type_keys(keys);
                samples.iter_mut().for_each(|frame| frame.push(time_a_frame(&mut window)));
            }
            let times: Vec<_> = samples.into_iter().map(median).collect();
            let slowest = times.iter().copied().max().unwrap_or_default();
            let size = format!("{}x{}", size.width, size.height);
            println!("{size:<11}{name:<28}{:>10.2?}{slowest:>10.2?}", median(times));
        }
    }
    Ok(())
}

fn time_a_frame(window: &mut Headless) -> Duration {
    let started = Instant::now();
    window.wait(FRAME);
    window.frame();
    started.elapsed()
}

/// A board half filled at random, with the game still open.
fn crowded(rules: Rules) -> Game {
    let (mut game, mut rng) = (Game::new(rules), Rng::with_seed(1));
    while game.moves().len() < rules.cells() / 2 {
        let column = Column::from_index(rng.usize(..rules.cols()));
        if column.is_some_and(|column| game.play(column).is_ok()) && game.status().is_over() {
            game.undo();
        }
    }
    game
}

/// Plays random games in one window, drawing a frame for each move.
fn memory(games: usize) -> Result<()> {
    let mut window = Headless::playing(Game::new(Rules::STANDARD), Seats::HUMANS, FULL_HD);
    let mut rng = Rng::with_seed(1);
    let mut play = |games: usize| {
        for _ in 0..games {
            let keys: Vec<_> = (0..40).map(|_| rng.char('1'..='7')).chain(['\n', 'r']).collect();
            for key in keys {
                window.type_keys(&key.to_string());
                window.wait(Duration::from_millis(900));
                window.frame();
            }
        }
        resident_megabytes(std::process::id()).context("the system gives no resident size")
    };
    let (before, after) = (play(games / 5)?, play(games - games / 5)?);
    println!(
        "\nMemory after {} games {before:.2} MB, after {games} games {after:.2} MB",
        games / 5
    );
    Ok(())
}

/// Runs the real program under Xvfb. The time to the first frame includes xdotool's looking.
fn real_window(quick: bool) -> Result<()> {
    let program = build("c4-pixel", "c4-pixel")?;
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let open = || {
        let started = Instant::now();
        (display.open(&mut sandbox.command(&program)), started.elapsed())
    };
    let starts: Vec<_> = (0..if quick { 3 } else { 15 }).map(|_| open().1).collect();
    println!("First frame: median {:.0?}", median(starts));

    let (window, _) = open();
    let (before, span) =
        (busy_time(window.pid())?, Duration::from_secs(if quick { 2 } else { 10 }));
    thread::sleep(span);
    let share = (busy_time(window.pid())? - before).div_duration_f64(span);
    println!("Idle: {:.2}%", 100.0 * share);
    Ok(())
}

/// The processor time that all the threads of a process have used.
fn busy_time(pid: u32) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
    }
    Ok(total)
}
