//! The ratings of the levels, of the matched opponent, and of the puzzles, all on 7×6.

use anyhow::Result;
use c4_ai::{Level, Limits, Matched, Player, Puzzle, PuzzleMaker, PuzzleStep, Series, Solver};
use c4_core::Rules;

/// Each level plays those up to so many places above it.
const REACH: usize = 2;
/// The matched opponent is tried against the levels within so many points of its rating.
const NEAR: u16 = 350;

/// Some games against one opponent: its rating, the games, and the points from them.
type Results = (f64, usize, f64);

pub(super) fn run(quick: bool) -> Result<()> {
    let games =
        |count| Series::new(Rules::STANDARD).games(if quick { 2 } else { count }).opening_moves(0);
    puzzles(if quick { 2 } else { 100 })?;
    let series = games(200);
    println!("\nThe matched opponent against the levels\n{:>8}{:>10}", "asked", "measured");
    for rating in (300..=Level::Expert.rating()).step_by(200) {
        println!("{rating:>8}{:>10.0}", measure(&series, rating, || matched(rating, 1))?);
    }
    levels(&games(400))
}

fn matched(rating: u16, seed: u64) -> Result<Matched> {
    Ok(Matched::new(rating, seed, Solver::builder().threads(1))?)
}

/// The rating that a `player` shows against the levels near `guess`.
pub(super) fn measure<P: Player>(
    series: &Series,
    guess: u16,
    player: impl Fn() -> Result<P>,
) -> Result<f64> {
    let near = Level::ALL.iter().filter(|level| level.rating().abs_diff(guess) <= NEAR);
    let play = |level: &Level| {
        let tally = series.play(player()?, level.player(2))?;
        Ok((level.rating().into(), tally.games(), tally.score() * tally.games() as f64))
    };
    Ok(performance(&near.map(play).collect::<Result<Vec<_>>>()?))
}

/// The rating that expects the points of `results`.
fn performance(results: &[Results]) -> f64 {
    let surplus = |rating: f64| -> f64 {
        let expected = |other: f64| 1.0 / (1.0 + 10_f64.powf((other - rating) / 400.0));
        results.iter().map(|&(other, games, points)| points - games as f64 * expected(other)).sum()
    };
    (-1000..4000).map(f64::from).find(|&rating| surplus(rating) <= 0.0).unwrap_or(f64::INFINITY)
}

/// Fits all the ratings to the levels' games against each other, keeping that of the weakest.
fn levels(series: &Series) -> Result<()> {
    let mut games = Vec::new();
    for (low, lower) in Level::ALL.iter().enumerate() {
        for (high, upper) in Level::ALL.iter().enumerate().skip(low + 1).take(REACH) {
            let tally = series.play(lower.player(1), upper.player(2))?;
            let (count, points) = (tally.games(), tally.score() * tally.games() as f64);
            games.extend([(low, high, count, points), (high, low, count, count as f64 - points)]);
        }
    }
    let mut ratings: Vec<f64> = Level::ALL.iter().map(|level| level.rating().into()).collect();
    for level in (0..ratings.len()).cycle().take(100 * ratings.len()) {
        let own = games.iter().filter(|game| game.0 == level);
        let results: Vec<_> =
            own.map(|&(_, other, count, points)| (ratings[other], count, points)).collect();
        ratings[level] = performance(&results);
    }
    println!("\nThe levels against each other\n{:<10}{:>8}{:>10}", "level", "stated", "measured");
    let shift = f64::from(Level::Starter.rating()) - ratings[0];
    for (level, rating) in Level::ALL.iter().zip(ratings) {
        println!("{level:<10}{:>8}{:>10.0}", level.rating(), rating + shift);
    }
    Ok(())
}

/// Matched players of every strength try `count` puzzles of each difficulty.
fn puzzles(count: usize) -> Result<()> {
    println!("\nThe puzzles\n{:<10}{:>8}{:>10}", "difficulty", "stated", "measured");
    let mut solver = Solver::new();
    for (difficulty, stated) in (1..).zip(Puzzle::RATINGS) {
        let mut maker = PuzzleMaker::new(1).difficulty(difficulty);
        let puzzles = (0..count).map(|_| maker.make(&mut solver)).collect::<Result<Vec<_>, _>>()?;
        let mut results = Vec::new();
        for rating in (300..=Level::Perfect.rating()).step_by(100) {
            let (mut player, mut missed) = (matched(rating, 1)?, 0.0);
            for puzzle in &puzzles {
                missed += f64::from(!solves(&mut player, puzzle, &mut solver)?);
            }
            results.push((rating.into(), count, missed));
        }
        println!("{difficulty:<10}{stated:>8}{:>10.0}", performance(&results));
    }
    Ok(())
}

fn solves(player: &mut Matched, puzzle: &Puzzle, solver: &mut Solver) -> Result<bool> {
    let (mut position, mut played) = (puzzle.position().clone(), Vec::new());
    loop {
        let column = player.choose(&position, &Limits::none())?.column();
        match puzzle.judge(solver, &played, column)? {
            PuzzleStep::Correct { reply } => {
                position = position.after(column)?.after(reply)?;
                played.extend([column, reply]);
            }
            step => return Ok(matches!(step, PuzzleStep::Solved { .. })),
        }
    }
}
