//! The time that the review of a whole game takes on a board that cannot be solved.

use std::time::{Duration, Instant};

use anyhow::Result;
use c4_ai::coach::Coach;
use c4_ai::{Level, Limits, Series};
use c4_core::Rules;

use super::times::{median, percentiles};

/// Reviews games between `hard` and `medium`, each with a new coach and so an empty table.
pub(super) fn run(quick: bool) -> Result<()> {
    println!("\nReview of a whole game on a large board");
    println!(
        "{:<18}{:>6}{:>10}{:>10}{:>10}  grades proved",
        "board", "games", "median", "mean", "longest"
    );
    let boards = [(Rules::new(9, 7, 5)?, 4), (Rules::new(20, 20, 10)?, 1)];
    for (rules, count) in boards {
        let count = if quick { 1 } else { count };
        let mut games = Vec::new();
        let series = Series::new(rules).games(count).opening_moves(1);
        series.play_with(Level::Hard.player(1), Level::Medium.player(2), |game, _| {
            games.push(game.clone());
        })?;

        let (mut times, mut proved, mut moves) = (Vec::new(), 0, 0);
        for game in &games {
            let started = Instant::now();
            let review = Coach::new().review(game, &Limits::none())?;
            times.push(started.elapsed());
            proved += review.moves().iter().filter(|judged| judged.is_proven()).count();
            moves += review.moves().len();
        }
        let mean = times.iter().sum::<Duration>() / count as u32;
        let [longest] = percentiles(&mut times, [100]);
        let (rules, median) = (rules.to_string(), median(times));
        println!(
            "{rules:<18}{count:>6}{median:>10.2?}{mean:>10.2?}{longest:>10.2?}  {proved} of {moves}"
        );
    }
    Ok(())
}
