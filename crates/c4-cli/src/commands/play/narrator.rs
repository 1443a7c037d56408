//! Turns a game's events and views into text.

use std::fmt::Display;
use std::io::{self, Write};

use c4_ai::Level;
use c4_ai::coach::Review;
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Status};
use c4_play::{Connection, Event, OnlineView, Pending, Retry, ReviewView, Seat, View};

use super::prompt::prompt;
use crate::coaching::{self, Answers};
use crate::output;
use crate::render::Style;

pub(super) struct Narrator {
    pub(super) style: Style,
    pub(super) numbering: Numbering,
    /// Whether a person types, after the prompt on its line.
    pub(super) typed: bool,
    /// Whether a review is only summed up, on the way to trying a move again.
    pub(super) brief: bool,
    answers: Answers,
    /// The last prompt, while nothing has come after it.
    prompt: Option<String>,
    /// What was last said of the connection.
    connection: Option<String>,
}

impl Narrator {
    pub(super) const fn new(style: Style, numbering: Numbering, typed: bool) -> Self {
        let answers = Answers::Withheld;
        Self { style, numbering, typed, brief: false, answers, prompt: None, connection: None }
    }

    /// Tells of `events`, which have led to `view`.
    pub(super) fn tell(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        // Online, there is no game to speak of until the server has given one.
        if view.online.as_ref().is_none_or(|online| online.color.is_some()) {
            self.tell_game(events, view)?;
        }
        for event in events {
            match event {
                Event::Notice(text) => self.say(format_args!("{text}."))?,
                Event::Warning(text) => {
                    self.interrupt()?;
                    output::warning(text);
                }
                _ => self.tell_advice(event, view)?,
            }
        }
        self.tell_connection(view.online.as_ref())
    }

    fn tell_game(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        let (mut moved, mut rearranged) = (false, false);
        for event in events {
            match *event {
                Event::Started => self.introduce(view)?,
                Event::Moved { color, cell, proven } => {
                    self.tell_move(color, cell, proven, view)?;
                }
                Event::TookBack(0) => self.say("Took back the resignation.")?,
                Event::TookBack(1) => self.say("Took back 1 move.")?,
                Event::TookBack(moves) => self.say(format_args!("Took back {moves} moves."))?,
                _ => {}
            }
            moved |= matches!(event, Event::Moved { .. });
            rearranged |= matches!(event, Event::Started | Event::TookBack(_));
        }
        let ended = (rearranged || events.contains(&Event::Finished)) && view.status.is_over();
        // Hearing the whole board after every move would be tiresome.
        if rearranged || moved && (ended || self.style != Style::Plain) {
            self.board(view)?;
        }
        if ended && view.review.is_none() {
            self.tell_result(view)?;
        }
        if events.contains(&Event::Finished) { self.tell_tally(view) } else { Ok(()) }
    }

    fn introduce(&mut self, view: &View) -> io::Result<()> {
        let [red, yellow] = Color::ALL.map(|color| {
            let side = match self.style {
                Style::Plain => color.to_string(),
                style => style.tint(color, format_args!("{color} ({})", style.disc(color))),
            };
            format!("{side}: {}", view.name(color))
        });
        self.say(format_args!("Connect {}. {red}. {yellow}.", view.game.rules().connect()))?;
        if self.typed && view.can.pause {
            self.say("Type pause to hold the game, or quit.")?;
        }
        Ok(())
    }

    fn tell_move(
        &mut self,
        color: Color,
        cell: Cell,
        proven: Option<bool>,
        view: &View,
    ) -> io::Result<()> {
        let (column, row) = (self.numbering.number(cell.column()), cell.row());
        // Only `perfect` promises anything, and on the standard board it always keeps the promise.
        let perfect = view.seats[color] == Seat::Computer(Level::Perfect);
        let remark = match proven.filter(|_| perfect) {
            Some(true) if view.game.rules() != c4_core::Rules::STANDARD => " (proven)",
            Some(false) => " (its best estimate, not proven)",
            _ => "",
        };
        let side = self.style.tint(color, color);
        self.say(format_args!("{side} played column {column}, row {row}{remark}."))
    }

    fn tell_result(&mut self, view: &View) -> io::Result<()> {
        if let Some(loser) = view.resigned {
            self.say(format_args!("{loser} resigned."))?;
        }
        self.say(self.style.status(view.status))
    }

    fn tell_tally(&mut self, view: &View) -> io::Result<()> {
        let first = view.tally.first_player();
        let [first, second] = [first, first.opponent()]
            .map(|side| format!("{}: {}", view.name(side), view.tally.wins(side)));
        self.say(format_args!("Score so far. {first}, {second}, draws: {}.", view.tally.draws()))
    }

    fn tell_advice(&mut self, event: &Event, view: &View) -> io::Result<()> {
        let (style, numbering, open) = (self.style, self.numbering, view.review.as_ref());
        let text = match event {
            Event::Hinted => view.hint.as_ref().and_then(Pending::ready).map(|hint| {
                format!("Hint: column {} {}.", numbering.number(hint.column()), hint.reason())
            }),
            Event::Analyzed => {
                (view.verdicts.as_ref().and_then(|all| all.analysis.as_ref())).map(|analysis| {
                    let line = |&(column, verdict)| {
                        coaching::verdict_line(column, verdict, style, numbering) + "\n"
                    };
                    analysis.verdicts().iter().map(line).collect::<String>()
                        + &coaching::conclusion(analysis, numbering)
                })
            }
            Event::Reviewed => {
                self.answers = Answers::Withheld;
                open.and_then(|open| open.review.as_deref()).map(|review| self.report(review))
            }
            Event::Judged => match open.and_then(|open| open.retry.as_ref()) {
                Some(Retry::Tried(_, Pending::Ready(attempt))) => {
                    Some(format!("{}\n{attempt}", style.board(&view.game, numbering)))
                }
                _ => None,
            },
            _ => None,
        };
        text.map_or(Ok(()), |text| self.say(text))
    }

    fn report(&self, review: &Review) -> String {
        if self.brief {
            return review.summary();
        }
        let mut text = coaching::report(review, self.style, self.numbering, self.answers);
        if self.answers == Answers::Withheld
            && review.moves().iter().any(|it| it.grade().is_error())
        {
            text += "\nType try to look for the better moves yourself, or answers to see them.";
        }
        text
    }

    /// Names the better moves of `review`, now and when stepping through it.
    pub(super) fn reveal(&mut self, review: &Review) -> io::Result<()> {
        self.answers = Answers::Shown;
        self.say(self.report(review))
    }

    fn tell_connection(&mut self, online: Option<&OnlineView>) -> io::Result<()> {
        let text = online.and_then(|online| match (&online.connection, &online.invitations[..]) {
            (Connection::Connecting, [first, others @ ..]) => {
                let others =
                    others.iter().map(|other| format!("\n  or, on another network: {other}"));
                Some(format!(
                    "Hosting. Your friend runs: c4 --join {first}{}",
                    others.collect::<String>()
                ))
            }
            _ => online.summary().map(|summary| summary + "."),
        });
        if text != self.connection {
            text.iter().try_for_each(|text| self.say(text))?;
            self.connection = text;
        }
        Ok(())
    }

    pub(super) fn board(&mut self, view: &View) -> io::Result<()> {
        if self.style == Style::Plain && view.game.position().ply() == 0 {
            let (cols, rows) = (view.game.rules().cols(), view.game.rules().rows());
            return self
                .say(format_args!("The board is empty. It has {cols} columns and {rows} rows."));
        }
        let board = self.style.board(&view.game, self.numbering);
        let gap = if self.style == Style::Plain { "" } else { "\n" };
        self.say(format_args!("{gap}{board}{gap}"))
    }

    /// The board at this step of a review, and what the coach says of the move that led to it.
    pub(super) fn step(&mut self, view: &View) -> io::Result<()> {
        self.board(view)?;
        match view.review.as_ref().map(|open| (open, open.current())) {
            Some((ReviewView { retry: Some(_), step, .. }, Some(played))) => {
                let (color, column) = (played.color(), self.numbering.number(played.column()));
                self.say(format_args!(
                    "Move {step}: {color} played column {column}. Find a better move."
                ))
            }
            Some((_, Some(played))) => {
                self.say(coaching::sentence(played, self.numbering, self.answers))
            }
            _ => Ok(()),
        }
    }

    /// Says what can be typed, unless that is already the last thing said.
    pub(super) fn prompt(&mut self, view: &View) -> io::Result<()> {
        let mut text = prompt(view, self.numbering);
        if view.review.is_none() && matches!(view.status, Status::Playing(_)) {
            text = format!("{}. {text}", self.style.status(view.status));
        }
        if self.prompt.as_ref() != Some(&text) {
            self.interrupt()?;
            let mut out = anstream::stdout();
            write!(out, "{text}{}", if self.typed { ": " } else { ".\n" })?;
            out.flush()?;
            self.prompt = Some(text);
        }
        Ok(())
    }

    /// Notes that the prompt has been answered, which on a terminal has ended its line.
    pub(super) fn answered(&mut self) {
        self.prompt = None;
    }

    /// Ends the line of a prompt that has not been answered.
    pub(super) fn interrupt(&mut self) -> io::Result<()> {
        if self.prompt.take().is_some() && self.typed { writeln!(io::stdout()) } else { Ok(()) }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.interrupt()?;
        writeln!(anstream::stdout(), "{text}")
    }
}
