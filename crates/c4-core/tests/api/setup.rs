//! Boards that come without their moves.

use c4_core::notation::{ParseErrorKind, Reader};
use c4_core::{Cell, Color, Column, Position, Row, SetupError};

#[track_caller]
fn check(picture: &str, expected: SetupError) {
    assert_eq!(picture.parse::<Position>().unwrap_err().kind(), ParseErrorKind::Setup(expected));
}

#[test]
fn a_floating_disc_is_named() {
    let cell = Cell::new(Column::from_number(3).unwrap(), Row::from_number(2).unwrap());
    check("..../..o./x...", SetupError::Floating(cell));
}

#[test]
fn counts_must_fit_the_turns() {
    check("..../..../xx..", SetupError::Counts { red: 2, yellow: 0 });
}

#[test]
fn the_side_with_a_disc_more_began() {
    let game = Reader::new().read("..../..../oxo.").unwrap();
    assert_eq!(game.to_string(), "4x3 connect 4: ..../..../xox.");
}

#[test]
fn there_is_one_winner_at_most() {
    check("..../oooo/xxxx", SetupError::TwoWinners);
}

#[test]
fn a_win_must_have_come_with_the_last_disc() {
    // Yellow has moved since; red's line is buried; red has two separate lines.
    check("...../ooo../xxxxo", SetupError::PlayedOn(Color::Red));
    check("xo.../ooxo./xxxxo", SetupError::PlayedOn(Color::Red));
    check("x....x/xo...x/xoo.ox/xoo.ox", SetupError::PlayedOn(Color::Red));
}
