use std::collections::HashSet;

use super::scores::{key, set};
use super::*;

fn position(moves: &str) -> Position {
    moves.parse().unwrap()
}

fn last_ply(file: &[u8]) -> Book<'_> {
    Book([&[], &[], &[], &[], file])
}

/// The unfinished positions of each ply, one of each mirrored pair.
fn plies() -> impl Iterator<Item = Vec<Position>> {
    std::iter::successors(Some(vec![Position::default()]), |ply| {
        let mut seen = HashSet::new();
        let is_new = |next: &Position| !next.status().is_over() && seen.insert(key(next));
        Some(ply.iter().flat_map(children).filter(is_new).collect())
    })
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_columns().iter().map(|column| position.after(column).unwrap())
}

/// The counts are John Tromp's, with a position and its mirror image as one.
#[test]
fn only_mirror_images_share_a_key() {
    let counts = plies().take(7).map(|ply| ply.len());
    assert!(counts.eq([1, 4, 25, 121, 568, 2144, 8231]));
}

#[test]
fn a_block_is_laid_out_as_drawn() {
    let (position, mut file) = (position("111111222222"), Vec::new());
    set(&mut file, &position, Score::new(3));
    let (shape, coloring) = key(&position);
    let mut expected = [0_u64; 78];
    expected[0] = 0x3f_3f;
    expected[1 + coloring / 12] = 19 << (coloring % 12 * 5);
    assert_eq!((shape, &file[..]), (0x3f_3f, expected.map(u64::to_le_bytes).as_flattened()));
}

#[test]
fn every_score_reads_back_and_leaves_its_neighbours_alone() {
    let (positions, mut file) = (plies().nth(6).unwrap(), Vec::new());
    let scored = || positions.iter().zip((-18..=18).cycle());
    let get = |file: &[u8], position| scores::get(file, &Board::new(&Standard, position));
    for (position, score) in scored() {
        assert_eq!(get(&file, position), None);
        set(&mut file, position, Score::new(15));
        set(&mut file, position, Score::new(score));
    }
    for (position, score) in scored() {
        assert_eq!(get(&file, position), (score.abs() <= 15).then_some(Score::new(score)));
    }
}

#[test]
fn a_mirror_image_shares_its_score() {
    // The second shape is its own image.
    for (moves, image) in [("444443265551", "444445623337"), ("123567123567", "765321765321")] {
        let mut file = Vec::new();
        set(&mut file, &position(moves), Score::new(2));
        assert_eq!(last_ply(&file).score(&position(image)), Some(Score::new(2)));
    }
}

#[test]
fn minimax_answers_only_once_every_move_has_a_score() {
    let (parent, mut file) = (position("44444326555"), Vec::new());
    for (child, score) in children(&parent).zip([3, 1, 0, -2, 5, -1, 4]) {
        assert_eq!(last_ply(&file).score(&parent), None);
        set(&mut file, &child, Score::new(score));
    }
    assert_eq!(last_ply(&file).score(&parent), Some(Score::new(2)));
}

#[cfg(feature = "book")]
mod embedded {
    use super::*;
    use crate::testing::quiet_game;
    use crate::{Limits, Solver};

    static BOOK: std::sync::LazyLock<Book> = std::sync::LazyLock::new(|| Book::shipped().unwrap());

    fn score_of_move(child: &Position) -> Score {
        if child.status().is_over() {
            return Score::win_at(child.ply(), Standard.cells());
        }
        -BOOK.score(child).unwrap_or_else(|| panic!("no score of {child:?}"))
    }

    #[test]
    fn other_rules_and_finished_games_have_no_score() {
        for moves in ["7x7 connect 4: 444443265551", "77661212121"] {
            assert_eq!(BOOK.score(&position(moves)), None);
        }
    }

    /// The scores are those that the BitBully solver gives.
    #[test]
    fn the_first_moves_have_their_published_scores() {
        let scores: Vec<_> =
            children(&Position::default()).map(|c| score_of_move(&c).get()).collect();
        assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
    }

    /// Those of ply 9 need every score of ply 12 that matters, so a sample of them will do.
    #[test]
    fn each_position_has_the_best_score_of_its_moves() {
        for (ply, positions) in plies().take(10).enumerate().step_by(STEP) {
            for position in positions.iter().step_by(if ply < 9 { 1 } else { 97 }) {
                let best = children(position).map(|child| score_of_move(&child)).max();
                assert_eq!(BOOK.score(position), best, "{position:?}");
            }
        }
    }

    /// `docs/engine.md` gives this count.
    #[test]
    fn the_last_ply_has_as_many_scores_as_the_docs_say() {
        let blocks = BOOK.0[4].as_chunks().0.chunks(78);
        let words = blocks.flat_map(|block| &block[1..]).map(|&word| u64::from_le_bytes(word));
        let known = words.map(|word| (0..12).filter(|slot| word >> (5 * slot) & 31 != 0).count());
        assert_eq!(known.sum::<usize>(), 5_832_236);
    }

    #[test]
    fn the_solver_gives_a_searchs_scores_and_best_moves_without_one() {
        let (mut solver, limits) = (Solver::new(), Limits::none());
        let mut searcher = Solver::builder().book(false).build().unwrap();
        let mut rng = fastrand::Rng::with_seed(12);
        for ply in [9, 10, 11, 11] {
            let position = (0..).find_map(|_| quiet_game(Rules::STANDARD, ply, &mut rng)).unwrap();
            let columns = searcher.column_scores(&position, &limits).unwrap();
            assert_eq!(solver.column_scores(&position, &limits).as_ref(), Ok(&columns));
            let best = solver.best_moves(&position, &limits).unwrap();
            let equals = columns.iter().filter(|(_, bounds)| *bounds == best.bounds());
            assert!(equals.map(|(column, _)| column).eq(best.columns()), "{position:?}");
        }
        assert_eq!(solver.nodes(), 0);
    }
}
