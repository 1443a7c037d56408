//! A Monte Carlo tree search on the compact position, in a series against the levels.
//!
//! ```text
//! cargo run --release -p c4-ai --example monte_carlo
//! ```

use c4_ai::{Choice, GameOver, Level, Limits, Player, Series, SeriesError};
use c4_core::{Color, Column, ColumnSet, Connect4, Position};
use fastrand::Rng;

const PLAYOUTS: usize = 20_000;

struct Node {
    position: Connect4,
    untried: ColumnSet,
    children: Vec<(Column, Node)>,
    visits: f32,
    /// For the side that moved here: 1 for each win, and a half for each draw.
    points: f32,
}

impl Node {
    fn new(position: Connect4) -> Self {
        let untried = position.legal_columns();
        Self { position, untried, children: Vec::new(), visits: 0.0, points: 0.0 }
    }

    /// Descends to a new leaf, plays a random game from there, and returns its winner.
    fn explore(&mut self, random: &mut Rng) -> Option<Color> {
        let winner = if self.visits == 0.0 {
            play_out(self.position, random)
        } else if let Some(child) = self.next_child(random) {
            child.explore(random)
        } else {
            self.position.status().winner()
        };
        let next = Color::ALL[self.position.ply() % 2];
        self.points += winner.map_or(0.5, |winner| f32::from(winner != next));
        self.visits += 1.0;
        winner
    }

    /// A child for an untried move, or else the most promising one by the UCB1 rule.
    fn next_child(&mut self, random: &mut Rng) -> Option<&mut Self> {
        if let Some(column) = random.choice(self.untried) {
            self.untried.remove(column);
            self.children.push((column, Self::new(self.position.after(column).ok()?)));
            return self.children.last_mut().map(|(_, child)| child);
        }
        let log = self.visits.ln();
        let promise = |child: &Self| child.points / child.visits + (log / child.visits).sqrt();
        let children = self.children.iter_mut().map(|(_, child)| child);
        children.max_by(|left, right| promise(left).total_cmp(&promise(right)))
    }
}

fn play_out(mut position: Connect4, random: &mut Rng) -> Option<Color> {
    while let Some(column) = random.choice(position.legal_columns()) {
        position.play(column).expect("the move is legal");
    }
    position.status().winner()
}

struct MonteCarlo(Rng);

impl Player for MonteCarlo {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
        let mut root = Node::new(position.try_into().expect("the series is on 7x6"));
        for _ in 0..PLAYOUTS {
            root.explore(&mut self.0);
        }
        let most_visited = root.children.iter().max_by_key(|(_, child)| child.visits as u32);
        most_visited.map(|&(column, _)| Choice::new(column)).ok_or(GameOver)
    }
}

fn main() -> Result<(), SeriesError> {
    let series = Series::new(Connect4::RULES).games(20).seed(1);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let tally = series.play(MonteCarlo(Rng::with_seed(1)), level.player(1))?;
        println!("against {level:<6}  {tally}");
    }
    Ok(())
}
