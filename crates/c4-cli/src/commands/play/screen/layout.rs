//! Fitting a screen's content to the terminal.
//!
//! ```text
//! heading
//!
//! board    aside
//!
//! text     (an aside that is taller than the board goes on here)
//!
//! prompt
//! ```
//!
//! Where rows are short, the gaps and the recap go first. Then the text is split into pages, then
//! the heading goes, and last the board loses rows. A list too long to go under the board covers it.

use std::iter;

use console::{Alignment, pad_str, truncate_str};

use super::content::{Aside, Content, GUTTER, room_beside, width_of};
use crate::wrap::{self, Size};

/// The rows that text always gets, so that the prompt keeps still from move to move.
const LEAST_TEXT: usize = 2;
/// The further rows that must be free for the heading to be shown, one of them for its gap.
const HEADING_ROOM: usize = 3;
/// The narrowest that text may become beside a tall aside.
const NARROWEST_TEXT: usize = 36;
/// The first lines of a board, which have the columns' numbers.
const BOARD_HEAD: usize = 2;

#[derive(Default)]
pub(super) struct Layout {
    heading: Vec<String>,
    board: Vec<String>,
    aside: Vec<String>,
    aside_column: usize,
    text: Vec<String>,
    prompt: Vec<String>,
    /// Whether the last page leads back to a board that it covers.
    covers_board: bool,
    size: Size,
}

impl Layout {
    pub(super) fn new(
        content: &Content,
        remarks: &[String],
        list: &[String],
        prompt: &str,
        size: Size,
    ) -> Self {
        let width = size.text_width();
        let mut layout = Self { prompt: wrap::lines(prompt, width), size, ..Self::default() };
        layout.place_board(content);
        if !list.is_empty() {
            layout.text = wrapped(list.iter().chain(remarks), width);
            if layout.text.len() > layout.text_rows() {
                let Self { text, prompt, .. } = layout;
                return Self { text, prompt, covers_board: true, size, ..Self::default() };
            }
            return layout;
        }
        let (width, displaced) = layout.place_aside(content);
        let mut text = wrapped(displaced.into_iter().chain(&content.text), width);
        let (recap, remarks) =
            (wrapped(content.recap.iter(), width), wrapped(remarks.iter(), width));
        if recap.len() + text.len() + remarks.len() <= layout.text_rows() {
            text = [recap, text].concat();
        }
        layout.text = match layout.text_rows().checked_sub(text.len() + remarks.len()) {
            // What has just been said must not be on a later page.
            None => [remarks, text].concat(),
            Some(3..) if !text.is_empty() && !remarks.is_empty() => {
                [text, vec![String::new()], remarks].concat()
            }
            Some(_) => [text, remarks].concat(),
        };
        layout
    }

    fn place_board(&mut self, content: &Content) {
        self.board = content.board.lines().map(str::to_owned).collect();
        let spare = self.size.rows.saturating_sub(self.prompt.len() + LEAST_TEXT);
        let heading = wrap::lines(&content.heading, self.size.text_width());
        if !content.heading.is_empty() && heading.len() + self.board.len() + HEADING_ROOM <= spare {
            self.heading = heading;
            self.heading.push(String::new());
        }
        if self.board.len() > spare.max(BOARD_HEAD + 2) {
            let hidden = self.board.len() - spare.max(BOARD_HEAD + 2) + 1;
            let note = format!(" ({hidden} more rows need a taller terminal, or --scroll)");
            self.board.splice(BOARD_HEAD..BOARD_HEAD + hidden, [note]);
        }
    }

    /// Gives the width that is left for text, and an aside that has to go there for want of room.
    fn place_aside<'a>(&mut self, content: &'a Content) -> (usize, Option<&'a String>) {
        let full_width = self.size.text_width();
        let (aside, displaced) = match &content.aside {
            Some(Aside::Picture(picture)) => (picture, None),
            Some(Aside::Table(table)) => (table, Some(table)),
            None => return (full_width, None),
        };
        let (width, height) = (width_of(aside), aside.lines().count());
        let is_tall = height > self.board.len() + 1;
        let left_of_it = self.size.cols.saturating_sub(width + GUTTER).min(full_width);
        // A link must not be broken for the sake of its QR code.
        let words = content.text.iter().flat_map(|paragraph| paragraph.split_whitespace());
        let narrowest = words.map(|word| word.len() + 2).fold(NARROWEST_TEXT, usize::max);
        let fits = width <= room_beside(&content.board, self.size.cols)
            && height <= self.board.len() + self.text_rows().saturating_sub(LEAST_TEXT)
            && (!is_tall || left_of_it >= narrowest);
        if !fits {
            return (full_width, displaced);
        }
        self.aside = aside.lines().map(str::to_owned).collect();
        let board_width = width_of(&content.board);
        self.aside_column =
            GUTTER + if is_tall { left_of_it.max(board_width) } else { board_width };
        if is_tall {
            return (left_of_it, None);
        }
        self.board.resize(self.board.len().max(height), String::new());
        (full_width, None)
    }

    /// The rows that are left for the text and its gaps.
    fn text_rows(&self) -> usize {
        self.size.rows.saturating_sub(self.heading.len() + self.board.len() + self.prompt.len())
    }

    /// The text in pages, each of which leaves a row to say which it is. There is at least one.
    fn paginate(&self) -> Vec<&[String]> {
        if self.text.len() <= self.text_rows() {
            return vec![&self.text];
        }
        let length = self.text_rows().saturating_sub(1).max(1);
        let (mut pages, mut rest) = (Vec::new(), &self.text[..]);
        while rest.len() > length {
            // A blank line in the lower part is a better end than the middle of a graph.
            let blank = (length / 3 + 1..=length).rfind(|&end| rest[end].is_empty());
            pages.push(&rest[..blank.unwrap_or(length)]);
            rest = &rest[blank.map_or(length, |blank| blank + 1)..];
        }
        pages.push(rest);
        pages
    }

    pub(super) fn pages(&self) -> usize {
        self.paginate().len()
    }

    /// The whole screen, with this page of the text.
    pub(super) fn page(&self, index: usize) -> Vec<String> {
        let mut text = self.text_of_page(index);
        text.resize(text.len().max(LEAST_TEXT), String::new());
        let gaps = self.text_rows().saturating_sub(text.len());
        let gap = |is_there: bool| is_there.then(String::new);
        let mut body = self.board.clone();
        body.extend(gap(gaps >= 1 && !body.is_empty()));
        body.extend(text);
        body.extend(gap(gaps >= 2));
        body.resize(body.len().max(self.aside.len()), String::new());
        for (line, beside) in iter::zip(&mut body, &self.aside) {
            *line = format!("{}{beside}", pad_str(line, self.aside_column, Alignment::Left, None));
        }
        let lines = [&self.heading[..], &body, &self.prompt].concat();
        let shown = &lines[lines.len().saturating_sub(self.size.rows)..];
        shown.iter().map(|line| truncate_str(line, self.size.cols, "").into_owned()).collect()
    }

    fn text_of_page(&self, index: usize) -> Vec<String> {
        let pages = self.paginate();
        let next = if index + 1 < pages.len() {
            "Enter for more"
        } else if self.covers_board {
            "Enter for the board"
        } else {
            "Enter for the first"
        };
        let mut lines = pages[index].to_vec();
        if pages.len() > 1 {
            lines.push(format!("-- Page {} of {}. {next} --", index + 1, pages.len()));
        } else if self.covers_board && lines.len() < self.text_rows() {
            lines.push(format!("-- {next} --"));
        }
        lines
    }
}

fn wrapped<'a>(paragraphs: impl Iterator<Item = &'a String>, width: usize) -> Vec<String> {
    paragraphs.flat_map(|paragraph| wrap::lines(paragraph, width)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(letter: &str, cols: usize, rows: usize) -> String {
        vec![letter.repeat(cols); rows].join("\n")
    }

    #[test]
    fn at_any_size_every_page_fits_and_no_word_is_lost() {
        let words: Vec<_> = (0..60).map(|number| format!("w{number}.")).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let size = Size { cols: rng.usize(1..120), rows: rng.usize(0..40) };
            let aside = block("a", rng.usize(1..50), rng.usize(1..22));
            let content = Content {
                heading: "The heading".to_owned(),
                board: block("b", rng.usize(11..63), rng.usize(0..24)),
                aside: [None, Some(Aside::Picture(aside.clone())), Some(Aside::Table(aside))]
                    .into_iter()
                    .nth(rng.usize(..3))
                    .flatten(),
                recap: vec!["Red played.".to_owned()],
                text: vec![words[..40].join(" ")],
            };
            let list = if rng.bool() { &words[..40] } else { &[] };
            let layout = Layout::new(&content, &[words[40..].join(" ")], list, "Type.", size);
            let pages: Vec<_> = (0..layout.pages()).map(|index| layout.page(index)).collect();
            assert!(pages.iter().all(|page| page.len() <= size.rows), "{size:?}");
            assert!(width_of(&pages.concat().join("\n")) <= size.cols, "{size:?}");
            if size.cols >= 10 && size.rows >= 8 {
                let all = pages.concat().join("\n");
                assert!(words.iter().all(|word| all.contains(word)), "{size:?}\n{all}");
                assert!(pages.iter().all(|page| page.last().unwrap() == "Type."), "{size:?}");
            }
        }
    }
}
