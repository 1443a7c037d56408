//! Slips, accuracy, threats and cautions against their definitions, worked out by minimax.

use super::*;

/// The slip that the documented table makes of a move, from true verdicts alone.
fn true_slip(minimax: &mut Minimax, position: &Position, column: Column) -> Option<Slip> {
    if true_best(minimax, position).contains(&column) {
        return None;
    }
    let opponent = position.to_move().unwrap().opponent();
    let moves: Vec<(Column, Verdict)> = position
        .legal_columns()
        .iter()
        .map(|other| (other, true_verdict(minimax, position, other)))
        .collect();
    let any = |holds: &dyn Fn(Verdict) -> bool| moves.iter().any(|&(_, verdict)| holds(verdict));
    let wins_soon = |verdict| matches!(verdict, Verdict::Win { moves: Some(2..=4) });
    let at_once = Verdict::Loss { moves: Some(1) };
    let blocks: Vec<_> =
        moves.iter().filter(|(other, _)| position.would_win(*other, opponent)).collect();
    let played = true_verdict(minimax, position, column);

    if any(&|verdict| verdict == Verdict::Win { moves: Some(1) }) {
        Some(Slip::MissedWin)
    } else if matches!(blocks[..], [&(block, verdict)] if block != column && verdict != at_once) {
        Some(Slip::MissedBlock)
    } else if position.after(column).unwrap().would_win(column, opponent)
        && any(&|verdict| verdict != at_once)
    {
        Some(Slip::GaveWin)
    } else if any(&wins_soon) && !wins_soon(played) {
        Some(Slip::MissedCombination)
    } else if let Verdict::Loss { moves: Some(length @ 2..=4) } = played {
        let loses_soon =
            |verdict| matches!(verdict, Verdict::Loss { moves: Some(moves) } if moves < length + 3);
        any(&|verdict| !loses_soon(verdict)).then_some(Slip::AllowedCombination)
    } else {
        None
    }
}

fn is_true_fault(minimax: &mut Minimax, position: &Position, column: Column) -> bool {
    true_grade(minimax, position, column).is_error()
        || true_slip(minimax, position, column).is_some()
}

/// The slip of an attempt in `position`, its acceptance and the caution before it are as defined.
pub(super) fn check_slip(minimax: &mut Minimax, position: &Position, attempt: &Attempt) {
    let column = attempt.review().column();
    let slip = true_slip(minimax, position, column);
    assert_eq!(attempt.review().slip(), slip, "{column} in {position:?}");
    assert_eq!(attempt.is_accepted(), !is_true_fault(minimax, position, column));

    let loses_now = true_verdict(minimax, position, column) == Verdict::Loss { moves: Some(1) };
    assert_eq!(Caution::of(position, column).map(Caution::slip), slip.filter(|_| loses_now));
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn accuracy_and_totals_count_what_they_say(game in games()) {
        let mut minimax = Minimax::default();
        let review = coach().review(&game, &unlimited()).unwrap();
        for color in Color::ALL {
            let (mut has_fault, mut are_best, mut slips, mut good) = (false, true, 0, 0);
            for (position, &played) in game.positions().zip(game.moves()) {
                if position.to_move() != Some(color) {
                    continue;
                }
                let grade = true_grade(&mut minimax, &position, played);
                let is_slip = true_slip(&mut minimax, &position, played).is_some();
                has_fault |= is_true_fault(&mut minimax, &position, played);
                are_best &= grade == Grade::Best;
                slips += usize::from(is_slip && !grade.is_error());
                good += usize::from(!is_slip && grade == Grade::Good);
            }
            let accuracy = review.accuracy(color);
            prop_assert!(!has_fault || accuracy.is_some_and(|percent| percent < 100));
            prop_assert!(!are_best || accuracy.is_none_or(|percent| percent == 100));
            let totals = review.totals(color);
            prop_assert_eq!((totals.rated(Rating::Slip), totals.rated(Rating::Good)), (slips, good));
        }
    }

    #[test]
    fn under_any_limit_a_slip_is_true_and_a_refutation_legal(game in games(), nodes in 1..60u64) {
        let mut minimax = Minimax::default();
        let review = coach().review(&game, &Limits::none().with_nodes(nodes)).unwrap();
        for fault in review.faults() {
            let position = review.position_before(fault.number()).unwrap();
            let truth = true_slip(&mut minimax, &position, fault.column());
            prop_assert!(fault.slip().is_none() || truth.is_some());
            let explanation = fault.explanation().unwrap();
            prop_assert_eq!(play(&position, explanation.refutation()).winning_cells(), explanation.four());
            prop_assert!(explanation.why(Numbering::FromOne).contains("column"));
        }
    }

    #[test]
    fn threats_are_the_cells_that_would_complete_a_line(position in endgames(30)) {
        let rules = position.rules();
        let holds = |cell: Cell, color, (right, up): (isize, isize), steps: isize| {
            let column = cell.column().index().checked_add_signed(right * steps).and_then(Column::from_index);
            let row = cell.row().index().checked_add_signed(up * steps).and_then(Row::from_index);
            column.zip(row).and_then(|(column, row)| position.get(Cell::new(column, row))) == Some(color)
        };
        let completes = |&(cell, color): &(Cell, Color)| {
            position.get(cell).is_none() && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|direction| {
                let run = |sign: isize| (1..).take_while(|steps| holds(cell, color, direction, sign * steps)).count();
                run(1) + run(-1) + 1 >= rules.connect()
            })
        };
        let expected: Vec<_> = Color::ALL.into_iter().flat_map(|color| rules.all_cells().map(move |cell| (cell, color))).filter(completes).collect();
        let found: Vec<_> = threats(&position).iter().map(|threat| (threat.cell(), threat.color())).collect();
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn on_the_standard_board_odd_rows_are_reds_and_even_rows_yellows() {
    let mut rng = fastrand::Rng::with_seed(1);
    let positions = (0..20).filter_map(|_| quiet_game(Rules::STANDARD, 24, &mut rng));
    let all: Vec<Threat> = positions.flat_map(|position| threats(&position)).collect();
    assert!(all.len() > 20);
    for threat in all {
        assert_eq!(threat.is_timely(), threat.is_odd() == (threat.color() == Color::Red));
    }
}
