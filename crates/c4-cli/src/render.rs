//! The board as text. Whatever is drawn here reads back as the same position.

use std::fmt::Display;
use std::iter;

use anstream::ColorChoice;
use anstyle::{Ansi256Color, AnsiColor};
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Game, Row, Rules, Status};
use c4_online::{Ending, GameEnd};
use c4_play::words;

/// Fixed shades, since a terminal's own blue, red and yellow may not stand out from each other.
const FACE: Ansi256Color = Ansi256Color(18);
const WINNING_FACE: Ansi256Color = Ansi256Color(231);
const HOLE: Ansi256Color = Ansi256Color(69);
const MARK: Ansi256Color = Ansi256Color(231);
const DISCS: [Ansi256Color; 2] = [Ansi256Color(203), Ansi256Color(220)];
const WINNING_DISCS: [Ansi256Color; 2] = [Ansi256Color(160), Ansi256Color(136)];

/// How much a terminal, or its user, can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Colours, and discs of two shapes.
    Color,
    /// `X`, `O` and `.` in a frame, for pipes and `NO_COLOR`.
    Ascii,
    /// Sentences and no art, for screen readers.
    Plain,
}

impl Style {
    /// The style for standard output, given the `--plain` flag.
    pub(crate) fn detect(plain: bool) -> Self {
        match anstream::stdout().current_choice() {
            _ if plain => Self::Plain,
            ColorChoice::Never => Self::Ascii,
            _ => Self::Color,
        }
    }

    /// `text` in `ink`, if this style has colours.
    pub(crate) fn paint(self, ink: anstyle::Style, text: impl Display) -> String {
        if self == Self::Color { format!("{ink}{text}{ink:#}") } else { text.to_string() }
    }

    /// `text` in the colour of a side.
    pub(crate) fn tint(self, color: Color, text: impl Display) -> String {
        self.paint([AnsiColor::Red, AnsiColor::Yellow][color.index()].on_default().bold(), text)
    }

    /// The symbol for a side's discs.
    pub(crate) fn disc(self, color: Color) -> char {
        (if self == Self::Color { ['●', '◆'] } else { ['X', 'O'] })[color.index()]
    }

    /// `Red's turn (X)`, `Yellow wins` or `Draw`.
    pub(crate) fn status(self, status: Status) -> String {
        match status {
            Status::Playing(color) if self != Self::Plain => {
                self.tint(color, format_args!("{status} ({})", self.disc(color)))
            }
            Status::Won(color) => self.tint(color, status),
            _ => status.to_string(),
        }
    }

    /// The [`status`](Self::status), after a line on an `early` end.
    pub(crate) fn result(self, status: Status, early: Option<GameEnd>) -> String {
        let Some(end) = early else { return self.status(status) };
        let cause = words::early_end(end, |color| color) + ".";
        if end.reason == Ending::Abort {
            cause
        } else {
            format!("{cause}\n{}", self.status(status))
        }
    }

    /// The game's board, with its last move in `( )` and its winning line in `[ ]`.
    /// There is no line break at the end.
    pub(crate) fn board(self, game: &Game, numbering: Numbering) -> String {
        self.draw(game, &[], numbering)
    }

    /// Like [`board`](Self::board), for an exercise: with `marks` in `< >`, and the rows numbered.
    pub(crate) fn marked(self, game: &Game, marks: &[Cell], numbering: Numbering) -> String {
        let board = self.draw(game, marks, numbering);
        if self == Self::Plain {
            return board;
        }
        let heading_lines = 1 + usize::from(game.rules() != Rules::STANDARD);
        let rows = game.rules().all_rows().rev().map(|row| row.to_string());
        let labels = iter::repeat_n(String::new(), heading_lines).chain(rows);
        let lines = labels.chain([String::new()]).zip(board.lines());
        lines.map(|(label, line)| format!("{label:>2} {line}")).collect::<Vec<_>>().join("\n")
    }

    /// Discs that need not be a position.
    pub(crate) fn discs(self, rules: Rules, disc_in: DiscIn, numbering: Numbering) -> String {
        if self == Self::Plain {
            return numbering.words_for(rules, disc_in);
        }
        Drawing { style: self, rules, disc_in, last: None, winning: &[], marks: &[] }.art(numbering)
    }

    fn draw(self, game: &Game, marks: &[Cell], numbering: Numbering) -> String {
        let (position, last) = (game.position(), game.last_cell());
        let winning = &position.winning_cells();
        if self == Self::Plain {
            return numbering.words(position)
                + &naming("The winning discs are in", winning, numbering)
                + &naming("Look at", marks, numbering);
        }
        let disc_in = &|cell| position.get(cell);
        Drawing { style: self, rules: position.rules(), disc_in, last, winning, marks }
            .art(numbering)
    }
}

/// Says what is in each cell.
type DiscIn<'a> = &'a dyn Fn(Cell) -> Option<Color>;

/// A sentence on a line of its own that names `cells`, if there are any.
fn naming(opening: &str, cells: &[Cell], numbering: Numbering) -> String {
    let name =
        |cell: &Cell| format!("column {}, row {}", numbering.number(cell.column()), cell.row());
    let names: Vec<_> = cells.iter().map(name).collect();
    if names.is_empty() { String::new() } else { format!("\n{opening} {}.", names.join("; ")) }
}

struct Drawing<'a> {
    style: Style,
    rules: Rules,
    disc_in: DiscIn<'a>,
    last: Option<Cell>,
    winning: &'a [Cell],
    marks: &'a [Cell],
}

impl Drawing<'_> {
    fn art(&self, numbering: Numbering) -> String {
        let rules = self.rules;
        let mut lines = Vec::new();
        if rules != Rules::STANDARD {
            lines.push(format!(" {rules}"));
        }
        let numbers = rules.columns().map(|column| format!("{:>2} ", numbering.number(column)));
        lines.push(format!(" {}", numbers.collect::<String>().trim_end()));
        lines.extend(rules.all_rows().rev().map(|row| self.row(row)));
        if self.style == Style::Ascii {
            lines.push(format!("+{}+", "---".repeat(rules.cols())));
        }
        lines.join("\n")
    }

    fn row(&self, row: Row) -> String {
        let cells = self.rules.columns().map(|column| self.cell(Cell::new(column, row)));
        let edge =
            self.style.paint(MARK.on(FACE), if self.style == Style::Color { ' ' } else { '|' });
        format!("{edge}{}{edge}", cells.collect::<String>())
    }

    fn cell(&self, cell: Cell) -> String {
        let style = self.style;
        let hole = if style == Style::Color { '·' } else { '.' };
        let inside = match (self.disc_in)(cell) {
            Some(color) if self.winning.contains(&cell) => {
                let ink = WINNING_DISCS[color.index()].on(WINNING_FACE).bold();
                return style.paint(ink, format_args!("[{}]", style.disc(color)));
            }
            Some(color) => style.paint(DISCS[color.index()].on(FACE), style.disc(color)),
            None if self.marks.contains(&cell) => style.paint(MARK.on(FACE), hole),
            None => return style.paint(HOLE.on(FACE), format_args!(" {hole} ")),
        };
        let brackets = match cell {
            _ if self.marks.contains(&cell) => ['<', '>'],
            _ if self.last == Some(cell) => ['(', ')'],
            _ => [' ', ' '],
        };
        let [open, close] = brackets.map(|mark| style.paint(MARK.on(FACE), mark));
        format!("{open}{inside}{close}")
    }
}
