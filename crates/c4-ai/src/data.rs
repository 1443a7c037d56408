//! The files of the opening book and of the networks.
//!
//! Each is embedded, given its feature. c4's page, which is built with `--cfg c4_page`, leaves them
//! all out and supplies those that it needs.

use std::sync::OnceLock;

use c4_core::Rules;

/// One of the files in `data/`.
#[derive(Debug)]
pub struct DataFile {
    name: &'static str,
    rules: Option<Rules>,
    size: usize,
    embedded: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
}

/// The bytes that were supplied are not those of the file.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{0} has the wrong size")]
pub struct WrongSize(&'static str);

impl DataFile {
    /// Its path under `data/`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The game that it is about, unless it serves them all.
    pub const fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// What it holds, if it is there.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.embedded.or_else(|| self.supplied.get().map(Vec::as_slice))
    }

    /// Gives it its bytes, for the solvers and the players that are made from now on.
    ///
    /// # Errors
    ///
    /// If there are too few or too many.
    pub fn supply(&self, bytes: Vec<u8>) -> Result<(), WrongSize> {
        if bytes.len() != self.size {
            return Err(WrongSize(self.name));
        }
        self.supplied.get_or_init(|| bytes);
        Ok(())
    }

    pub(crate) const fn size(&self) -> usize {
        self.size
    }
}

/// It runs at build time, so a missing file is a build error.
macro_rules! data_file {
    ($name:literal, $rules:expr, $is_embedded:expr) => {{
        const BYTES: &[u8] = include_bytes!(concat!("../data/", $name));
        let (size, embedded) = (BYTES.len(), if $is_embedded { Some(BYTES) } else { None });
        DataFile { name: $name, rules: $rules, size, embedded, supplied: OnceLock::new() }
    }};
}

const fn board(cols: usize, rows: usize, connect: usize) -> Option<Rules> {
    let Ok(rules) = Rules::new(cols, rows, connect) else { panic!("there are no such rules") };
    Some(rules)
}

const HAS_BOOK: bool = cfg!(feature = "book");
const HAS_NETWORKS: bool = cfg!(feature = "networks");

/// The solver's move-ordering network.
pub(crate) static ORDERING: DataFile = data_file!("ordering.bin", None, !cfg!(c4_page));

pub(crate) static BOOK: [DataFile; 5] = [
    data_file!("book/ply-0.bin", board(7, 6, 4), HAS_BOOK),
    data_file!("book/ply-3.bin", board(7, 6, 4), HAS_BOOK),
    data_file!("book/ply-6.bin", board(7, 6, 4), HAS_BOOK),
    data_file!("book/ply-9.bin", board(7, 6, 4), HAS_BOOK),
    data_file!("book/ply-12.bin", board(7, 6, 4), HAS_BOOK),
];

pub(crate) static NETWORKS: [DataFile; 8] = [
    data_file!("networks/8x7-4.bin", board(8, 7, 4), HAS_NETWORKS),
    data_file!("networks/8x8-4.bin", board(8, 8, 4), HAS_NETWORKS),
    data_file!("networks/8x9-4.bin", board(8, 9, 4), HAS_NETWORKS),
    data_file!("networks/9x7-4.bin", board(9, 7, 4), HAS_NETWORKS),
    data_file!("networks/9x9-4.bin", board(9, 9, 4), HAS_NETWORKS),
    data_file!("networks/10x10-4.bin", board(10, 10, 4), HAS_NETWORKS),
    data_file!("networks/9x7-5.bin", board(9, 7, 5), HAS_NETWORKS),
    data_file!("networks/12x10-6.bin", board(12, 10, 6), HAS_NETWORKS),
];

/// Every file, whether it is there or not.
pub fn data_files() -> impl Iterator<Item = &'static DataFile> {
    BOOK.iter().chain(&NETWORKS).chain([&ORDERING])
}
