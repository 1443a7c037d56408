//! Breaking text between words, to fit the terminal.

use std::io::{self, IsTerminal};

use console::{Term, measure_text_width};
use textwrap::{Options, WordSplitter};

use crate::render::Style;

/// Longer lines are hard to read, so a wider terminal does not get them.
pub(crate) const WIDEST: usize = 80;

/// The cells of a terminal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    pub(crate) cols: usize,
    pub(crate) rows: usize,
}

impl Size {
    /// That of standard output now, or 80×24 if it has none.
    pub(crate) fn now() -> Self {
        let (rows, cols) = Term::stdout().size_checked().unwrap_or((24, 80));
        Self { cols: cols.into(), rows: rows.into() }
    }

    /// The columns that a paragraph may fill.
    pub(crate) fn text_width(self) -> usize {
        self.cols.min(WIDEST)
    }
}

/// `text` in lines that fit standard output, each after `indent`.
pub(crate) fn paragraph(text: &str, indent: &str) -> String {
    let options = Options::new(Size::now().text_width());
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent))
}

/// The lines of `text`, none wider than `width`. A row of a table goes on under its second column.
pub(crate) fn lines(text: &str, width: usize) -> Vec<String> {
    let wrap = |line: &str| {
        let indent = " ".repeat(hanging_indent(line, width));
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(line, options.subsequent_indent(&indent));
        lines.into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.split('\n').flat_map(wrap).collect()
}

/// `text` in [`lines`] that fit a terminal. A pipe and a screen reader get it as it is.
pub(crate) fn fit(text: String, style: Style) -> String {
    if style == Style::Plain || !io::stdout().is_terminal() {
        return text;
    }
    lines(&text, Size::now().text_width()).join("\n")
}

fn hanging_indent(line: &str, width: usize) -> usize {
    let start_of = |rest: &str| measure_text_width(line) - measure_text_width(rest.trim_start());
    let second_column = line.trim_start().split_once("  ").map(|(_, rest)| start_of(rest));
    second_column.filter(|&start| start <= width / 2).unwrap_or(start_of(line).min(width / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_tables_keep_their_columns() {
        assert_eq!(
            lines("Type a column (1-7)\n\nor not", 17),
            ["Type a column", "(1-7)", "", "or not"]
        );
        assert_eq!(
            lines("  hint  Name the best column", 20),
            ["  hint  Name the", "        best column"]
        );
    }

    #[test]
    fn colours_take_no_room_and_wide_letters_take_two() {
        assert_eq!(lines("\x1b[31mRed\x1b[0m wins", 8).len(), 1);
        assert_eq!(lines("名前 wins", 8), ["名前", "wins"]);
    }
}
