//! How the computer keeps to a game's [`Terms`]: it places and picks in a fair opening, and manages
//! its clock.

use std::time::Duration;

use c4_ai::coach::{Coach, Verdict};
use c4_ai::{Level, Limits, Solver};
use c4_core::{Column, Game, Position, Rules};
use fastrand::Rng;

use crate::clock::TimeControl;
use crate::terms::{FairOpening, Terms};

/// The search that judges an opening. With the book or a network it is enough, and takes a moment.
const NODES: u64 = 4_000;
/// A board with more cells than this gets fewer nodes in proportion, since each costs more.
const CELLS: u64 = 81;
/// A balanced opening is at most so many points in a hundred from even, if one is found.
const EVEN: i32 = 4;
const TRIES: usize = 8;

/// What the computer does in an opening, in place of its best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Drop this disc, which leaves the other player least to choose from.
    Place(Column),
    /// Take over the first player's colour.
    TakeRed,
}

/// What `level` does in `position`, if that is not to play its best move.
pub fn decide(
    level: Level,
    position: &Position,
    terms: Terms,
    random: &mut Rng,
) -> Option<Decision> {
    // A weaker level misjudges a position by up to so many points in a hundred.
    let blur =
        12 * Level::ALL.iter().filter(|&&stronger| stronger > level).count().saturating_sub(1);
    let (blur, mut errors) = (blur as i32, random.fork());
    let mut error = || errors.i32(-blur..=blur);
    if terms.is_placing(position) {
        evenest(position, error, random).map(|(column, _)| Decision::Place(column))
    } else if terms.may_take_red(position) {
        let best = leads(position).into_iter().map(|(_, lead)| lead).max()?;
        (best + error() < 0).then_some(Decision::TakeRed)
    } else {
        None
    }
}

/// The moves of a [balanced](FairOpening::Balanced) opening: two at random, and two that even it.
pub fn balanced_opening(rules: Rules, random: &mut Rng) -> Game {
    let mut best = (i32::MAX, Game::new(rules));
    for _ in 0..TRIES {
        let (mut game, mut lead) = (Game::new(rules), 0);
        for ply in 0..FairOpening::Balanced.plies() {
            let step = match ply {
                0 | 1 => random.choice(game.position().legal_columns()).map(|column| (column, 0)),
                _ => evenest(game.position(), || 0, random),
            };
            let (column, after) = step.expect("no game is over in three moves");
            game.play(column).expect("the column is a legal one");
            lead = after.abs();
        }
        if lead < best.0 {
            best = (lead, game);
        }
        if lead <= EVEN {
            break;
        }
    }
    best.1
}

/// `limits`, and no more time than the clock of `terms` can spare for a move in `position`.
pub fn within_clock(limits: &Limits, position: &Position, terms: Terms) -> Limits {
    let Some((clock, color)) = terms.clock.zip(terms.running(position)) else {
        return limits.clone();
    };
    let spared = match clock.control() {
        TimeControl::Game { increment, .. } => {
            let increment = Duration::from_secs(increment.into());
            limits.clone().with_clock(position, clock.left(color), increment)
        }
        TimeControl::Move(_) => limits.clone().with_time(clock.left(color) / 4),
    };
    let is_tighter = limits.time().is_none_or(|own| spared.longest_time() < Some(own));
    if is_tighter { spared } else { limits.clone() }
}

/// The move that seems to leave the game most even, and its lead. Chance picks among equals.
fn evenest(
    position: &Position,
    mut error: impl FnMut() -> i32,
    random: &mut Rng,
) -> Option<(Column, i32)> {
    let mut moves = leads(position);
    random.shuffle(&mut moves);
    moves.into_iter().min_by_key(|&(_, lead)| (lead + error()).abs())
}

/// For each move, the points in a hundred that it gains or loses against an even game.
fn leads(position: &Position) -> Vec<(Column, i32)> {
    let solver = Solver::builder().threads(1).table_mb(1).build().unwrap_or_else(|_| Solver::new());
    let cells = (position.rules().cols() * position.rules().rows()) as u64;
    let limits = Limits::none().with_nodes(NODES * CELLS / cells.max(CELLS));
    let analysis = Coach::with_solver(solver).analyze(position, &limits);
    let lead = |verdict: Verdict| match (verdict, verdict.moves().unwrap_or(0).min(30) as i32) {
        // The longer a win takes, the likelier a person is to miss it.
        (Verdict::Win { .. }, moves) => 80 - moves,
        (Verdict::Loss { .. }, moves) => moves - 80,
        (Verdict::Draw, _) => 0,
        (Verdict::Estimate(chances), _) => chances.points() as i32 - 50,
    };
    let verdicts = analysis.iter().flat_map(|analysis| analysis.verdicts());
    verdicts.map(|&(column, verdict)| (column, lead(verdict))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_drawn(position: &Position) -> bool {
        Solver::new().exact_score(position, &Limits::none()).unwrap().get() == 0
    }

    #[test]
    fn perfect_places_a_drawn_opening_and_picks_the_side_that_wins() {
        let random = &mut Rng::with_seed(1);
        for opening in [FairOpening::Pie, FairOpening::Swap] {
            let (terms, mut position) = (Terms::new(None, Some(opening)), Position::default());
            while let Some(Decision::Place(column)) =
                decide(Level::Perfect, &position, terms, random)
            {
                position.play(column).unwrap();
            }
            assert!(position.ply() == opening.plies() && is_drawn(&position), "{position:?}");
        }
        let pie = Terms::new(None, Some(FairOpening::Pie));
        let picks =
            ["4", "1"].map(|first| decide(Level::Perfect, &first.parse().unwrap(), pie, random));
        assert_eq!(picks, [Some(Decision::TakeRed), None]);
    }

    #[test]
    fn a_starter_often_picks_wrongly_and_hard_never_on_a_clear_board() {
        let (random, pie) = (&mut Rng::with_seed(1), Terms::new(None, Some(FairOpening::Pie)));
        let centre = "4".parse().unwrap();
        let mut takes =
            |level| (0..100).filter(|_| decide(level, &centre, pie, random).is_some()).count();
        assert!((50..100).contains(&takes(Level::Starter)));
        assert_eq!(takes(Level::Hard), 100);
    }

    #[test]
    fn a_balanced_opening_is_drawn_and_varies_and_every_board_has_one() {
        let random = &mut Rng::with_seed(1);
        let games: Vec<_> = (0..20).map(|_| balanced_opening(Rules::STANDARD, random)).collect();
        assert!(games.iter().all(|game| game.moves().len() == 4 && is_drawn(game.position())));
        assert!(games.iter().filter(|&game| *game == games[0]).count() < 5);
        for (cols, rows, connect) in [(3, 3, 3), (9, 9, 4), (20, 20, 10)] {
            let game = balanced_opening(Rules::new(cols, rows, connect).unwrap(), random);
            assert_eq!(game.moves().len(), 4);
        }
    }
}
