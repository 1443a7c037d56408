//! Writes training data as CSV: positions from self-play, each with its exact labels.
//!
//! ```text
//! cargo run --release -p c4-ai --example training_data -- 1000 > data.csv
//! ```
//!
//! A row has the cells (1 for the side to move, −1 for the other and 0 for empty), whether each
//! column is legal, each legal column's score, and the outcome for the side to move.

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};

use c4_ai::{GameOver, Level, Limits, Score, Solver};
use c4_core::{Position, Rules};

const RULES: Rules = Rules::STANDARD;
/// Earlier positions take far longer to label.
const FIRST_PLY: usize = 14;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: usize = std::env::args().nth(1).map_or(Ok(100), |text| text.parse())?;
    let mut out = io::stdout().lock();
    writeln!(out, "{}", header().join(","))?;

    let positions = self_play(wanted)?;
    let labels = Solver::new().label_columns(&positions, &Limits::none());
    for (position, scores) in positions.iter().zip(labels) {
        writeln!(out, "{}", row(position, &scores?)?.join(","))?;
    }
    Ok(())
}

/// Unfinished positions, no two of them equal or mirror images.
fn self_play(wanted: usize) -> Result<Vec<Position>, Box<dyn Error>> {
    let mut player = Level::Medium.player(1);
    let (mut positions, mut seen) = (Vec::new(), HashSet::new());
    let mut position = Position::new(RULES);
    while positions.len() < wanted {
        if position.ply() >= FIRST_PLY && seen.insert(position.canonical()) {
            positions.push(position.clone());
        }
        position.play(player.choose(&position, &Limits::none())?.column())?;
        if position.status().is_over() {
            position = Position::new(RULES);
        }
    }
    Ok(positions)
}

fn header() -> Vec<String> {
    let cells = RULES.all_cells().map(|cell| format!("c{}r{}", cell.column(), cell.row()));
    let each = |name| RULES.columns().map(move |column| format!("{name}{column}"));
    cells.chain(each("legal")).chain(each("score")).chain(["outcome".to_owned()]).collect()
}

fn row(position: &Position, scores: &[Option<Score>]) -> Result<Vec<String>, GameOver> {
    let mover = position.to_move().ok_or(GameOver)?;
    let best = scores.iter().flatten().max().ok_or(GameOver)?;

    let sign = |color| if color == mover { 1 } else { -1 };
    let cells = RULES.all_cells().map(|cell| position.get(cell).map_or(0, sign).to_string());
    let legal = scores.iter().map(|score| u8::from(score.is_some()).to_string());
    let labels =
        scores.iter().map(|score| score.map(|score| score.to_string()).unwrap_or_default());
    Ok(cells.chain(legal).chain(labels).chain([best.outcome().signum().to_string()]).collect())
}
