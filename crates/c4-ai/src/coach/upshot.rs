//! What a move does, as far as that can be seen without a search.

use c4_core::{Column, Position, Threat};

use super::threat::playable_threats;
use super::wording::Wording;
use crate::tactics::{above, can_win, mover};

/// A sentence on what the legal move `column` threatens, for a move that is wrong for no reason
/// that the coach can put shortly. It gives no better move away.
///
/// ```
/// use c4_ai::coach::describe_move;
/// use c4_core::Column;
/// use c4_core::notation::Numbering;
///
/// let said = describe_move(&"4142".parse()?, Column::from_number(4).unwrap(), Numbering::FromOne);
/// assert_eq!(said, "It makes only one threat, and Yellow blocks it in column 4.");
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[must_use]
pub fn describe_move(position: &Position, column: Column, wording: impl Into<Wording>) -> String {
    let (color, other, wording) = (mover(position), mover(position).opponent(), wording.into());
    let (Ok(next), Some(cell)) = (position.after(column), position.landing(column)) else {
        return String::new();
    };
    let is_new = |threat: &Threat| Threat::at(position, threat.cell(), color).is_none();
    let place = |threat: Threat| wording.column(threat.cell().column());
    if can_win(position) && !next.status().is_over() {
        return format!("It completes no line, though {color} has one that lacks a single disc.");
    } else if let Some(&win) = playable_threats(&next, other).first() {
        return format!("It lets {other} win in {}.", place(win));
    }
    match (&playable_threats(&next, color)[..], next.threats(color).find(is_new)) {
        (&[threat], _) if !is_new(&threat) && above(cell) == Some(threat.cell()) => {
            format!("It is just under {color}'s own threat, which {other} can now block.")
        }
        (&[threat], _) => {
            let blocked = next.after(threat.cell().column()).expect("the threat is playable");
            let counter = match playable_threats(&blocked, other)[..] {
                [] => String::new(),
                _ => format!(" That block makes a threat of {other}'s own."),
            };
            format!(
                "It makes only one threat, and {other} blocks it in {}.{counter}",
                place(threat)
            )
        }
        ([], Some(threat)) => format!(
            "It makes a threat in {}, but the cell under that is empty, so {other} need not block.",
            wording.cell(threat.cell())
        ),
        ([], None) => format!("It makes no threat, which leaves {other} a free move."),
        _ => "It makes two threats.".to_owned(),
    }
}
