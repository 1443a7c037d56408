//! The analysis board: the player moves for both sides, and a different move starts a variation.

use c4_core::{Column, MoveError, Position, Rules};

use super::{Behavior, Transition};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effect, Effects, Event, GameId};
use crate::session::input::{AnalysisInput, Input, Refusal, require};
use crate::session::view::{ModeView, Origin, Switches, View};
use crate::study::{MOST_LINES, Note, Study};

#[derive(Debug)]
pub(in crate::session) struct AnalysisMode {
    id: GameId,
    study: Study,
    /// Whether it has a file. Merely looking at a game makes none.
    is_kept: bool,
}

impl AnalysisMode {
    pub(in crate::session) fn new(study: Study, effects: &mut Effects) -> Self {
        Self { id: effects.begin_game(), study, is_kept: false }
    }

    /// Has the study saved, now and at each change.
    pub(in crate::session) fn keep(&mut self, effects: &mut Effects) {
        self.is_kept = true;
        effects.push(Effect::Save(self.id, self.saved(false)));
    }

    pub(in crate::session) fn write(
        &mut self,
        note: Note,
        text: &str,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        require(text.trim().chars().count() <= note.longest(), Refusal::TooLong(note))?;
        require(self.study.has_room_for(note), Refusal::TooManyComments)?;
        self.study.write(note, text);
        self.keep(effects);
        effects.tell(Event::Changed);
        Ok(())
    }

    fn saved(&self, is_closed: bool) -> SavedGame {
        let mut study = self.study.clone();
        study.is_closed = is_closed;
        SavedGame::from_study(study)
    }

    fn shown(&self) -> usize {
        self.study.lines.game().moves().len()
    }

    fn permit_move(&self, column: Column) -> Result<(), Refusal> {
        self.position().after(column)?;
        if self.study.lines.lines().len() < MOST_LINES {
            return Ok(());
        }
        let mut lines = self.study.lines.clone();
        lines.play(column)?;
        require(lines.lines().len() <= MOST_LINES, Refusal::TooManyLines)
    }

    fn play(&mut self, column: Column, effects: &mut Effects) {
        let before = self.study.lines.clone();
        if self.study.lines.play(column).is_ok() && !self.study.lines.lines().eq(before.lines()) {
            self.keep(effects);
        }
    }
}

/// To undo and to redo is to step.
const fn as_step(input: Input) -> Input {
    match input {
        Input::Undo => Input::Analysis(AnalysisInput::Turn(-1)),
        Input::Redo => Input::Analysis(AnalysisInput::Turn(1)),
        _ => input,
    }
}

impl Behavior for AnalysisMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let lines = &self.study.lines;
        let goes_on = require(!lines.game().status().is_over(), MoveError::GameOver);
        match as_step(input) {
            Input::Play(column) => self.permit_move(column),
            Input::Hint => goes_on,
            Input::Explorer(_) => {
                require(lines.game().rules() == Rules::STANDARD, Refusal::NoOpenings)
            }
            Input::Analysis(input) => match input {
                AnalysisInput::Turn(..0) => require(self.shown() > 0, Refusal::AtStart),
                AnalysisInput::Turn(1..) => require(!lines.ahead().is_empty(), Refusal::AtEnd),
                AnalysisInput::GoTo { line, .. } => {
                    require(line < lines.lines().len(), Refusal::NoSuchLine)
                }
                AnalysisInput::Promote => require(lines.current() > 0, Refusal::MainLine),
                AnalysisInput::Delete => require(lines.lines().len() > 1, Refusal::OnlyLine),
                AnalysisInput::PlayOn(..) => goes_on,
                AnalysisInput::Turn(0) | AnalysisInput::SetUp => Ok(()),
            },
            Input::Verdicts(_) | Input::Threats(_) | Input::Close => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, effects: &mut Effects) -> Transition {
        match as_step(input) {
            Input::Play(column) => self.play(column, effects),
            Input::Analysis(AnalysisInput::Turn(by)) => {
                self.study
                    .lines
                    .go_to(self.study.lines.current(), self.shown().saturating_add_signed(by));
            }
            Input::Analysis(AnalysisInput::GoTo { line, number }) => {
                self.study
                    .lines
                    .go_to(line, number.saturating_sub(self.study.lines.game().start().ply()));
            }
            Input::Analysis(AnalysisInput::Promote) => {
                self.study.lines.promote();
                self.keep(effects);
            }
            Input::Analysis(AnalysisInput::Delete) => {
                self.study.delete_line();
                self.keep(effects);
            }
            Input::Analysis(AnalysisInput::SetUp) => return Transition::SetUp(self.position()),
            Input::Analysis(AnalysisInput::PlayOn(color, level)) => {
                let seats = Seats::human_as(color, Seat::Computer(level));
                let saved = SavedGame::from_game(self.study.lines.game().clone(), seats);
                return Transition::PlayOn(saved, Origin::Analysis);
            }
            Input::Close => return Transition::Close,
            _ => return Transition::Stay,
        }
        effects.tell(Event::Changed);
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        *view =
            view.of_board(self.study.lines.game().clone(), ModeView::Analysis(self.study.clone()));
    }

    fn position(&self) -> Position {
        self.study.lines.game().position().clone()
    }

    fn is_analysis(&self) -> bool {
        true
    }

    fn kept(&self) -> Option<(GameId, SavedGame)> {
        Some((self.id, self.saved(false)))
    }

    fn close(&self, effects: &mut Effects) {
        if self.is_kept {
            effects.push(Effect::Save(self.id, self.saved(true)));
        }
    }
}
