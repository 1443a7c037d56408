//! The analysis board, the clipboard, puzzles and lessons, by mouse and keys.

use c4_ai::{Level, Theme};
use c4_core::{Cell, Color, Row};
use c4_play::present::Place;
use c4_play::{Activity, AnalysisInput, ExerciseInput, Input, PuzzleKind, Seat, SetupInput};

use super::screens::{analysis, answer, history, naming, puzzle};
use super::{SMALL, USUAL, column, two_players};
use crate::action::{Action, ScreenAction};
use crate::{ClipboardRequest, Event, Headless, Key};

impl Headless {
    fn copy(&mut self) -> Option<ClipboardRequest> {
        self.press(Key::Control('c'));
        self.app.take_clipboard_requests().pop()
    }

    fn paste(&mut self, text: &str) {
        self.press(Key::Control('v'));
        assert_eq!(self.app.take_clipboard_requests(), [ClipboardRequest::Paste]);
        self.app.paste(text);
    }
}

#[test]
fn puzzles_lessons_and_progress_are_one_click_from_the_game() {
    let ways: [(Action, _); 3] = [
        (Activity::Puzzles(PuzzleKind::Mixed).into(), "Puzzle"),
        (Place::Lessons.into(), "Learn"),
        (Activity::Progress.into(), "Progress"),
    ];
    for size in [SMALL, USUAL] {
        for (action, title) in ways {
            let mut window = two_players("4453");
            window.send(Event::Resized(size));
            window.click(action);
            assert!(window.app.title().contains(title), "{}", window.app.title());
            window.press(Key::Escape);
            assert_eq!(window.moves(), [4, 4, 5, 3]);
            assert!(window.view().is_at_game());
        }
    }
}

#[test]
fn a_click_on_a_move_goes_there_and_the_arrows_step_and_switch() {
    let mut window = analysis();
    window.click(AnalysisInput::GoTo { line: 0, number: 12 });
    assert_eq!((window.moves().len(), window.view().analysis().unwrap().current()), (12, 0));
    window.press(Key::Left);
    assert_eq!(window.moves().len(), 11);
    window.press(Key::Down);
    assert_eq!((window.moves().len(), window.view().analysis().unwrap().current()), (19, 1));
    window.click(AnalysisInput::Promote);
    window.click(AnalysisInput::Delete);
    assert_eq!(window.view().analysis().unwrap().lines().len(), 2);
}

#[test]
fn a_past_game_is_analysed_from_the_history() {
    let mut window = history();
    window.click(Action::Screen(ScreenAction::Analyze(1)));
    assert_eq!(window.view().analysis().unwrap().game().to_string(), "4453326525");
}

#[test]
fn a_position_is_set_up_by_clicks_and_played_on() {
    let mut window = two_players("44");
    window.type_keys("xe");
    let top = Cell::new(column(4), Row::from_number(2).unwrap());
    window.click_at(window.middle_of(window.scene().grid.unwrap().square(top)));
    window.assert_says("Not a position yet");
    window.click(SetupInput::Brush(Some(Color::Yellow)));
    window.click_column(1);
    window.click(SetupInput::Done);
    window.click(Place::PlayOn);
    window.click(AnalysisInput::PlayOn(Color::Yellow, Level::Easy));
    assert_eq!(window.view().seats.red, Seat::Computer(Level::Easy));
    assert_eq!(window.view().game.position().ply(), 3);
}

#[test]
fn what_is_copied_pastes_as_the_same_game() {
    let picture = ".......\n".repeat(5) + "...xo..\n";
    for text in ["4453", "1. d1 d2 2. e1", &picture, "7/7/7/7/3y3/3rr2 y"] {
        let mut window = two_players("");
        window.paste(text);
        let pasted = window.view().analysis().unwrap().game().clone();
        assert!(pasted.position().ply() > 1, "{text}");

        let Some(ClipboardRequest::Copy(copied)) = window.copy() else { panic!("{text}") };
        let mut other = two_players("");
        other.paste(&copied);
        assert_eq!(other.view().game, pasted);
    }
}

#[test]
fn what_cannot_be_copied_or_pasted_is_refused_with_the_reason() {
    let mut window = two_players("");
    assert_eq!(window.copy(), None);
    window.assert_says("no moves to copy");
    window.paste("4444444");
    window.assert_says("column 4 is full");
    window.paste(" \n");
    window.assert_says("no text to paste");
    assert!(window.view().is_at_game());
}

#[test]
fn a_text_field_takes_a_paste_as_text() {
    let mut window = naming();
    window.paste(" 4\u{1b}4\n");
    window.press(Key::Enter);
    assert_eq!(window.view().name(Color::Yellow), "Zoë Q44");
}

#[test]
fn a_wrong_answer_is_punished_on_the_board_and_taken_back() {
    let mut window = puzzle(Theme::Block);
    let (start, right) = (window.moves(), answer(&mut window));
    let position = window.view().game.position().clone();
    let wrong = position.legal_columns().iter().find(|column| column.number() != right).unwrap();
    window.click_column(wrong.number());
    for _ in 0..3 {
        window.rest();
    }
    assert_eq!(window.view().status.winner(), position.to_move().map(Color::opponent));

    window.click(ExerciseInput::Retry);
    assert_eq!(window.moves(), start);
    window.click_column(right);
    window.rest();
    window.assert_says("Solved!");
    window.click(Activity::Analysis);
    window.click(Input::Close);
    window.assert_says("Solved!");
}

#[test]
fn a_double_click_on_next_asks_for_no_hint() {
    let mut window = puzzle(Theme::WinInOne);
    let right = answer(&mut window);
    window.click_column(right);
    window.rest();
    let next = window.place_of(ExerciseInput::Next);
    for _ in 0..2 {
        window.click_at(next);
        window.think();
        window.pass(0.15);
    }
    assert_eq!(window.scene().control_at(next).unwrap().action, Input::Hint.into());
    assert_eq!(window.view().exercise().unwrap().clue, None);
}
