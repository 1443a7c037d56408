//! Reading the manager's commands.

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use anyhow::{Result, anyhow};
use c4_ai::Stop;
use c4_play::text::{LineError, Lines};

use super::board::Board;
use super::go::Go;
use super::info::{self, say};
use super::options::Options;
use super::search::Search;
use super::worker::Job;
use crate::ugi::{NO_MOVE, excerpt};

pub(super) struct Dialogue {
    options: Options,
    board: Board,
    jobs: SyncSender<Job>,
    /// The flags of the searches that are under way or waiting. A search raises its own at its end.
    searches: Vec<Stop>,
    /// The flag of the last `go infinite`.
    infinite: Option<Stop>,
}

impl Dialogue {
    pub(super) fn new(options: Options, jobs: SyncSender<Job>) -> Self {
        let board = Board::empty(options.rules);
        Self { options, board, jobs, searches: Vec::new(), infinite: None }
    }

    /// Obeys the lines of `input` up to `quit` or its end.
    pub(super) fn follow(mut self, input: impl Read + Send + 'static) -> Result<()> {
        for line in Lines::new(input) {
            let words = match &line {
                Ok(line) => line.split_whitespace().collect::<Vec<_>>(),
                Err(error @ LineError::TooLong) => {
                    // It may have been a position.
                    self.board = Board::Unknown;
                    self.answer(info::error(error));
                    continue;
                }
                Err(error) => return Err(anyhow!("standard input: {error}")),
            };
            self.searches.retain(|search| !search.is_stopped());
            if self.obey(&words).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn obey(&mut self, words: &[&str]) -> ControlFlow<()> {
        match words {
            [] | ["debug", ..] => {}
            ["ugi"] => self.introduce(),
            ["isready"] => self.confirm_ready(),
            ["uginewgame"] => {
                self.board = Board::empty(self.options.rules);
                self.send(Job::Forget);
            }
            ["setoption", words @ ..] => self.set_option(words),
            ["position", words @ ..] => {
                let result = self.board.set(words, self.options.rules);
                self.check(result);
            }
            ["query", question @ ..] => {
                let response = self.check(self.board.answer(question));
                self.answer(format!("response {}", response.unwrap_or("none")));
            }
            ["go", words @ ..] => self.go(words),
            ["stop"] => self.searches.iter().for_each(Stop::stop),
            ["quit"] => {
                self.searches.iter().for_each(Stop::stop);
                return ControlFlow::Break(());
            }
            _ => {
                let command = excerpt(&words.join(" "));
                self.answer(info::error(format_args!("unknown command \"{command}\"")));
            }
        }
        ControlFlow::Continue(())
    }

    fn introduce(&self) {
        self.answer(format!("id name c4 {}", env!("CARGO_PKG_VERSION")));
        self.answer("id author the c4 developers".to_owned());
        self.options.declare().into_iter().for_each(|line| self.answer(line));
        self.answer("ugiok".to_owned());
    }

    /// A manager may ask during a search, to see that the engine is alive.
    fn confirm_ready(&self) {
        if self.searches.is_empty() {
            self.send(Job::Prepare(self.options));
            self.send(Job::Say("readyok".to_owned()));
        } else {
            let _ = say("readyok");
        }
    }

    fn set_option(&mut self, words: &[&str]) {
        let rules = self.options.rules.rules();
        let result = self.options.set(words);
        self.check(result);
        if self.options.rules.rules() != rules {
            self.board = Board::empty(self.options.rules);
        }
    }

    fn go(&mut self, words: &[&str]) {
        self.end_infinite_search();
        let (go, result) = Go::read(words);
        self.check(result);
        let Some(position) = self.check(self.board.playable()).cloned() else {
            return self.answer(format!("bestmove {NO_MOVE}"));
        };
        let stop = Stop::new();
        self.searches.push(stop.clone());
        self.infinite = go.is_infinite.then(|| stop.clone());
        let (options, received) = (self.options, Instant::now());
        self.send(Job::Search(Box::new(Search { options, position, go, stop, received })));
    }

    fn end_infinite_search(&self) {
        self.infinite.iter().for_each(Stop::stop);
    }

    /// Reports an error, which ends nothing.
    fn check<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.answer(info::error(error))).ok()
    }

    /// Says `line` after all earlier answers, unless one of them may never come.
    fn answer(&self, line: String) {
        if self.infinite.as_ref().is_some_and(|search| !search.is_stopped()) {
            let _ = say(line);
        } else {
            self.send(Job::Say(line));
        }
    }

    /// If output fails, the worker is the one to end the program.
    fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }
}

/// Other searches end by themselves, but nobody is left to stop an infinite one.
impl Drop for Dialogue {
    fn drop(&mut self) {
        self.end_infinite_search();
    }
}
