//! Each pruning rule by itself: what it claims must hold by the plain minimax.

use c4_core::{Column, Position, Rules};

use crate::bitboard::{Board, Geometry, WithGeometry, Word, dispatch};
use crate::solver::examine::value_by_speed;
use crate::solver::follow_up::follow_up_score;
use crate::solver::node::{Node, canonical_key, count_empty, plain_span};
use crate::testing::{Minimax, quiet_game};

/// What the rules claim of a position whose side to move cannot win at once.
#[derive(Debug)]
struct Claims {
    plain: std::ops::RangeInclusive<i32>,
    /// The exact score, if a move leaves no safe reply, and otherwise an upper bound.
    by_speed: Option<(bool, i32)>,
    /// What following up secures for the side that has just moved.
    follow_up: Option<i32>,
    /// The move whose position shares this one's entry in the table.
    forced: Option<Column>,
    /// Whether the side to move has lines open, but only upright ones.
    has_only_upright_lines: bool,
}

struct Claim<'a>(&'a Position);

impl WithGeometry for Claim<'_> {
    type Output = Option<Claims>;

    fn run<G: Geometry>(self, geometry: G) -> Option<Claims> {
        let board = Board::new(&geometry, self.0);
        let empty_count = count_empty(self.0);
        let safe_moves = board.safe_moves(&geometry);
        let plain = plain_span(safe_moves, empty_count);
        let unanswerable = safe_moves
            .cells()
            .any(|cell| !board.after(&geometry, cell).safe_moves(&geometry).any());
        let by_speed = value_by_speed(&Node::root(board, empty_count, i32::MAX), unanswerable);
        let open = board.mine | board.empty(&geometry);
        let lines =
            geometry.lines().steps().map(|step| geometry.lines().starts_along(open, step).any());
        assert_eq!(
            canonical_key(&geometry, geometry.mirror(board.key())),
            canonical_key(&geometry, board.key())
        );
        for cell in safe_moves.cells() {
            assert_eq!(board.key_after(cell), board.after(&geometry, cell).key());
        }
        (!board.winning_moves(&geometry).any()).then(|| Claims {
            plain: plain.lower..=plain.upper,
            by_speed: by_speed.filter(|_| safe_moves.any()).map(|value| (unanswerable, value)),
            follow_up: follow_up_score(&geometry, &board, empty_count),
            forced: (safe_moves.count_ones() == 1).then(|| geometry.column_of(safe_moves)),
            has_only_upright_lines: lines == [true, false, false, false],
        })
    }
}

/// Calls `check` with the true score and the claims of late positions, on odd and even heights,
/// every word and several lengths of line.
fn for_late_positions(mut check: impl FnMut(&Position, i32, Claims)) {
    let boards =
        [(7, 6, 4), (6, 5, 4), (4, 7, 4), (4, 4, 3), (9, 5, 4), (6, 6, 5), (9, 8, 5), (12, 11, 6)];
    let mut rng = fastrand::Rng::with_seed(3);
    for (cols, rows, connect) in boards {
        let rules = Rules::new(cols, rows, connect).unwrap();
        let mut checked = 0;
        for _ in 0..150 {
            let plies = rules.cells() - rng.usize(1..=11);
            let Some(position) = quiet_game(rules, plies, &mut rng) else { continue };
            if let Some(claims) = dispatch(rules, Claim(&position)) {
                check(&position, Minimax::default().score(&position).get(), claims);
                checked += 1;
            }
        }
        assert!(checked > 0, "no position on {rules}");
    }
}

#[test]
fn safe_moves_bound_the_score() {
    for_late_positions(|position, score, claims| {
        assert!(claims.plain.contains(&score), "{position:?}");
    });
}

#[test]
fn a_position_with_one_safe_move_is_worth_what_follows_it() {
    let mut forced = 0;
    for_late_positions(|position, score, claims| {
        let next = claims.forced.map(|column| position.after(column).unwrap());
        if let Some(next) = next.filter(|next| !next.status().is_over()) {
            assert_eq!(-Minimax::default().score(&next).get(), score, "{position:?}");
            forced += 1;
        }
    });
    assert!(forced > 10);
}

#[test]
fn a_move_without_a_safe_reply_is_the_only_way_to_win_on_the_next_turn() {
    let mut wins = 0;
    for_late_positions(|position, score, claims| match claims.by_speed {
        Some((true, value)) => {
            assert_eq!(score, value, "{position:?}");
            wins += 1;
        }
        Some((false, value)) => assert!(score <= value, "{position:?}"),
        None => {}
    });
    assert!(wins > 10);
}

#[test]
fn following_up_secures_what_it_claims() {
    // How often it claimed a draw, a win and an early win, with an even and an odd number of cells.
    let mut seen = [[0; 3]; 2];
    for_late_positions(|position, score, claims| {
        if let Some(secured) = claims.follow_up {
            assert!(-score >= secured, "{position:?}");
            seen[count_empty(position) as usize % 2][secured.min(2) as usize] += 1;
        }
    });
    assert!(seen.as_flattened().iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn upright_lines_alone_do_not_win() {
    let mut claimed = 0;
    for_late_positions(|position, score, claims| {
        if claims.has_only_upright_lines {
            assert!(score <= 0, "{position:?}");
            let is_odd = count_empty(position) % 2 == 1;
            claimed += usize::from(is_odd && claims.follow_up.is_some());
        }
    });
    assert!(claimed > 3, "{claimed}");
}
