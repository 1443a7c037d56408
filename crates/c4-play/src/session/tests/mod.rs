//! Sessions driven by hand, with the engine's work done only when a test says so.

mod aids;
mod analysis;
mod coach;
mod exercises;
mod failure;
mod local;
mod online;
mod terms;
mod training;

use c4_ai::{Level, Limits};
use c4_core::{Color, Column, Game, Rules, Status};

use crate::driver::Worker;
use crate::{
    Effect, Event, Input, Job, Ladder, OnlineInput, Opening, Refusal, ReviewInput, SavedGame, Seat,
    Seats, Session, Settings, Ticket, View,
};

const REVIEW: Input = Input::OpenReview(Opening::End);
const EASY: Seat = Seat::Computer(Level::Easy);
const AGAINST_EASY: Seats = Seats::human_as(Color::Red, EASY);

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

struct Bench {
    session: Session,
    worker: Worker,
    /// Every effect so far that has not been looked at.
    effects: Vec<Effect>,
    /// The last job asked for, kept even when it has been cancelled.
    job: Option<(Ticket, Job)>,
}

impl Bench {
    fn new(game: Game, seats: Seats) -> Self {
        let mut session = Session::default();
        let effects = session.open(
            SavedGame { counts: true, ..SavedGame::from_game(game, seats) },
            Ladder::default(),
        );
        let mut bench = Self {
            session,
            worker: Worker::new(1, c4_ai::Solver::builder()),
            effects: Vec::new(),
            job: None,
        };
        bench.note(effects);
        bench
    }

    fn after(moves: &str, seats: Seats) -> Self {
        Self::new(moves.parse().unwrap(), seats)
    }

    fn note(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Work(ticket, job) = &effect {
                self.job = Some((*ticket, job.clone()));
            }
            self.effects.push(effect);
        }
    }

    fn attempt(&mut self, input: impl Into<Input>) -> Result<(), Refusal> {
        self.session.apply(input.into()).map(|effects| self.note(effects))
    }

    #[track_caller]
    fn apply(&mut self, input: impl Into<Input>) {
        self.attempt(input).unwrap();
    }

    #[track_caller]
    fn play(&mut self, numbers: &[usize]) {
        for &number in numbers {
            self.apply(Input::Play(column(number)));
        }
    }

    fn work_on(&mut self, (ticket, job): (Ticket, Job)) {
        let mut effects = Vec::new();
        let report = |answer| effects.extend(self.session.answer(ticket, Ok(answer)));
        let result = self.worker.work(&job, &Limits::none(), report);
        effects.extend(self.session.answer(ticket, result));
        self.note(effects);
    }

    fn wait(&mut self, time: std::time::Duration) {
        let effects = self.session.elapse(time);
        self.note(effects);
    }

    fn settle(&mut self) {
        while let Some(job) = self.job.take() {
            self.work_on(job);
        }
    }

    fn view(&self) -> View {
        self.session.view()
    }

    fn moves(&self) -> Vec<usize> {
        self.view().game.moves().iter().map(|column| column.number()).collect()
    }

    fn told(&self, event: &Event) -> usize {
        self.effects
            .iter()
            .filter(|effect| matches!(effect, Effect::Tell(told) if told == event))
            .count()
    }
}

#[test]
fn random_inputs_and_late_answers_keep_the_view_true() {
    use Input::*;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut bench = Bench::after("", Seats::HUMANS);
    for seats in
        [Seats::HUMANS, AGAINST_EASY, AGAINST_EASY.swapped(), Seats { red: EASY, yellow: EASY }]
    {
        let effects = bench
            .session
            .open(SavedGame::new(Rules::new(4, 3, 3).unwrap(), seats), Ladder::default());
        bench
            .session
            .set_preferences(&Settings { careful: seats != Seats::HUMANS, ..Settings::default() });
        bench.note(effects);
        let mut late = Vec::new();
        for _ in 0..3000 {
            let (flag, step) = (rng.bool(), rng.usize(..14));
            let others = [
                Undo,
                Redo,
                Restart,
                Rematch,
                Pause(flag),
                Hint,
                Verdicts(flag),
                Online(OnlineInput::Resign),
                Answer(flag),
                Threats(flag),
                Opponent(if flag { Level::Starter.into() } else { Seat::MATCHED }),
                Review(ReviewInput::PlayOut(step)),
                Online(OnlineInput::Leave),
                OpenReview(if flag { Opening::End } else { Opening::KeyMoment }),
                Review(ReviewInput::Step(step)),
                Review(ReviewInput::Turn(step as isize - 7)),
                Review(ReviewInput::NextMistake),
                Review(ReviewInput::Try(flag.then_some(step))),
                Review(ReviewInput::ShowAnswer),
                Review(ReviewInput::PlayOn),
                Close,
            ];
            let input = if rng.bool() {
                Play(column(rng.usize(1..=5)))
            } else {
                rng.choice(others).unwrap()
            };
            let before = bench.view();
            if bench.attempt(input).is_err() {
                assert_eq!(bench.view(), before, "{input:?} was refused");
            }
            late.extend(bench.job.take());
            if rng.u8(..4) > 0 && !late.is_empty() {
                bench.work_on(late.swap_remove(rng.usize(..late.len())));
            }
            let view = bench.view();
            let computers_turn = matches!(view.status, Status::Playing(color) if view.seats[color].level().is_some());
            let game = view.play();
            assert_eq!(game.thinking, computers_turn && !game.paused && view.review().is_none());
            let thinks = matches!(bench.session.job, Some(Job::Move(..)));
            assert_eq!(thinks, game.thinking);
            assert!(
                view.hint
                    .iter()
                    .filter_map(|hint| hint.ready())
                    .all(|hint| { view.game.position().landing(hint.column()).is_some() })
            );
        }
    }
}
