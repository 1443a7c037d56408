//! Turns a game's events and views into text.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use c4_ai::Level;
use c4_ai::coach::{Answers, describe_threats};
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Rules, Status};
use c4_play::words::{self, FIND_BETTER_MOVE};
use c4_play::{Connection, Event, ExerciseView, ModeView, OnlineView, Pending, Phase, Stage, View};

use super::prompt::prompt;
use super::study_text;
use crate::render::Style;
use crate::{coaching, output, qr};

pub(super) struct Narrator {
    pub(super) style: Style,
    pub(super) numbering: Numbering,
    /// Whether a person types, after the prompt on its line.
    pub(super) typed: bool,
    /// The last prompt, while nothing has come after it.
    prompt: Option<String>,
    /// What was last said of the connection.
    connection: Option<String>,
}

impl Narrator {
    pub(super) const fn new(style: Style, numbering: Numbering, typed: bool) -> Self {
        Self { style, numbering, typed, prompt: None, connection: None }
    }

    /// Tells of `events`, which have led to `view`.
    pub(super) fn tell(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        // Online, there is no game to speak of until the server has given one.
        if !view.is_at_game() && view.review().is_none() {
            self.tell_study(events, view)?;
        } else if view.online.as_ref().is_none_or(|online| online.color.is_some()) {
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
                Event::TookBack(moves) => {
                    self.say(format_args!("Took back {}.", words::counted(moves, "move")))?;
                }
                _ => {}
            }
            moved |= matches!(event, Event::Moved { .. });
            rearranged |= matches!(event, Event::Started | Event::TookBack(_));
        }
        let ended = (rearranged || events.contains(&Event::Finished)) && view.status.is_over();
        // Hearing the whole board after every move would be tiresome.
        if rearranged || moved && (ended || self.style != Style::Plain) {
            self.board(view)?;
        } else if moved {
            self.threats(view)?;
        }
        if ended && view.review().is_none() {
            self.say(self.style.result(view.status, view.resigned))?;
        }
        if events.contains(&Event::Finished) { self.tell_tally(view) } else { Ok(()) }
    }

    fn tell_study(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        let has_started = events.contains(&Event::Started);
        if !has_started && !events.contains(&Event::Changed) {
            return Ok(());
        }
        match &view.mode {
            ModeView::Analysis(lines) => {
                if has_started {
                    self.say(format_args!("Analysis. {}.", words::BOTH_SIDES))?;
                }
                self.say(study_text::place(lines, self.numbering))?;
                // Hearing the whole board after every step would be tiresome.
                if has_started || self.style != Style::Plain {
                    self.board(view)?;
                } else {
                    self.threats(view)?;
                }
                let end = view.status.is_over().then(|| self.style.status(view.status));
                end.map_or(Ok(()), |end| self.say(end))
            }
            ModeView::Setup(setup) => {
                self.board(view)?;
                self.paragraph(study_text::setup_state(setup, view))
            }
            ModeView::Exercise(exercise) => self.tell_exercise(exercise, view),
            ModeView::Game(_) | ModeView::Review(_) => Ok(()),
        }
    }

    fn tell_exercise(&mut self, exercise: &ExerciseView, view: &View) -> io::Result<()> {
        if matches!(exercise.phase, Phase::Preparing | Phase::Judging(_)) {
            return Ok(());
        }
        if let Some(heading) = study_text::exercise_heading(exercise) {
            self.say(heading)?;
            study_text::legend(exercise, self.style).map_or(Ok(()), |legend| self.say(legend))?;
        }
        // The marks of a reason say more than the bare board, until its line is played out.
        let wrong = exercise.phase.wrong().filter(|wrong| wrong.shown == 1);
        let why = wrong.and_then(|wrong| wrong.remark.explanation());
        match why.and_then(|why| coaching::diagram(why.diagram(), self.style, self.numbering)) {
            Some(diagram) => self.say(format_args!("\n{diagram}\n"))?,
            None if exercise.has_board() => self.board(view)?,
            None => {}
        }
        match exercise.phase.wrong().filter(|wrong| wrong.shown > 1) {
            Some(_) => self.paragraph(study_text::played_out(exercise, view, self.numbering)),
            None => self.paragraph(study_text::exercise_words(exercise, self.numbering)),
        }
    }

    pub(super) fn lines(&mut self, view: &View) -> io::Result<()> {
        let Some(lines) = view.analysis() else { return Ok(()) };
        self.say(study_text::lines(lines, self.style, self.numbering))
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
        // On the standard board `perfect` always keeps its promise, which goes without saying.
        let remark = match proven {
            Some(true) if view.game.rules() != Rules::STANDARD => " (proven)",
            Some(false) => " (its best estimate, not proven)",
            _ => "",
        };
        let played = words::played(self.style.tint(color, color), cell.column(), self.numbering);
        self.say(format_args!("{played}, row {}{remark}.", cell.row()))
    }

    fn tell_tally(&mut self, view: &View) -> io::Result<()> {
        let first = view.tally.first_player();
        let [first, second] = [first, first.opponent()]
            .map(|side| format!("{}: {}", view.name(side), view.tally.wins(side)));
        self.say(format_args!("Score so far. {first}, {second}, draws: {}.", view.tally.draws()))?;
        match view.play().offer {
            Some(offer) => {
                self.paragraph(format_args!("{offer} To play it, type level {}.", offer.level))
            }
            None => Ok(()),
        }
    }

    fn tell_advice(&mut self, event: &Event, view: &View) -> io::Result<()> {
        let (style, numbering) = (self.style, self.numbering);
        let hint = view.hint.as_ref().and_then(Pending::ready);
        let analysis = view.verdicts.as_ref().and_then(|verdicts| verdicts.analysis.as_ref());
        let stage = view.review().map(|open| &open.stage);
        match event {
            Event::Hinted if let Some(exercise) = view.exercise() => {
                self.paragraph(exercise.hint(numbering).unwrap_or_default())
            }
            Event::Hinted if let Some(hint) = hint => {
                self.say(format_args!("{}.", words::hint(hint, numbering)))?;
                hint.explanation().map_or(Ok(()), |reason| self.paragraph(reason.why(numbering)))
            }
            Event::Cautioned if let Some(caution) = view.play().caution => {
                self.say(caution.question(numbering))
            }
            Event::LevelChanged if let Some((human, _)) = view.seats.against_computer() => {
                self.say(format_args!("You are playing {} now.", view.name(human.opponent())))
            }
            Event::Analyzed if let Some(analysis) = analysis => {
                for &(column, verdict) in analysis.verdicts() {
                    self.say(coaching::verdict_line(column, verdict, style, numbering))?;
                }
                self.say(coaching::conclusion(analysis, numbering))
            }
            Event::Reviewed => {
                self.report(view)?;
                let is_at_key_moment = view.review().is_some_and(|open| open.is_at_mistake());
                if self.typed && is_at_key_moment { self.step(view) } else { Ok(()) }
            }
            Event::Judged if let Some(Stage::Tried(_, Pending::Ready(attempt))) = stage => {
                self.say(style.board(&view.game, numbering))?;
                self.paragraph(attempt.describe(numbering))
            }
            _ => Ok(()),
        }
    }

    /// The whole review, with the better moves if they have been asked for.
    pub(super) fn report(&mut self, view: &View) -> io::Result<()> {
        let Some(open) = view.review() else { return Ok(()) };
        let Some(review) = &open.review else { return Ok(()) };
        self.say(coaching::report(review, self.style, self.numbering, open.all_answers))?;
        if open.all_answers == Answers::Withheld && open.next_mistake().is_some() {
            self.say("Type try to look for the better moves yourself, or answers to see them.")?;
        }
        Ok(())
    }

    fn tell_connection(&mut self, online: Option<&OnlineView>) -> io::Result<()> {
        let text = online.and_then(|online| match (&online.connection, &online.invitations[..]) {
            (Connection::Connecting, [first, others @ ..]) => {
                let others =
                    others.iter().map(|other| format!("\n  or, on another network: {other}"));
                Some(format!(
                    "Hosting. Your friend runs: c4 --join {first}\n  or opens {} in a browser{}",
                    first.link(),
                    others.collect::<String>()
                ))
            }
            _ => online.summary().map(|summary| summary + "."),
        });
        if text != self.connection {
            text.iter().try_for_each(|text| self.say(text))?;
            self.connection = text;
            if let Some(link) = online.and_then(OnlineView::link) {
                self.invite(&link)?;
            }
        }
        Ok(())
    }

    fn invite(&mut self, link: &str) -> io::Result<()> {
        let has_art = self.style != Style::Plain && io::stdout().is_terminal();
        if has_art && let Some(code) = qr::code(link, self.style) {
            self.say(code)?;
        }
        self.say(format_args!("Your friend can play from a browser: {link}"))
    }

    pub(super) fn board(&mut self, view: &View) -> io::Result<()> {
        let marks = view.exercise().map_or(&[][..], |exercise| &exercise.marks);
        let is_empty = view.game.position().ply() == 0
            && view.setup().is_none_or(|setup| setup.discs.is_empty());
        if self.style == Style::Plain && is_empty && marks.is_empty() {
            let (cols, rows) = (view.game.rules().cols(), view.game.rules().rows());
            return self
                .say(format_args!("The board is empty. It has {cols} columns and {rows} rows."));
        }
        let board = match view.setup() {
            Some(setup) => {
                self.style.discs(view.game.rules(), &|cell| setup.get(cell), self.numbering)
            }
            None if view.exercise().is_some() => {
                self.style.marked(&view.game, marks, self.numbering)
            }
            None => self.style.board(&view.game, self.numbering),
        };
        let gap = if self.style == Style::Plain { "" } else { "\n" };
        self.say(format_args!("{gap}{board}{gap}"))?;
        self.threats(view)
    }

    /// Each side's threats, if they are switched on and the game on the board goes on.
    pub(super) fn threats(&mut self, view: &View) -> io::Result<()> {
        if view.threats.is_none() || view.game.status().is_over() {
            return Ok(());
        }
        self.paragraph(describe_threats(view.game.position(), self.numbering))
    }

    pub(super) fn careful(&mut self, on: bool) -> io::Result<()> {
        self.say(if on {
            "Careful is on: you will be asked before a move that loses at once."
        } else {
            "Careful is off."
        })
    }

    pub(super) fn levels(&mut self, view: &View) -> io::Result<()> {
        let playing = view.seats.against_computer().map(|(_, level)| level);
        for &level in Level::ALL {
            let remark = if playing == Some(level) { " (your opponent)" } else { "" };
            self.say(format_args!("  {level:<9} {}{remark}", level.description()))?;
        }
        self.say("To change, type level and a name, as in: level hard")
    }

    /// The board at this step of a review, and what the coach says of the move that led to it.
    pub(super) fn step(&mut self, view: &View) -> io::Result<()> {
        let numbering = self.numbering;
        let Some((open, judged)) = view.review().and_then(|open| Some((open, open.current()?)))
        else {
            return self.board(view);
        };
        match open.stage {
            Stage::Looking => {
                self.board(view)?;
                self.paragraph(format_args!(
                    "Move {}: {}",
                    open.number,
                    judged.tell(numbering, open.answer)
                ))
            }
            Stage::PlayingOut(_) => {
                self.paragraph(judged.why(numbering, open.answer).unwrap_or_default())?;
                if let Some(line) = judged.describe_refutation(numbering, open.answer) {
                    self.paragraph(line)?;
                }
                self.board(view)
            }
            Stage::Choosing | Stage::Tried(..) => {
                self.board(view)?;
                let played = words::played(judged.color(), judged.column(), numbering);
                self.say(format_args!("Move {}: {played}. {FIND_BETTER_MOVE}.", open.number))
            }
        }
    }

    /// Says what can be typed, unless that is already the last thing said.
    pub(super) fn prompt(&mut self, view: &View) -> io::Result<()> {
        let mut text = prompt(view, self.numbering);
        let is_asked = view
            .exercise()
            .is_some_and(|exercise| matches!(exercise.phase, Phase::Asking | Phase::Replied(_)));
        let has_turns = view.is_at_game() || view.analysis().is_some() || is_asked;
        if has_turns && matches!(view.status, Status::Playing(_)) {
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

    /// Says `text` in lines that fit a terminal. A screen reader gets it unbroken.
    fn paragraph(&mut self, text: impl Display) -> io::Result<()> {
        match self.style {
            Style::Plain => self.say(text),
            _ => self.say(coaching::wrap(&text.to_string(), "")),
        }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.interrupt()?;
        writeln!(anstream::stdout(), "{text}")
    }
}
