//! Each theme is true of its puzzles.

use c4_core::{Cell, Color, Column, Position};

use super::{after, loses_within, made, wins_of, wins_within};
use crate::testing::Minimax;
use crate::{Outcome, Puzzle, Theme};

/// How many puzzles of a theme are checked.
const COUNT: usize = 12;

fn color(puzzle: &Puzzle) -> Color {
    puzzle.position().to_move().unwrap()
}

fn moves_that(position: &Position, test: impl FnMut(&Column) -> bool) -> Vec<Column> {
    position.legal_columns().iter().filter(test).collect()
}

/// Checks that only the first move wins so soon, and that each reply holds out longest.
fn check_win(puzzle: &Puzzle) {
    let (start, solution) = (puzzle.position(), puzzle.solution());
    let moves = solution.len().div_ceil(2);
    assert_eq!(puzzle.goal(), format!("{} to play and win in {moves}.", color(puzzle)));
    assert_eq!(after(start, solution).status().winner(), Some(color(puzzle)));
    assert_eq!(moves_that(start, |&column| wins_within(start, column, moves)), solution[..1]);
    for turn in 1..moves {
        let before = after(start, &solution[..2 * turn - 1]);
        assert!(
            turn + 1 == moves || !loses_within(&before, solution[2 * turn - 1], moves - turn - 1)
        );
    }
}

/// For each of the opponent's turns in the solution, the cells in which the player threatens.
fn threats_faced(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let threats = |plies| {
        let position = after(puzzle.position(), &puzzle.solution()[..plies]);
        let wins = wins_of(&position, color(puzzle));
        wins.into_iter().filter_map(|column| position.landing(column)).collect()
    };
    (1..puzzle.solution().len()).step_by(2).map(threats).collect()
}

/// Whether the first move leaves two threats, with three discs in a straight line between them.
fn makes_an_open_three(puzzle: &Puzzle) -> bool {
    let position = after(puzzle.position(), &puzzle.solution()[..1]);
    let [left, right] = threats_faced(puzzle)[0][..] else { return false };
    let place = |cell: Cell| (cell.column().index() as isize, cell.row().index() as isize);
    let ((x, y), (far_x, far_y)) = (place(left), place(right));
    let is_own = |step| {
        let between = (x + step, y + step * (far_y - y) / 4);
        let mut cells = position.rules().all_cells();
        cells.any(|cell| place(cell) == between && position.get(cell) == Some(color(puzzle)))
    };
    far_x - x == 4 && (far_y - y) % 4 == 0 && (1..4).all(is_own)
}

/// Puzzles of `theme` that are late enough for minimax, which finds the answer the only move that
/// keeps the outcome that the goal names.
fn checked_endings(theme: Theme) -> impl Iterator<Item = (Puzzle, Minimax)> {
    made(theme).filter(|puzzle| puzzle.position().ply() >= 27).take(4).map(|puzzle| {
        let (start, mut minimax) = (puzzle.position(), Minimax::default());
        let outcome = if puzzle.goal().contains("draws") { Outcome::Draw } else { Outcome::Win };
        assert_eq!(minimax.score(start).outcome(), outcome);
        let keeps = |&column: &Column| minimax.column_score(start, column).outcome() == outcome;
        assert_eq!(moves_that(start, keeps), puzzle.solution()[..1]);
        (puzzle, minimax)
    })
}

#[test]
fn a_win_in_one_completes_a_line() {
    for puzzle in made(Theme::WinInOne).take(COUNT) {
        check_win(&puzzle);
        assert_eq!(puzzle.solution().len(), 1);
    }
}

#[test]
fn a_block_takes_the_opponents_winning_cell() {
    for puzzle in made(Theme::Block).take(COUNT) {
        let start = puzzle.position();
        assert_eq!(wins_of(start, color(&puzzle)), []);
        assert_eq!(wins_of(start, color(&puzzle).opponent()), puzzle.solution());
        assert!(!loses_within(start, puzzle.solution()[0], 3));
    }
}

#[test]
fn an_open_three_and_a_double_threat_win_in_two_columns() {
    for theme in [Theme::OpenThree, Theme::DoubleThreat] {
        for puzzle in made(theme).take(COUNT) {
            check_win(&puzzle);
            assert!(threats_faced(&puzzle)[0].len() >= 2);
            assert_eq!(makes_an_open_three(&puzzle), theme == Theme::OpenThree);
        }
    }
}

#[test]
fn stacked_threats_win_on_top_of_the_block() {
    for puzzle in made(Theme::StackedThreats).take(COUNT) {
        check_win(&puzzle);
        let [lower] = threats_faced(&puzzle)[0][..] else { panic!("{puzzle:?}") };
        assert_eq!(puzzle.solution()[1..], [lower.column(); 2]);
    }
}

#[test]
fn a_defence_is_the_only_move_that_does_not_lose_soon() {
    for puzzle in made(Theme::Defence).take(COUNT) {
        let start = puzzle.position();
        assert_eq!(wins_of(start, color(&puzzle).opponent()), []);
        assert_eq!(moves_that(start, |&column| !loses_within(start, column, 4)), puzzle.solution());
    }
}

#[test]
fn a_forcing_run_threatens_with_every_move_and_a_quiet_move_does_not() {
    for theme in [Theme::ForcingRun, Theme::QuietMove] {
        for puzzle in made(theme).filter(|puzzle| puzzle.solution().len() <= 7).take(COUNT) {
            check_win(&puzzle);
            let threats = threats_faced(&puzzle);
            if theme == Theme::ForcingRun {
                assert!(threats.len() >= 2 && threats.iter().all(|cells| !cells.is_empty()));
            } else {
                assert_eq!(threats[0], []);
            }
        }
    }
}

#[test]
fn an_odd_and_even_ending_is_won_on_the_players_own_kind_of_row() {
    for (puzzle, mut minimax) in checked_endings(Theme::OddAndEven) {
        let (start, red) = (puzzle.position(), color(&puzzle) == Color::Red);
        assert!(puzzle.clue(&[]).contains(if red { "an odd row" } else { "an even row" }));
        let line = puzzle.problem.explanation().unwrap().refutation();
        for plies in 0..line.len() {
            let position = after(start, &line[..plies]);
            assert_eq!(minimax.column_score(&position, line[plies]), minimax.score(&position));
        }
        let [lead @ .., under, last] = line else { panic!("{puzzle:?}") };
        assert_eq!(under, last);
        assert_eq!(after(start, line).height(*last) % 2 == 1, red);
        assert_eq!(wins_of(&after(start, lead), color(&puzzle)), []);
    }
}

/// The follower's worst outcome if it answers on top, or in the first other column that is odd.
fn outcome_of_following(position: &Position) -> Outcome {
    let is_odd = |&column: &Column| position.height(column) % 2 == 1;
    let outcome = |lead: Column| {
        let next = after(position, &[lead]);
        let Some(follower) = next.to_move() else {
            return next.status().winner().map_or(Outcome::Draw, |_| Outcome::Loss);
        };
        if !wins_of(&next, follower).is_empty() {
            return Outcome::Win;
        }
        let partner = position.legal_columns().iter().filter(is_odd).find(|&other| other != lead);
        let answer = partner.filter(|_| is_odd(&lead)).unwrap_or(lead);
        outcome_of_following(&after(&next, &[answer]))
    };
    position.legal_columns().iter().map(outcome).min().unwrap_or(Outcome::Draw)
}

#[test]
fn following_up_gets_the_best_outcome_whatever_the_opponent_does() {
    let mut followed = 0;
    for (puzzle, mut minimax) in checked_endings(Theme::FollowUp) {
        // When Red follows, one column with an odd number of cells is left for last.
        if color(&puzzle) == Color::Yellow {
            let next = after(puzzle.position(), puzzle.solution());
            assert_eq!(outcome_of_following(&next), minimax.score(puzzle.position()).outcome());
            followed += 1;
        }
    }
    assert!(followed > 0);
}

#[test]
fn only_one_move_holds_the_draw_or_finds_the_win() {
    for (theme, verb) in [(Theme::HoldTheDraw, "draws."), (Theme::FindTheWin, "wins.")] {
        for (puzzle, _) in checked_endings(theme) {
            assert!(puzzle.goal().ends_with(verb));
            assert_eq!(puzzle.solution().len(), 1);
        }
    }
}

#[test]
fn names_and_titles_read_back_and_the_error_lists_them() {
    let error = "fork".parse::<Theme>().unwrap_err().to_string();
    assert!(Theme::ALL.is_sorted());
    for &theme in Theme::ALL {
        assert_eq!((theme.name().parse(), theme.to_string().parse()), (Ok(theme), Ok(theme)));
        assert!(error.contains(theme.name()));
    }
}
