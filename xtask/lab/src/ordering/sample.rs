//! One measured choice between moves, and its line in the file of samples.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;
use c4_core::{Column, Game, Rules};

/// A position whose score reaches a threshold, and what it costs to show that.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    pub(super) game: Game,
    pub(super) threshold: i32,
    /// For each safe move, the nodes that the search takes if it tries that move first.
    pub(super) costs: Vec<(Column, u64)>,
}

impl fmt::Display for Sample {
    /// `COLS,ROWS,CONNECT MOVE,... THRESHOLD COLUMN:NODES...`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.game.rules();
        let moves: Vec<_> = self.game.moves().iter().map(Column::to_string).collect();
        let (cols, rows, connect) = (rules.cols(), rules.rows(), rules.connect());
        write!(f, "{cols},{rows},{connect} {} {}", moves.join(","), self.threshold)?;
        self.costs.iter().try_for_each(|(column, nodes)| write!(f, " {column}:{nodes}"))
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let cost = |field: &str| {
            let (column, nodes) = field.split_once(':')?;
            Some((Column::from_number(column.parse().ok()?)?, nodes.parse().ok()?))
        };
        let mut fields = line.split(' ');
        let mut read = || {
            let [cols, rows, connect] = numbers(fields.next()?)?[..] else { return None };
            let mut game = Game::new(Rules::new(cols, rows, connect).ok()?);
            for number in numbers(fields.next()?)? {
                game.play(Column::from_number(number)?).ok()?;
            }
            let threshold = fields.next()?.parse().ok()?;
            Some(Self { game, threshold, costs: fields.by_ref().map(cost).collect::<Option<_>>()? })
        };
        read().with_context(|| format!("{line:?} is not a sample"))
    }
}

fn numbers(list: &str) -> Option<Vec<usize>> {
    list.split(',').map(|number| number.parse().ok()).collect()
}
