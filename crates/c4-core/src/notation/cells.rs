//! The one rule for the cells of any board.
//!
//! There are at most three symbols. The empty one is the one that no disc rests on, and the side
//! with a disc more began. With equal counts the caller decides, or else a well-known pair.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::note::{Part, side};
use super::terms::{Layout, Terms};
use super::text::{distinct, symbol};
use crate::{Cell, Color, Position, Rules};

/// The pairs of discs of which everyone knows that the first began.
const PAIRS: [[&str; 2]; 7] =
    [["x", "o"], ["r", "y"], ["red", "yellow"], ["●", "◆"], ["1", "2"], ["1", "-1"], ["0", "1"]];

/// So that a caller can name an emoji without typing it.
const COLORS: [(&str, &str); 9] = [
    ("red", "🔴🟥"),
    ("yellow", "🟡🟨"),
    ("blue", "🔵🟦"),
    ("green", "🟢🟩"),
    ("orange", "🟠🟧"),
    ("purple", "🟣🟪"),
    ("brown", "🟤🟫"),
    ("black", "⚫⬛"),
    ("white", "⚪⬜"),
];

/// The board that `lists` of symbols make, in the one of `layouts` in which they make any. One
/// list is flat, and has the size that `terms` give.
pub(super) fn board(
    lists: &[Vec<String>],
    layouts: &[Layout],
    terms: &mut Terms,
) -> Result<Position, ParseError> {
    let grids = layouts.iter().map(|&layout| Grid::new(lists, layout, terms));
    let mut grids = grids.collect::<Result<Vec<_>, _>>()?;
    // Seven lists of six are the standard board's columns, and not another board's rows.
    let expected = [terms.get(Part::Cols), terms.get(Part::Rows)];
    if grids.iter().any(|grid| [grid.cols, grid.rows] == expected) {
        grids.retain(|grid| [grid.cols, grid.rows] == expected);
    }
    let read = |grid: &Grid<'_>| {
        let mut terms = terms.clone();
        grid.position(&mut terms).map(|position| (position, terms))
    };
    let (mut fits, mut misfits): (Vec<_>, Vec<_>) = grids.iter().map(read).partition(|reading| {
        reading.as_ref().err().is_none_or(|error| error.kind() == ParseErrorKind::AmbiguousFirst)
    });
    fits.dedup();
    if fits.len() > 1 {
        let message = "the cells make a board in more than one order";
        return Err(ParseError::new(ParseErrorKind::AmbiguousLayout, message));
    }
    let (position, settled) = fits.pop().unwrap_or_else(|| misfits.swap_remove(0))?;
    *terms = settled;
    Ok(position)
}

/// As [`board`], but refuses what may be the expected board with a part left out, or two of them.
pub(super) fn whole_board(
    lists: &[Vec<String>],
    layouts: &[Layout],
    terms: &mut Terms,
) -> Result<Position, ParseError> {
    let expected = terms.clone();
    let board = board(lists, layouts, terms)?;
    for (part, other) in [(Part::Rows, Part::Cols), (Part::Cols, Part::Rows)] {
        let (length, usual) = (part.of(board.rules()), expected.get(part));
        let is_odd = length < usual || length == 2 * usual;
        if is_odd && other.of(board.rules()) == expected.get(other) {
            let message =
                format_args!("the board has {}, where {usual} are expected", part.quantity(length));
            return Err(ParseError::new(ParseErrorKind::UnclearSize, message));
        }
    }
    Ok(board)
}

/// Refuses a row of `width` cells under one that has another number.
pub(super) fn check_width(width: usize, above: usize) -> Result<(), ParseError> {
    if width == above {
        return Ok(());
    }
    Err(ParseError::syntax(format_args!("a row of {width} cells stands under a row of {above}")))
}

/// Symbols, with a size and an order.
struct Grid<'a> {
    cells: Vec<&'a str>,
    cols: usize,
    rows: usize,
    layout: Layout,
    is_flat: bool,
}

impl<'a> Grid<'a> {
    fn new(lists: &'a [Vec<String>], layout: Layout, terms: &Terms) -> Result<Self, ParseError> {
        lists.windows(2).try_for_each(|pair| check_width(pair[1].len(), pair[0].len()))?;
        let cells: Vec<_> = lists.iter().flatten().map(String::as_str).collect();
        let (count, length) = (lists.len(), lists.first().map_or(0, Vec::len));
        let (cols, rows) = match layout {
            _ if count == 1 => terms.rules().map(|rules| (rules.cols(), rules.rows()))?,
            Layout::Columns => (count, length),
            Layout::TopDown | Layout::BottomUp => (length, count),
        };
        if cells.len() != cols * rows {
            let size = format_args!("a {cols}x{rows} board has {}", cols * rows);
            let message = format_args!("there are {} cells, but {size}", cells.len());
            return Err(ParseError::new(ParseErrorKind::UnclearSize, message));
        }
        Ok(Self { cells, cols, rows, layout, is_flat: count == 1 })
    }

    fn get(&self, cell: Cell) -> &'a str {
        let (column, row) = (cell.column().index(), cell.row().index());
        self.cells[match self.layout {
            Layout::TopDown => (self.rows - 1 - row) * self.cols + column,
            Layout::BottomUp => row * self.cols + column,
            Layout::Columns => column * self.rows + row,
        }]
    }

    fn count(&self, symbol: &str) -> usize {
        self.cells.iter().filter(|&&cell| cell == symbol).count()
    }

    fn position(&self, terms: &mut Terms) -> Result<Position, ParseError> {
        terms.state(Part::Cols, self.cols, "the board")?;
        terms.state(Part::Rows, self.rows, "the board")?;
        let rules = terms.rules()?;
        let mut discs = distinct(self.cells.iter().copied(), 4);
        if discs.len() > 3 {
            let symbols: Vec<_> = discs.iter().map(|disc| Excerpt(disc).to_string()).collect();
            let message = format_args!("a board has three symbols, not {}", symbols.join(", "));
            return Err(ParseError::syntax(message));
        }
        let empty = self.empty(&discs, rules);
        discs.retain(|&disc| Some(disc) != empty);
        discs.sort_by_key(|disc| core::cmp::Reverse(self.count(disc)));
        let build = |red: Option<&str>| {
            Position::from_fn(rules, |cell| match Some(self.get(cell)) {
                symbol if symbol == empty => None,
                symbol => Some(if symbol == red { Color::Red } else { Color::Yellow }),
            })
        };
        let red = match self.began(&discs, terms) {
            Ok(red) => red,
            // It is no use to ask who began, unless one of them can have.
            Err(error) => {
                return Err(
                    match discs.iter().map(|&red| build(Some(red))).collect::<Vec<_>>()[..] {
                        [Err(fault), Err(_)] => fault.into(),
                        _ => error,
                    },
                );
            }
        };
        terms.is_swapped = discs.iter().any(|&disc| {
            side(name(disc)) == Some(if Some(disc) == red { Color::Yellow } else { Color::Red })
        });
        Ok(build(red)?)
    }

    /// The symbol of the empty cells, unless the board is full.
    fn empty(&self, symbols: &[&'a str], rules: Rules) -> Option<&'a str> {
        let bears_disc = |symbol: &str| {
            let above = |cell: Cell| cell.offset(0, 1).filter(|&above| rules.contains(above));
            let cells = rules.all_cells().filter(|&cell| self.get(cell) == symbol);
            cells.filter_map(above).any(|above| self.get(above) != symbol)
        };
        // If a disc floats, the likeliest symbol lets the error name that disc.
        let likelihood = |&symbol: &&str| {
            (!bears_disc(symbol), side(name(symbol)).is_none(), self.count(symbol))
        };
        match *symbols {
            [only] if side(name(only)).is_some() => None,
            [one, other] if self.count(one).abs_diff(self.count(other)) <= 1 => None,
            _ => symbols.iter().copied().max_by_key(likelihood),
        }
    }

    /// Which of `discs`, the commoner first, began.
    fn began(&self, discs: &[&'a str], terms: &Terms) -> Result<Option<&'a str>, ParseError> {
        let unclear = |message| Err(ParseError::new(ParseErrorKind::AmbiguousFirst, message));
        let Some(&commoner) = discs.first() else { return Ok(None) };
        let level = discs.iter().copied().filter(|disc| self.count(disc) == self.count(commoner));
        let level: Vec<_> = level.collect();
        if let Some(first) = terms.first.as_deref().map(symbol) {
            let first = name(&first);
            let same_side = |disc: &&str| side(first).is_some() && side(name(disc)) == side(first);
            let named = level.iter().copied().find(|disc| name(disc) == first);
            return match named.or(level.iter().copied().find(same_side)) {
                None => unclear(format!("by the discs, {} cannot have begun", Excerpt(first))),
                disc => Ok(disc),
            };
        }
        let [one, other] = level[..] else { return Ok(Some(commoner)) };
        // OpenML's copy of the UCI data set is such a list, in which 2 began.
        let is_openml = self.is_flat && self.layout == Layout::Columns && level.contains(&"2");
        let is_known = |pair: &[&str; 2]| !is_openml && PAIRS.contains(&pair.map(name));
        match [[one, other], [other, one]].into_iter().find(is_known) {
            Some([red, _]) => Ok(Some(red)),
            None => {
                let (one, other) = (Excerpt(name(one)), Excerpt(name(other)));
                unclear(format!("{one} and {other} have as many discs, so either may have begun"))
            }
        }
    }
}

/// The colour of an emoji or of a code such as `red_circle`, and else the symbol itself.
fn name(symbol: &str) -> &str {
    let is_it = |(color, emoji): &&(&str, &str)| {
        symbol.starts_with(|c| emoji.contains(c)) || symbol.split('_').any(|word| word == *color)
    };
    COLORS.iter().find(is_it).map_or(symbol, |(color, _)| color)
}
