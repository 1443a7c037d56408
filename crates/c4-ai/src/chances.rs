//! How likely each result is, where none is proved.

use std::fmt;
use std::ops::Neg;

use c4_core::Color;

use crate::{Bounds, Score};

/// Opinions are log-odds in whole numbers, and log-odds of 1 are two to this power.
pub(crate) const UNIT_BITS: u32 = 8;

/// Log-odds of 1: 73% of the points.
pub(crate) const UNIT: i32 = 1 << UNIT_BITS;

/// No opinion goes beyond this.
pub(crate) const MAX_LEAD: i32 = 64 * UNIT;

/// The chance that has these log-odds.
#[must_use]
pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// The chances of one side in percent, if the strongest players played on. They are an estimate:
/// no result has 100%, and only a win or a loss that is ruled out by proof has 0%.
///
/// [`Display`](fmt::Display) writes `wins 64%, draws 21%`.
///
/// ```
/// use c4_ai::Limits;
/// use c4_ai::coach::Coach;
///
/// let position = "9x9 connect 4: 55".parse()?;
/// let analysis = Coach::new().analyze(&position, &Limits::none().with_nodes(1_000))?;
/// let chances = analysis.verdicts()[4].1.chances().expect("nothing is proved so soon");
/// assert_eq!(chances.win() + chances.draw() + chances.loss(), 100);
/// assert_eq!((-chances).win(), chances.loss());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    win: u8,
    loss: u8,
}

impl Chances {
    /// `lead` is the log-odds of the side's points, and `drawishness` of the share that draws have
    /// in the points of the side that stands worse. The `bounds` leave the outcome open.
    pub(crate) fn new(lead: i32, drawishness: i32, bounds: Bounds) -> Self {
        let (may_win, may_lose) = (bounds.upper() > Score::DRAW, bounds.lower() < Score::DRAW);
        let chance = |odds: i32| logistic(odds as f32 / UNIT as f32);
        let points = chance(lead);
        let share = if may_win && may_lose { chance(drawishness) } else { 1.0 };
        let drawn_points = share * points.min(1.0 - points);
        let percent = |chance: f32, is_possible| match is_possible {
            true => (100.0 * chance).round().clamp(1.0, 99.0) as u8,
            false => 0,
        };
        let win = percent(points - drawn_points, may_win);
        Self { win, loss: percent(1.0 - points - drawn_points, may_lose).min(100 - win) }
    }

    /// The chance of a win.
    #[must_use]
    pub const fn win(self) -> u32 {
        self.win as u32
    }

    /// The chance of a draw.
    #[must_use]
    pub const fn draw(self) -> u32 {
        100 - self.win() - self.loss()
    }

    /// The chance of a loss.
    #[must_use]
    pub const fn loss(self) -> u32 {
        self.loss as u32
    }

    /// The share of the points that the side can expect, a draw being half a win.
    #[must_use]
    pub const fn points(self) -> u32 {
        self.win() + self.draw() / 2
    }

    /// The chance of a win less that of a loss, from −99 to 99.
    #[must_use]
    pub const fn edge(self) -> i32 {
        self.win as i32 - self.loss as i32
    }

    /// `Red wins 64%, draw 21%`, of whichever side stands better, if these are the chances of `color`.
    #[must_use]
    pub fn describe(self, color: Color) -> String {
        let (leader, chances) =
            if self.edge() < 0 { (color.opponent(), -self) } else { (color, self) };
        format!("{leader} wins {}%, draw {}%", chances.win(), chances.draw())
    }
}

impl Neg for Chances {
    type Output = Self;

    /// The opponent's chances.
    fn neg(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("wins {}%, draws {}%", self.win(), self.draw()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percents(lead: i32, drawishness: i32, lower: i32, upper: i32) -> [u32; 3] {
        let bounds = Bounds::new(Score::new(lower), Score::new(upper));
        let chances = Chances::new(lead, drawishness, bounds);
        [chances.win(), chances.draw(), chances.loss()]
    }

    #[test]
    fn chances_follow_the_opinion_within_what_is_proved() {
        assert_eq!(percents(0, 0, -9, 9), [25, 50, 25]);
        assert_eq!(percents(UNIT, 0, -9, 9), [60, 27, 13]);
        assert_eq!(percents(MAX_LEAD, 0, -9, 9), [99, 0, 1]);
        assert_eq!(percents(UNIT, -MAX_LEAD, 0, 9), [46, 54, 0]);
        assert_eq!(percents(UNIT, 0, -9, 0), [0, 99, 1]);
    }

    #[test]
    fn a_greater_lead_never_looks_worse() {
        for drawishness in [-MAX_LEAD, -UNIT, 0, 3 * UNIT] {
            let all = (-9 * UNIT..9 * UNIT).map(|lead| percents(lead, drawishness, -9, 9));
            assert!(
                all.is_sorted_by(|worse, better| worse[0] <= better[0] && worse[2] >= better[2])
            );
        }
    }
}
