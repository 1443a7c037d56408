//! One line of a picture: its cells, and the notes beside them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::palette::{expand_shortcodes, is_cell, is_hole};
use crate::Rules;
use crate::notation::text::{is_separator, is_space};
use crate::notation::uci;

const UPRIGHT_BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A line, taken as a row of a picture.
pub(super) struct PictureRow {
    /// One for each cell, with any slips.
    pub(super) symbols: Vec<char>,
    /// The text to the left and to the right, without the row's number.
    pub(super) notes: [String; 2],
    /// How far apart the cells are, if evenly.
    pub(super) spacing: Option<usize>,
    /// Whether the cells were picked out from among other text.
    pub(super) is_among_text: bool,
    /// Whether they could as well be a word of a sentence, as in `Thinking ... done`.
    pub(super) is_in_sentence: bool,
    /// Whether the line as a whole is mostly cells.
    pub(super) is_mostly_cells: bool,
    pub(super) bars: usize,
    /// The line, with a symbol for every cell that it writes in another way.
    text: String,
}

/// A character that is neither a space nor a decoration.
#[derive(Clone, Copy)]
struct Glyph {
    symbol: char,
    /// Its place on the line, in bytes and as it is seen.
    offset: usize,
    column: usize,
    /// Whether its word could be cells: `x`, `..x.o..`, but also a lone slip.
    is_cell_like: bool,
}

impl PictureRow {
    pub(super) fn of(line: &str) -> Self {
        let text = spell_out(line);
        let all = glyphs(&text);
        let inner = without_margins(&all);
        let is_clean = inner.iter().all(|glyph| is_cell(glyph.symbol));
        let run = longest_even_run(inner).filter(|run| !is_clean && run.len() < inner.len());
        let row = run.unwrap_or(inner);
        let (start, end) = match (row.first(), row.last()) {
            (Some(first), Some(last)) => (first.offset, last.offset + last.symbol.len_utf8()),
            _ => (0, text.len()),
        };
        let symbols: Vec<_> = row.iter().map(|glyph| glyph.symbol).collect();
        let is_other_form = symbols.contains(&'/') || (line.contains('b') && uci::is_row(line));
        let mut gaps = row.windows(2).map(|pair| pair[1].column - pair[0].column);
        let spacing = gaps.next().filter(|&first| gaps.all(|gap| gap == first));
        let follows_word = text[..start]
            .strip_suffix(' ')
            .is_some_and(|before| before.ends_with(char::is_alphabetic));
        let is_first_word = symbols.iter().all(|symbol| symbol.is_alphabetic())
            && text[end..]
                .strip_prefix(' ')
                .is_some_and(|after| after.starts_with(char::is_alphabetic));
        Self {
            is_in_sentence: run.is_some() && spacing == Some(1) && (follows_word || is_first_word),
            symbols,
            notes: [left_note(&text[..start]), right_note(&text[end..])].map(String::from),
            spacing,
            is_among_text: run.is_some() && !is_other_form,
            is_mostly_cells: is_mostly_cells(inner) && !is_other_form && !line.contains('/'),
            bars: text.matches(UPRIGHT_BARS).count(),
            text,
        }
    }

    pub(super) const fn is_row(&self) -> bool {
        self.is_mostly_cells || self.is_among_text
    }

    /// Whether the row begins as in `6. `, where the dot may be the number's or a cell.
    pub(super) fn has_dotted_number(&self) -> bool {
        let rest = self.text.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < self.text.len() && rest.starts_with(". ") && !self.is_among_text
    }

    /// The symbol that fills the row, if one does.
    pub(super) fn only_symbol(&self) -> Option<char> {
        self.symbols
            .first()
            .copied()
            .filter(|first| self.symbols.iter().all(|other| other == first))
    }

    /// Whether the line could be a row of `width` cells, however damaged. To take such a line for a
    /// title would silently shorten the board.
    pub(super) fn could_be_row(&self, width: usize) -> bool {
        let glyphs = glyphs(&self.text);
        let has_vowel =
            |glyphs: &[Glyph]| glyphs.iter().any(|glyph| "aeiuAEIU".contains(glyph.symbol));
        let inner = without_margins(&glyphs);
        let is_as_wide = inner.len() == width
            && inner.iter().any(|glyph| is_hole(glyph.symbol))
            && !has_vowel(inner);
        let is_blank = inner.is_empty() && self.text.trim_matches(UPRIGHT_BARS).starts_with("  ");
        let mut stretches = glyphs.split(|glyph| !glyph.is_cell_like);
        let mut words = glyphs.chunk_by(|left, right| right.column == left.column + 1);
        let is_packed_row = |word: &[Glyph]| {
            word.split(|glyph| !is_cell(glyph.symbol)).any(|run| {
                run.len() == width && run.iter().any(|glyph| !glyph.symbol.is_alphabetic())
            }) || (word.len() == width && is_mostly_cells(word) && !has_vowel(word))
        };
        let fewest = Rules::MIN_SIDE.max(width.saturating_sub(2));
        self.is_mostly_cells
            || is_as_wide
            || is_blank
            || stretches.any(|stretch| cells(stretch) >= fewest)
            || words.any(is_packed_row)
    }

    /// Whether a wide gap parts the row into halves that are each spaced evenly.
    pub(super) fn is_two_rows(&self) -> bool {
        let glyphs = glyphs(&self.text);
        let inner = without_margins(&glyphs);
        let half = longest_even_run(inner).map_or(0, <[Glyph]>::len);
        half > Rules::MIN_SIDE && 2 * half <= self.symbols.len()
    }

    /// Whether commas leave out a cell, which would move the others.
    pub(super) fn skips_cell(&self) -> bool {
        let glyphs = glyphs(&self.text);
        let between = |pair: &[Glyph]| &self.text[pair[0].offset..pair[1].offset];
        let commas: Vec<_> =
            glyphs.windows(2).map(|pair| between(pair).matches(',').count()).collect();
        !self.is_among_text && commas.iter().any(|&count| count > 1) && commas.contains(&1)
    }
}

/// Gives each cell one character: a blank one between bars, brackets or quotes becomes a dot.
fn spell_out(line: &str) -> String {
    // Word processors turn three dots into an ellipsis.
    let line = expand_shortcodes(line.trim_matches(is_space)).replace('…', "...");
    let line = line.replace("[ ]", "[.]").replace("( )", "(.)");
    let line = fill_blank_strings(&fill_blank_strings(&line, '\''), '"');
    if line.matches(UPRIGHT_BARS).count() <= Rules::MIN_SIDE {
        return line;
    }
    let fill = |piece: &str| {
        let mut chars: Vec<char> = piece.chars().collect();
        let blanks = chars.len() - 1;
        if blanks > 0 && piece.trim_end_matches(UPRIGHT_BARS).chars().all(is_space) {
            chars[blanks / 2] = '.';
        }
        chars
    };
    line.split_inclusive(UPRIGHT_BARS).flat_map(fill).collect()
}

/// Puts a dot into each blank string of a list such as `[' ', 'X', '']`.
fn fill_blank_strings(line: &str, quote: char) -> String {
    let Some(start) = line.find('[') else { return line.into() };
    let (before, list) = line.split_at(start);
    // The odd pieces are those within quotes.
    let fill = |(index, piece): (usize, &str)| match piece.strip_suffix(quote) {
        Some("" | " ") if index % 2 == 1 => format!(".{quote}"),
        _ => piece.into(),
    };
    list.split_inclusive(quote)
        .enumerate()
        .map(fill)
        .fold(before.into(), |line, piece| line + &piece)
}

fn glyphs(text: &str) -> Vec<Glyph> {
    let visible = text.char_indices().filter(|&(_, symbol)| !is_invisible(symbol));
    let mut column = 0;
    let mut glyphs = Vec::new();
    for (offset, symbol) in visible {
        column += if symbol == '\t' { 8 } else { 1 };
        if !is_decoration(symbol) {
            glyphs.push(Glyph { symbol, offset, column, is_cell_like: false });
        }
    }
    for word in glyphs.chunk_by_mut(|left, right| right.column == left.column + 1) {
        let is_letters = word.iter().all(|glyph| glyph.symbol.is_alphabetic());
        let is_cell_like = match word.len() {
            1 => !is_margin(&word[0]),
            2 if is_letters => false,
            len if is_letters => cells(word) == len,
            len => 3 * cells(word) >= 2 * len,
        };
        for glyph in word {
            glyph.is_cell_like = is_cell_like && !is_margin(glyph);
        }
    }
    glyphs
}

/// The evenly spaced glyphs with the most cells, if they are enough for a row.
fn longest_even_run(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let (mut longest, mut most_cells): (&[Glyph], _) = (&[], 0);
    for mut rest in glyphs.split(|glyph| !glyph.is_cell_like) {
        while let [first, second, ..] = rest {
            let spacing = second.column - first.column;
            let is_even = |pair: &&[Glyph]| pair[1].column - pair[0].column == spacing;
            let gaps = rest.windows(2).take_while(is_even).count();
            let run = &rest[..=gaps];
            if cells(run) > most_cells {
                (longest, most_cells) = (run, cells(run));
            }
            rest = &rest[gaps..];
        }
    }
    let is_enough = most_cells >= Rules::MIN_SIDE.max(longest.len() / 2);
    (is_enough && longest.len() <= 2 * Rules::MAX_SIDE).then_some(longest)
}

/// A row with a slip in it is still mostly cells, and so is one with dashes for its empty cells.
fn is_mostly_cells(glyphs: &[Glyph]) -> bool {
    let dashes = glyphs.iter().filter(|glyph| glyph.symbol == '-').count();
    (2..=2 * Rules::MAX_SIDE).contains(&glyphs.len())
        && cells(glyphs) > 0
        && 3 * (cells(glyphs) + dashes) >= 2 * glyphs.len()
}

fn cells(glyphs: &[Glyph]) -> usize {
    glyphs.iter().filter(|glyph| is_cell(glyph.symbol)).count()
}

fn without_margins(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs.iter().take_while(|glyph| is_margin(glyph)).count();
    let inner = &glyphs[start..];
    &inner[..inner.len() - inner.iter().rev().take_while(|glyph| is_margin(glyph)).count()]
}

/// The row's number, with its colon.
const fn is_margin(glyph: &Glyph) -> bool {
    glyph.symbol.is_ascii_digit() || glyph.symbol == ':'
}

/// Separators, marks around a disc, the signs of a LaTeX table, and box-drawing characters.
fn is_decoration(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, '*' | '&' | '\\' | '\u{2500}'..='\u{257f}')
}

/// The marks that choose how the symbol before them is drawn: as text, as an emoji or as a key.
const fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

fn left_note(text: &str) -> &str {
    let note = trim_frame(text);
    let before = note.trim_end_matches(|c: char| c.is_ascii_digit());
    let stands_apart = before.is_empty() || before.ends_with('\t') || before.ends_with("  ");
    if stands_apart && note.len() - before.len() <= 2 { before.trim_end() } else { note }
}

fn right_note(text: &str) -> &str {
    let note = trim_frame(text);
    if note.len() <= 2 { "" } else { note }
}

fn trim_frame(text: &str) -> &str {
    text.trim_matches(|c| is_decoration(c) || is_invisible(c) || c == ':')
}
