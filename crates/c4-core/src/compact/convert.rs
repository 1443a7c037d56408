//! A compact position to and from a [`Position`], and through that to and from text.

use core::fmt;
use core::str::FromStr;

use super::layout::Layout;
use super::{CompactPosition, Word};
use crate::notation::{ParseError, Reader};
use crate::{Color, Position, Rules};

/// A position has other rules than the [`CompactPosition`] that it was to become.
///
/// ```
/// use c4_core::{Connect4, Position, Rules};
///
/// let error = Connect4::try_from(&Position::new(Rules::new(9, 7, 5)?)).unwrap_err();
/// assert_eq!(error.to_string(), "the position is 9x7 connect 5, not 7x6 connect 4");
/// # Ok::<(), c4_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position is {found}, not {expected}")]
#[non_exhaustive]
pub struct RulesMismatch {
    /// The rules of the type.
    pub expected: Rules,
    /// The rules of the position.
    pub found: Rules,
}

impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word> TryFrom<&Position>
    for CompactPosition<COLS, ROWS, CONNECT, W>
{
    type Error = RulesMismatch;

    fn try_from(position: &Position) -> Result<Self, RulesMismatch> {
        if position.rules() != Self::RULES {
            return Err(RulesMismatch { expected: Self::RULES, found: position.rules() });
        }
        let bits = |color| {
            let cells = Self::RULES.all_cells().filter(|&cell| position.get(cell) == Some(color));
            cells.fold(W::ZERO, |bits, cell| bits | Layout::<COLS, ROWS, W>::bit(cell))
        };
        let next = Color::at_ply(position.ply());
        let last = bits(next.opponent());
        Ok(Self { last, filled: last | bits(next) })
    }
}

impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word>
    From<CompactPosition<COLS, ROWS, CONNECT, W>> for Position
{
    fn from(compact: CompactPosition<COLS, ROWS, CONNECT, W>) -> Self {
        Self::from_fn(CompactPosition::<COLS, ROWS, CONNECT, W>::RULES, |cell| compact.get(cell))
            .expect("playing and undoing keep a position valid")
    }
}

/// Reads any [form](crate::notation), under the rules of the type.
impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word> FromStr
    for CompactPosition<COLS, ROWS, CONNECT, W>
{
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // These rules give way to those that the text states, which are then refused.
        let reader = Reader::new().with_default_rules(Self::RULES);
        Self::try_from(reader.read(text)?.position()).map_err(ParseError::syntax)
    }
}

/// Draws the board as [`Position`] does.
impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word> fmt::Display
    for CompactPosition<COLS, ROWS, CONNECT, W>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::from(*self).fmt(f)
    }
}

impl<const COLS: usize, const ROWS: usize, const CONNECT: usize, W: Word> fmt::Debug
    for CompactPosition<COLS, ROWS, CONNECT, W>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CompactPosition").field(&Position::from(*self)).finish()
    }
}
