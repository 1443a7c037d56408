//! The flags that say which rules apply and which position is meant.

mod game;
mod profile;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use c4_ai::Level;
use c4_core::notation::{Form, Layout, Numbering, Reader};
use c4_core::{Rules, RulesError};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

pub use game::{GameFlags, ip_address};
pub use profile::ProfileFlag;

const SIDES: RangeInclusive<usize> = Rules::MIN_SIDE..=Rules::MAX_SIDE;
const LINES: RangeInclusive<usize> = Rules::MIN_CONNECT..=Rules::MAX_CONNECT;
const LAYOUTS: [(&str, Layout); 3] =
    [("top-down", Layout::TopDown), ("bottom-up", Layout::BottomUp), ("columns", Layout::Columns)];
const FORMS: [(&str, Form); 9] = [
    ("moves", Form::Moves),
    ("letters", Form::Letters),
    ("link", Form::Link),
    ("picture", Form::Picture),
    ("plain", Form::Plain),
    ("array", Form::Array),
    ("fen", Form::Fen),
    ("uci", Form::Uci),
    ("json", Form::Json),
];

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
    /// Count columns from 0 instead of 1; =false insists on 1
    #[arg(long, help_heading = "Board", value_name = "BOOL", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub zero_based: Option<bool>,
    /// The form of the position [default: the one that it begins like]
    #[arg(long, value_name = "FORM", value_parser = choice(&FORMS), help_heading = "Board")]
    pub from: Option<Form>,
    /// The symbol or colour of the discs that began, such as o, 2 or blue
    #[arg(long, value_name = "DISC", allow_negative_numbers = true, help_heading = "Board")]
    pub first: Option<String>,
    /// The same as --first yellow
    #[arg(long, conflicts_with = "first", help_heading = "Board")]
    pub swap_colors: bool,
    /// The order of the cells in an array, where more than one gives a board
    #[arg(long, value_name = "ORDER", value_parser = choice(&LAYOUTS), help_heading = "Board")]
    pub layout: Option<Layout>,
    /// The column of a table that holds the position, where the header leaves a doubt
    #[arg(long, value_name = "NAME", help_heading = "Board")]
    pub column: Option<String>,
}

impl NotationFlags {
    /// How columns are counted, in what is read and in what is printed.
    pub fn numbering(&self) -> Numbering {
        if self.zero_based == Some(true) { Numbering::FromZero } else { Numbering::FromOne }
    }

    /// A reader that follows these flags.
    pub fn reader(&self) -> Reader {
        fn with<T>(reader: Reader, value: Option<T>, set: fn(Reader, T) -> Reader) -> Reader {
            value.into_iter().fold(reader, set)
        }
        let first = self.first.as_deref().or(self.swap_colors.then_some("yellow"));
        let numbering = self.zero_based.map(|_| self.numbering());
        let reader = with(Reader::new(), numbering, Reader::with_numbering);
        let reader = with(reader, self.from, Reader::with_form);
        let reader = with(reader, first, Reader::with_first);
        let reader = with(reader, self.layout, Reader::with_layout);
        let reader = with(reader, self.rules.cols, Reader::with_cols);
        let reader = with(reader, self.rules.rows, Reader::with_rows);
        with(reader, self.rules.connect, Reader::with_connect)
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

/// Parses a LEVEL, and lists the levels in help and completions.
pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(level_values()).try_map(|name| name.parse::<Level>())
}

fn level_values() -> impl Iterator<Item = PossibleValue> {
    Level::ALL.iter().map(|&level| {
        let value = PossibleValue::new(level.name()).help(level.description());
        value.aliases((level == Level::Perfect).then_some("strongest"))
    })
}

/// Parses the name of one of `choices`.
fn choice<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let named = |given: String| {
        let choice = choices.iter().find(|(name, _)| *name == given);
        choice.map(|&(_, value)| value).ok_or("there is no such choice")
    };
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name)).try_map(named)
}

/// Parses a number in `range`.
pub fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}
