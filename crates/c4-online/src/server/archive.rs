//! Where a server keeps its rooms, so that they outlast it.

use std::fmt::Debug;
use std::io;

/// Each room as a text, under its name.
pub trait Archive: Debug + Send {
    /// Every room.
    ///
    /// # Errors
    ///
    /// If they cannot be read.
    fn read(&mut self) -> io::Result<Vec<(String, String)>>;

    /// Replaces these rooms, and removes those with no text. It returns once that would survive a
    /// loss of power.
    ///
    /// # Errors
    ///
    /// If they cannot be written. None has changed then.
    fn write(&mut self, rooms: &[(&str, Option<String>)]) -> io::Result<()>;
}
