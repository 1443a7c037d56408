//! Stepping through a game, trying a mistake again, and playing on from there.
//!
//! The review teaches by asking: it goes to the player's own mistakes before the opponent's, and
//! withholds each better move until the player has found it, or asks for it or for a hint.

use c4_ai::Level;
use c4_core::{Color, Column, Game, MoveError, Position};

use super::{Behavior, Transition};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::session::effect::{Effects, Event};
use crate::session::input::{Input, Opening, Refusal, ReviewInput, require};
use crate::session::view::{ModeView, Pending, Retry, ReviewView, View};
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
        match self.state.retry {
            None => self.replay(self.state.number, None),
            Some(Retry::Choosing) => self.replay(self.state.number - 1, None),
            Some(Retry::Tried(column, _)) => self.replay(self.state.number - 1, Some(column)),
        }
    }

    /// The board on which the move under discussion was made.
    fn before_move(&self) -> Position {
        self.replay(self.state.number - 1, None).position().clone()
    }

    /// The game up to move `number`, and `then` another.
    fn replay(&self, number: usize, then: Option<Column>) -> Game {
        let mut game = Game::from_start(self.game.start().clone());
        let moves = self.game.moves().iter().copied().take(number - self.state.start);
        for column in moves.chain(then) {
            game.play(column).expect("each of these moves was checked when it was made");
        }
        game
    }

    fn turn_to(&mut self, number: usize, retry: Option<Retry>) {
        self.opening = None;
        self.state.number = number.clamp(self.state.start, self.state.last);
        self.state.retry = retry;
        self.state.answer_shown = self.state.all_answers_shown;
    }

    /// The move that [`ReviewInput::Try`] means.
    fn move_to_try(&self, number: Option<usize>) -> Result<usize, Refusal> {
        let state = &self.state;
        require(state.review.is_some(), Refusal::ReviewNotReady)?;
        let is_turned_to = self.opening.is_none() && state.retry.is_none();
        let shown = Some(state.number).filter(|&shown| is_turned_to && state.is_mistake(shown));
        let number = number.or(shown).or(state.next_mistake()).ok_or(Refusal::NoMistakes)?;
        let (first, last) = (state.start + 1, state.last);
        require((first..=last).contains(&number), Refusal::NoSuchMove { number, first, last })?;
        require(state.is_mistake(number), Refusal::NoMistake)?;
        Ok(number)
    }

    fn apply_own(&mut self, input: ReviewInput) -> Transition {
        let number = self.state.number;
        match input {
            ReviewInput::Step(number) => self.turn_to(number, None),
            ReviewInput::Turn(by) => self.turn_to(number.saturating_add_signed(by), None),
            ReviewInput::NextMistake => {
                let retry = self.state.retry.as_ref().map(|_| Retry::Choosing);
                self.turn_to(self.state.next_mistake().unwrap_or(number), retry);
            }
            ReviewInput::Try(wanted) => {
                self.turn_to(self.move_to_try(wanted).unwrap_or(number), Some(Retry::Choosing));
            }
            ReviewInput::ShowAnswer => {
                self.turn_to(number, None);
                self.state.answer_shown = true;
            }
            ReviewInput::ShowAnswers => {
                self.state.all_answers_shown = true;
                self.state.answer_shown = true;
            }
            ReviewInput::PlayOn => {
                let saved = SavedGame::from_game(self.shown(), self.sparring_seats());
                self.state.retry = None;
                return Transition::PlayOn(saved);
            }
            ReviewInput::Close => return Transition::Close,
        }
        Transition::Stay
    }

    /// The player takes the side that erred, else their own, else the side to move.
    fn sparring_seats(&self) -> Seats {
        let erred = self.state.retry.as_ref().and_then(|_| self.before_move().to_move());
        let color = erred.or(self.seats.lone_human()).or(self.position().to_move());
        let level = self.seats.yellow.level().max(self.seats.red.level());
        let opponent = Seat::Computer(level.unwrap_or(SPARRING_PARTNER));
        Seats::human_as(color.unwrap_or(Color::Red), opponent)
    }
}

impl Behavior for ReviewMode {
    fn permit(&self, input: Input) -> Result<(), Refusal> {
        let is_trying = self.state.retry.is_some();
        match input {
            Input::Play(column) if is_trying => Ok(self.before_move().after(column).map(drop)?),
            Input::Play(_) | Input::Undo | Input::Redo => Err(Refusal::InReview),
            Input::Hint if is_trying => Ok(()),
            Input::Hint | Input::Review(ReviewInput::PlayOn) => {
                require(!self.position().status().is_over(), MoveError::GameOver)
            }
            Input::Review(ReviewInput::Try(number)) => self.move_to_try(number).map(drop),
            Input::Review(ReviewInput::NextMistake) => self.move_to_try(None).map(drop),
            Input::Review(ReviewInput::ShowAnswer | ReviewInput::ShowAnswers) => {
                require(self.state.review.is_some(), Refusal::ReviewNotReady)
            }
            Input::Review(_) | Input::OpenReview(_) | Input::Verdicts(_) => Ok(()),
            _ => Err(input.out_of_place()),
        }
    }

    fn apply(&mut self, input: Input, _effects: &mut Effects) -> Transition {
        match (input, &mut self.state.retry) {
            (Input::Review(input), _) => return self.apply_own(input),
            (Input::Play(column), Some(retry)) => *retry = Retry::Tried(column, Pending::Working),
            // After a try, the hint is still for the move that is being looked for.
            (Input::Hint, Some(retry)) => *retry = Retry::Choosing,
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

    fn passes_on(&self, input: Input) -> bool {
        matches!(input, Input::Restart | Input::Rematch | Input::Pause(_) | Input::Online(_))
    }

    fn hides_verdicts(&self) -> bool {
        self.state.retry.is_some()
    }

    fn job(&self) -> Option<Job> {
        match self.state {
            ReviewView { review: None, .. } => Some(Job::Review(self.game.clone())),
            ReviewView { retry: Some(Retry::Tried(column, Pending::Working)), .. } => {
                Some(Job::Judge(self.before_move(), column))
            }
            _ => None,
        }
    }

    fn accept(&mut self, answer: Answer, effects: &mut Effects) -> Result<(), EngineError> {
        match (answer, &mut self.state.retry) {
            (Answer::Progress(progress), _) => self.state.progress = progress,
            (Answer::Review(review), _) => {
                self.state.progress = 1.0;
                self.state.review = Some(review);
                if self.opening == Some(Opening::KeyMoment) {
                    self.turn_to(self.state.key_moment().unwrap_or(self.state.last), None);
                }
                effects.tell(Event::Reviewed);
            }
            (Answer::Attempt(attempt), Some(Retry::Tried(_, judgement))) => {
                *judgement = Pending::Ready(attempt);
                effects.tell(Event::Judged);
            }
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self) -> Transition {
        match &mut self.state.retry {
            Some(retry) => *retry = Retry::Choosing,
            None => return Transition::Close,
        }
        Transition::Stay
    }
}
