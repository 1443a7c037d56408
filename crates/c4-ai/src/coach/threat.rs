//! Threats as the coach uses them.

use c4_core::notation::Numbering;
use c4_core::{Color, Column, Position, Threat};

use super::wording::Wording;

/// The threats that `color` could play if it were its turn, from left to right.
pub(super) fn playable_threats(position: &Position, color: Color) -> Vec<Threat> {
    let wins = position.winning_columns(color).into_iter();
    wins.filter_map(|column| Threat::at(position, position.landing(column)?, color)).collect()
}

/// Where the opponent can win right after `column`. A threat that was there to be blocked comes
/// before one that the move opens, so a slip, its reason and the caution all speak of the same.
pub(super) fn threat_left(position: &Position, column: Column) -> Option<Threat> {
    let next = position.after(column).ok()?;
    let threats = playable_threats(&next, next.to_move()?).into_iter();
    threats.min_by_key(|threat| threat.cell().column() == column)
}

/// [`Position::threats`] in words, with a line for each side:
/// `Red threatens column 1, row 4 (even, playable now).`
#[must_use]
pub fn describe_threats(position: &Position, numbering: Numbering) -> String {
    let wording = Wording::new(numbering);
    let describe = |threat: Threat| {
        let now = if threat.is_playable() { ", playable now" } else { "" };
        format!("{} ({}{now})", wording.cell(threat.cell()), threat.parity())
    };
    let sentence = |color| {
        let own: Vec<_> = position.threats(color).map(describe).collect();
        if own.is_empty() {
            format!("{color} has no threats.")
        } else {
            format!("{color} threatens {}.", own.join("; "))
        }
    };
    Color::ALL.map(sentence).join("\n")
}
