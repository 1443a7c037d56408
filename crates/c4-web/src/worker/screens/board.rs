//! The board, for the eye and for a screen reader.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::{Cell, Color, Column, Game, Rules};
use c4_play::present::{self, aids};
use c4_play::words::counted;

use super::context::Context;
use crate::worker::frame::{Board, Chip, ColumnState, Disc, Mark};
use crate::worker::news::cell_name;

/// The session's board.
pub(super) fn of(context: Context) -> Board {
    let (view, rules) = (context.view, context.view.game.rules());
    let marks = present::marks(view, context.viewer);
    let mut board = match view.setup() {
        Some(setup) => plain(rules, &setup.discs, None, &[], &marks),
        None => {
            let winning = view.game.position().winning_cells();
            plain(rules, &discs(&view.game), view.game.last_cell(), &winning, &marks)
        }
    };
    let aim = present::aim(view).filter(|_| view.can.play);
    board.aim = aim.map(|aim| aim.color);
    board.has_verdicts = view.verdicts.is_some();
    for (column, state) in rules.columns().zip(&mut board.columns) {
        state.landing = state.landing.filter(|_| aim.is_some_and(|aim| aim.shows_landing));
        let Some(found) = &view.verdicts else { continue };
        if let Some(&verdict) = found.columns.get(&column) {
            let best = found.analysis.as_ref().map_or(&[][..], Analysis::best_columns);
            state.verdict = Some(chip(verdict, best.contains(&column)));
            state.name += &format!(", {verdict}");
        }
    }
    board
}

/// An empty board, with red to move.
pub(super) fn empty(rules: Rules) -> Board {
    Board { aim: Some(Color::Red), ..plain(rules, &[], None, &[], &[]) }
}

/// Those of the start, and then each move's.
pub(super) fn discs(game: &Game) -> Vec<(Cell, Color)> {
    let mut position = game.start().clone();
    let start = game.rules().all_cells().filter_map(|cell| Some((cell, game.start().get(cell)?)));
    let moves = game.moves().iter().filter_map(|&column| {
        let color = position.to_move()?;
        Some((position.play(column).ok()?, color))
    });
    start.chain(moves).collect()
}

fn plain(
    rules: Rules,
    discs: &[(Cell, Color)],
    last: Option<Cell>,
    winning: &[Cell],
    marks: &[present::Mark],
) -> Board {
    let column = |column: Column| {
        let height = discs.iter().filter(|(cell, _)| cell.column() == column).count();
        let free = rules.rows() - height;
        let room = if free == 0 { "full".to_owned() } else { counted(free, "cell") + " free" };
        let name = format!("Column {column}, {room}");
        ColumnState {
            name,
            is_full: free == 0,
            landing: (free > 0).then_some(height),
            verdict: None,
        }
    };
    let label = |cell: Cell| {
        let disc = discs.iter().find(|&&(at, _)| at == cell).map_or("empty", |(_, it)| it.name());
        let state = match last {
            _ if winning.contains(&cell) => ", winning",
            Some(last) if last == cell => ", last move",
            _ => "",
        };
        let notes = marks.iter().filter_map(|mark| note(mark, cell));
        format!("{}: {disc}{state}{}", cell_name(cell), notes.collect::<String>())
    };
    let row = |row| rules.columns().map(|column| label(Cell::new(column, row))).collect();
    Board {
        columns: rules.columns().map(column).collect(),
        cells: rules.all_rows().rev().map(row).collect(),
        discs: discs.iter().map(|&(cell, color)| Disc { at: cell.into(), color }).collect(),
        last: last.filter(|_| winning.is_empty()).map(Into::into),
        winning: winning.iter().map(|&cell| cell.into()).collect(),
        aim: None,
        marks: marks.iter().map(drawn).collect(),
        has_verdicts: false,
    }
}

fn chip(verdict: Verdict, is_best: bool) -> Chip {
    let (word, figure) = match (verdict.chances(), verdict.moves()) {
        (Some(chances), _) => ("est.", format!("{}%", chances.points())),
        (None, moves) => {
            (verdict.word(), moves.map(|moves| format!("in {moves}")).unwrap_or_default())
        }
    };
    Chip { word, initial: verdict.initial(), figure, tone: aids::tone(verdict), is_best }
}

/// What `mark` adds to the label of `cell`.
fn note(mark: &present::Mark, cell: Cell) -> Option<String> {
    use present::Mark::{Counter, Pointed, Recommended, Threats, WinningCell};
    let wins = |color: Color| format!(", {} would win here", color.name());
    match mark {
        WinningCell(threat) if threat.cell() == cell => Some(wins(threat.color())),
        Threats(threats) if threats[0].cell() == cell => {
            Some(threats.iter().map(|threat| wins(threat.color())).collect())
        }
        &Counter(at, color, number) if at == cell => {
            Some(format!(", move {number} of the line, by {}", color.name()))
        }
        &Recommended(at, _) if at == cell => Some(", recommended".to_owned()),
        &Pointed(at) if at == cell => Some(", marked".to_owned()),
        _ => None,
    }
}

fn drawn(mark: &present::Mark) -> Mark {
    use present::Mark as Coach;
    match *mark {
        Coach::SetAside(cell) => Mark::SetAside { at: cell.into() },
        Coach::Line(line) => Mark::Line { from: line.ends()[0].into(), to: line.ends()[1].into() },
        Coach::Claimed(cell, color) => Mark::Claimed { at: cell.into(), color },
        Coach::WinningCell(it) => Mark::WinningCell { at: it.cell().into(), color: it.color() },
        Coach::Threats(ref threats) => Mark::Threats {
            at: threats[0].cell().into(),
            colors: threats.iter().map(|threat| threat.color()).collect(),
            parity: threats[0].parity(),
        },
        Coach::Counter(cell, color, number) => Mark::Counter { at: cell.into(), color, number },
        Coach::Shining(cell) => Mark::Shining { at: cell.into() },
        Coach::Recommended(cell, icon) => Mark::Recommended { at: cell.into(), icon },
        Coach::Pointed(cell) => Mark::Pointed { at: cell.into() },
        Coach::RowNumbers => Mark::RowNumbers,
    }
}
