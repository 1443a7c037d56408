//! The reader: its settings, and the steps from a text to a game.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::form::Form;
use super::note::{Part, is_rules, is_status};
use super::picture;
use super::terms::{Layout, Numbering, Terms};
use super::text::{self, Line, fields, is_space};
use crate::{Game, Rules, RulesError};

/// The words that may stand before a position and a colon.
const LABELS: [&str; 4] = ["moves", "position", "board", "fen"];

/// Reads a game from text in any of the [forms](super).
///
/// Blank lines, `#` comments, titles, a byte order mark and any line ending are allowed. The rules
/// come from the position itself, from a line or a label that is nothing but rules, and from the
/// reader; these must agree. A title or a comment that seems to speak of other rules is refused,
/// unless the reader has been given them.
///
/// ```
/// use c4_core::notation::{Numbering, Reader};
///
/// let reader = Reader::new().with_cols(12).with_numbering(Numbering::FromZero);
/// let game = reader.read("11, 0, 11")?;
/// assert_eq!(game.to_string(), "12x6 connect 4: 12,1,12");
/// assert!(reader.read("9x7 connect 5: 44").is_err());
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reader {
    terms: Terms,
    form: Option<Form>,
    /// The last title, which may be the header of a table.
    title: String,
}

impl Reader {
    /// The longest text that is read, in bytes: 1 MiB.
    pub const MAX_LEN: usize = 1 << 20;

    /// A reader for the standard rules, with columns counted from 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the columns, the rows and the length of a line at once.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        self.with_cols(rules.cols()).with_rows(rules.rows()).with_connect(rules.connect())
    }

    /// Sets the rules for a text that gives none, and leaves it free to give others.
    #[must_use]
    pub fn with_default_rules(mut self, rules: Rules) -> Self {
        self.terms.usual = Part::ALL.map(|part| Some(part.of(rules)));
        self
    }

    /// Sets the number of columns.
    #[must_use]
    pub fn with_cols(self, cols: usize) -> Self {
        self.with(Part::Cols, cols)
    }

    /// Sets the number of rows.
    #[must_use]
    pub fn with_rows(self, rows: usize) -> Self {
        self.with(Part::Rows, rows)
    }

    /// Sets the length of a winning line.
    #[must_use]
    pub fn with_connect(self, connect: usize) -> Self {
        self.with(Part::Connect, connect)
    }

    fn with(mut self, part: Part, value: usize) -> Self {
        self.terms.fixed[part as usize] = Some(value);
        self
    }

    /// Sets how move lists count columns. Without it they count from 1, and a note that seems to say
    /// otherwise is refused. Links always count from 1.
    #[must_use]
    pub fn with_numbering(mut self, numbering: Numbering) -> Self {
        self.terms.numbering = Some(numbering);
        self
    }

    /// Sets the order of the cells in an array. Without it, an array is read in the one layout in
    /// which no disc floats.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.terms.layout = Some(layout);
        self
    }

    /// Sets the symbol or the colour of the discs that began on a board, and so become red.
    ///
    /// ```
    /// use c4_core::notation::Reader;
    ///
    /// let board = "⚪⚪⚪⚪/⚪⚪⚪⚪/⚪🟢🔵⚪";
    /// assert!(Reader::new().read(board).is_err());
    /// let game = Reader::new().with_first("blue").read(board)?;
    /// assert_eq!(game.to_string(), "4x3 connect 4: ..../..../.ox.");
    /// # Ok::<(), c4_core::notation::ParseError>(())
    /// ```
    #[must_use]
    pub fn with_first(mut self, disc: &str) -> Self {
        self.terms.first = Some(disc.into());
        self
    }

    /// Sets the form, which is otherwise picked from how the text begins.
    #[must_use]
    pub fn with_form(self, form: Form) -> Self {
        Self { form: Some(form), ..self }
    }

    /// The layout that was set for arrays.
    pub const fn layout(&self) -> Option<Layout> {
        self.terms.layout
    }

    /// The rules for a position that brings none of its own.
    ///
    /// # Errors
    ///
    /// If the sizes that were set are not allowed.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.terms.rules()
    }

    /// Reads the one game in `text`. A board without moves becomes the game's start, and a text
    /// with nothing in it is the empty board.
    ///
    /// # Errors
    ///
    /// If the text is too long, is in no known form, holds several positions, has two readings,
    /// contradicts itself or the reader, or breaks the rules.
    pub fn read(&self, text: &str) -> Result<Game, ParseError> {
        if text.len() > Self::MAX_LEN {
            return Err(ParseError::new(ParseErrorKind::TooLong, "the text is longer than 1 MiB"));
        }
        let mut reader = self.clone();
        let lines = reader.take_comments(text)?;
        let game = reader.read_lines(lines)?;
        reader.terms.check(&game)?;
        Ok(game)
    }

    /// Notes the comments and the status under a board, and gives the other lines.
    fn take_comments<'a>(&mut self, text: &'a str) -> Result<Vec<Line<'a>>, ParseError> {
        let mut lines: Vec<_> = text::lines(text).collect();
        let is_below = |line: &mut Line<'_>| line.text.is_empty() || is_status(line.text);
        let has_text = |line: &Line<'_>| !line.text.is_empty() && !is_status(line.text);
        let is_blank = !lines.iter().any(has_text);
        while let Some(line) = lines.pop_if(|line| !is_blank && is_below(line)) {
            self.terms.heed(line.text, line.number);
            self.terms.heed(line.comment, line.number);
        }
        for line in &lines {
            if let Some(control) = line.text.chars().find(|&c| c.is_control() && !is_space(c)) {
                let message =
                    format_args!("there is a control character, U+{:04X}", control as u32);
                return Err(ParseError::syntax(message).at_line(line.number));
            }
            self.terms.note(line.comment, line.number)?;
        }
        lines.retain(|line| !line.text.is_empty());
        Ok(lines)
    }

    /// Notes the titles, and reads the position that follows them.
    fn read_lines(&mut self, mut lines: Vec<Line<'_>>) -> Result<Game, ParseError> {
        for start in 0..lines.len() {
            let line = lines[start];
            let Some(form) = self.pick(line.text, &lines[start + 1..]) else {
                self.take_title(line.text, line.number)?;
                continue;
            };
            let (label, text) = split_label(line.text);
            self.terms.note(label, line.number)?;
            self.refuse_table(text, form).map_err(|error| error.at_line(line.number))?;
            lines[start].text = text;
            return form.read(&lines[start..], &mut self.terms);
        }
        let Some(&title) = lines.iter().rfind(|line| !is_rules(line.text)) else {
            return Ok(Game::new(self.rules()?));
        };
        if let Some(form) = self.form {
            return form.read(&[title], &mut self.terms);
        }
        let message = format_args!(
            "{} is not a position: give moves such as 4453 or DDEC, a picture of the board, an \
             array, a FEN, a data set row or JSON",
            Excerpt(title.text)
        );
        Err(ParseError::syntax(message).at_line(title.number))
    }

    fn pick(&self, line: &str, below: &[Line<'_>]) -> Option<Form> {
        let (label, line) = split_label(line);
        let mut terms = self.terms.clone();
        // A label that disagrees is refused when the position is read.
        let _ = terms.note(label, None);
        Form::pick(line, below, &terms).map(|form| self.form.unwrap_or(form))
    }

    fn take_title(&mut self, title: &str, line: Option<usize>) -> Result<(), ParseError> {
        if !is_rules(title) {
            self.title = title.into();
        }
        self.terms.note(title, line)
    }

    /// Under `id,moves`, the row `1,4` is not two moves.
    fn refuse_table(&self, row: &str, form: Form) -> Result<(), ParseError> {
        let title = &self.title;
        let is_as_long = |delimiter| {
            row.contains(delimiter)
                && row.matches(delimiter).count() == title.matches(delimiter).count()
        };
        let has_several = fields(row).nth(1).is_some();
        let is_row = [',', ';', '\t', ' '].into_iter().any(is_as_long);
        if form == Form::Moves && has_several && is_row {
            let message =
                format_args!("this seems to be a row of a table under {}", Excerpt(title));
            return Err(ParseError::new(ParseErrorKind::Table, message));
        }
        Ok(())
    }
}

/// For a list that has a position on each line, and is read as it arrives.
impl Reader {
    /// The form of `line` on this reader's board; `None` for a title, rules or a comment.
    ///
    /// ```
    /// use c4_core::notation::{Form, Reader};
    ///
    /// assert_eq!(Reader::new().form("EHE"), None);
    /// assert_eq!(Reader::new().with_cols(9).form("EHE"), Some(Form::Letters));
    /// ```
    pub fn form(&self, line: &str) -> Option<Form> {
        let line = Some(text::strip_comment(line)).filter(|line| !line.is_empty())?;
        self.pick(line, &[])
    }

    /// Whether `text` is the start of one position that spans lines, such as a picture, and not of
    /// a list; `None` until it has enough lines to tell.
    pub fn spans_lines(&self, text: &str) -> Option<bool> {
        let lines: Vec<_> = text::lines(text).filter(|line| !line.text.is_empty()).collect();
        let (first, below) = lines.split_first()?;
        let (line, form) = (split_label(first.text).1, self.pick(first.text, below));
        let may_be_row = matches!(form, None | Some(Form::Moves | Form::Letters));
        if self.form.is_none() && may_be_row && below.len() < 3 {
            picture::begins(line, below, &self.terms)?;
        }
        form.map_or(Some(false), |form| form.goes_on(line, below))
    }

    /// Takes in a title, a comment or a line of rules, as if it stood above every text that is
    /// read from now on.
    ///
    /// ```
    /// let mut reader = c4_core::notation::Reader::new();
    /// reader.note("# 5x4 connect 3")?;
    /// assert_eq!(reader.read("33")?.to_string(), "5x4 connect 3: 33");
    /// # Ok::<(), c4_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is rules that disagree with those given before.
    pub fn note(&mut self, line: &str) -> Result<(), ParseError> {
        if is_rules(line) {
            self.terms.earlier = [None; _];
        }
        text::lines(line).try_for_each(|line| {
            self.terms.note(line.comment, None)?;
            if line.text.is_empty() { Ok(()) } else { self.take_title(line.text, None) }
        })
    }

    /// Lets the notes from here on replace the rules and the turn that earlier ones gave.
    pub fn begin_section(&mut self) {
        for (earlier, stated) in self.terms.earlier.iter_mut().zip(&mut self.terms.stated) {
            *earlier = stated.take().or(*earlier);
        }
        self.terms.forget_turn();
    }
}

/// Takes `9x7 connect 5:` or `Moves:` off the front of a line.
fn split_label(line: &str) -> (&str, &str) {
    let split = line.split_once(':').filter(|(label, rest)| {
        let name = label.trim_matches(is_space);
        let is_label = is_rules(name) || LABELS.iter().any(|it| name.eq_ignore_ascii_case(it));
        is_label && !rest.is_empty() && !line.starts_with('{')
    });
    split.map_or(("", line), |(label, rest)| (label, rest.trim_start()))
}
