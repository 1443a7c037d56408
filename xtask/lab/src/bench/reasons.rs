//! How often the coach has a concrete reason for a fault, which, and how long a review takes.

use std::collections::BTreeMap;

use anyhow::Result;
use c4_ai::coach::{Coach, Explanation, Motif, MoveReview};
use c4_ai::{Level, Limits, Series, Solver};
use c4_core::{Game, Rules};
use cpu_time::ProcessTime;

use super::times::percentiles;

/// Before this move, few errors have a reason that a person could follow.
const MIDDLE_GAME: usize = 12;

/// Reviews games between neighbouring levels on 7×6, each with a new coach on one thread.
pub(super) fn run(quick: bool) -> Result<()> {
    let games = games_between_levels(if quick { 7 } else { 200 })?;
    let (mut faults, mut times) = (Vec::new(), Vec::new());
    for game in &games {
        let started = ProcessTime::now();
        let solver = Solver::builder().threads(1).build()?;
        let review = Coach::with_solver(solver).review(game, &Limits::none())?;
        times.push(started.elapsed());
        faults.extend(review.faults().cloned());
    }
    println!("\nReasons in {} games between neighbouring levels", games.len());
    let errors = || faults.iter().filter(|fault| fault.grade().is_error());
    count("Slips", faults.iter().filter(|fault| fault.slip().is_some()));
    count(
        &format!("Mistakes and blunders from move {MIDDLE_GAME} on"),
        errors().filter(|fault| fault.number() >= MIDDLE_GAME),
    );
    count("Earlier ones", errors().filter(|fault| fault.number() < MIDDLE_GAME));
    let [median, longest] = percentiles(&mut times, [50, 100]);
    println!("A review's processor time is {median:.0?} (median), at most {longest:.0?}");
    Ok(())
}

/// `count` games, shared evenly between the pairs of neighbouring levels.
fn games_between_levels(count: usize) -> Result<Vec<Game>> {
    let pairs = Level::ALL.windows(2);
    let (mut games, pair_count) = (Vec::new(), pairs.len());
    for (index, pair) in pairs.enumerate() {
        let share = (count - games.len()) / (pair_count - index);
        let series = Series::new(Rules::STANDARD).games(share).seed(index as u64).opening_moves(1);
        series
            .play_with(pair[0].player(1), pair[1].player(2), |game, _| games.push(game.clone()))?;
    }
    Ok(games)
}

/// Prints how many of `faults` have a concrete reason, and how many have each motif.
fn count<'a>(title: &str, faults: impl Iterator<Item = &'a MoveReview>) {
    let motifs: Vec<Motif> =
        faults.filter_map(MoveReview::explanation).map(Explanation::motif).collect();
    let concrete = motifs.iter().filter(|motif| motif.is_concrete()).count();
    let percent = 100.0 * concrete as f64 / motifs.len().max(1) as f64;
    println!("{title}: {concrete} of {} have a concrete reason, {percent:.1}%", motifs.len());
    let mut counts = BTreeMap::<String, usize>::new();
    for motif in motifs {
        *counts.entry(motif.to_string()).or_default() += 1;
    }
    for (motif, count) in counts {
        println!("  {motif:<18}{count:>6}");
    }
}
