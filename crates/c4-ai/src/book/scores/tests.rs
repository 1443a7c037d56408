use super::*;

fn position(moves: &str) -> Position {
    moves.parse().unwrap()
}

/// Every colouring of `shape`, from the smallest bitboard up.
fn colorings(shape: u64) -> impl Iterator<Item = Board<u64>> {
    let patterns = (0..1_u32 << PLY).filter(|pattern| pattern.count_ones() as usize == PLY / 2);
    patterns.map(move |pattern| {
        let chosen = shape.cells().enumerate().filter(|(index, _)| pattern >> index & 1 == 1);
        Board::from_discs(&Standard, chosen.map(|(_, cell)| cell).sum(), shape)
    })
}

#[test]
fn the_colorings_of_a_shape_are_numbered_in_order() {
    for shape in [0x3f_3f, 0x01_01_03_07_01_03_03, 0x01_00_00_3f_00_00_1f] {
        let numbers = colorings(shape).map(|board| Slot::of(&board).coloring);
        assert!(numbers.eq(0..924), "{shape:x}");
    }
}

#[test]
fn a_block_is_laid_out_as_drawn() {
    let (shape, mut blocks) = (0x3f_3f, Vec::new());
    let slot = Slot::of(&colorings(shape).nth(13).unwrap());
    slot.set(&mut blocks, Score::new(3));
    let mut expected = [0; 78];
    expected[0] = shape;
    expected[2] = 19 << 5;
    assert_eq!(blocks, [expected.map(u64::to_le_bytes)]);
}

#[test]
fn every_score_reads_back_and_leaves_its_neighbours_alone() {
    let scores = || (-15..=15).cycle().map(Score::new);
    let slots =
        || [0x3f_3f_00, 0x3f_3f].into_iter().flat_map(colorings).map(|board| Slot::of(&board));
    let mut blocks = Vec::new();
    for (slot, score) in slots().zip(scores()) {
        assert_eq!(slot.get(&blocks), None);
        slot.set(&mut blocks, Score::new(15));
        slot.set(&mut blocks, score);
    }
    assert!(slots().zip(scores()).all(|(slot, score)| slot.get(&blocks) == Some(score)));
}

#[test]
fn a_mirror_image_shares_its_score() {
    // The second shape is its own image.
    for (moves, image) in [("444443265551", "444445623337"), ("123567123567", "765321765321")] {
        let mut blocks = Vec::new();
        set(&mut blocks, &position(moves), Score::new(2));
        assert_eq!(get(&blocks, &position(image)), Some(Score::new(2)));
    }
}

#[test]
fn minimax_answers_only_once_every_move_has_a_score() {
    let (parent, mut blocks) = (position("44444326555"), Vec::new());
    for (column, score) in parent.legal_columns().iter().zip([3, 1, 0, -2, 5, -1, 4]) {
        assert_eq!(get(&blocks, &parent), None);
        set(&mut blocks, &parent.after(column).unwrap(), Score::new(score));
    }
    assert_eq!(get(&blocks, &parent), Some(Score::new(2)));
}

#[test]
fn other_rules_and_finished_games_have_no_score() {
    let (standard, mut blocks) = (position("444443265551"), Vec::new());
    set(&mut blocks, &standard, Score::DRAW);
    let mut taller = Position::new(Rules::new(7, 7, 4).unwrap());
    for column in "444443265551".parse::<c4_core::Game>().unwrap().moves() {
        taller.play(*column).unwrap();
    }
    assert_eq!(get(&blocks, &standard), Some(Score::DRAW));
    assert_eq!(get(&blocks, &taller), None);
    assert_eq!(get(&blocks, &position("77661212121")), None);
}

#[cfg(feature = "book")]
mod embedded {
    use super::*;
    use crate::book::Book;
    use crate::testing::quiet_game;
    use crate::{Limits, Solver};

    const BOOK: Book = Book::EMBEDDED;

    /// Seeded positions of `ply` for which `is_known` holds.
    fn sample(ply: usize, count: usize, is_known: impl Fn(&Position) -> bool) -> Vec<Position> {
        let mut rng = fastrand::Rng::with_seed(12);
        let games = (0..20_000).filter_map(|_| quiet_game(Rules::STANDARD, ply, &mut rng));
        let positions: Vec<_> = games.filter(is_known).take(count).collect();
        assert_eq!(positions.len(), count);
        positions
    }

    fn has_score(position: &Position) -> bool {
        BOOK.score(position).is_some()
    }

    fn has_column_scores(position: &Position) -> bool {
        position.legal_columns().iter().all(|column| has_score(&position.after(column).unwrap()))
    }

    #[test]
    fn the_file_is_sorted_and_the_book_within_its_size() {
        assert!(BOOK.blocks.is_sorted_by(|a, b| shape_of(a) < shape_of(b)));
        assert!(size_of_val(BOOK.blocks) + size_of_val(BOOK.records) <= 8_000_000);
    }

    /// `docs/engine.md` gives this count.
    #[test]
    fn the_file_has_as_many_scores_as_the_docs_say() {
        let slots = BOOK.blocks.iter().flat_map(|block| {
            (0..COLORINGS).map(move |coloring| (Slot { shape: shape_of(block), coloring }, block))
        });
        let known = slots.filter_map(|(slot, block)| slot.get(std::slice::from_ref(block)));
        assert_eq!(known.count(), 5_832_236);
    }

    #[test]
    fn minimax_gives_the_scores_of_the_records() {
        let is_known =
            |position: &_| BOOK.record(position).is_some() && has_column_scores(position);
        for position in sample(9, 200, is_known) {
            let score_of = |column| -BOOK.score(&position.after(column).unwrap()).unwrap();
            let (score, best) = BOOK.record(&position).unwrap();
            assert_eq!(
                position.legal_columns().iter().map(score_of).max(),
                Some(score),
                "{position:?}"
            );
            assert_eq!(score_of(best), score, "{position:?}");
        }
    }

    #[test]
    fn the_solver_gives_a_searchs_scores_without_one() {
        let (mut solver, limits) = (Solver::new(), Limits::none());
        let mut searcher = Solver::builder().book(false).build().unwrap();
        for position in (FIRST_PLY..=PLY).flat_map(|ply| sample(ply, 5, has_score)) {
            assert_eq!(solver.score(&position, &limits), searcher.score(&position, &limits));
            assert_eq!(solver.outcome(&position, &limits), searcher.outcome(&position, &limits));
        }
        for position in sample(11, 2, has_column_scores) {
            let expected = searcher.column_scores(&position, &limits).unwrap();
            assert_eq!(solver.column_scores(&position, &limits).unwrap(), expected);
            for (column, bounds) in expected {
                assert_eq!(solver.column_score(&position, column, &limits), Ok(bounds));
            }
        }
        assert_eq!(solver.nodes(), 0);
    }

    #[test]
    fn the_scores_do_not_sway_the_choice_among_equal_moves() {
        let solver = |book| Solver::builder().threads(1).book(book).build().unwrap();
        let (mut with_book, mut without) = (solver(true), solver(false));
        let is_known = |position: &_| BOOK.record(position).is_none() && has_score(position);
        for position in sample(11, 10, is_known) {
            let best = with_book.best_moves(&position, &Limits::none());
            assert_eq!(best, without.best_moves(&position, &Limits::none()), "{position:?}");
        }
    }
}
