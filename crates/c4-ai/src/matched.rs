//! The opponent of any strength, which errs as a person does.

use std::fmt;

use c4_core::{Cell, Column, Position, Threat};

use crate::appeal::appeal;
use crate::random::Random;
use crate::tactics::opens_a_win;
use crate::{Choice, GameOver, Level, Limits, Player, SolverBuilder, TableError};

/// How often in a hundred someone who searches nothing does each thing.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// Sees a threat straight up, along a row, and on a diagonal.
    sees: [u32; 3],
    /// Looks at the cell above the move.
    looks_above: u32,
    /// Plays the move that builds and denies the most, and not just any.
    has_a_purpose: u32,
}

/// The habits below [`Level::Easy`], with the rating that `cargo xtask bench ratings` gives each.
const HABITS: [(u16, Habits); 4] = [
    (280, Habits { sees: [30, 15, 0], looks_above: 0, has_a_purpose: 0 }),
    (440, Habits { sees: [80, 55, 30], looks_above: 0, has_a_purpose: 30 }),
    (640, Habits { sees: [100, 85, 60], looks_above: 40, has_a_purpose: 65 }),
    (910, Habits { sees: [100, 100, 90], looks_above: 85, has_a_purpose: 90 }),
];

/// One way of choosing a move.
enum Rung {
    Habits(Habits),
    Level(Box<dyn Player + Send>),
}

/// A player of any rating on the scale of [`Level::rating`].
///
/// It has a ladder of ways to choose, and for each move takes one of the two nearest to its rating.
/// The upper rungs are the levels from [`Easy`](Level::Easy) on, which overlook only deep threats.
/// The lower ones also overlook a diagonal more often than a row, and a row more often than a
/// column. None overlooks a win on a line that its last move has built.
///
/// ```
/// use c4_ai::{Limits, Matched, Player, Solver};
///
/// let mut player = Matched::new(900, 1, Solver::builder())?;
/// assert_eq!(player.choose(&"121212".parse()?, &Limits::none())?.column().number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Matched {
    /// The weaker rung and the stronger.
    rungs: [Rung; 2],
    /// How many moves in a hundred are the stronger one's.
    stronger: u32,
    /// Where its last disc landed.
    last: Option<Cell>,
    random: Random,
}

impl Matched {
    /// A player as near to `rating` as its ladder reaches, whose choices follow from `seed`.
    ///
    /// # Errors
    ///
    /// [`TableError`] if it is strong enough to need a `solver`, whose table cannot be had.
    pub fn new(rating: u16, seed: u64, solver: SolverBuilder) -> Result<Self, TableError> {
        let levels = &Level::ALL[Level::Easy as usize..];
        let habits = HABITS.iter().map(|&(rating, _)| rating);
        let ratings: Vec<u16> = habits.chain(levels.iter().map(|level| level.rating())).collect();
        let upper = ratings.partition_point(|&rung| rung < rating).clamp(1, ratings.len() - 1);
        let (low, high) = (ratings[upper - 1], ratings[upper]);
        let rung = |index: usize| match HABITS.get(index) {
            Some(&(_, habits)) => Ok(Rung::Habits(habits)),
            None => levels[index - HABITS.len()].player_with(seed, solver.clone()).map(Rung::Level),
        };
        Ok(Self {
            rungs: [rung(upper - 1)?, rung(upper)?],
            stronger: 100 * u32::from(rating.clamp(low, high) - low) / u32::from(high - low),
            last: None,
            random: Random::new(!seed),
        })
    }

    fn choose_by(&mut self, habits: Habits, position: &Position) -> Option<Column> {
        let color = position.to_move()?;
        let threats = |owner| position.threats(owner).filter(|threat| threat.is_playable());
        // After an undo or in a new game, it does not know what it has just built.
        let last = self.last.filter(|&cell| position.get(cell) == Some(color));
        let is_plain = |win: Threat| {
            direction(win) < 2
                || last.is_none_or(|last| win.line().cells().any(|cell| cell == last))
        };
        let mut columns: Vec<Column> = position.legal_columns().iter().collect();
        for threat in threats(color).chain(threats(color.opponent())) {
            let is_own = threat.color() == color;
            if is_own && is_plain(threat) || self.random.chance(habits.sees[direction(threat)]) {
                return Some(threat.cell().column());
            }
            prefer(&mut columns, |column| column != threat.cell().column());
        }
        if self.random.chance(habits.looks_above) {
            prefer(&mut columns, |column| !opens_a_win(position, column));
        }
        if self.random.chance(habits.has_a_purpose) {
            columns.into_iter().max_by_key(|&column| appeal(position, column, color))
        } else {
            self.random.pick(&columns)
        }
    }
}

/// The index in [`Habits::sees`].
fn direction(threat: Threat) -> usize {
    match threat.line().ends() {
        [first, last] if first.column() == last.column() => 0,
        [first, last] if first.row() == last.row() => 1,
        _ => 2,
    }
}

/// Keeps the `columns` that are `wanted`, if any is.
fn prefer(columns: &mut Vec<Column>, wanted: impl Fn(Column) -> bool) {
    if columns.iter().any(|&column| wanted(column)) {
        columns.retain(|&column| wanted(column));
    }
}

impl Player for Matched {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        let column = match &mut self.rungs[usize::from(self.random.chance(self.stronger))] {
            &mut Rung::Habits(habits) => self.choose_by(habits, position).ok_or(GameOver)?,
            Rung::Level(player) => player.choose(position, limits)?.column(),
        };
        self.last = position.landing(column);
        Ok(Choice::new(column))
    }
}

impl fmt::Debug for Matched {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matched").field("stronger", &self.stronger).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use c4_core::{Color, Rules};

    use super::*;
    use crate::{Series, Solver};

    fn matched(rating: u16) -> Matched {
        Matched::new(rating, 1, Solver::builder().table_mb(1)).unwrap()
    }

    #[test]
    fn it_misses_diagonals_most_and_never_a_line_that_it_has_just_built() {
        let (mut faced, mut missed) = ([0; 3], [0; 3]);
        let series = Series::new(Rules::STANDARD).games(300).opening_moves(0);
        let played = series.play_with(matched(540), matched(540), |game, _| {
            let (positions, moves): (Vec<_>, _) = (game.positions().collect(), game.moves());
            for (index, (position, &column)) in positions.iter().zip(moves).enumerate().skip(2) {
                let color = Color::ALL[index % 2];
                let playable = |owner| position.threats(owner).filter(|it| it.is_playable());
                let built = positions[index - 2].landing(moves[index - 2]);
                if playable(color).any(|win| win.line().cells().any(|cell| Some(cell) == built)) {
                    assert!(position.would_win(column, color), "{game} at {index}");
                }
                let threats: Vec<Threat> = playable(color.opponent()).collect();
                if let ([threat], None) = (&threats[..], playable(color).next()) {
                    faced[direction(*threat)] += 1;
                    missed[direction(*threat)] += usize::from(column != threat.cell().column());
                }
            }
        });
        played.unwrap();
        let shares = [0, 1, 2].map(|way| 100 * missed[way] / faced[way]);
        assert!(shares[0] + 10 < shares[1] && shares[1] + 10 < shares[2], "{shares:?}");
    }

    #[test]
    fn a_higher_rating_wins() {
        let series = Series::new(Rules::STANDARD).games(60).opening_moves(0);
        for rating in [0, 500, 800, 1100] {
            let tally = series.play(matched(rating.max(300) + 300), matched(rating)).unwrap();
            assert!(tally.wins() > 2 * tally.losses(), "{rating}: {tally}");
        }
    }
}
