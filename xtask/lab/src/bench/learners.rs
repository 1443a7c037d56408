//! Scripted learners on their way: their rating, the matched opponent, the next step, and a long
//! history.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use c4_ai::{Choice, GameOver, Level, Limits, Player, Series, Solver};
use c4_core::{Color, Column, Position, Rules};
use c4_play::flags::GameFlags;
use c4_play::store::to_save;
use c4_play::{
    Activity, Driver, Frontend, Input, Options, SavedGame, Seat, Seats, Store, Weakness, launch,
};
use tempfile::TempDir;

use super::people::Person;
use super::times::median;
use super::{process, ratings};

/// The games after which a rating should have settled, and how near.
const SETTLING: usize = 30;
const NEAR: f64 = 100.0;

type Learner = fn(u64) -> Box<dyn Player + Send>;

/// Each with a guess at its rating, which only chooses the levels that measure it.
const LEARNERS: [(&str, u16, Learner); 4] = [
    ("child", 400, |seed| Box::new(Person::child(seed))),
    ("casual adult", 500, |seed| Box::new(Person::casual_adult(seed))),
    ("medium", 1270, |seed| Level::Medium.player(seed)),
    ("hard", 1590, |seed| Level::Hard.player(seed)),
];

pub(super) fn run(quick: bool) -> Result<()> {
    let (runs, games) = if quick { (1, 2) } else { (20, SETTLING) };
    println!(
        "\nLearners who skip the first question and play the matched opponent, {runs} of each"
    );
    println!(
        "{:<14}{:>9}{:>13}{:>12}{:>14}",
        "", "strength", "mean rating", "within 100", "points after"
    );
    for (name, guess, learner) in LEARNERS {
        let series = Series::new(Rules::STANDARD).games(10 * games).opening_moves(0);
        let strength = ratings::measure(&series, guess, || Ok(learner(1)))?;
        let (mut ratings, mut points) = (Vec::new(), 0.0);
        for seed in 0..runs {
            let (_home, mut driver) = newcomer(seed, Seat::MATCHED)?;
            let mut learner = learner(seed + 100);
            play(&mut driver, &mut *learner, games)?;
            ratings.push(f64::from(driver.view().play().rating.context("no rating")?.points));
            points += play(&mut driver, &mut *learner, games)?;
        }
        let mean = ratings.iter().sum::<f64>() / runs as f64;
        let near = ratings.iter().filter(|&rating| (rating - strength).abs() <= NEAR).count();
        let share = 100.0 * points / (runs as usize * games) as f64;
        println!("{name:<14}{strength:>9.0}{mean:>13.0}{near:>12}{share:>13.0}%");
    }
    weaknesses(runs)?;
    long_history(if quick { 100 } else { 10_000 })
}

/// A driver with an empty home, at a game against `opponent`.
pub(crate) fn newcomer(seed: u64, opponent: Seat) -> Result<(TempDir, Driver)> {
    let home = TempDir::new()?;
    let (store, solver) = (Some(Store::at(home.path())), Solver::builder().threads(1));
    let options =
        Options { store, seed: Some(seed), interactive: true, solver, ..Options::default() };
    let mut driver = Driver::new(options);
    driver.open(SavedGame::new(Rules::STANDARD, Seats::human_as(Color::Red, opponent)));
    Ok((home, driver))
}

/// Has `learner` play so many games, with each colour in turn, and gives its points.
pub(crate) fn play(driver: &mut Driver, learner: &mut dyn Player, games: usize) -> Result<f64> {
    let mut points = 0.0;
    for _ in 0..games {
        driver.send(Input::Rematch)?;
        driver.settle();
        while let Ok(choice) = learner.choose(driver.view().game.position(), &Limits::none()) {
            driver.send(Input::Play(choice.column()))?;
            driver.settle();
        }
        let view = driver.view();
        points += view.status.winner().map_or(0.5, |it| f64::from(view.seats[it] == Seat::Human));
    }
    Ok(points)
}

/// A level that will not play a move that is `overlooked`, and plays any other instead.
struct Flawed {
    level: Box<dyn Player + Send>,
    overlooked: Overlooked,
    rng: fastrand::Rng,
}

type Overlooked = fn(&Position, Column) -> bool;

impl Player for Flawed {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let choice = self.level.choose(position, limits)?;
        let others = position.legal_columns().iter().filter(|&it| it != choice.column());
        let other = self.rng.choice(Vec::from_iter(others)).map(Choice::new);
        Ok(other.filter(|_| (self.overlooked)(position, choice.column())).unwrap_or(choice))
    }
}

/// Whether `column` blocks a threat, and wins nothing; and if so whether one on a diagonal.
fn blocks(position: &Position, column: Column) -> Option<bool> {
    let color = position.to_move().filter(|&color| !position.would_win(column, color))?;
    let mut threats = position.threats(color.opponent());
    let [first, last] =
        threats.find(|it| Some(it.cell()) == position.landing(column))?.line().ends();
    Some(first.column() != last.column() && first.row() != last.row())
}

fn weaknesses(runs: u64) -> Result<()> {
    let flaws: [(Weakness, Overlooked); 4] = [
        (Weakness::MissedWin, |position, column| {
            position.ply() < 30
                && position.to_move().is_some_and(|it| position.would_win(column, it))
        }),
        (Weakness::MissedBlock, |position, column| blocks(position, column) == Some(false)),
        (Weakness::MissedDiagonalBlock, |position, column| blocks(position, column) == Some(true)),
        (Weakness::Opening, |position, _| position.ply() < 4),
    ];
    println!("\nThe hard level with a planted weakness, after 10 games against medium");
    for (weakness, overlooked) in flaws {
        let mut sent = 0;
        for seed in 0..runs {
            let (_home, mut driver) = newcomer(seed, Level::Medium.into())?;
            let (level, rng) = (Level::Hard.player(seed + 100), fastrand::Rng::with_seed(seed));
            play(&mut driver, &mut Flawed { level, overlooked, rng }, 10)?;
            driver.send(Activity::Progress)?;
            driver.settle();
            sent += usize::from(
                driver.view().report().is_some_and(|it| it.next.weakness == Some(weakness)),
            );
        }
        println!("{:<26}{sent} of {runs} are sent to practise it", weakness.title());
    }
    Ok(())
}

fn long_history(games: usize) -> Result<()> {
    let home = TempDir::new()?;
    let folder = home.path().join("history");
    fs::create_dir(&folder)?;
    let (series, mut saves) =
        (Series::new(Rules::STANDARD).games(games).opening_moves(0), Vec::new());
    series.play_with(Person::casual_adult(1), Level::Easy.player(2), |game, _| {
        let seats = Seats::human_as(Color::Red, Level::Easy.into());
        saves.push(to_save(&SavedGame {
            counts: true,
            ..SavedGame::from_game(game.clone(), seats)
        }));
    })?;
    for (index, text) in saves.iter().enumerate() {
        fs::write(folder.join(format!("20260101-120000.{index:06}-{index:08x}.json")), text)?;
    }
    let program = process::build("c4-cli", "c4")?;
    let command = || {
        let output = Command::new(&program).arg("progress").env("C4_HOME", home.path()).output()?;
        ensure!(output.status.success(), "c4 progress has failed");
        Ok(())
    };
    let start = || {
        let (window, store) = (Frontend::Window { pace: Duration::ZERO }, Store::at(home.path()));
        Ok::<_, anyhow::Error>(launch(&GameFlags::default(), window, Some(store), None)?)
    };
    let time = |work: &mut dyn FnMut() -> Result<()>, runs| {
        let once = |_| {
            let begun = Instant::now();
            work().map(|()| begun.elapsed())
        };
        (0..runs).map(once).collect::<Result<_>>().map(median)
    };
    println!("\nWith {games} games in a profile");
    println!(
        "{:<44}{:>8.0?}",
        "the first start, which indexes them",
        time(&mut || start().map(drop), 1)?
    );
    println!("{:<44}{:>8.0?}", "a later start", time(&mut || start().map(drop), 9)?);
    let mut driver = start()?;
    let opening = time(&mut || Ok(driver.send(Activity::Progress)?), 9)?;
    println!("{:<44}{opening:>8.0?}", "opening the progress page");
    println!("{:<44}{:>8.0?}", "all of c4 progress", time(&mut || command(), 9)?);
    Ok(())
}
