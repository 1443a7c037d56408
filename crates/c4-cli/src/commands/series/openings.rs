//! The flags that say where a match's games start.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use c4_ai::{OpeningError, Openings, Series, SolverBuilder};
use c4_core::{Game, Rules};
use c4_play::flags::{NotationFlags, within};
use c4_play::text::file_name;

use crate::input::{Entry, Item, List};

const USUAL_GAMES: usize = 100;
/// The most openings in a file.
const MOST_OPENINGS: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct OpeningFlags {
    /// Start the games from the positions in this file, one a line; - is standard input
    #[arg(long = "openings", value_name = "PATH", help_heading = "Openings")]
    #[arg(conflicts_with_all = ["balanced", "opening_moves"])]
    file: Option<PathBuf>,
    /// Use only openings that are drawn under perfect play
    #[arg(long, help_heading = "Openings")]
    balanced: bool,
    /// The random moves that open each game [default: one fewer than --connect; with --balanced, 6]
    #[arg(long, value_name = "N", help_heading = "Openings")]
    #[arg(value_parser = within(0..=Rules::MAX_SIDE * Rules::MAX_SIDE))]
    opening_moves: Option<usize>,
}

/// Enough moves that the standard board has thousands of drawn positions.
const BALANCED_MOVES: usize = 6;

/// The games to play.
pub(super) struct Plan {
    pub(super) rules: Rules,
    pub(super) games: usize,
    pub(super) series: Series,
}

impl OpeningFlags {
    pub(super) fn plan(
        &self,
        notation: &NotationFlags,
        games: Option<usize>,
        solver: SolverBuilder,
    ) -> Result<Plan> {
        let (mut rules, mut usual_games) = (notation.rules.rules()?, USUAL_GAMES);
        let openings = match (&self.file, self.opening_moves) {
            (Some(path), _) => {
                let given = read(path, notation)?;
                (rules, usual_games) = (given[0].rules(), 2 * given.len());
                Some(Openings::given(given))
            }
            (None, moves) if self.balanced => {
                Some(Openings::balanced_with(moves.unwrap_or(BALANCED_MOVES), solver))
            }
            (None, moves) => moves.map(Openings::random),
        };
        let games = games.unwrap_or(usual_games);
        let series = Series::new(rules).games(games);
        let series = match openings {
            Some(openings) => series.openings(openings),
            None => series,
        };
        Ok(Plan { rules, games, series })
    }

    /// `error` in terms of the flags.
    pub(super) fn explain(&self, error: &OpeningError) -> anyhow::Error {
        match error {
            OpeningError::TooHard => anyhow!("--balanced: {error}; raise --opening-moves"),
            OpeningError::NoMemory => anyhow!("--hash: {error}"),
            _ if self.balanced => anyhow!(
                "--balanced: random play finds no drawn position of that length under these \
                 rules; try other --opening-moves"
            ),
            _ => anyhow!("--opening-moves: random games do not last that long under these rules"),
        }
    }
}

/// The openings in a file: at least one, all unfinished and under the same rules.
fn read(path: &Path, notation: &NotationFlags) -> Result<Vec<Game>> {
    let name = file_name(path);
    let mut games: Vec<Game> = Vec::new();
    for item in List::open(path, notation.into())? {
        if let Item::Entry(entry) = item.with_context(|| name.clone())? {
            let place = format!("{name}: {}", entry.place);
            games.push(check(*entry, &games).context(place)?);
        }
    }
    ensure!(!games.is_empty(), "{name}: it holds no opening");
    Ok(games)
}

fn check(entry: Entry, earlier: &[Game]) -> Result<Game> {
    ensure!(earlier.len() < MOST_OPENINGS, "a file may hold {MOST_OPENINGS} openings at most");
    let game = entry.listed?.game;
    ensure!(!game.status().is_over(), "the game is already over");
    match earlier.first().map(Game::rules) {
        Some(first) if first != game.rules() => {
            bail!("this opening is {}, but the first is {first}", game.rules())
        }
        _ => Ok(game),
    }
}
