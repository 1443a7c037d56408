//! Turns a game's events and views into text.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use c4_ai::Level;
use c4_ai::coach::Answers;
use c4_core::Cell;
use c4_core::notation::Numbering;
use c4_play::words;
use c4_play::{Connection, Event, ExerciseView, ModeView, OnlineView, Pending, Phase, Stage, View};

use super::console::{Console, Form, Passage};
use super::prompt::HOW_TO_PAUSE;
use super::scene::Scene;
use super::study_text;
use crate::output::Label;
use crate::render::Style;
use crate::{coaching, qr};

/// Where the board is drawn in place, the screen shows all that the view holds, and the narrator
/// only says what passes.
pub(super) struct Narrator {
    pub(super) console: Box<dyn Console>,
    pub(super) style: Style,
    pub(super) numbering: Numbering,
    /// See [`Scene::proof`].
    proof: Option<(Cell, bool)>,
    /// What was last said of the connection.
    connection: Option<String>,
}

impl Narrator {
    pub(super) fn new(console: Box<dyn Console>, style: Style, numbering: Numbering) -> Self {
        Self { console, style, numbering, proof: None, connection: None }
    }

    pub(super) const fn scene<'a>(&self, view: &'a View) -> Scene<'a> {
        Scene { view, style: self.style, numbering: self.numbering, proof: self.proof }
    }

    fn is_in_place(&self) -> bool {
        self.console.form() == Form::InPlace
    }

    /// Tells of `events`, which have led to `view`.
    pub(super) fn tell(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        if self.is_in_place() {
            return events.iter().try_for_each(|event| self.tell_in_passing(event, view));
        }
        // Online, there is no game to speak of until the server has given one.
        if !view.is_at_game() && view.review().is_none() {
            self.tell_study(events, view)?;
        } else if view.online.as_ref().is_none_or(|online| online.has_game()) {
            self.tell_game(events, view)?;
        }
        for event in events {
            self.tell_news(event, view)?;
            self.tell_advice(event, view)?;
        }
        self.tell_connection(view.online.as_ref())
    }

    /// What a screen that shows the view would leave unsaid.
    fn tell_in_passing(&mut self, event: &Event, view: &View) -> io::Result<()> {
        match *event {
            Event::Moved { cell, proven, .. } => self.proof = proven.map(|proven| (cell, proven)),
            Event::TookBack(moves) => self.took_back(moves)?,
            Event::Reviewed
                if let Some(review) = view.review().and_then(|open| open.review.as_ref()) =>
            {
                self.say(coaching::totals(review, self.style))?;
                self.say(format_args!("{} Type report to see every grade.", review.summary()))?;
            }
            _ => self.tell_news(event, view)?,
        }
        Ok(())
    }

    fn tell_news(&mut self, event: &Event, view: &View) -> io::Result<()> {
        match event {
            Event::Notice(text) => self.say(format_args!("{text}.")),
            Event::Warning(text) => self.complain(Label::Warning, text),
            Event::LevelChanged if let Some((human, _)) = view.seats.against_computer() => {
                self.say(format_args!("You are playing {} now.", view.name(human.opponent())))
            }
            _ => Ok(()),
        }
    }

    fn tell_game(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        let (mut moved, mut rearranged) = (false, false);
        for event in events {
            match *event {
                Event::Started => self.introduce(view)?,
                Event::Moved { color, cell, proven } => {
                    self.proof = proven.map(|proven| (cell, proven));
                    self.say(self.scene(view).played(color, cell))?;
                }
                Event::TookBack(moves) => self.took_back(moves)?,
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
        // An editor's prompt has the clocks.
        if (moved || rearranged) && matches!(self.console.form(), Form::Typed | Form::Piped) {
            self.scene(view).clocks().map_or(Ok(()), |clocks| self.say(clocks))?;
        }
        if ended && view.review().is_none() {
            self.say(self.scene(view).result())?;
        }
        if events.contains(&Event::Finished) && !view.is_aborted() {
            self.say(self.scene(view).tally())?;
            self.scene(view).offer().map_or(Ok(()), |offer| self.paragraph(offer))?;
        }
        Ok(())
    }

    fn took_back(&mut self, moves: usize) -> io::Result<()> {
        self.say(words::took_back(moves) + ".")
    }

    fn tell_study(&mut self, events: &[Event], view: &View) -> io::Result<()> {
        let has_started = events.contains(&Event::Started);
        if !has_started && !events.contains(&Event::Changed) {
            return Ok(());
        }
        match &view.mode {
            ModeView::Analysis(lines) => {
                if has_started {
                    self.say(study_text::analysis_heading())?;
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
        if matches!(exercise.phase, Phase::Asking | Phase::Reading) {
            self.say(study_text::exercise_heading(exercise))?;
            study_text::legend(exercise, self.style).map_or(Ok(()), |legend| self.say(legend))?;
        }
        match self.scene(view).diagram(exercise) {
            Some(diagram) => self.say(format_args!("\n{diagram}\n"))?,
            None if exercise.has_board() => self.board(view)?,
            None => {}
        }
        self.paragraph(self.scene(view).exercise_words(exercise))
    }

    pub(super) fn lines(&mut self, view: &View) -> io::Result<()> {
        let Some(lines) = view.analysis() else { return Ok(()) };
        self.list(study_text::lines(lines, self.style, self.numbering))
    }

    fn introduce(&mut self, view: &View) -> io::Result<()> {
        self.say(self.scene(view).introduction())?;
        if self.console.form() == Form::Typed && view.can.pause {
            self.say(HOW_TO_PAUSE)?;
        }
        Ok(())
    }

    fn tell_advice(&mut self, event: &Event, view: &View) -> io::Result<()> {
        let (style, numbering) = (self.style, self.numbering);
        let analysis = view.verdicts.as_ref().and_then(|verdicts| verdicts.analysis.as_ref());
        let stage = view.review().map(|open| &open.stage);
        match event {
            Event::Hinted if let Some(hint) = self.scene(view).hint() => self.paragraph(hint),
            Event::Cautioned if let Some(caution) = view.play().caution => {
                self.say(caution.question(numbering))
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
                let is_typed = self.console.form() != Form::Piped;
                if is_typed && is_at_key_moment { self.step(view) } else { Ok(()) }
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
        self.list(coaching::report(review, self.style, self.numbering, open.all_answers))?;
        if open.all_answers == Answers::Withheld && open.next_mistake().is_some() {
            self.list("Type try to look for the better moves yourself, or answers to see them.")?;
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
            online.and_then(OnlineView::countdown).map_or(Ok(()), |wait| self.say(wait + "."))?;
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
        if self.is_in_place() {
            return Ok(());
        }
        let marks = view.exercise().map_or(&[][..], |exercise| &exercise.marks);
        let is_empty = view.game.position().ply() == 0
            && view.setup().is_none_or(|setup| setup.discs.is_empty());
        if self.style == Style::Plain && is_empty && marks.is_empty() {
            let (cols, rows) = (view.game.rules().cols(), view.game.rules().rows());
            return self
                .say(format_args!("The board is empty. It has {cols} columns and {rows} rows."));
        }
        let board = self.scene(view).board();
        let gap = if self.style == Style::Plain { "" } else { "\n" };
        self.say(format_args!("{gap}{board}{gap}"))?;
        self.threats(view)
    }

    /// Each side's threats, if they are switched on and the game on the board goes on.
    pub(super) fn threats(&mut self, view: &View) -> io::Result<()> {
        match self.scene(view).threats() {
            Some(threats) if !self.is_in_place() => self.paragraph(threats),
            _ => Ok(()),
        }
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
            self.list(format_args!("  {level:<9} {}{remark}", level.description()))?;
        }
        self.list("To change, type level and a name, as in: level hard")
    }

    /// The board at this step of a review, and what the coach says of the move that led to it.
    pub(super) fn step(&mut self, view: &View) -> io::Result<()> {
        let current = view.review().and_then(|open| Some((open, open.current()?)));
        let Some((open, judged)) = current.filter(|_| !self.is_in_place()) else {
            return self.board(view);
        };
        let comment = self.scene(view).comment(open, judged);
        if let Stage::PlayingOut(_) = open.stage {
            self.paragraph(comment)?;
            self.board(view)
        } else {
            self.board(view)?;
            self.paragraph(comment)
        }
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.console.write(Passage::Line, &text.to_string())
    }

    fn paragraph(&mut self, text: impl Display) -> io::Result<()> {
        self.console.write(Passage::Paragraph, &text.to_string())
    }

    pub(super) fn list(&mut self, text: impl Display) -> io::Result<()> {
        self.console.write(Passage::List, &text.to_string())
    }

    pub(super) fn complain(&mut self, label: Label, text: impl Display) -> io::Result<()> {
        self.console.write(Passage::Complaint(label), &text.to_string())
    }
}
