//! The positions that a command is given: one, a list of them, or a table.
//!
//! `c4_core::notation` says what a text or a line is. This module adds what needs a stream or a
//! library: where one position ends, the scores after it, and tables.

mod entry;
mod header;
mod list;
mod table;

use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use c4_core::{Game, Rules};
use c4_play::input::{parse_game, position_text, read_text};
use c4_play::text::{self, Lines, MAX_FILE, file_name};
use c4_play::{SavedGame, Seats};

pub(crate) use entry::{Claims, Entry, FULL_COLUMN, Listed, Options, Place, SPREADSHEET_DIGITS};
pub(crate) use header::Header;
pub(crate) use list::{Item, List};

/// The one game in the file at `path`, or on standard input for `-`.
pub(crate) fn read(path: &Path, options: &Options) -> Result<SavedGame> {
    parse(&read_text(path)?, options).with_context(|| file_name(path))
}

/// What a file of games holds.
pub(crate) struct Games {
    /// The game, if there is only one.
    pub(crate) only: Option<SavedGame>,
    /// The whole file, still to be read as a list or a table.
    pub(crate) lines: Lines,
}

/// Like [`read`], but a file with several entries is no error. Its beginning decides.
pub(crate) fn read_games(path: &Path, options: &Options) -> Result<Games> {
    let (mut source, mut head) = (text::open(path)?, Vec::new());
    // More than any one game takes, even in UTF-16.
    source.by_ref().take(3 * MAX_FILE as u64).read_to_end(&mut head)?;
    let head = Cursor::new(head);
    let as_one = || parse(&position_text(text::read_from(head.clone())?)?, options);
    let only = match as_one() {
        Ok(saved) => Some(saved),
        Err(_) if is_list(List::new(Lines::new(head.clone()), options.clone()))? => None,
        Err(error) => return Err(error),
    };
    Ok(Games { only, lines: Lines::new(head.chain(source)) })
}

/// Whether `list` has several entries. It is refused if they may be the turns of one game.
fn is_list(list: List) -> Result<bool> {
    let entries = list.filter_map(|item| match item {
        Ok(Item::Entry(entry)) => Some(entry),
        _ => None,
    });
    let entries: Vec<_> = entries.take(Rules::MAX_SIDE.pow(2) + 1).collect();
    let is_turn = |entry: &Entry| {
        entry.cells.is_empty()
            && entry.listed.as_ref().is_ok_and(|it| (1..=2).contains(&it.game.moves().len()))
    };
    ensure!(
        entries.len() < 2 || !entries.iter().all(|entry| is_turn(entry)),
        "no line has more than two moves; write each game on one line"
    );
    Ok(entries.len() >= 2)
}

/// The one game in `text`: a save, a position in any form, or a table of one row.
pub(crate) fn parse(text: &str, options: &Options) -> Result<SavedGame> {
    match only_row(text, options)? {
        Some(game) => Ok(SavedGame::from_game(game, Seats::HUMANS)),
        None => Ok(parse_game(text, &options.reader)?),
    }
}

/// The game in the row of a table, or `None` if `text` is no table.
pub(crate) fn only_row(text: &str, options: &Options) -> Result<Option<Game>> {
    let (mut is_table, mut game) = (false, None);
    for item in List::new(Lines::new(Cursor::new(text.to_owned())), options.clone()) {
        match item? {
            Item::Header(_) => is_table = true,
            Item::Skipped(_) => {}
            Item::Entry(_) if !is_table => break,
            Item::Entry(entry) => {
                ensure!(
                    game.is_none(),
                    "the table has several rows; `c4 solve --file` and `c4 review --file` read them"
                );
                game = Some(entry.listed.context(entry.place)?.game);
            }
        }
    }
    Ok(game)
}
