//! The stores never give one position's bounds to another.

use std::thread;

use super::{Cache, MIX, Span, Table, hash};
use crate::bitboard::{Wide, Word};

/// The key whose hash is `hash`. Newton's iteration inverts an odd number modulo 2^64.
fn unhash(hash: u64) -> u64 {
    let step = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(MIX.wrapping_mul(x)));
    hash.wrapping_mul((0..6).fold(MIX, step))
}

fn says_nothing(span: Span) -> bool {
    span.lower < -30 && span.upper > 30
}

#[test]
fn every_bit_of_a_hash_tells_keys_apart() {
    for megabytes in [1, 3] {
        let table = Table::new(megabytes).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        for stored in std::iter::repeat_with(|| rng.u64(..)).take(200) {
            assert_eq!(hash(unhash(stored)), stored);
            table.entries().put(unhash(stored), Span::exactly(3), 1);
            assert_eq!(table.entries().get(unhash(stored)), Span::exactly(3));
            for bit in 0..64 {
                assert!(says_nothing(table.entries().get(unhash(stored ^ 1 << bit))));
                assert!(says_nothing(table.entries().get(unhash(stored.wrapping_add(1 << bit)))));
            }
        }
    }
}

fn check_bounds_accumulate<W: Word>(extreme: i32) {
    let (table, mut cache) = (Table::new(1).unwrap(), Cache::new());
    for key in [W::ZERO, W::ONE << (W::BITS - 1)] {
        assert!(says_nothing(table.entries().get(key)) && says_nothing(cache.get(key)));
        for span in [Span { lower: -extreme, ..Span::ANY }, Span { upper: extreme, ..Span::ANY }] {
            table.entries().put(key, span, 10);
            cache.put(key, span);
        }
        let both = Span { lower: -extreme, upper: extreme };
        assert_eq!((table.entries().get(key), cache.get(key)), (both, both));
    }
}

#[test]
fn bounds_accumulate_over_the_whole_range_of_scores() {
    check_bounds_accumulate::<u64>(30);
    check_bounds_accumulate::<u128>(60);
    check_bounds_accumulate::<Wide>(200);
}

#[test]
fn the_costliest_entry_outlives_cheap_ones() {
    let table = Table::new(1).unwrap();
    let in_one_bucket = |number: u64| unhash(1 << 60 | number);
    table.entries().put(in_one_bucket(1), Span::exactly(1), 1_000);
    for number in 2..9 {
        table.entries().put(in_one_bucket(number), Span::exactly(number as i32), 2);
    }
    assert_eq!(table.entries().get(in_one_bucket(1)), Span::exactly(1));
    assert_eq!(table.entries().get(in_one_bucket(8)), Span::exactly(8));
    assert!(says_nothing(table.entries().get(in_one_bucket(7))));
}

#[test]
fn threads_that_fight_over_a_bucket_never_see_a_torn_entry() {
    // Two-limb keys with the same hash.
    let key = |number: u64| u128::from(number) | u128::from(hash(number).rotate_left(29)) << 64;
    assert_eq!(hash(key(1)), hash(key(2)));
    let table = Table::new(1).unwrap();
    let fight = |seed| {
        let (entries, mut rng) = (table.entries(), fastrand::Rng::with_seed(seed));
        let mut hits = 0;
        for _ in 0..100_000 {
            let (written, read) = (rng.u64(1..6), rng.u64(1..6));
            entries.put(key(written), Span::exactly(written as i32), 1);
            let span = entries.get(key(read));
            assert!(span == Span::exactly(read as i32) || says_nothing(span));
            hits += usize::from(!says_nothing(span));
        }
        hits
    };
    // One thread may find nothing, if another is suspended in the middle of a write.
    let hits = thread::scope(|scope| {
        let threads = [0, 1, 2].map(|seed| scope.spawn(move || fight(seed)));
        threads.map(|thread| thread.join().unwrap())
    });
    assert_ne!(hits, [0; 3], "no entry was ever found");
}

#[test]
fn an_impossible_size_is_an_error() {
    assert!(Table::new(usize::MAX).is_err());
    assert!(Table::new(usize::MAX >> 21).is_err());
}
