//! A window for someone who counts columns from 0.

use c4_core::Rules;
use c4_core::notation::Numbering;
use c4_play::{Activity, Driver, ExerciseInput, Options, Seats};

use super::{USUAL, rules};
use crate::{ClipboardRequest, Headless, Key};

fn from_zero(rules: Rules) -> Headless {
    let mut driver = Driver::new(Options::default());
    driver.open(c4_play::SavedGame::new(rules, Seats::HUMANS));
    Headless::counting(driver, USUAL, Numbering::FromZero)
}

#[test]
fn columns_are_typed_labelled_and_spoken_of_from_zero() {
    let mut window = from_zero(Rules::STANDARD);
    window.assert_says("0 1 2 3 4 5 6 ");
    for (keys, words) in [
        ("000000", "played column 0"),
        ("0", "Column 0 is full"),
        ("7", "The columns are 0 to 6"),
        ("616162h", "Hint: column 6"),
        ("l", "Best line: 6"),
    ] {
        window.type_keys(keys);
        window.think();
        window.assert_says(words);
    }
}

#[test]
fn a_wide_board_is_typed_copied_and_pasted_from_zero() {
    let mut window = from_zero(rules(12, 6, 4));
    window.type_keys("0\n11\n10\n");
    assert_eq!(window.moves(), [1, 12, 11]);
    window.press(Key::Control('c'));
    let [ClipboardRequest::Copy(text)] = &window.app.take_clipboard_requests()[..] else {
        panic!("nothing was copied")
    };
    assert!(text.ends_with(" 0,11,10"), "{text}");
    let mut other = from_zero(Rules::STANDARD);
    other.app.paste(text);
    assert_eq!(other.view().game, window.view().game);
}

#[test]
fn a_lesson_counts_as_the_board_under_it_does() {
    let mut window = from_zero(Rules::STANDARD);
    window.app.perform(Activity::Lesson(6).into());
    (0..2).for_each(|_| window.app.perform(ExerciseInput::Next.into()));
    window.assert_says("column 5.");
}
