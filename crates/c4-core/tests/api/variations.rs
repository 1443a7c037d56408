//! Variations, against the plain set of every beginning of a line.

use std::collections::BTreeSet;

use c4_core::{Column, Variations};
use proptest::prelude::*;

use crate::generate::{config, game_with_start};

fn beginnings<'a>(lines: impl Iterator<Item = &'a [Column]>) -> BTreeSet<Vec<Column>> {
    lines.flat_map(|line| (0..=line.len()).map(|length| line[..length].to_vec())).collect()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn only_deleting_loses_a_move(
        game in game_with_start(),
        steps in prop::collection::vec((0..10, 0..3_usize, 0..5_usize), 0..60),
    ) {
        let mut study = Variations::new(game);
        for (kind, small, other) in steps {
            let before = study.clone();
            let mut expected = beginnings(before.lines());
            match kind {
                0..5 if study.play(Column::from_index(small).unwrap()).is_ok() => {
                    expected.insert(study.game().moves().to_vec());
                }
                0..5 => prop_assert_eq!(&study, &before),
                5..8 => study.go_to(other, small),
                8 => {
                    study.promote();
                    prop_assert_eq!(study.lines().next(), before.lines().nth(before.current()));
                    prop_assert_eq!(study.game(), before.game());
                }
                _ if study.delete() => {
                    let mut others: Vec<_> = before.lines().collect();
                    others.remove(before.current());
                    expected = beginnings(others.into_iter());
                }
                _ => prop_assert_eq!(before.lines().len(), 1),
            }
            prop_assert_eq!(&beginnings(study.lines()), &expected);

            let line = [study.game().moves(), study.ahead()].concat();
            prop_assert_eq!(study.lines().nth(study.current()), Some(&line[..]));
            // As a tree, it shows each move once.
            let own = study.lines().enumerate().map(|(index, line)| line.len() - study.shared(index));
            prop_assert_eq!(own.sum::<usize>() + 1, expected.len());
        }
    }
}
