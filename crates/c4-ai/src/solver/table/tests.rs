//! The stores never give one position's bounds to another.

use std::thread;

use super::{Cache, Span, Table};
use crate::bitboard::MIX;
use crate::bitboard::{Bits, Wide, Widest, Word};

/// The key whose hash is `hash`. Newton's iteration inverts an odd number modulo 2^64.
fn unhash(hash: u64) -> u64 {
    let step = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(MIX.wrapping_mul(x)));
    let folded = hash.wrapping_mul((0..6).fold(MIX, step));
    folded ^ folded >> 32
}

fn says_nothing(span: Span) -> bool {
    span.lower < -30 && span.upper > 30
}

#[test]
fn every_bit_of_a_hash_tells_keys_apart() {
    for megabytes in [1, 3] {
        let table = Table::new(megabytes).unwrap();
        (1..megabytes).for_each(|_| table.entries().add_block::<u64>());
        let mut rng = fastrand::Rng::with_seed(1);
        for stored in std::iter::repeat_with(|| rng.u64(..)).take(200) {
            assert_eq!(Word::hash(unhash(stored)), stored);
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
    for key in [W::ZERO, W::bit(W::BITS - 1)] {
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
    check_bounds_accumulate::<Wide<2>>(60);
    check_bounds_accumulate::<Widest>(200);
}

#[test]
fn the_costliest_entry_outlives_cheap_ones() {
    let table = Table::new(1).unwrap();
    let in_one_bucket = |number: u64| unhash(1 << 60 | 1 << 14 | number);
    table.entries().put(in_one_bucket(1), Span::exactly(1), 1_000);
    for number in 2..9 {
        table.entries().put(in_one_bucket(number), Span::exactly(number as i32), 2);
    }
    assert_eq!(table.entries().get(in_one_bucket(1)), Span::exactly(1));
    assert_eq!(table.entries().get(in_one_bucket(8)), Span::exactly(8));
    assert!(says_nothing(table.entries().get(in_one_bucket(7))));
}

fn random_keys<W: Word>(seed: u64) -> impl Iterator<Item = W> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || W::from_limbs(|_| rng.u64(..)))
}

/// A score that follows from a key, so that any other is a misreading.
fn score_of<W: Word>(key: W) -> Span {
    Span::exactly((key.limb(0) % 30) as i32)
}

fn fill<W: Word>(table: &Table, seed: u64, count: usize, nodes: u64) {
    for key in random_keys::<W>(seed).take(count) {
        table.entries().put(key, score_of(key), nodes);
        table.entries().grow_for::<W>(1);
    }
}

/// How many of the keys that [`fill`] put are still there.
fn found<W: Word>(table: &Table, seed: u64, count: usize) -> usize {
    let is_found = |&key: &W| {
        let span = table.entries().get(key);
        assert!(span == score_of(key) || says_nothing(span));
        !says_nothing(span)
    };
    random_keys(seed).take(count).filter(is_found).count()
}

fn check_growth<W: Word>(count: usize) {
    let mut table = Table::new(100).unwrap();
    fill::<W>(&table, 1, count, 1_000);
    assert_eq!(table.entries().blocks(), 7);
    let kept = found::<W>(&table, 1, count);
    assert!(kept > count / 2);
    (0..5).for_each(|_| table.entries().add_block::<W>());
    assert_eq!(found::<W>(&table, 1, count), kept);

    table.clear();
    assert_eq!(table.entries().blocks(), 1);
    // The blocks that come back into use still hold the old entries, until they are overwritten.
    thread::scope(|scope| {
        for seed in [2, 3] {
            let table = &table;
            scope.spawn(move || fill::<W>(table, seed, count, 1_000));
        }
    });
    assert_eq!(found::<W>(&table, 1, count), 0);
    assert!(found::<W>(&table, 2, count) > count / 3);
}

#[test]
fn a_table_takes_memory_as_it_fills_and_keeps_its_entries() {
    check_growth::<u64>(200_000);
    check_growth::<Wide<2>>(70_000);
}

fn check_ageing<W: Word>(count: usize) {
    let table = Table::new(1).unwrap();
    fill::<W>(&table, 1, count, 64);
    let at_first = found::<W>(&table, 1, count);
    fill::<W>(&table, 2, count, 8);
    assert!(found::<W>(&table, 1, count) > at_first / 2);
    fill::<W>(&table, 3, 60 * count, 8);
    assert!(found::<W>(&table, 1, count) < at_first / 10);
}

#[test]
fn costly_entries_make_way_in_the_end() {
    check_ageing::<u64>(60_000);
    check_ageing::<Wide<2>>(20_000);
}

#[test]
fn threads_that_fight_over_a_bucket_never_see_a_torn_entry() {
    // Two-limb keys with the same hash.
    let key =
        |number: u64| Wide::<2>::from_limbs(|limb| [number, number.hash().rotate_left(29)][limb]);
    assert_eq!(Word::hash(key(1)), Word::hash(key(2)));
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
