//! `c4-core`'s two positions against other crates and a bare bitboard, on 7×6.

mod contenders;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fastrand::Rng;

use contenders::{Bare, Contender};

/// A piece of work of the given size. Its result is the same for every contender.
type Work = fn(usize) -> u64;

/// One contender's row of the table.
struct Row {
    name: &'static str,
    bytes: usize,
    work: [Work; 3],
    best: [Duration; 3],
}

impl Row {
    fn of<P: Contender>(name: &'static str) -> Self {
        let perft = |depth| black_box(P::empty()).perft(depth);
        let work = [by_trying::<P>, by_picking::<P>, perft];
        Self { name, bytes: size_of::<P>(), work, best: [Duration::MAX; 3] }
    }
}

/// The contenders take turns, and each keeps its best time, which other programs disturb least.
pub(super) fn run(quick: bool) -> Result<()> {
    let (playouts, depth, rounds) = if quick { (1_000, 6, 1) } else { (10_000, 10, 100) };
    let mut rows = [
        Row::of::<c4_core::Connect4>("c4-core Connect4"),
        Row::of::<c4_core::Position>("c4-core Position"),
        #[cfg(feature = "board-game")]
        Row::of::<board_game::games::connect4::Connect4>("board-game 0.8"),
        Row::of::<connect_four_ai::Position>("connect-four-ai 1.0"),
        Row::of::<Bare>("a bare u64 bitboard"),
    ];
    let sizes = [(playouts, rounds), (playouts, rounds), (depth, rounds.min(5))];
    for (kind, (size, rounds)) in sizes.into_iter().enumerate() {
        let mut agreed = None;
        for _ in 0..rounds {
            for row in &mut rows {
                let started = Instant::now();
                let result = row.work[kind](size);
                row.best[kind] = row.best[kind].min(started.elapsed());
                ensure!(*agreed.get_or_insert(result) == result, "{} disagrees", row.name);
            }
        }
    }

    println!("\nPositions on 7x6: millions of random playouts a second, and perft {depth}");
    println!(
        "{:<22}{:>6}{:>16}{:>18}{:>10}",
        "", "bytes", "trying columns", "among the legal", "perft"
    );
    for Row { name, bytes, best: [trying, picking, perft], .. } in rows {
        let [trying, picking] =
            [trying, picking].map(|time| playouts as f64 / time.as_secs_f64() / 1e6);
        println!("{name:<22}{bytes:>6}{trying:>16.2}{picking:>18.2}{:>8.2} s", perft.as_secs_f64());
    }
    Ok(())
}

/// Plays games by trying random columns until one is legal, and counts the moves.
fn by_trying<P: Contender>(games: usize) -> u64 {
    play_out(games, |position: &mut P, random| while !position.try_play(random.usize(..7)) {})
}

/// Plays games by choosing among the legal moves, and counts the moves.
fn by_picking<P: Contender>(games: usize) -> u64 {
    play_out(games, |position: &mut P, random| position.play_picked(|count| random.usize(..count)))
}

fn play_out<P: Contender>(games: usize, play: impl Fn(&mut P, &mut Rng)) -> u64 {
    let (mut random, mut moves) = (Rng::with_seed(4), 0);
    for _ in 0..games {
        let mut position = black_box(P::empty());
        while !position.is_over() {
            play(&mut position, &mut random);
            moves += 1;
        }
    }
    moves
}
