//! Setting up a position disc by disc. The discs always rest on each other, but need not be a
//! position until the player is done.

use c4_core::{Cell, Color, Column, Game, MoveError, Position, Rules, SetupError};

use super::{Behavior, Transition};
use crate::session::effect::{Effects, Event};
use crate::session::input::{Input, Refusal, SetupInput, require};
use crate::session::view::{ModeView, SetupView, Switches, View};

#[derive(Debug)]
pub(in crate::session) struct SetupMode {
    rules: Rules,
    /// The discs of each column, from the bottom.
    stacks: Vec<Vec<Color>>,
    brush: Option<Color>,
}

impl SetupMode {
    pub(in crate::session) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let stack = |column| {
            rules.all_rows().map_while(|row| position.get(Cell::new(column, row))).collect()
        };
        let brush = position.to_move().or(Some(Color::Red));
        Self { rules, stacks: rules.columns().map(stack).collect(), brush }
    }

    fn get(&self, cell: Cell) -> Option<Color> {
        self.stacks.get(cell.column().index())?.get(cell.row().index()).copied()
    }

    fn checked(&self) -> Result<Position, SetupError> {
        Position::from_fn(self.rules, |cell| self.get(cell))
    }

    /// Whether the brush can add a disc to `column`, or remove one.
    fn permit_brush(&self, column: Column) -> Result<(), Refusal> {
        Position::new(self.rules).after(column)?;
        let height = self.stacks[column.index()].len();
        match self.brush {
            Some(_) => require(height < self.rules.rows(), MoveError::ColumnFull(column)),
            None => require(height > 0, Refusal::NoDisc),
        }
    }

    fn brush_top(&mut self, column: Column) {
        let stack = &mut self.stacks[column.index()];
        match self.brush {
            Some(color) => stack.push(color),
            None => _ = stack.pop(),
        }
    }

    fn touch(&mut self, cell: Cell) {
        let Some(disc) = self.get(cell) else { return self.brush_top(cell.column()) };
        let stack = &mut self.stacks[cell.column().index()];
        match self.brush {
            Some(color) if color != disc => stack[cell.row().index()] = color,
            _ => _ = stack.remove(cell.row().index()),
        }
    }
}

impl Behavior for SetupMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Play(column) => self.permit_brush(column),
            Input::Setup(SetupInput::Touch(cell)) if self.get(cell).is_none() => {
                self.permit_brush(cell.column())
            }
            Input::Setup(SetupInput::Done) => Ok(self.checked().map(drop)?),
            Input::Setup(_) | Input::Close => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        match input {
            Input::Play(column) => self.brush_top(column),
            Input::Setup(SetupInput::Brush(brush)) => self.brush = brush,
            Input::Setup(SetupInput::Touch(cell)) => self.touch(cell),
            Input::Setup(SetupInput::Clear) => self.stacks.iter_mut().for_each(Vec::clear),
            Input::Setup(SetupInput::Swap) => {
                self.stacks.iter_mut().flatten().for_each(|disc| *disc = disc.opponent());
            }
            Input::Setup(SetupInput::Done) => return Transition::Analyze(self.position().into()),
            Input::Close => return Transition::Close,
            _ => return Transition::Stay,
        }
        effects.tell(Event::Changed);
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        let discs = self.rules.all_cells().filter_map(|cell| Some((cell, self.get(cell)?)));
        let setup =
            SetupView { discs: discs.collect(), brush: self.brush, error: self.checked().err() };
        *view = view.of_board(Game::from_start(self.position()), ModeView::Setup(setup));
    }

    fn is_analysis(&self) -> bool {
        true
    }

    /// The empty board stands in for discs that are no position.
    fn position(&self) -> Position {
        self.checked().unwrap_or(Position::new(self.rules))
    }
}
