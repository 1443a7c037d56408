//! `--csv`: the rows of the input, written back with their scores.

use std::io;

use c4_core::Rules;

use crate::input::Header;
use crate::table_writer::{TableWriter, as_no_number};

pub(super) struct ScoreTable {
    /// Whether there is a score for each column of the board.
    all: bool,
    writer: Option<TableWriter>,
}

impl ScoreTable {
    pub(super) const fn new(all: bool) -> Self {
        Self { all, writer: None }
    }

    /// Writes a row, under the `header` of a table that has just begun. A line of a list has no
    /// `cells`, only its `moves`. Each of the `scores` that is missing gets an empty cell.
    pub(super) fn write(
        &mut self,
        header: Option<Header>,
        mut cells: Vec<Vec<u8>>,
        moves: &str,
        rules: Rules,
        scores: &[Option<i32>],
    ) -> io::Result<()> {
        let writer = match (header, self.writer.take()) {
            (Some(header), _) => {
                TableWriter::begin(header.cells, header.delimiter, self.names(rules))?
            }
            (None, None) => TableWriter::begin(vec!["moves".into()], b',', self.names(rules))?,
            (None, Some(writer)) => writer,
        };
        if cells.is_empty() {
            cells.push(as_no_number(moves).into());
        }
        let written = |score: &Option<i32>| score.map(|it| it.to_string()).unwrap_or_default();
        self.writer.insert(writer).write(cells, scores.iter().map(written))
    }

    fn names(&self, rules: Rules) -> Vec<String> {
        let columns = rules.columns().map(|column| format!("score_{column}"));
        if self.all { columns.collect() } else { vec!["score".to_owned()] }
    }
}
