//! The flags that say which rules apply and which position is meant.

mod game;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use c4_ai::Level;
use c4_core::notation::{Disc, Layout, Numbering, ParseErrorKind, Reader};
use c4_core::{Rules, RulesError};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

pub use game::{GameFlags, ip_address};

use crate::input::{self, Claims, Given, InputError, ListOptions};

const SIDES: RangeInclusive<usize> = Rules::MIN_SIDE..=Rules::MAX_SIDE;
const LINES: RangeInclusive<usize> = Rules::MIN_CONNECT..=Rules::MAX_CONNECT;

/// `--cols`, `--rows` and `--connect`.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RulesFlags {
    /// Columns on the board, 3 to 20 [default: 7]
    #[arg(long, value_name = "N", value_parser = within(SIDES), help_heading = "Board")]
    pub cols: Option<usize>,
    /// Rows on the board, 3 to 20 [default: 6]
    #[arg(long, value_name = "N", value_parser = within(SIDES), help_heading = "Board")]
    pub rows: Option<usize>,
    /// Discs in a winning line, 3 to 10 [default: 4]
    #[arg(long, value_name = "N", value_parser = within(LINES), help_heading = "Board")]
    pub connect: Option<usize>,
}

impl RulesFlags {
    /// Whether any of the three was given.
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// A warning, if a position has brought `rules` of its own that differ from these flags.
    pub fn overruled_by(&self, rules: Rules) -> Option<String> {
        let flags = [
            ("cols", self.cols, rules.cols()),
            ("rows", self.rows, rules.rows()),
            ("connect", self.connect, rules.connect()),
        ];
        let ignored: Vec<_> = (flags.into_iter())
            .filter_map(|(name, given, used)| Some((name, given.filter(|&size| size != used)?)))
            .map(|(name, given)| format!("--{name} {given}"))
            .collect();
        (!ignored.is_empty())
            .then(|| format!("this game is {rules}, which overrules {}", ignored.join(" ")))
    }

    /// The standard rules, changed by the flags that were given.
    ///
    /// # Errors
    ///
    /// If the line does not fit the board.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let base = Rules::STANDARD;
        Rules::new(
            self.cols.unwrap_or(base.cols()),
            self.rows.unwrap_or(base.rows()),
            self.connect.unwrap_or(base.connect()),
        )
    }
}

/// The rules, and the flags that say how a position is written.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub struct NotationFlags {
    /// The size of the board and of a line.
    #[command(flatten)]
    pub rules: RulesFlags,
    /// Count columns from 0 instead of 1
    #[arg(long, help_heading = "Board")]
    pub zero_based: bool,
    /// Exchange red and yellow in a board, for a game that yellow began
    #[arg(long, help_heading = "Board")]
    pub swap_colors: bool,
    /// The colour or number of the discs that began, where a board does not show it
    #[arg(long, value_name = "DISC", value_parser = disc_parser(), ignore_case = true)]
    #[arg(conflicts_with = "swap_colors", help_heading = "Board")]
    pub first: Option<Disc>,
    /// The order of the cells in an array, where more than one gives a board
    #[arg(long, value_name = "ORDER", value_parser = layout_parser(), help_heading = "Board")]
    pub layout: Option<Layout>,
    /// The column of a table that holds the position, where the header leaves a doubt
    #[arg(long, value_name = "NAME", help_heading = "Board")]
    pub column: Option<String>,
}

impl NotationFlags {
    /// How columns are counted, in what is read and in what is printed.
    pub fn numbering(&self) -> Numbering {
        if self.zero_based { Numbering::FromZero } else { Numbering::FromOne }
    }

    /// A reader that follows these flags.
    pub fn reader(&self) -> Reader {
        let RulesFlags { cols, rows, connect } = self.rules;
        let reader =
            Reader::new().with_numbering(self.numbering()).with_swapped_colors(self.swap_colors);
        let reader = self.first.map_or(reader, |first| reader.with_first(first));
        let reader = self.layout.map_or(reader, |layout| reader.with_layout(layout));
        let reader = cols.map_or(reader, |cols| reader.with_cols(cols));
        let reader = rows.map_or(reader, |rows| reader.with_rows(rows));
        connect.map_or(reader, |connect| reader.with_connect(connect))
    }

    /// How to read a list whose positions come with `claims`.
    pub fn list_options(&self, claims: Claims, line_by_line: bool) -> ListOptions {
        ListOptions { reader: self.reader(), column: self.column.clone(), claims, line_by_line }
    }

    /// The game in `text`, in any form.
    ///
    /// # Errors
    ///
    /// If it holds no valid game.
    pub fn parse(&self, text: &str) -> Result<Given, InputError> {
        self.review(input::parse_game(text, &self.reader(), self.column.as_deref()))
    }

    /// The game in the `text` of a file.
    ///
    /// # Errors
    ///
    /// If it is empty, or holds no valid game.
    pub fn parse_file(&self, text: String) -> Result<Given, InputError> {
        self.review(input::parse_file(text, &self.reader(), self.column.as_deref()))
    }

    /// The game in the file at `path`, or on standard input for `-`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or holds no valid game.
    pub fn read(&self, path: &Path) -> Result<Given, InputError> {
        self.review(input::read_game(path, &self.reader(), self.column.as_deref()))
    }

    /// Adds what only the flags can tell: that they were overruled, or are at fault.
    fn review(&self, given: Result<Given, InputError>) -> Result<Given, InputError> {
        let mut given = given.map_err(|error| self.blame_flags(error))?;
        given.warnings.extend(self.rules.overruled_by(given.saved.game.rules()));
        Ok(given)
    }

    /// Impossible rules are the flags' fault, unless the text gave a size of its own.
    fn blame_flags(&self, error: InputError) -> InputError {
        match self.rules.rules() {
            Err(rules) if error.parse_kind() == Some(ParseErrorKind::Rules(rules)) => rules.into(),
            _ => error,
        }
    }
}

/// One position, as MOVES or `--file`, with the flags that say how to read it.
#[derive(Args, Clone, Debug)]
pub struct PositionFlags {
    /// The columns played, such as 4453, or a position in any other form; "" is the empty board
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    pub moves: Option<String>,
    /// Read the position from a file or a save; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "moves")]
    pub file: Option<PathBuf>,
    /// How to read the position.
    #[command(flatten)]
    pub notation: NotationFlags,
}

impl PositionFlags {
    /// The game that was given.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or the text holds no valid game.
    pub fn game(&self) -> Result<Given, InputError> {
        match &self.file {
            Some(path) => self.notation.read(path),
            None => self.notation.parse(self.moves.as_deref().unwrap_or_default()),
        }
    }
}

/// Parses a LEVEL, and lists the levels in help and completions.
pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(level_values()).try_map(|name| name.parse::<Level>())
}

fn level_values() -> impl Iterator<Item = PossibleValue> {
    Level::ALL.iter().map(|level| PossibleValue::new(level.name()).help(level.description()))
}

fn disc_parser() -> impl TypedValueParser<Value = Disc> {
    let named = |name: String| {
        let disc = Disc::ALL.iter().find(|disc| name.eq_ignore_ascii_case(disc.name()));
        disc.copied().ok_or("there is no such disc")
    };
    PossibleValuesParser::new(Disc::ALL.iter().map(|disc| disc.name())).try_map(named)
}

fn layout_parser() -> impl TypedValueParser<Value = Layout> {
    const LAYOUTS: [(&str, Layout); 3] = [
        ("top-down", Layout::TopDown),
        ("bottom-up", Layout::BottomUp),
        ("columns", Layout::Columns),
    ];
    let named = |given: String| {
        let layout = LAYOUTS.into_iter().find(|(name, _)| *name == given);
        layout.map(|(_, layout)| layout).ok_or("there is no such layout")
    };
    PossibleValuesParser::new(LAYOUTS.map(|(name, _)| name)).try_map(named)
}

/// Parses a number in `range`.
pub fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}
