//! How often the coach has a concrete reason for a fault or a hint, which, and how long a review takes.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use c4_ai::coach::{Accuracy, Coach, Explanation, Motif, MoveReview};
use c4_ai::{Level, Limits, Series, Solver};
use c4_core::{Game, Rules};
use cpu_time::ProcessTime;

use super::times::percentiles;

/// Before this move, most reasons are rules of thumb.
const MIDDLE_GAME: usize = 12;

/// Reviews games between neighbouring levels on 7×6, each with a new coach on one thread.
pub(super) fn run(quick: bool) -> Result<()> {
    let games = games_between_levels(if quick { 7 } else { 200 })?;
    let (mut faults, mut times) = (Vec::new(), Vec::new());
    let mut accuracies = BTreeMap::<Level, Accuracy>::new();
    for (game, levels) in &games {
        let started = ProcessTime::now();
        let solver = Solver::builder().threads(1).build()?;
        let review = Coach::with_solver(solver).review(game, &Limits::none())?;
        times.push(started.elapsed());
        faults.extend(review.faults().cloned());
        // The first move is a random one.
        for judged in &review.moves()[1..] {
            let sum = accuracies.entry(levels[judged.color().index()]).or_default();
            *sum = *sum + judged.accuracy();
        }
    }
    println!("\nReasons in {} games between neighbouring levels", games.len());
    let motifs = |wanted: fn(&MoveReview) -> bool| {
        faults.iter().filter(move |fault| wanted(fault)).map(|fault| motif(fault.explanation()))
    };
    count("Slips", motifs(|fault| fault.slip().is_some()));
    count(
        &format!("Mistakes and blunders from move {MIDDLE_GAME} on"),
        motifs(|fault| fault.grade().is_error() && fault.number() >= MIDDLE_GAME),
    );
    count("Earlier ones", motifs(|fault| fault.grade().is_error() && fault.number() < MIDDLE_GAME));
    count("Hints in the positions before that move", hints(&games)?.into_iter());
    let [median, longest] = percentiles(&mut times, [50, 100]);
    println!("A review's processor time is {median:.0?} (median), at most {longest:.0?}");
    for (level, accuracy) in accuracies {
        println!("The accuracy of {level} is {}%", accuracy.percent().unwrap_or(0));
    }
    Ok(())
}

/// `count` games, shared evenly between the pairs of neighbouring levels, and who played each colour.
fn games_between_levels(count: usize) -> Result<Vec<(Game, [Level; 2])>> {
    let pairs = Level::ALL.array_windows();
    let (mut games, pair_count) = (Vec::new(), pairs.len());
    for (index, &[lower, upper]) in pairs.enumerate() {
        let share = (count - games.len()) / (pair_count - index);
        let series = Series::new(Rules::STANDARD).games(share).seed(index as u64).opening_moves(1);
        series.play_with(lower.player(1), upper.player(2), |game, tally| {
            let levels = if tally.games() % 2 == 1 { [lower, upper] } else { [upper, lower] };
            games.push((game.clone(), levels));
        })?;
    }
    Ok(games)
}

/// The motif of the hint in each of the games' early positions, each position once.
fn hints(games: &[(Game, [Level; 2])]) -> Result<Vec<Motif>> {
    let early = games.iter().flat_map(|(game, _)| game.positions().take(MIDDLE_GAME - 1));
    let (mut coach, mut seen) = (Coach::new(), HashSet::new());
    let open = early.filter(|it| !it.status().is_over() && seen.insert(it.canonical()));
    open.map(|it| Ok(motif(coach.hint(&it, &Limits::none())?.explanation()))).collect()
}

fn motif(explanation: Option<&Explanation>) -> Motif {
    explanation.map_or(Motif::Deep, Explanation::motif)
}

/// Prints how many of `motifs` are concrete, and how often each occurs.
fn count(title: &str, motifs: impl Iterator<Item = Motif>) {
    let motifs: Vec<Motif> = motifs.collect();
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
