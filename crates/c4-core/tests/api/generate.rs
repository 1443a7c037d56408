//! Seeded random input.

use c4_core::{Game, Rules};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any rules, with small boards, where games are drawn, as likely as large ones.
pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![3..=7_usize, 3..=Rules::MAX_SIDE];
    let any = (side(), side(), prop_oneof![3..=5_usize, 3..=Rules::MAX_CONNECT]);
    let any =
        any.prop_map(|(cols, rows, n)| Rules::new(cols, rows, n.min(cols.max(rows))).unwrap());
    prop_oneof![1 => Just(Rules::STANDARD), 4 => any]
}

/// A game under any rules, finished or not.
pub(crate) fn game() -> impl Strategy<Value = Game> {
    rules().prop_flat_map(|rules| {
        prop::collection::vec(any::<Index>(), 0..=rules.cells() * 5 / 4).prop_map(move |picks| {
            let mut game = Game::new(rules);
            for pick in picks {
                let legal: Vec<_> = game.position().legal_columns().iter().collect();
                if !legal.is_empty() {
                    game.play(*pick.get(&legal)).unwrap();
                }
            }
            game
        })
    })
}

/// A game that may start from any of its positions.
pub(crate) fn game_with_start() -> impl Strategy<Value = Game> {
    (game(), any::<Index>()).prop_map(|(whole, cut)| {
        let cut = cut.index(whole.moves().len() + 1);
        let mut game = Game::from_start(whole.positions().nth(cut).unwrap());
        for &column in &whole.moves()[cut..] {
            game.play(column).unwrap();
        }
        game
    })
}
