//! `--csv`: a row for each move.

use std::io;

use c4_ai::coach::{MoveReview, Review, Slip};
use c4_core::notation::Numbering;
use c4_core::{Game, Position, Rules};

use crate::input::{Header, Place};
use crate::table_writer::{TableWriter, as_no_number};

/// What is known of one move.
struct Row<'a> {
    place: Place,
    game: &'a Game,
    /// The position in which the move was made.
    before: Position,
    judged: &'a MoveReview,
    numbering: Numbering,
}

/// The name of a column, and its cell in a row.
type Field = (&'static str, fn(&Row) -> String);

const GRADES: [Field; 13] = [
    ("line", |row| or_empty(row.place.line())),
    ("number", |row| row.judged.number().to_string()),
    ("color", |row| row.judged.color().name().to_owned()),
    ("position", |row| row.position()),
    ("played", |row| row.numbering.number(row.judged.column()).to_string()),
    ("score", |row| or_empty(row.judged.score())),
    ("best", |row| row.best()),
    ("best_score", |row| or_empty(row.judged.best_score())),
    ("grade", |row| row.judged.grade().to_string()),
    ("slip", |row| or_empty(row.judged.slip().map(Slip::name))),
    ("fault", |row| row.judged.is_fault().to_string()),
    ("choice_mattered", |row| row.judged.choice_mattered().to_string()),
    ("proven", |row| row.judged.is_proven().to_string()),
];

const REASONS: [Field; 2] = [
    ("motif", |row| or_empty(row.judged.explanation().map(|it| it.motif().name()))),
    ("why", |row| or_empty(row.judged.explanation().map(|it| it.why(row.numbering)))),
];

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Row<'_> {
    /// The moves so far, after any unusual rules; or the board, if the game began on one.
    fn position(&self) -> String {
        if self.game.start().ply() > 0 {
            return Game::from_start(self.before.clone()).to_string();
        }
        let rules = self.game.rules();
        let moves = self.numbering.move_list(rules, &self.game.moves()[..self.before.ply()]);
        if rules == Rules::STANDARD { as_no_number(&moves) } else { format!("{rules}: {moves}") }
    }

    fn best(&self) -> String {
        let numbers = self.judged.best().iter().map(|&it| self.numbering.number(it).to_string());
        numbers.collect::<Vec<_>>().join(" ")
    }
}

pub(super) struct MoveTable {
    numbering: Numbering,
    fields: Vec<Field>,
    /// That of the input, if it is a table.
    header: Option<Header>,
    writer: Option<TableWriter>,
}

impl MoveTable {
    pub(super) fn new(numbering: Numbering, has_reasons: bool) -> Self {
        let fields = [&GRADES[..], if has_reasons { &REASONS } else { &[] }].concat();
        Self { numbering, fields, header: None, writer: None }
    }

    /// Writes the moves of the game in the row with these `cells`, under the header of a table
    /// that has just `begun`.
    pub(super) fn write(
        &mut self,
        begun: Option<Header>,
        place: Place,
        cells: &[Vec<u8>],
        review: &Review,
    ) -> io::Result<()> {
        let names = || self.fields.iter().map(|&(name, _)| name.to_owned()).collect();
        let writer = match (&begun, self.writer.take()) {
            (Some(new), _) => TableWriter::begin(new.others(&new.cells), new.delimiter, names())?,
            (None, None) => TableWriter::begin(Vec::new(), b',', names())?,
            (None, Some(writer)) => writer,
        };
        self.header = begun.or(self.header.take());
        let others = self.header.as_ref().map(|header| header.others(cells)).unwrap_or_default();
        let (writer, game) = (self.writer.insert(writer), review.game());
        for (before, judged) in game.positions().zip(review.moves()) {
            let row = Row { place, game, before, judged, numbering: self.numbering };
            writer.write(others.clone(), self.fields.iter().map(|(_, cell)| cell(&row)))?;
        }
        Ok(())
    }
}
