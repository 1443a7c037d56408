//! An evaluation of your own in the alpha-beta search, in a series against `medium`.
//!
//! ```text
//! cargo run --release -p c4-ai --example own_evaluation
//! ```

use c4_ai::{AlphaBeta, Level, Limits, Player, Series, SeriesError, Tally};
use c4_core::{Cell, Color, Position, Rules, WinningLine};

const RULES: Rules = Rules::STANDARD;

/// Searches by the worth of the mover's open lines, less that of the opponent's, and 5 for the move.
fn player() -> impl Player {
    let from = |cell| WinningLine::through(RULES, cell).filter(move |line| line.ends()[0] == cell);
    let is_upright = |line: &WinningLine| line.ends()[0].column() == line.ends()[1].column();
    let lines = RULES.all_cells().flat_map(from).filter(|line| !is_upright(line));
    let lines: Vec<Vec<Cell>> = lines.map(|line| line.cells().collect()).collect();
    let evaluation = move |position: &Position| {
        // The game will end at a timely threat, so no cell above one counts.
        let threats = Color::ALL.into_iter().flat_map(|color| position.threats(color));
        let ends: Vec<Cell> = threats.filter(|it| it.is_timely()).map(|it| it.cell()).collect();
        let is_above =
            |cell: &Cell| ends.iter().any(|end| end.column() == cell.column() && end < cell);
        let mover = position.to_move().expect("the search asks only about unfinished games");
        let lead = |line| worth(position, line, mover) - worth(position, line, mover.opponent());
        5 + lines
            .iter()
            .filter(|line| !line.iter().any(is_above))
            .map(|line| lead(line))
            .sum::<i32>()
    };
    AlphaBeta::with_evaluation(evaluation, 1)
}

/// A line counts more with each disc, and most if its gaps are on the rows that fall to `color`.
fn worth(position: &Position, line: &[Cell], color: Color) -> i32 {
    let discs = line.iter().filter(|&&cell| position.get(cell) == Some(color)).count();
    let mut gaps = line.iter().filter(|&&cell| position.get(cell).is_none());
    let is_open = discs + gaps.clone().count() == line.len();
    let is_timely = gaps.all(|gap| gap.row().index() % 2 == color.index());
    i32::from(is_open) * if is_timely { [0, 2, 8, 30][discs] } else { [0, 1, 2, 6][discs] }
}

fn against_medium(games: usize) -> Result<Tally, SeriesError> {
    let (own, usual) = (Limits::none().with_depth(6), Limits::none());
    Series::new(RULES).games(games).limits_each(own, usual).play(player(), Level::Medium.player(1))
}

fn main() -> Result<(), SeriesError> {
    let tally = against_medium(200)?;
    println!("against medium: {tally}, Elo {}", tally.elo());
    Ok(())
}

#[test]
fn it_beats_medium() {
    let tally = against_medium(30).unwrap();
    assert!(tally.score() > 0.6, "{tally}");
}
