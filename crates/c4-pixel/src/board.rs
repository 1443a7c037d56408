//! What the window adds to the session's board, whatever the mode: the selected column, the discs
//! in motion, and the reason for a refusal.

use std::mem;

use c4_core::notation::Numbering;
use c4_core::{Column, Game, Rules};
use c4_play::present::aids::hides_line;
use c4_play::present::game::ONE_DIGIT;
use c4_play::words::ColumnRange;
use c4_play::{Input, Refusal};

use crate::message::Message;
use crate::motion::{Change, Motion};
use crate::sound::Cue;

/// Seconds within which two digits make one number.
const NUMBER_PAUSE: f64 = 1.5;
/// Seconds within which a second refusal makes no sound.
const REFUSAL_PAUSE: f64 = 0.3;

#[derive(Debug)]
pub(crate) struct Board {
    pub motion: Motion,
    /// How the player counts columns.
    pub numbering: Numbering,
    /// The column that Enter would play.
    pub column: Column,
    /// Whether the best line is drawn.
    pub shows_line: bool,
    /// Why the last input changed nothing.
    pub refusal: Option<Message>,
    /// When an input was last refused.
    refused: f64,
    /// The start of a column's number on a wide board, and when it was typed.
    typed: Option<(usize, f64)>,
}

impl Board {
    pub(crate) fn new(rules: Rules, numbering: Numbering, reduced_motion: bool) -> Self {
        let column = middle(rules);
        let motion = Motion::new(reduced_motion, column);
        Self {
            motion,
            numbering,
            column,
            shows_line: false,
            refusal: None,
            refused: f64::NEG_INFINITY,
            typed: None,
        }
    }

    /// Follows the session's board from `old` to `new`.
    pub(crate) fn follow(&mut self, old: &Game, new: &Game, change: Change, now: f64) {
        if old != new {
            self.motion.follow(old, new, change, now);
            self.refusal = None;
        }
        if old.rules() != new.rules() {
            self.select(middle(new.rules()), now);
        }
    }

    /// Shows how the session has taken `input`.
    pub(crate) fn note(&mut self, input: Input, result: Result<(), Refusal>, now: f64) {
        match result {
            Ok(()) => self.refusal = None,
            Err(refusal) => self.refuse(refusal.describe(self.numbering), now),
        }
        if let (Input::Play(column), Err(_)) = (input, result) {
            self.motion.refuse(column, now);
        }
        self.shows_line &= !hides_line(input);
    }

    /// A held key or a wheel is refused many times a second, but is heard to be only once.
    fn refuse(&mut self, reason: String, now: f64) {
        if now - mem::replace(&mut self.refused, now) > REFUSAL_PAUSE {
            self.motion.sounds.add(Cue::Refusal, now);
        }
        self.refusal = Some(Message::refusal(reason, now));
    }

    pub(crate) fn select(&mut self, column: Column, now: f64) {
        self.column = column;
        self.motion.aim(column, now);
    }

    /// Selects a column by its number, and says whether that is enough to drop a disc there.
    pub(crate) fn type_digit(&mut self, digit: usize, rules: Rules, now: f64) -> bool {
        let numbering = self.numbering;
        let named = |number| rules.columns().find(|&column| numbering.number(column) == number);
        let start = self.typed.take().filter(|&(_, time)| now - time < NUMBER_PAUSE);
        let longer = start.and_then(|(tens, _)| named(10 * tens + digit));
        let Some(column) = longer.or_else(|| named(digit)) else {
            self.refuse(ColumnRange::of(rules, numbering).to_string(), now);
            return false;
        };
        self.select(column, now);
        self.typed = (rules.cols() > ONE_DIGIT).then_some((numbering.number(column), now));
        self.typed.is_none()
    }

    /// Makes the next digit the start of a new number.
    pub(crate) const fn end_number(&mut self) {
        self.typed = None;
    }
}

fn middle(rules: Rules) -> Column {
    rules.columns().nth((rules.cols() - 1) / 2).expect("a board has columns")
}
