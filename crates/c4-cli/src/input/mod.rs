//! The positions that a command is given: one, a list of them, or a table.
//!
//! `c4_core::notation` says what a text or a line is. This module adds what needs a stream or a
//! library: where one position ends, the scores after it, and tables.

mod entry;
mod header;
mod list;
mod table;

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use c4_core::Game;
use c4_play::input::{parse_game, read_text};
use c4_play::text::{Lines, file_name};
use c4_play::{SavedGame, Seats};

pub(crate) use entry::{Claims, Entry, FULL_COLUMN, Listed, Options, Place, SPREADSHEET_DIGITS};
pub(crate) use header::Header;
pub(crate) use list::{Item, List};

/// The one game in the file at `path`, or on standard input for `-`.
pub(crate) fn read(path: &Path, options: &Options) -> Result<SavedGame> {
    parse(&read_text(path)?, options).with_context(|| file_name(path))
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
                ensure!(game.is_none(), "the table has several rows; `c4 solve --file` reads them");
                game = Some(entry.listed.context(entry.place)?.game);
            }
        }
    }
    Ok(game)
}
