//! The thinking that a session asks for, and the answers it gets back.

use std::sync::Arc;

use c4_ai::coach::{Analysis, Attempt, Hint, Review, Verdict};
use c4_ai::{Choice, Level};
use c4_core::{Column, Game, Position};

use super::{Effect, Event, Pending, Retry, Session, Verdicts};

/// Names one request for work, so that a late answer can be told from a wanted one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// Work for the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Choose a move.
    Move(Position, Level),
    /// Find a hint.
    Hint(Position),
    /// Give each column a verdict.
    Analyze(Position),
    /// Grade every move.
    Review(Game),
    /// Judge a second try.
    Judge(Position, Column),
}

/// The result of a [`Job`], or a part of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The move chosen.
    Move(Choice),
    /// The hint.
    Hint(Hint),
    /// One column's verdict; more is to come.
    Verdict(Column, Verdict),
    /// Every column's verdict.
    Analysis(Analysis),
    /// The share of a review that is done; more is to come.
    Progress(f32),
    /// The review.
    Review(Arc<Review>),
    /// The judgement of a second try.
    Attempt(Attempt),
}

impl Session {
    /// Takes in the engine's answer. One whose ticket is void changes nothing.
    pub fn answer(&mut self, ticket: Ticket, answer: Answer) -> Vec<Effect> {
        if self.job.is_some() && ticket == self.ticket {
            self.accept(answer);
        }
        self.conclude()
    }

    fn accept(&mut self, answer: Answer) {
        match (answer, &mut self.review) {
            (Answer::Move(choice), _) => {
                let played = self.drop_disc(choice.column(), Some(choice.is_proven()));
                debug_assert!(played.is_ok(), "the computer chose an illegal move");
                self.game_changed();
            }
            (Answer::Hint(hint), _) => {
                self.hint = Some(Pending::Ready(hint));
                self.tell(Event::Hinted);
            }
            (Answer::Verdict(column, verdict), _) => {
                self.verdicts.columns.retain(|&(other, _)| other != column);
                self.verdicts.columns.push((column, verdict));
                self.verdicts.columns.sort_by_key(|&(column, _)| column);
            }
            (Answer::Analysis(analysis), _) => {
                let columns = analysis.verdicts().to_vec();
                self.verdicts = Verdicts { columns, analysis: Some(analysis) };
                self.tell(Event::Analyzed);
            }
            (Answer::Progress(progress), Some(open)) => open.progress = progress,
            (Answer::Review(review), Some(open)) => {
                (open.progress, open.review) = (1.0, Some(review));
                self.tell(Event::Reviewed);
            }
            (Answer::Attempt(attempt), Some(open)) => {
                if let Some(Retry::Tried(_, judgement)) = &mut open.retry {
                    *judgement = Pending::Ready(attempt);
                    self.tell(Event::Judged);
                }
            }
            (_, None) => {}
        }
    }

    /// Makes the engine work on the one job that matters most now, or on none.
    pub(super) fn schedule(&mut self) {
        let wanted = self.review_job().or_else(|| self.move_job()).or_else(|| self.advice_job());
        if wanted == self.job {
            return;
        }
        self.void_ticket();
        if let Some(job) = wanted {
            self.effects.push(Effect::Work(self.ticket, job.clone()));
            self.job = Some(job);
        }
    }

    pub(super) fn void_ticket(&mut self) {
        if self.job.take().is_some() {
            self.ticket.0 += 1;
            self.effects.push(Effect::Cancel);
        }
    }

    fn move_job(&self) -> Option<Job> {
        let level = self.seat_to_move()?.level()?;
        (!self.paused && self.review.is_none())
            .then(|| Job::Move(self.saved.game.position().clone(), level))
    }

    fn advice_job(&self) -> Option<Job> {
        let position = self.shown().position().clone();
        if self.hint == Some(Pending::Working) {
            Some(Job::Hint(position))
        } else {
            let wanted = self.shows_verdicts() && self.verdicts.analysis.is_none();
            (wanted && position.to_move().is_some()).then_some(Job::Analyze(position))
        }
    }
}
