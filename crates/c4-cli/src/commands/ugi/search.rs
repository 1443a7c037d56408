//! One search, from its `go` to its `bestmove`.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use c4_ai::{Choice, Level, Limits, Monitor, Player, Stop};
use c4_core::{Column, Position};

use super::engine::Engine;
use super::go::Go;
use super::info::{Effort, say};
use super::options::Options;
use crate::ugi::letter;

/// How often a search is looked at for news.
const TICK: Duration = Duration::from_millis(20);
/// The shortest wait that is worth making.
const MOMENT: Duration = Duration::from_millis(1);
/// How often a search without news says that it is still at work.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// `perfect` first tries for a proof, and would have no sound move if it were stopped meanwhile.
/// So a long search begins with a round of this length, which `stop` does not cut short.
const FIRST_ROUND: Duration = Duration::from_millis(20);
/// Each round of a search without a time limit is so many times as long as the last.
const GROWTH: u32 = 4;
/// With less time than this, even starting a search may take too long.
const HURRY: Duration = Duration::from_millis(3);
/// A search is told of so much less time, so that it usually ends by itself.
const MARGIN: Duration = Duration::from_millis(5);

pub(super) struct Search {
    pub(super) options: Options,
    /// It is not finished.
    pub(super) position: Position,
    pub(super) go: Go,
    pub(super) stop: Stop,
    pub(super) received: Instant,
}

impl Search {
    /// Gives the move, and says when it did.
    pub(super) fn run(&self, engine: &mut Engine, started: Instant) -> io::Result<Instant> {
        let (monitor, limits) = (&Monitor::new(), self.go.time(&self.position));
        if limits.time().is_some_and(|time| time < HURRY) {
            return self.answer(self.glance(engine, monitor).column(), monitor, started);
        }
        let deadline = limits.longest_time().and_then(|time| started.checked_add(time));
        let limits = limits.with_monitor(monitor.clone());
        let (finished, choices) = mpsc::channel();
        // The move is given inside the scope, so it need not wait for a search that is slow to end.
        thread::scope(|scope| {
            scope.spawn(move || finished.send(self.think(engine, limits, started)));
            let column = self.watch(&choices, monitor, started, deadline);
            let answered = column.and_then(|column| self.answer(column, monitor, started));
            answered.inspect_err(|_| self.stop.stop())
        })
    }

    fn answer(&self, column: Column, monitor: &Monitor, started: Instant) -> io::Result<Instant> {
        let effort = Effort { time: started.elapsed(), nodes: monitor.nodes() };
        say(match monitor.opinion().filter(|opinion| opinion.line().first() == Some(&column)) {
            Some(opinion) => effort.with_opinion(&opinion, &self.position),
            None => effort.with_move(column),
        })?;
        while self.go.is_infinite && !self.stop.is_stopped() {
            thread::sleep(MOMENT);
        }
        self.stop.stop();
        say(format_args!("bestmove {}", letter(column)))?;
        Ok(Instant::now())
    }

    /// A move that takes no time to speak of, on any board.
    fn glance(&self, engine: &mut Engine, monitor: &Monitor) -> Choice {
        let searches = self.options.level >= Level::Medium;
        let player: &mut dyn Player =
            if searches { &mut engine.hurried } else { &mut engine.level };
        let limits = Limits::none().with_depth(1).with_monitor(monitor.clone());
        player.choose(&self.position, &limits).expect("the game is not over")
    }

    fn think(&self, engine: &mut Engine, mut limits: Limits, started: Instant) -> Choice {
        let Go { depth, nodes, is_infinite, .. } = self.go;
        let is_solving = self.options.level == Level::Perfect && depth.is_none();
        let mut choose = |limits: Limits| {
            engine.level.choose(&self.position, &limits).expect("the game is not over")
        };
        if let Some(depth) = depth {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = nodes {
            // The solver and the search after it would each take that many.
            limits = limits.with_nodes(if is_solving { nodes / 2 } else { nodes });
        }
        let is_long = limits.time().map_or(is_infinite, |time| time > 10 * FIRST_ROUND);
        let has_rounds = is_solving && is_long && nodes.is_none();
        if has_rounds {
            choose(limits.clone().with_time(FIRST_ROUND));
        }

        let limits = limits.with_stop(self.stop.clone());
        match limits.time() {
            Some(time) => choose(limits.after(started.elapsed() + MARGIN.min(time / 10))),
            None if has_rounds => {
                let mut round = FIRST_ROUND;
                loop {
                    round = round.saturating_mul(GROWTH);
                    let began = Instant::now();
                    let choice = choose(limits.clone().with_time(round));
                    // A round that ends early was stopped, or had nothing more to find.
                    if began.elapsed() < round / 2 {
                        return choice;
                    }
                }
            }
            None => choose(limits),
        }
    }

    /// Reports until there is a choice, or at the deadline takes the best move so far.
    fn watch(
        &self,
        choices: &Receiver<Choice>,
        monitor: &Monitor,
        started: Instant,
        deadline: Option<Instant>,
    ) -> io::Result<Column> {
        let favourite = || monitor.opinion().and_then(|opinion| opinion.line().first().copied());
        let (mut reported, mut spoke) = (None, started);
        loop {
            match choices
                .recv_timeout(time_until(deadline).map_or(TICK, |left| left.clamp(MOMENT, TICK)))
            {
                // A round that was cut short may not have come as far as the one before it.
                Ok(choice) if self.stop.is_stopped() && !choice.is_proven() => {
                    return Ok(favourite().unwrap_or(choice.column()));
                }
                Ok(choice) => return Ok(choice.column()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
            if let (Some(Duration::ZERO), Some(column)) = (time_until(deadline), favourite()) {
                return Ok(column);
            }
            let effort = Effort { time: started.elapsed(), nodes: monitor.nodes() };
            match monitor.opinion() {
                Some(opinion) if reported.as_ref() != Some(&opinion) => {
                    say(effort.with_opinion(&opinion, &self.position))?;
                    reported = Some(opinion);
                }
                _ if spoke.elapsed() >= HEARTBEAT => say(effort.alone())?,
                _ => continue,
            }
            spoke = Instant::now();
        }
    }
}

fn time_until(deadline: Option<Instant>) -> Option<Duration> {
    deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
}
