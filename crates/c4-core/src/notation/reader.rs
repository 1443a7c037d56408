//! Finding the position in a text, and handing it to the reader of its form.

use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{self, Line, fields, is_separator, is_space};
use super::{Form, Numbering, ParseError, ParseErrorKind, caption, moves, picture, uci, words};
use crate::{Cell, Color, Game, Position, Rules, RulesError};

/// Reads a game from text in any of the [forms](super), telling them apart by itself.
///
/// Blank lines, `#` comments, titles, a byte order mark and any line ending are allowed. A picture
/// or JSON gives its own size. What it leaves open comes from the reader, else from a caption such
/// as `9x7 connect 5`, else from the standard rules.
///
/// ```
/// use c4_core::notation::{Numbering, Reader};
///
/// let reader = Reader::new().with_cols(12).with_numbering(Numbering::FromZero);
/// let game = reader.read("11, 0, 11")?;
/// assert_eq!(game.to_string(), "12x6 connect 4: 12,1,12");
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reader {
    cols: Option<usize>,
    rows: Option<usize>,
    connect: Option<usize>,
    numbering: Numbering,
    swap_colors: bool,
}

impl Reader {
    /// The longest text that is read, in bytes: 1 MiB.
    pub const MAX_LEN: usize = 1 << 20;

    /// A reader for the standard rules, with columns counted from 1.
    pub const fn new() -> Self {
        let numbering = Numbering::FromOne;
        Self { cols: None, rows: None, connect: None, numbering, swap_colors: false }
    }

    /// Sets the columns, the rows and the length of a line at once.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        self.with_cols(rules.cols()).with_rows(rules.rows()).with_connect(rules.connect())
    }

    /// Sets the number of columns.
    #[must_use]
    pub const fn with_cols(self, cols: usize) -> Self {
        Self { cols: Some(cols), ..self }
    }

    /// Sets the number of rows.
    #[must_use]
    pub const fn with_rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Sets the length of a winning line.
    #[must_use]
    pub const fn with_connect(self, connect: usize) -> Self {
        Self { connect: Some(connect), ..self }
    }

    /// Sets how move lists count columns. It is never guessed, and links always count from 1.
    #[must_use]
    pub const fn with_numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// Sets whether red and yellow are exchanged in a board, for games in which yellow began.
    #[must_use]
    pub const fn with_swapped_colors(self, swap_colors: bool) -> Self {
        Self { swap_colors, ..self }
    }

    /// Reads the one game in `text`. A board without moves becomes the game's start, and a text
    /// with nothing in it is the empty board.
    ///
    /// # Errors
    ///
    /// If the text is too long, is in no known form, holds several positions, or breaks the rules.
    pub fn read(&self, text: &str) -> Result<Game, ParseError> {
        if text.len() > Self::MAX_LEN {
            return Err(ParseError::new(ParseErrorKind::TooLong, "the text is longer than 1 MiB"));
        }
        let mut lines: Vec<Line<'_>> = text::lines(text).collect();
        lines.iter().try_for_each(refuse_control_characters)?;
        if lines.iter().any(|line| Form::of(line.text) == Some(Form::Json)) {
            return self.read_json(text);
        }
        let reader = self.or(stated_rules(&lines)?);
        lines.retain(|line| caption::read(line.text).is_none());
        if lines.iter().filter(|line| picture::resembles_row(line.text)).count() >= 2 {
            picture::read(&reader, &lines).map(Game::from)
        } else if lines.iter().any(|line| words::sentence(line.text).is_some()) {
            words::read(&reader, &lines).map(Game::from)
        } else {
            reader.read_one_line_form(lines)
        }
    }

    #[cfg(feature = "serde")]
    fn read_json(&self, text: &str) -> Result<Game, ParseError> {
        super::json::read(self, text)
    }

    #[cfg(not(feature = "serde"))]
    fn read_json(&self, _: &str) -> Result<Game, ParseError> {
        Err(ParseError::syntax("reading JSON needs the `serde` feature of c4-core"))
    }

    fn read_one_line_form(&self, mut lines: Vec<Line<'_>>) -> Result<Game, ParseError> {
        lines.retain(|line| fields(line.text).next().is_some());
        let (data, prose): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| Form::of(line.text).is_some());
        match (data.as_slice(), prose.last()) {
            ([], None) => Ok(Game::new(self.rules()?)),
            ([], Some(line)) => Err(unrecognised(line.text).at_line(line.number)),
            ([line], _) => self.read_line(line.text).map_err(|error| error.at_line(line.number)),
            ([_, second, ..], _) => self
                .read_move_per_line(&data)
                .unwrap_or(Err(several_positions().at_line(second.number))),
        }
    }

    /// Reads a column of single moves, or returns `None` if `lines` are something else.
    fn read_move_per_line(&self, lines: &[Line<'_>]) -> Option<Result<Game, ParseError>> {
        let rules = self.rules().ok()?;
        let digits = if rules.cols() > moves::WIDEST_WITHOUT_COMMAS { 2 } else { 1 };
        let moves: Vec<_> = lines.iter().map(|line| line.text.trim_matches(is_separator)).collect();
        let is_move = |text: &&str| text.len() <= digits && fields(text).count() == 1;
        let locate = |error: ParseError| {
            let line = error.move_number().and_then(|number| lines.get(number - 1)?.number);
            error.at_line(line)
        };
        moves.iter().all(is_move).then(|| {
            moves::play(Game::new(rules), &moves.join(","), self.numbering).map_err(locate)
        })
    }

    fn read_line(&self, line: &str) -> Result<Game, ParseError> {
        let form = Form::of(line);
        let (rules, line) = caption::split_label(line);
        let reader = rules.transpose()?.map_or(*self, |rules| self.with_rules(rules));
        match form {
            Some(Form::Uci) => uci::read(&reader, line).map(Game::from),
            Some(Form::Link) => moves::play_link(Game::new(reader.rules()?), line),
            Some(Form::Picture) => {
                let (rows, played) = line.split_once(" then ").unwrap_or((line, ""));
                moves::play(picture::read_one_line(&reader, rows)?.into(), played, self.numbering)
            }
            _ => moves::play(Game::new(reader.rules()?), line, self.numbering),
        }
    }

    /// This reader, with what it leaves open taken from `rules`.
    fn or(&self, rules: Option<Rules>) -> Self {
        Self {
            cols: self.cols.or(rules.map(Rules::cols)),
            rows: self.rows.or(rules.map(Rules::rows)),
            connect: self.connect.or(rules.map(Rules::connect)),
            ..*self
        }
    }

    pub(crate) fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(
            self.cols.unwrap_or(Rules::STANDARD.cols()),
            self.rows.unwrap_or(Rules::STANDARD.rows()),
            self.connect.unwrap_or(Rules::STANDARD.connect()),
        )
    }

    /// The colour that a disc written as `color` has in the position.
    pub(crate) const fn recolor(&self, color: Color) -> Color {
        if self.swap_colors { color.opponent() } else { color }
    }

    /// Checks a board that was given without its moves.
    pub(crate) fn set_up(
        &self,
        disc_in: impl Fn(Cell) -> Option<Color>,
    ) -> Result<Position, ParseError> {
        Ok(Position::from_fn(self.rules()?, |cell| Some(self.recolor(disc_in(cell)?)))?)
    }
}

/// The rules in the first caption among `lines`.
fn stated_rules(lines: &[Line<'_>]) -> Result<Option<Rules>, ParseError> {
    let stated = |line: &Line<'_>| {
        let locate = |error| ParseError::from(error).at_line(line.number);
        Some(caption::read(line.text)?.map_err(locate))
    };
    lines.iter().find_map(stated).transpose()
}

pub(crate) fn several_positions() -> ParseError {
    ParseError::new(ParseErrorKind::SeveralPositions, "there is more than one position")
}

fn unrecognised(line: &str) -> ParseError {
    ParseError::syntax(format_args!(
        "{} is not a position: give moves such as 4453, a picture of the board, a data set row or JSON",
        Excerpt(line)
    ))
}

fn refuse_control_characters(line: &Line<'_>) -> Result<(), ParseError> {
    match line.text.chars().find(|&c| c.is_control() && !is_space(c)) {
        Some(c) => {
            let message = format_args!("there is a control character, U+{:04X}", u32::from(c));
            Err(ParseError::syntax(message).at_line(line.number))
        }
        None => Ok(()),
    }
}
