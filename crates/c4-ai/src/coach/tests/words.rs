//! What the coach says of known games.

use super::*;

fn review(moves: &str) -> Review {
    coach().review(&moves.parse().unwrap(), &unlimited()).unwrap()
}

fn why(review: &Review, number: usize, answers: Answers) -> String {
    review.move_numbered(number).unwrap().why(Numbering::FromOne, answers).unwrap()
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn ignored_threats_and_an_overlooked_win_are_slips_and_never_good() {
    let review = review("414147274");
    let slips: Vec<_> = review
        .moves()
        .iter()
        .filter_map(|judged| Some((judged.number(), judged.slip()?)))
        .collect();
    assert_eq!(slips, [(6, Slip::MissedBlock), (7, Slip::MissedWin), (8, Slip::MissedBlock)]);
    assert_eq!(review.key_moments()[..3], [6, 7, 8]);
    assert_eq!(Color::ALL.map(|color| review.first_key_moment(color)), [Some(7), Some(6)]);

    let sixth = review.move_numbered(6).unwrap();
    assert_eq!(
        (sixth.grade(), sixth.headline().as_str()),
        (Grade::Good, "Move 6: slip, missed block")
    );
    assert!(sixth.to_string().starts_with("Yellow played column 7: a slip."));
    for answers in [Answers::Shown, Answers::Withheld] {
        assert_eq!(
            why(&review, 6, answers),
            "This leaves Red's threat in column 4, row 4 unblocked. Now Red can play there and \
             make a vertical four."
        );
    }
    assert_eq!(
        why(&review, 7, Answers::Withheld),
        "Red could have won at once. Can you see where?"
    );

    let next = |after, color| review.next_fault(after, color).map(MoveReview::number);
    assert_eq!((next(6, None), next(6, Some(Color::Yellow))), (Some(7), Some(8)));
    assert_eq!(next(8, Some(Color::Yellow)), Some(6), "it goes round");
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn an_open_three_comes_before_an_error_that_only_a_solver_sees() {
    let review = review("14152673");
    assert_eq!((review.key_moments()[0], review.deciding_move()), (5, Some(0)));
    let explanation = review.move_numbered(5).unwrap().explanation().unwrap();
    assert_eq!(
        explanation.why(Numbering::FromZero),
        "Now Yellow can force a win in 2 with column 5. That makes an open three, and Red cannot \
         block both ends (columns 2 and 6)."
    );
    assert_eq!(
        explanation.describe_refutation(Numbering::FromOne).unwrap(),
        "Played out: Red 2, Yellow 6. Red 3, Yellow 7. Yellow has won."
    );
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn key_moments_do_not_repeat_a_lesson_while_there_is_another() {
    // Red's moves 7 and 9 allow the same threat, and move 25 decides the game.
    assert_eq!(review("245445554422554777711222111133").key_moments(), [29, 25, 7, 8, 12]);
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn nothing_has_decided_a_game_that_is_not_over() {
    let review = review("11141611");
    let number = review.deciding_move().unwrap() + 1;
    assert_eq!(review.role(number), Some("was the last turning point"));
    assert_eq!(review.role(number + 1), None);
    assert!(!review.summary().contains("decided"));
}

#[test]
fn moves_are_numbered_from_the_first_disc_on_the_board() {
    let mut game = Game::from_start("4455".parse().unwrap());
    game.play(column(6)).unwrap();
    let review = coach().review(&game, &unlimited()).unwrap();
    let found = [0, 1, 4, 5, 6].map(|number| review.move_numbered(number).map(MoveReview::number));
    assert_eq!(found, [None, None, None, Some(5), None]);
    assert_eq!(review.position_before(5).as_ref(), Some(game.start()));
    assert_eq!(review.position_before(6).as_ref(), Some(game.position()));
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn an_attempt_that_repeats_a_slip_is_refused_without_the_answer() {
    let attempt = coach().attempt(&"414147".parse().unwrap(), column(5), &unlimited()).unwrap();
    assert!(!attempt.review().grade().is_error() && !attempt.is_accepted());
    let words = attempt.describe(Numbering::FromOne);
    assert!(words.starts_with("Not quite: it wins in "), "{words}");
    assert!(words.ends_with("Red could have won at once. Can you see where?"), "{words}");
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn a_hint_says_what_a_move_makes_or_prevents() {
    let hint = |moves: &str| {
        coach().hint(&moves.parse().unwrap(), &unlimited()).unwrap().describe(Numbering::FromOne)
    };
    assert_eq!(hint("121212"), "Column 1 wins now. It makes a vertical four.");
    assert!(hint("4455").contains("wins in 2. That makes an open three"));
    assert!(hint("1415").contains("instead, Yellow could force a win in 2 with column"));
}

#[test]
fn threats_and_cautions_are_put_in_plain_words() {
    let position: Position = "12121".parse().unwrap();
    assert_eq!(
        describe_threats(&position, Numbering::FromOne),
        "Red threatens column 1, row 4 (even, playable now).\nYellow has no threats."
    );
    let under = Caution::of(&"32437472".parse().unwrap(), column(5)).unwrap();
    assert_eq!(
        under.question(Numbering::FromZero),
        "Careful! Yellow can then win on top of your disc. Play column 4 anyway?"
    );
}
