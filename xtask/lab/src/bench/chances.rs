//! The chances that the coach states, against how games between the strongest players end.

use anyhow::Result;
use c4_ai::coach::Coach;
use c4_ai::{Limits, Openings, Outcome, Perfect, Player, Series, Solver};
use c4_core::{Color, Game, Rules};

/// What a player may spend on a move: about 10 ms. Nodes make the games the same on any machine.
const MOVE_NODES: u64 = 50_000;
/// The coach is asked about every so many positions of a game. It is odd, so both sides come up.
const STRIDE: usize = 5;

/// The statements whose chance lay in one tenth of the range.
#[derive(Clone, Copy, Debug, Default)]
struct Tenth {
    count: u32,
    stated_percent: u32,
    came_true: u32,
}

pub(super) fn run(boards: &[Rules], games: usize) -> Result<()> {
    let solver = || Solver::builder().threads(1).build();
    let limits = Limits::none().with_nodes(MOVE_NODES);
    let (mut coach, mut tenths) = (Coach::with_solver(solver()?), [Tenth::default(); 10]);
    for &rules in boards {
        // Players so alike would play an opening's second game as they did its first.
        let series = Series::new(rules).games(2 * games).openings(Openings::random(4)).seed(7);
        let mut player = Perfect::with_solver(solver()?, 1);
        for opening in series.schedule().step_by(2) {
            let (mut game, _) = opening?;
            while let Ok(choice) = player.choose(game.position(), &limits) {
                game.play(choice.column())?;
            }
            count(&mut coach, &game, &limits, &mut tenths)?;
        }
    }
    println!("\nThe chances of a win, a draw and a loss, in {games} games on each board");
    println!("{:<12}{:>12}{:>10}{:>12}", "tenth", "statements", "stated", "came true");
    for (Tenth { count, stated_percent, came_true }, tenth) in tenths.into_iter().zip(0..) {
        let [stated, real] =
            [stated_percent, 100 * came_true].map(|sum| f64::from(sum) / f64::from(count));
        let range = format!("{} to {}%", 10 * tenth, 10 * tenth + 9);
        println!("{range:<12}{count:>12}{stated:>9.1}%{real:>11.1}%");
    }
    Ok(())
}

/// Adds what the coach says of the best move in some positions of a finished game.
fn count(coach: &mut Coach, game: &Game, limits: &Limits, tenths: &mut [Tenth; 10]) -> Result<()> {
    for position in game.positions().take(game.moves().len()).skip(4).step_by(STRIDE) {
        let Some(chances) = coach.analyze(&position, limits)?.lines()[0].verdict().chances() else {
            break;
        };
        let result = match game.status().winner() {
            None => Outcome::Draw,
            Some(winner) if winner == Color::ALL[position.ply() % 2] => Outcome::Win,
            Some(_) => Outcome::Loss,
        };
        let stated = [
            (Outcome::Win, chances.win()),
            (Outcome::Draw, chances.draw()),
            (Outcome::Loss, chances.loss()),
        ];
        for (outcome, percent) in stated {
            let tenth = &mut tenths[percent as usize / 10];
            tenth.count += 1;
            tenth.stated_percent += percent;
            tenth.came_true += u32::from(outcome == result);
        }
    }
    Ok(())
}
