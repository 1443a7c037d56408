use c4_core::MoveError;

use super::*;

#[test]
fn a_full_column_is_refused_and_red_still_moves() {
    let mut bench = Bench::after("444444", Seats::HUMANS);
    assert_eq!(bench.attempt(Input::Play(column(4))), Err(MoveError::ColumnFull(column(4)).into()));
    assert_eq!(bench.view().status, Status::Playing(Color::Red));
}

#[test]
fn a_drop_on_the_computers_turn_is_refused() {
    let mut bench = Bench::after("4", AGAINST_EASY);
    assert_eq!(bench.attempt(Input::Play(column(4))), Err(Refusal::NotYourTurn));
}

#[test]
fn undo_after_the_computer_opens_leaves_the_game_playable() {
    let mut bench = Bench::after("", AGAINST_EASY.swapped());
    assert_eq!(bench.attempt(Input::Undo), Err(Refusal::NothingToUndo));
    bench.settle();
    assert_eq!(bench.attempt(Input::Undo), Err(Refusal::NothingToUndo));
    bench.play(&[1]);
    bench.settle();
    assert_eq!(bench.moves().len(), 3);
}

#[test]
fn no_stale_move_appears_after_undo_or_restart() {
    for input in [Input::Undo, Input::Restart] {
        let mut bench = Bench::after("", AGAINST_EASY);
        bench.play(&[4]);
        let stale = bench.job.take().unwrap();
        bench.apply(input);
        assert!(bench.effects.contains(&Effect::Cancel));
        bench.work_on(stale.clone());
        assert_eq!(bench.moves(), [0; 0]);
        // Not even when the same position comes up again.
        bench.play(&[4]);
        bench.work_on(stale);
        assert_eq!(bench.moves(), [4]);
    }
}

#[test]
fn column_10_stays_column_10_through_undo_and_redo() {
    let mut bench = Bench::new(Game::new(Rules::new(12, 6, 4).unwrap()), AGAINST_EASY);
    bench.play(&[10]);
    bench.apply(Input::Undo);
    bench.apply(Input::Redo);
    bench.settle();
    assert!(matches!(bench.moves()[..], [10, _]));
}

#[test]
fn undo_and_redo_go_from_one_human_turn_to_the_next() {
    for (seats, left) in [(Seats::HUMANS, &[1, 2, 3][..]), (AGAINST_EASY, &[1, 2])] {
        let mut bench = Bench::after("1234", seats);
        bench.apply(Input::Undo);
        assert_eq!(bench.moves(), left);
        bench.apply(Input::Redo);
        assert_eq!(bench.moves(), [1, 2, 3, 4]);
        assert_eq!(bench.attempt(Input::Redo), Err(Refusal::NothingToRedo));
    }
}

#[test]
fn two_computers_can_be_paused_and_undo_pauses_them() {
    let mut bench = Bench::after("44", Seats { red: EASY, yellow: EASY });
    bench.apply(Input::Undo);
    bench.settle();
    assert_eq!((bench.moves(), bench.view().play().paused), (vec![4], true));
    bench.apply(Input::Pause(false));
    bench.settle();
    assert!(bench.view().status.is_over());
}

#[test]
fn the_tally_follows_the_players_through_a_rematch() {
    let mut bench = Bench::after("121212", AGAINST_EASY);
    bench.play(&[1]);
    bench.apply(Input::Rematch);
    let view = bench.view();
    assert_eq!((view.seats, view.name(Color::Yellow).as_str()), (AGAINST_EASY.swapped(), "You"));
    assert_eq!(Color::ALL.map(|color| view.tally.wins(color)), [0, 1]);
    assert!(view.play().thinking);
}

#[test]
fn a_result_that_is_undone_leaves_the_tally_and_cannot_count_twice() {
    let mut bench = Bench::after("121212", Seats::HUMANS);
    bench.play(&[1]);
    assert!(bench.session.game().1.counts);
    bench.apply(Input::Undo);
    assert_eq!(bench.view().tally.games(), 0);
    bench.apply(Input::Redo);
    assert_eq!(bench.view().tally.games(), 1);
    assert!(!bench.session.game().1.counts);
}
