//! The list of past games, as a table that fits 80 columns.

use std::array;

use c4_core::{Color, Rules};
use c4_play::store::TimeZone;
use c4_play::{Entry, SavedGame};
use console::{Alignment, measure_text_width, pad_str, truncate_str};

use crate::wrap::WIDEST;

type Row = [String; COLUMNS.len()];

const COLUMNS: [(&str, Alignment); 7] = [
    ("No.", Alignment::Right),
    ("Date", Alignment::Left),
    ("Red", Alignment::Left),
    ("Yellow", Alignment::Left),
    ("Board", Alignment::Left),
    ("Moves", Alignment::Right),
    ("Result", Alignment::Left),
];
/// The columns with the players, which give way where the table would be too wide.
const PLAYERS: [usize; 2] = [2, 3];
const GAP: &str = "  ";

/// A sign after a result, which is explained under the table.
struct Mark {
    sign: &'static str,
    meaning: &'static str,
    applies: fn(&SavedGame) -> bool,
}

const MARKS: [Mark; 2] = [
    Mark { sign: "*", meaning: "assisted", applies: |saved| saved.assisted },
    Mark {
        sign: "~",
        meaning: "not counted in your record",
        applies: SavedGame::is_left_out_of_record,
    },
];

/// The heading, a row for each of the numbered `entries`, and the meaning of their marks.
pub(super) fn lines<'a>(entries: impl Iterator<Item = (usize, &'a Entry)> + Clone) -> Vec<String> {
    let zone = TimeZone::system();
    let mut rows = vec![COLUMNS.map(|(title, _)| title.to_owned())];
    rows.extend(entries.clone().map(|(number, entry)| row(number, entry, &zone)));
    let widths = widths(&rows);
    let mut lines: Vec<_> = rows.iter().map(|row| line(row, widths)).collect();
    for Mark { sign, meaning, applies } in MARKS {
        if entries.clone().any(|(_, entry)| applies(&entry.saved)) {
            lines.push(format!("{sign} {meaning}"));
        }
    }
    lines
}

fn row(number: usize, entry: &Entry, zone: &TimeZone) -> Row {
    let saved = &entry.saved;
    let player = |color| match &saved.study {
        Some(study) => {
            study.title.clone().filter(|_| color == Color::Red).unwrap_or("-".to_owned())
        }
        None => saved.player(color),
    };
    let ending = saved.early.and_then(c4_play::words::ending).map(|how| format!(" ({how})"));
    let marks = MARKS.iter().filter(|mark| (mark.applies)(saved)).map(|mark| mark.sign);
    [
        number.to_string(),
        entry.date(zone),
        player(Color::Red),
        player(Color::Yellow),
        board(saved.game.rules()),
        saved.game.moves().len().to_string(),
        entry.result() + &ending.unwrap_or_default() + &marks.collect::<String>(),
    ]
}

/// `7x6`, or with a line of another length than the usual, `9x7 connect 5`.
fn board(rules: Rules) -> String {
    if rules.connect() == Rules::STANDARD.connect() {
        format!("{}x{}", rules.cols(), rules.rows())
    } else {
        rules.to_string()
    }
}

fn widths(rows: &[Row]) -> [usize; COLUMNS.len()] {
    let widest = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max();
    let mut widths = array::from_fn(|column| widest(column).unwrap_or_default());
    let total = widths.iter().sum::<usize>() + GAP.len() * (COLUMNS.len() - 1);
    let [red, yellow] = PLAYERS;
    for _ in WIDEST..total {
        let wider = if widths[red] > widths[yellow] { red } else { yellow };
        widths[wider] -= 1;
    }
    widths
}

fn line(row: &Row, widths: [usize; COLUMNS.len()]) -> String {
    let cell = |column: usize| {
        let ((_, alignment), width) = (COLUMNS[column], widths[column]);
        pad_str(&truncate_str(&row[column], width, "…"), width, alignment, None).into_owned()
    };
    (0..COLUMNS.len()).map(cell).collect::<Vec<_>>().join(GAP).trim_end().to_owned()
}
