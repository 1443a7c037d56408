//! What the tests share: a plain minimax over `c4-core`, and seeded positions.

use std::collections::HashMap;

use c4_core::{Column, Game, Position, Rules, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Score;
use crate::tactics::can_win;

/// A seeded configuration that writes no files.
pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Exact scores by trying every move. It only remembers positions, and looks no further than a
/// move that wins at once.
#[derive(Debug, Default)]
pub(crate) struct Minimax(HashMap<Position, Score>);

impl Minimax {
    /// The score of an unfinished position.
    pub(crate) fn score(&mut self, position: &Position) -> Score {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let color = position.to_move().expect("the game is not over");
        if let Some(win) =
            position.legal_columns().iter().find(|&column| position.would_win(column, color))
        {
            return self.column_score(position, win);
        }
        let scores =
            position.legal_columns().iter().map(|column| self.column_score(position, column));
        let score = scores.max().expect("the game is not over");
        self.0.insert(position.clone(), score);
        score
    }

    /// The score of a legal move, for the side that makes it.
    pub(crate) fn column_score(&mut self, position: &Position, column: Column) -> Score {
        let next = position.after(column).expect("the move is legal");
        match next.status() {
            Status::Playing(_) => -self.score(&next),
            Status::Won(_) => Score::new((next.rules().cells() + 2 - next.ply()) as i32 / 2),
            Status::Draw => Score::DRAW,
        }
    }
}

/// Rules for every geometry: odd and even heights, boards of exactly 64 and 128 bits, the extreme
/// shapes, and short and long lines.
pub(crate) fn rules_on_every_word() -> impl Strategy<Value = Rules> {
    #[rustfmt::skip]
    let sizes = vec![
        (7, 6, 4), (7, 6, 4), (4, 4, 4), (6, 5, 4), (5, 6, 4), (8, 7, 4), (8, 3, 4),
        (3, 3, 3), (4, 5, 3), (6, 6, 5), (9, 5, 4), (16, 3, 5), (4, 15, 6), (3, 20, 4),
        (10, 6, 4), (9, 7, 5), (16, 7, 6), (8, 15, 6), (20, 3, 4), (9, 8, 5),
        (12, 12, 6), (17, 7, 6), (7, 19, 5), (20, 20, 10),
    ];
    prop::sample::select(sizes)
        .prop_map(|(cols, rows, connect)| Rules::new(cols, rows, connect).expect("valid rules"))
}

/// Random games played to their end, on every geometry.
pub(crate) fn games_on_every_word() -> impl Strategy<Value = Game> {
    (rules_on_every_word(), any::<u64>()).prop_map(|(rules, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(rules);
        while let Some(column) = rng.choice(game.position().legal_columns()) {
            game.play(column).expect("the move is legal");
        }
        game
    })
}

/// Unfinished positions with at most `empty` empty cells, on every geometry.
pub(crate) fn endgames(empty: usize) -> impl Strategy<Value = Position> {
    (rules_on_every_word(), any::<u64>(), empty / 2..=empty).prop_filter_map(
        "every attempt ended early",
        |(rules, seed, empty)| {
            let mut rng = fastrand::Rng::with_seed(seed);
            (0..20).find_map(|_| quiet_game(rules, rules.cells().saturating_sub(empty), &mut rng))
        },
    )
}

/// The position after `plies` random moves that do not win and, where they can, leave no win.
pub(crate) fn quiet_game(rules: Rules, plies: usize, rng: &mut fastrand::Rng) -> Option<Position> {
    let mut position = Position::new(rules);
    for _ in 0..plies {
        let mut columns: Vec<_> = position.legal_columns().iter().collect();
        rng.shuffle(&mut columns);
        let children = columns.iter().filter_map(|&column| position.after(column).ok());
        let mut unfinished = children.filter(|child| !child.status().is_over());
        position =
            unfinished.clone().find(|child| !can_win(child)).or_else(|| unfinished.next())?;
    }
    Some(position)
}
