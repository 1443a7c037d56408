//! How long a player waits for the perfect level's move on 7×6.

use std::time::{Duration, Instant};

use c4_ai::{Level, Limits};
use c4_core::{Game, Rules};
use fastrand::Rng;

use crate::bench::times::percentiles;

/// Times moves over positions from every ply of varied games. Each move gets a new player, so that
/// none is helped by an earlier search.
pub(in crate::bench) fn run(quick: bool) -> anyhow::Result<()> {
    let count = if quick { 40 } else { 1000 };
    let mut rng = Rng::with_seed(1);
    let mut times = Vec::new();
    while times.len() < count {
        for position in
            varied_game(&mut rng)?.positions().filter(|position| !position.status().is_over())
        {
            let start = Instant::now();
            Level::Perfect.player(1).choose(&position, &Limits::none())?;
            times.push(start.elapsed());
        }
    }
    times.truncate(count);
    let mean = times.iter().sum::<Duration>() / count as u32;
    let [most, nearly_all, all] = percentiles(&mut times, [90, 99, 100]);
    println!("\nPerfect's move on 7×6, over {count} positions");
    println!(
        "mean {mean:.1?}, 90% within {most:.1?}, 99% within {nearly_all:.1?}, all within {all:.1?}"
    );
    Ok(())
}

/// A game between two of the lower levels, after up to six random moves.
fn varied_game(rng: &mut Rng) -> anyhow::Result<Game> {
    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let mut players = [(); 2].map(|()| levels[rng.usize(..levels.len())].player(rng.u64(..)));
    let mut game = Game::new(Rules::STANDARD);
    for _ in 0..rng.usize(..=6) {
        let columns: Vec<_> = game.position().legal_columns().iter().collect();
        game.play(columns[rng.usize(..columns.len())])?;
    }
    while let Some(mover) = game.position().to_move() {
        game.play(players[mover.index()].choose(game.position(), &Limits::none())?.column())?;
    }
    Ok(game)
}
