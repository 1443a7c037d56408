//! A server's rooms in SQLite.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use c4_online::Archive;
use rusqlite::{Connection, ErrorCode, OpenFlags};

const FILE: &str = "rooms.sqlite";
/// The version of the table and of the rooms' text.
const FORMAT: u32 = 1;
/// The file may have so many pages of 4 KiB for each room, and so many besides. The longest game
/// takes half a page.
const PAGES_A_ROOM: usize = 2;
const SPARE_PAGES: usize = 256;

/// A commit returns once its log is on the disk, even on macOS. That log is cut back to 4 MiB.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 4194304;";

#[derive(Debug)]
pub(super) struct Database(Connection);

impl Database {
    /// Opens or makes the one in `folder`, with space for `rooms`. No other process can open it then.
    pub(super) fn open(folder: &Path, rooms: usize) -> Result<Self> {
        create_privately(folder)?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
        let connection = Connection::open_with_flags(folder.join(FILE), flags)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        let format: u32 =
            match connection.pragma_query_value(None, "user_version", |row| row.get(0)) {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    bail!("another server is using that folder; give this one its own with --data")
                }
                result => result.map_err(plain)?,
            };
        ensure!(
            format <= FORMAT,
            "they are in format {format}, which needs a newer c4; this one has format {FORMAT}"
        );

        connection.execute_batch(SETTINGS).map_err(plain)?;
        let pages = PAGES_A_ROOM * rooms + SPARE_PAGES;
        connection.pragma_update(None, "max_page_count", u32::try_from(pages)?)?;
        if format == 0 {
            let schema = format!(
                "BEGIN;
                CREATE TABLE rooms (name TEXT PRIMARY KEY NOT NULL, room TEXT NOT NULL) STRICT;
                PRAGMA user_version = {FORMAT};
                COMMIT;"
            );
            connection.execute_batch(&schema).map_err(plain)?;
        }
        Ok(Self(connection))
    }

    fn select(&self) -> rusqlite::Result<Vec<(String, String)>> {
        let mut all = self.0.prepare("SELECT name, room FROM rooms")?;
        all.query_map([], |row| row.try_into())?.collect()
    }

    fn replace(&mut self, rooms: &[(&str, Option<String>)]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        {
            let mut put = transaction
                .prepare("INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2")?;
            let mut delete = transaction.prepare("DELETE FROM rooms WHERE name = ?1")?;
            for (name, room) in rooms {
                match room {
                    Some(room) => put.execute((name, room))?,
                    None => delete.execute([name])?,
                };
            }
        }
        transaction.commit()
    }
}

impl Archive for Database {
    fn read(&mut self) -> io::Result<Vec<(String, String)>> {
        self.select().map_err(plain)
    }

    fn write(&mut self, rooms: &[(&str, Option<String>)]) -> io::Result<()> {
        self.replace(rooms).map_err(plain)
    }
}

/// Makes what is missing of the folder and the file, for their owner alone: a room's name lets one
/// in. SQLite gives its log the file's permissions.
fn create_privately(folder: &Path) -> io::Result<()> {
    let (mut folders, mut file) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        folders.mode(0o700);
        file.mode(0o600);
    }
    folders.recursive(true).create(folder)?;
    match file.write(true).create_new(true).open(folder.join(FILE)) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// SQLite's own words, without the source that repeats them.
fn plain(error: rusqlite::Error) -> io::Error {
    io::Error::other(error.to_string())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::tempdir;

    use super::*;

    fn room<'a>(name: &'a str, text: &str) -> (&'a str, Option<String>) {
        (name, Some(text.to_owned()))
    }

    #[test]
    fn rooms_are_replaced_and_removed_and_a_write_beyond_the_bound_changes_nothing() {
        let folder = tempdir().unwrap();
        let mut database = Database::open(folder.path(), 1).unwrap();
        database.write(&[room("", "1"), room("a'\0b", "2"), room("c", "3")]).unwrap();
        let error = database.write(&[("", None), room("c", &"x".repeat(2 << 20))]).unwrap_err();
        assert_eq!(error.to_string(), "database or disk is full");
        database.write(&[room("a'\0b", "4"), ("c", None)]).unwrap();
        drop(database);
        let rooms = Database::open(folder.path(), 1).unwrap().read().unwrap();
        assert_eq!(rooms, [("".into(), "1".into()), ("a'\0b".into(), "4".into())]);
    }

    #[test]
    fn a_newer_format_or_another_kind_of_file_is_refused_and_left_alone() {
        let folder = tempdir().unwrap();
        let path = folder.path().join(FILE);
        Database::open(folder.path(), 1).unwrap().0.pragma_update(None, "user_version", 2).unwrap();
        for (bytes, cause) in
            [(fs::read(&path).unwrap(), "needs a newer c4"), (vec![b'x'; 999], "not a database")]
        {
            fs::write(&path, &bytes).unwrap();
            let error = Database::open(folder.path(), 1).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
}
