//! The header of a table, and what its names say that each column holds.

use std::ops::Range;

use c4_core::Rules;
use c4_core::notation::{Form, Layout, Reader, WarningKind};

use super::{TableError, error};

const DELIMITERS: [u8; 4] = *b",;\t|";
const POSITION_WORDS: [&str; 9] =
    ["moves", "position", "positions", "pos", "sequence", "seq", "board", "fen", "link"];
/// These name the position only if no other column could hold it.
const VAGUE_WORDS: [&str; 6] = ["game", "opening", "line", "puzzle", "history", "state"];
const SCORE_WORDS: [&str; 5] = ["score", "scores", "value", "eval", "evaluation"];
const TURN_NAMES: [&str; 5] = ["tomove", "sidetomove", "nextplayer", "currentplayer", "mark"];
/// These may also hold the number of the turn, or the player who has just moved.
const VAGUE_TURN_NAMES: [&str; 2] = ["turn", "player"];
const ID_WORDS: [&str; 9] = ["id", "index", "no", "nr", "num", "number", "n", "rank", "unnamed"];
/// With one of these, as in `best_moves`, a name is about the position and does not hold it.
const OTHER_WORDS: [&str; 17] = [
    "win", "best", "next", "legal", "last", "left", "count", "total", "length", "len", "size",
    "name", "type", "result", "outcome", "winner", "note",
];

/// A column that says whose turn it is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Turn {
    /// A board that does not fit it is refused.
    Sure(usize),
    /// A board that does not fit it gets a warning.
    Vague(usize),
}

/// The columns that hold the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// One column, in any form.
    Column(usize),
    /// `move1,move2,…`
    Moves(Vec<usize>),
    /// `pos_01,pos_02,…`, in this layout if the names tell it.
    Cells(Vec<usize>, Option<Layout>),
    /// `a1,a2,…,g6`: the columns from the bottom left upward, and the board's width and height.
    Squares(Vec<usize>, [usize; 2]),
}

impl Source {
    pub(super) fn columns(&self) -> &[usize] {
        match self {
            Self::Column(index) => std::slice::from_ref(index),
            Self::Moves(columns) | Self::Cells(columns, _) | Self::Squares(columns, _) => columns,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) delimiter: u8,
    pub(super) names: Vec<String>,
    /// The words of each name, in lower case.
    words: Vec<Vec<String>>,
}

impl Header {
    /// `line` as names, if it has at least two.
    pub(super) fn split(line: &str) -> Option<Self> {
        // `m1,m2` and a long row of numbers are names, though they could be read as moves.
        let may_be_names = match Form::of(line) {
            None | Some(Form::Letters) => true,
            Some(_) => !line.contains(char::is_alphabetic) && line.len() > 2 * Rules::MAX_SIDE,
        };
        if !may_be_names {
            return None;
        }
        let present =
            DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter));
        let ways = present.map(|delimiter| (delimiter, cells(line, delimiter)));
        let (delimiter, names) = ways.rev().max_by_key(|(_, names)| names.len())?;
        Some(Self::new(delimiter, names)).filter(|header| header.named_width() >= 2)
    }

    /// `line`, if it is `moves score`. Under it, `4 1` is not two moves.
    pub(super) fn of_moves_and_score(line: &str) -> Option<Self> {
        let header = Self::new(b' ', cells(line.trim(), b' '));
        let is_it = header.names.len() == 2
            && header.is_one_of(0, &POSITION_WORDS)
            && header.is_one_of(1, &SCORE_WORDS);
        is_it.then_some(header)
    }

    fn new(delimiter: u8, names: Vec<String>) -> Self {
        Self { delimiter, words: names.iter().map(|name| words(name)).collect(), names }
    }

    /// How many columns there are, up to the last one with a name.
    pub(super) fn named_width(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether `line` is a header that shows where the position is, and `row` fits under it.
    pub(super) fn heads(line: &str, row: &str, column: Option<&str>) -> bool {
        let header = Self::split(line);
        header
            .is_some_and(|header| header.fits(row) && matches!(header.source(column), Some(Ok(_))))
    }

    /// Whether `row` has a cell for each name, or ends within a quoted cell and so may get them.
    pub(super) fn fits(&self, row: &str) -> bool {
        let cells = cells(row, self.delimiter);
        let is_open = row.matches('"').count() % 2 == 1
            && row.split(char::from(self.delimiter)).any(|cell| cell.starts_with('"'));
        (is_open || cells.len() >= self.named_width())
            && cells.iter().skip(self.names.len()).all(String::is_empty)
    }

    /// Whether `line` is names such as `id moves`, with only spaces between them. Its rows could
    /// not be told from moves.
    pub(super) fn is_spaced(line: &str) -> bool {
        let names = words(line);
        let is_among = |name: &String, known: &[&str]| known.contains(&name.as_str());
        let is_other = |name| is_among(name, &ID_WORDS[..2]) || is_among(name, &SCORE_WORDS);
        let position = names.iter().position(|name| is_among(name, &POSITION_WORDS));
        position.is_some_and(|at| at > 0 && names[..at].iter().all(is_other))
    }

    /// Where the position is; `None` if nothing shows these names to be a header.
    pub(super) fn source(&self, column: Option<&str>) -> Option<Result<Source, TableError>> {
        if let Some(name) = column {
            let is_named =
                |index: usize| self.names[index].to_lowercase() == name.trim().to_lowercase();
            let missing = || TableError::NoSuchColumn {
                name: format!("{name:?}"),
                names: self.list(self.all()),
            };
            let found = self.only(self.columns(is_named));
            return found.or_else(|| self.has_known_name().then(|| Err(missing())));
        }
        let is_exact = |index| self.is_one_of(index, &POSITION_WORDS);
        let is_about = |index| self.has_word(index, &POSITION_WORDS) && !self.is_other(index);
        self.only(self.columns(is_exact))
            .or_else(|| self.squares().or_else(|| self.numbered()).map(Ok))
            .or_else(|| self.only(self.columns(is_about)))
            .or_else(|| self.has_known_name().then(|| self.by_elimination()))
    }

    /// Whether the line can only be a header. A title may have a comma too, but then a space.
    pub(super) fn is_sure(&self, line: &str) -> bool {
        let has_exact_name = self.all().any(|index| self.is_one_of(index, &POSITION_WORDS));
        has_exact_name && is_compact(line)
    }

    /// The `count` columns of scores: those so named, or else all that follow the position.
    pub(super) fn scores(&self, source: &Source, count: usize) -> Option<Vec<usize>> {
        let end = source.columns().iter().max()? + 1;
        let exact = self.columns(|index| self.is_one_of(index, &SCORE_WORDS[..2]));
        let groups = [
            exact.clone(),
            self.columns(|index| {
                self.has_word(index, &SCORE_WORDS[..2]) && !exact.contains(&index)
            }),
            self.columns(|index| self.has_word(index, &SCORE_WORDS)),
            self.columns(|index| {
                (end..self.named_width()).contains(&index) && !self.has_word(index, &ID_WORDS)
            }),
        ];
        // One cell may also hold the scores of all the board's columns.
        let fitting = groups.into_iter().find(|group| group.len() == count);
        fitting.or((exact.len() == 1).then_some(exact))
    }

    /// The columns that give the board's width, its height or the length of a line.
    pub(super) fn rules(&self) -> Vec<usize> {
        self.columns(|index| Reader::new().with_named(&self.names[index], 0).is_some())
    }

    /// The column that says whose turn it is.
    pub(super) fn turn(&self) -> Option<Turn> {
        let named = |names: &[&str]| {
            self.all().find(|&index| names.contains(&self.words[index].concat().as_str()))
        };
        named(&TURN_NAMES).map(Turn::Sure).or_else(|| named(&VAGUE_TURN_NAMES).map(Turn::Vague))
    }

    /// Warnings about names that speak of the rules or the numbering, but are not followed.
    pub(super) fn doubts(&self, source: &Source, reader: &Reader) -> Vec<String> {
        let mut doubts = Vec::new();
        // Without `h`, a `w` is likelier to count wins.
        let letters = self.columns(|index| self.is_one_of(index, &["h", "k"]));
        if !letters.is_empty() {
            let names = self.list(letters);
            doubts
                .push(format!("{names} may give rules, but only cols, rows and connect are read"));
        }
        if let Source::Column(index) = *source
            && let Ok((_, warnings)) = reader.under(&self.words[index].join(" "))
        {
            let counting = warnings.iter().filter(|it| it.kind() == WarningKind::ZeroBased);
            doubts.extend(counting.map(|warning| error::describe(warning, None)));
        }
        doubts
    }

    /// The columns, other than `source`, whose names would also suit the position.
    pub(super) fn rivals(&self, source: &Source) -> Vec<usize> {
        self.columns(|index| {
            self.is_one_of(index, &VAGUE_WORDS) && *source != Source::Column(index)
        })
    }

    /// The column with rules in words, such as `5x4 connect 3`.
    pub(super) fn rules_in_words(&self) -> Option<usize> {
        let is_size = |index| self.words[index] == ["board", "size"];
        self.all()
            .find(|&index| self.is_one_of(index, &["rules", "size", "variant"]) || is_size(index))
    }

    fn squares(&self) -> Option<Source> {
        let square = |index: usize| match &self.words[index][..] {
            [letter, row] if letter.len() == 1 => {
                Some((letter.as_bytes()[0].checked_sub(b'a')?, row.parse::<u8>().ok()?, index))
            }
            _ => None,
        };
        let mut squares: Vec<_> = self.all().filter_map(square).collect();
        squares.sort_unstable();
        let &(last_column, rows, _) = squares.last()?;
        let board = (0..=last_column).flat_map(|column| (1..=rows).map(move |row| (column, row)));
        let size = [usize::from(last_column) + 1, usize::from(rows)];
        let is_board = squares.iter().map(|&(column, row, _)| (column, row)).eq(board)
            && size.iter().all(|&side| side >= Rules::MIN_SIDE);
        is_board.then(|| Source::Squares(squares.iter().map(|&(.., index)| index).collect(), size))
    }

    /// The most names that differ only in a number, in the order of their numbers.
    fn numbered(&self) -> Option<Source> {
        let split = |index: usize| {
            let (number, stem) = self.words[index].split_last()?;
            Some((stem.concat(), u32::from(number.parse::<u16>().ok()?), index))
        };
        let mut names: Vec<_> = self.all().filter_map(split).collect();
        names.sort_unstable();
        let runs = names.chunk_by(|(stem, number, _), (next_stem, next, _)| {
            stem == next_stem && number + 1 == *next
        });
        let run = runs.filter(|run| run[0].1 <= 1).max_by_key(|run| run.len())?;
        let columns = run.iter().map(|&(.., index)| index).collect();
        match (run[0].0.as_str(), run.len()) {
            ("move" | "m" | "ply" | "turn", 2..) => Some(Source::Moves(columns)),
            // Fewer bare numbers could be a game, or stand above a board.
            ("", ..=Rules::MAX_SIDE) | ("score", _) | (_, ..9) => None,
            // Kaggle's data set.
            ("pos", _) => Some(Source::Cells(columns, Some(Layout::TopDown))),
            _ => Some(Source::Cells(columns, None)),
        }
    }

    /// The one column that is nothing else, if it comes first or has a fitting name.
    fn by_elimination(&self) -> Result<Source, TableError> {
        let rules = self.rules();
        let left = self.columns(|index| !self.is_other(index) && !rules.contains(&index));
        match left[..] {
            [only] if only == 0 || self.has_word(only, &VAGUE_WORDS) => Ok(Source::Column(only)),
            _ => Err(TableError::Doubt(self.list(self.all()))),
        }
    }

    fn only(&self, columns: Vec<usize>) -> Option<Result<Source, TableError>> {
        match columns[..] {
            [] => None,
            [only] => Some(Ok(Source::Column(only))),
            _ => Some(Err(TableError::Doubt(self.list(columns)))),
        }
    }

    fn has_known_name(&self) -> bool {
        let known = [&POSITION_WORDS[..], &SCORE_WORDS, &ID_WORDS, &VAGUE_WORDS].concat();
        let is_index = |index: usize| index == 0 && ["", "#"].contains(&self.names[0].as_str());
        let is_word =
            |words: &Vec<String>| words.first().is_none_or(|word| word.parse::<u64>().is_err());
        self.words.iter().all(is_word)
            && self.all().any(|index| is_index(index) || self.is_one_of(index, &known))
    }

    /// Whether a name shows its column to hold something else than the position.
    fn is_other(&self, index: usize) -> bool {
        let others = [&SCORE_WORDS[..], &ID_WORDS, &OTHER_WORDS];
        self.words[index].is_empty() || others.iter().any(|words| self.has_word(index, words))
    }

    fn is_one_of(&self, index: usize, names: &[&str]) -> bool {
        self.words[index].len() == 1 && self.has_word(index, names)
    }

    fn has_word(&self, index: usize, words: &[&str]) -> bool {
        self.words[index].iter().any(|word| words.contains(&word.as_str()))
    }

    fn all(&self) -> Range<usize> {
        0..self.names.len()
    }

    fn columns(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        self.all().filter(|&index| is_wanted(index)).collect()
    }

    /// The first few names of `columns`, for a message.
    pub(super) fn list(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let names = columns.into_iter().take(8).map(|index| format!("{:.24?}", self.names[index]));
        names.collect::<Vec<_>>().join(", ")
    }
}

/// Whether no space follows a comma or a semicolon, as one would in a sentence.
pub(super) fn is_compact(line: &str) -> bool {
    !line.contains(", ") && !line.contains("; ")
}

/// A reader of `source` that takes rows as they are, whatever their length.
pub(super) fn csv_reader<R: std::io::Read>(source: R, delimiter: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source)
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let record = csv_reader(line.as_bytes(), delimiter).into_records().flatten().next();
    record.iter().flatten().map(|cell| cell.trim().to_owned()).collect()
}

/// The runs of letters and of digits in `name`, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let chars: Vec<char> = name.chars().collect();
    let is_one_word = |left: &char, right: &char| {
        let is_camel_hump = left.is_lowercase() && right.is_uppercase();
        (left.is_alphabetic() && right.is_alphabetic() && !is_camel_hump)
            || (left.is_numeric() && right.is_numeric())
    };
    let words = chars.chunk_by(is_one_word).filter(|word| word[0].is_alphanumeric());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}
