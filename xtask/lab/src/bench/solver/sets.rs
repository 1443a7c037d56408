//! The positions that solvers are timed on.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use c4_ai::RandomGames;
use c4_core::notation::Reader;
use c4_core::{Game, Rules};

/// The peer takes seconds for each position of a set named `hard`, so only so many are used.
const HARD_POSITIONS: usize = 50;

#[derive(Debug)]
pub(super) struct Set {
    pub(super) name: String,
    pub(super) games: Vec<Game>,
    /// The scores that came with the positions, if any did.
    pub(super) scores: Vec<i32>,
}

/// Sets of our own, from the end of the game to the opening.
pub(super) fn seeded() -> Vec<Set> {
    let set = |(ply, count)| Set {
        name: format!("ply {ply}"),
        games: random_games(ply, count),
        scores: Vec::new(),
    };
    [(28, 1000), (22, 1000), (16, 500), (12, 200), (8, 50)].map(set).into()
}

/// Seeded random games of `plies` moves, in which nobody has had the chance to win at once.
pub(super) fn random_games(plies: usize, count: usize) -> Vec<Game> {
    RandomGames::new(Rules::STANDARD, plies)
        .seed(1000 + plies as u64)
        .quiet(true)
        .take(count)
        .collect()
}

/// A set for each `.txt` file in `folder`.
pub(super) fn read_folder(folder: &Path) -> anyhow::Result<Vec<Set>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no .txt files", folder.display());
    paths
        .iter()
        .map(|path| {
            read_file(path, Rules::STANDARD).with_context(|| format!("in {}", path.display()))
        })
        .collect()
}

/// The positions under `rules` in a file of `MOVES SCORE` lines.
pub(super) fn read_file(path: &Path, rules: Rules) -> anyhow::Result<Set> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let limit = if name.contains("hard") { HARD_POSITIONS } else { usize::MAX };
    let read_line = |line: &str| -> anyhow::Result<(Game, i32)> {
        let (moves, score) = line.trim().rsplit_once(' ').context("expected MOVES SCORE")?;
        Ok((Reader::new().with_rules(rules).read(moves)?, score.parse()?))
    };
    let text = fs::read_to_string(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).take(limit);
    let (games, scores): (Vec<_>, _) = lines
        .map(|(line, number)| read_line(line).with_context(|| format!("line {number}")))
        .collect::<anyhow::Result<_>>()?;
    ensure!(!games.is_empty(), "there are no positions");
    Ok(Set { name, games, scores })
}
