//! Stepping through a game, trying a mistake again, and playing on from there.
//!
//! The review teaches by asking: it goes to the player's own mistakes before the opponent's, and
//! withholds each better move until the player has found it, or asks for it or for a hint.

use c4_ai::Level;
use c4_ai::coach::Answers;
use c4_core::{Color, Column, Game, MoveError, Position};

use super::{Behavior, Transition, continued};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effects, Event};
use crate::session::input::{Input, Opening, Refusal, ReviewInput, require};
use crate::session::view::{ModeView, Origin, Pending, ReviewView, Stage, Switches, View};
use crate::session::work::{Answer, EngineError, Job};

/// Who plays on against someone whose reviewed game was not against the computer.
const SPARRING_PARTNER: Level = Level::Hard;

#[derive(Debug)]
pub(in crate::session) struct ReviewMode {
    game: Game,
    seats: Seats,
    state: ReviewView,
    /// Where to go once the grades are known, until a move has been turned to.
    opening: Option<Opening>,
}

impl ReviewMode {
    pub(in crate::session) fn new(saved: SavedGame, opening: Opening) -> Self {
        let SavedGame { game, seats, .. } = saved;
        let state = ReviewView::at_the_end_of(&game, seats.lone_human());
        Self { game, seats, state, opening: Some(opening) }
    }

    /// The game as far as it is on the board.
    fn shown(&self) -> Game {
        let (number, refutation) = (self.state.number, self.state.refutation());
        match self.state.stage {
            Stage::Looking => self.replay(number, &[]),
            Stage::PlayingOut(moves) => self.replay(number - 1, &refutation[..moves]),
            Stage::Choosing => self.replay(number - 1, &[]),
            Stage::Tried(column, _) => self.replay(number - 1, &[column]),
        }
    }

    /// The board on which the move under discussion was made.
    fn before_move(&self) -> Position {
        self.replay(self.state.number - 1, &[]).position().clone()
    }

    /// The game up to move `number`, and `then` these.
    fn replay(&self, number: usize, then: &[Column]) -> Game {
        let start = Game::from_start(self.game.start().clone());
        continued(continued(start, &self.game.moves()[..number - self.state.start]), then)
    }

    fn turn_to(&mut self, number: usize, stage: Stage) {
        let number = number.clamp(self.state.start, self.state.last);
        if number != self.state.number {
            self.state.answer = self.state.all_answers;
        }
        self.opening = None;
        self.state.number = number;
        self.state.stage = stage;
    }

    /// The move that [`ReviewInput::Try`] means.
    fn move_to_try(&self, number: Option<usize>) -> Result<usize, Refusal> {
        let state = &self.state;
        let review = state.review.as_ref().ok_or(Refusal::ReviewNotReady)?;
        let is_turned_to = self.opening.is_none() && !state.stage.is_trying();
        let shown = (is_turned_to && state.is_at_mistake()).then_some(state.number);
        let number = number.or(shown).or(state.next_mistake()).ok_or(Refusal::NoMistakes)?;
        let no_such_move = Refusal::NoSuchMove { number, first: state.start + 1, last: state.last };
        let judged = review.move_numbered(number).ok_or(no_such_move)?;
        require(judged.is_fault(), Refusal::NoMistake)?;
        Ok(number)
    }

    fn apply_own(&mut self, input: ReviewInput) -> Transition {
        let number = self.state.number;
        match input {
            ReviewInput::Step(number) => self.turn_to(number, Stage::Looking),
            ReviewInput::Turn(by) => self.turn_to(number.saturating_add_signed(by), Stage::Looking),
            ReviewInput::NextMistake => {
                let stage =
                    if self.state.stage.is_trying() { Stage::Choosing } else { Stage::Looking };
                self.turn_to(self.state.next_mistake().unwrap_or(number), stage);
            }
            ReviewInput::Try(wanted) => {
                self.turn_to(self.move_to_try(wanted).unwrap_or(number), Stage::Choosing);
            }
            ReviewInput::ShowAnswer => {
                self.turn_to(number, Stage::Looking);
                self.state.answer = Answers::Shown;
            }
            ReviewInput::ShowAnswers => {
                self.state.all_answers = Answers::Shown;
                self.state.answer = Answers::Shown;
            }
            ReviewInput::PlayOut(moves) => {
                self.turn_to(number, Stage::PlayingOut(moves.min(self.state.refutation().len())));
                self.state.answer = Answers::Shown;
            }
            ReviewInput::PlayOn => {
                let saved = SavedGame::from_game(self.shown(), self.sparring_seats());
                self.state.stage = Stage::Looking;
                return Transition::PlayOn(saved, Origin::Review);
            }
        }
        Transition::Stay
    }

    /// The player takes the side that erred, else their own, else the side to move.
    fn sparring_seats(&self) -> Seats {
        let erred = self.state.stage.is_trying().then(|| self.before_move().to_move()).flatten();
        let color = erred.or(self.seats.lone_human()).or(self.position().to_move());
        let level = self.seats.yellow.level().max(self.seats.red.level());
        let opponent = Seat::Computer(level.unwrap_or(SPARRING_PARTNER));
        Seats::human_as(color.unwrap_or(Color::Red), opponent)
    }
}

impl Behavior for ReviewMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let is_trying = self.state.stage.is_trying();
        match input {
            Input::Play(column) if is_trying => Ok(self.before_move().after(column).map(drop)?),
            Input::Play(_) | Input::Undo | Input::Redo | Input::Opponent(_) => {
                Err(Refusal::InReview)
            }
            Input::Hint if is_trying => Ok(()),
            Input::Hint | Input::Review(ReviewInput::PlayOn) => {
                require(!self.position().status().is_over(), MoveError::GameOver)
            }
            Input::Review(ReviewInput::Try(number)) => self.move_to_try(number).map(drop),
            Input::Review(ReviewInput::NextMistake) => self.move_to_try(None).map(drop),
            Input::Review(ReviewInput::ShowAnswer | ReviewInput::ShowAnswers) => {
                require(self.state.review.is_some(), Refusal::ReviewNotReady)
            }
            Input::Review(ReviewInput::PlayOut(_)) => {
                require(self.state.review.is_some(), Refusal::ReviewNotReady)?;
                require(self.state.is_at_mistake(), Refusal::NoMistake)
            }
            Input::Verdicts(true) if is_trying => Err(Refusal::Spoiler),
            Input::Review(_) | Input::OpenReview(_) | Input::Close => Ok(()),
            Input::Verdicts(_) | Input::Threats(_) => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, _switches: Switches, _effects: &mut Effects) -> Transition {
        match input {
            Input::Review(input) => return self.apply_own(input),
            Input::Close => return Transition::Close,
            Input::Play(column) => self.state.stage = Stage::Tried(column, Pending::Working),
            // After a try, the hint is still for the move that is being looked for.
            Input::Hint if self.state.stage.is_trying() => self.state.stage = Stage::Choosing,
            _ => {}
        }
        Transition::Stay
    }

    fn show(&self, view: &mut View) {
        view.game = self.shown();
        view.mode = ModeView::Review(self.state.clone());
    }

    fn position(&self) -> Position {
        self.shown().position().clone()
    }

    fn game_stepped_through(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn passes_on(&self, input: Input) -> bool {
        use Input::{Answer, Online, Pause, Rematch, Restart};
        matches!(input, Restart | Rematch | Pause(_) | Answer(_) | Online(_))
    }

    fn job(&self) -> Option<Job> {
        match self.state {
            ReviewView { review: None, .. } => Some(Job::Review(self.game.clone())),
            ReviewView { stage: Stage::Tried(column, Pending::Working), .. } => {
                Some(Job::Judge(self.before_move(), column))
            }
            _ => None,
        }
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match (answer, &mut self.state.stage) {
            (Answer::Progress(progress), _) => self.state.progress = progress,
            (Answer::Review(review), _) => {
                self.state.progress = 1.0;
                self.state.review = Some(review);
                if self.opening == Some(Opening::KeyMoment) {
                    self.turn_to(
                        self.state.key_moment().unwrap_or(self.state.last),
                        Stage::Looking,
                    );
                }
                effects.tell(Event::Reviewed);
            }
            (Answer::Attempt(attempt), Stage::Tried(_, judgement)) => {
                if attempt.is_accepted() {
                    self.state.answer = Answers::Shown;
                }
                *judgement = Pending::Ready(attempt);
                effects.tell(Event::Judged);
            }
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        if self.state.review.is_none() {
            return Transition::Close;
        }
        self.state.stage = Stage::Choosing;
        Transition::Stay
    }
}
