//! The reader: its settings, and the steps from a text to a game.

use alloc::vec::Vec;

use super::notes::{self, Note, Reading};
use super::shape::Shape;
use super::stated::{Part, PartialRules, Statements};
use super::text::{self, SourceLine, is_space};
use super::{Disc, Layout, Numbering, ParseError, ParseErrorKind, Warning};
use super::{array, caption, doubts, grid, one_line, picture, turn, words};
use crate::{Game, Position, Rules, RulesError};

/// Reads a game from text in any of the [forms](super), telling them apart by itself.
///
/// Blank lines, `#` comments, titles, a byte order mark and any line ending are allowed. A picture
/// or JSON gives its own size. What it leaves open comes from the reader, else from a title or a
/// comment such as `9x7 connect 5`, else from the standard rules.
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
    /// What the caller has set.
    pub(super) given: PartialRules,
    /// What titles and comments have said.
    pub(super) stated: PartialRules,
    pub(super) numbering: Numbering,
    pub(super) swap_colors: bool,
    pub(super) layout: Option<Layout>,
    pub(super) first: Option<Disc>,
}

impl Reader {
    /// The longest text that is read, in bytes: 1 MiB.
    pub const MAX_LEN: usize = 1 << 20;

    /// A reader for the standard rules, with columns counted from 1.
    pub const fn new() -> Self {
        Self {
            given: PartialRules::NONE,
            stated: PartialRules::NONE,
            numbering: Numbering::FromOne,
            swap_colors: false,
            layout: None,
            first: None,
        }
    }

    /// Sets the columns, the rows and the length of a line at once.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        self.with_cols(rules.cols()).with_rows(rules.rows()).with_connect(rules.connect())
    }

    /// Sets the number of columns.
    #[must_use]
    pub const fn with_cols(mut self, cols: usize) -> Self {
        self.given.cols = Some(cols);
        self
    }

    /// Sets the number of rows.
    #[must_use]
    pub const fn with_rows(mut self, rows: usize) -> Self {
        self.given.rows = Some(rows);
        self
    }

    /// Sets the length of a winning line.
    #[must_use]
    pub const fn with_connect(mut self, connect: usize) -> Self {
        self.given.connect = Some(connect);
        self
    }

    /// Sets the columns, the rows or the length of a line by a name that other programs give it;
    /// `None` if `name` is none of those.
    ///
    /// ```
    /// use c4_core::notation::Reader;
    ///
    /// assert_eq!(Reader::new().with_named("numCols", 9), Some(Reader::new().with_cols(9)));
    /// assert_eq!(Reader::new().with_named("score", 9), None);
    /// ```
    pub fn with_named(mut self, name: &str, value: usize) -> Option<Self> {
        *self.given.part_mut(Part::named(name)?) = Some(value);
        Some(self)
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

    /// Sets the order of the cells in an array. Without it, an array is read in the one layout in
    /// which no disc floats.
    #[must_use]
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Sets which discs of a board moved first, and so become red. Without it that is red or 1, and
    /// on a board of two other colours the one with a disc more.
    #[must_use]
    pub const fn with_first(self, first: Disc) -> Self {
        Self { first: Some(first), ..self }
    }

    /// The layout that was set for arrays.
    pub const fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// The rules for a position that brings none of its own.
    ///
    /// # Errors
    ///
    /// If the sizes that were set are not allowed.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.cols(), self.rows(), self.connect())
    }

    /// Reads the one game in `text`. A board without moves becomes the game's start, and a text
    /// with nothing in it is the empty board. [`examine`](Self::examine) also gives the warnings.
    ///
    /// # Errors
    ///
    /// If the text is too long, is in no known form, holds several positions, has two readings,
    /// contradicts itself, or breaks the rules.
    pub fn read(&self, text: &str) -> Result<Game, ParseError> {
        self.examine(text).map(|(game, _)| game)
    }

    /// As [`read`](Self::read), with a warning for each thing that could have been meant as part of
    /// the position or its rules and was not used.
    ///
    /// ```
    /// let (game, warnings) = c4_core::notation::Reader::new().examine("After 4453\n121")?;
    /// assert_eq!(game.to_string(), "121");
    /// assert_eq!(warnings[0].to_string(), "\"After 4453\" could hold moves, but was not read");
    /// # Ok::<(), c4_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn examine(&self, text: &str) -> Result<(Game, Vec<Warning>), ParseError> {
        if text.len() > Self::MAX_LEN {
            return Err(ParseError::new(ParseErrorKind::TooLong, "the text is longer than 1 MiB"));
        }
        let mut lines: Vec<_> = text::lines(text).collect();
        lines.iter().try_for_each(refuse_control_characters)?;
        lines.retain(|line| caption::read(line.text).is_none());

        let statements = Statements::find(text)?;
        let reader = self.with_stated(statements.settle()?);
        let shape = Shape::of(&reader, &lines);
        let board = |(board, notes): (Position, _)| Reading::new(board.into(), notes);
        let Reading { game, notes, mut warnings } = match shape {
            Shape::Json => reader.read_json(text, &lines)?,
            Shape::Picture => board(picture::read(&reader, &lines)?),
            Shape::Words => board(words::read(&reader, &lines)?),
            Shape::Array => board(array::read_spread(&reader, &lines)?),
            Shape::Grid => board(grid::read(&reader, &lines)?),
            Shape::Lines => one_line::find(&reader, &lines)?,
        };

        warnings.extend(turn::check(&reader, &game, &notes, text)?);
        let (game, about_notes) = match shape {
            Shape::Lines => notes::beside_line(&reader, game, &notes)?,
            _ => notes::beside_board(&reader, game, &notes)?,
        };
        let further = notes::further_moves(&reader, &game, &lines, &notes, &about_notes);
        warnings.extend(about_notes.into_iter().chain(further));
        if !matches!(shape, Shape::Lines | Shape::Json) {
            warnings.extend(notes::in_comments(&reader, &game, text));
        }

        let followed = reader.with_rules(game.rules());
        warnings.extend(statements.unused(&followed));
        // A board shows its own size, whatever a title says.
        let has_own_size = shape != Shape::Lines || game.start().ply() > 0;
        let untitled = if has_own_size {
            self.with_cols(followed.cols()).with_rows(followed.rows())
        } else {
            *self
        };
        warnings.extend(statements.loosely_followed(&untitled, &followed));
        match shape {
            Shape::Picture | Shape::Grid => {
                warnings.extend(doubts::cropped_board(&reader, game.rules()));
            }
            Shape::Lines if !game.moves().is_empty() => {
                warnings.extend(doubts::zero_based(&reader, text));
            }
            _ => {}
        }
        Ok((game, warnings))
    }

    /// The reader for the positions in a list that stand under `heading`: titles and comments,
    /// which may give their rules. The warnings are those of [`examine`](Self::examine).
    ///
    /// ```
    /// let (reader, _) = c4_core::notation::Reader::new().under("# Puzzles, 5x4 connect 3")?;
    /// assert_eq!(reader.read("33")?.to_string(), "5x4 connect 3: 33");
    /// # Ok::<(), c4_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the heading gives rules that are not allowed, or that contradict each other.
    pub fn under(&self, heading: &str) -> Result<(Self, Vec<Warning>), ParseError> {
        let statements = Statements::find(heading).map_err(ParseError::without_line)?;
        let reader = self.with_stated(statements.settle()?);
        let titles = text::lines(heading).filter(|line| caption::read(line.text).is_none());
        let mut warnings = notes::unread(&reader, &titles.map(Note::from).collect::<Vec<_>>());
        warnings.extend(statements.unused(&reader));
        warnings.extend(statements.loosely_followed(self, &reader));
        warnings.extend(doubts::zero_based(&reader, heading));
        Ok((reader, warnings))
    }

    #[cfg(feature = "serde")]
    fn read_json(&self, text: &str, lines: &[SourceLine<'_>]) -> Result<Reading, ParseError> {
        let (game, warnings) = super::json::read(self, text)?;
        let titles = lines.iter().take_while(|line| !super::form::opens_object(line.text));
        Ok(Reading { game, notes: titles.copied().map(Note::from).collect(), warnings })
    }

    #[cfg(not(feature = "serde"))]
    fn read_json(&self, _: &str, _: &[SourceLine<'_>]) -> Result<Reading, ParseError> {
        Err(ParseError::syntax("reading JSON needs the `serde` feature of c4-core"))
    }

    /// Sets rules as a title does: those that the caller or a position gives prevail.
    pub(crate) fn with_stated(self, rules: impl Into<PartialRules>) -> Self {
        Self { stated: rules.into().or(self.stated), ..self }
    }

    /// The parts of the rules that the caller or a title has set.
    pub(super) fn told(&self) -> PartialRules {
        self.given.or(self.stated)
    }

    pub(super) fn cols(&self) -> usize {
        self.told().cols.unwrap_or(Rules::STANDARD.cols())
    }

    pub(super) fn rows(&self) -> usize {
        self.told().rows.unwrap_or(Rules::STANDARD.rows())
    }

    pub(super) fn cells(&self) -> usize {
        self.cols().saturating_mul(self.rows())
    }

    pub(super) fn connect(&self) -> usize {
        self.told().connect.unwrap_or(Rules::STANDARD.connect())
    }
}

fn refuse_control_characters(line: &SourceLine<'_>) -> Result<(), ParseError> {
    match line.text.chars().find(|&c| c.is_control() && !is_space(c)) {
        Some(control) => {
            let code = u32::from(control);
            let message = format_args!("there is a control character, U+{code:04X}");
            Err(ParseError::syntax(message).at_line(line.number))
        }
        None => Ok(()),
    }
}
