//! Turns a game's events and views into text.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use c4_ai::coach::Answers;
use c4_core::Cell;
use c4_core::notation::Numbering;
use c4_play::explorer::LEGEND;
use c4_play::present::analysis;
use c4_play::{
    Connection, Event, ExerciseView, Experience, ModeView, OnlineView, Pending, Phase, Seat, Stage,
    View, words,
};

use super::console::{Console, Form, Passage};
use super::prompt::HOW_TO_PAUSE;
use super::scene::Scene;
use super::{command, study_text};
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
                self.say(format_args!(
                    "{} Type report to see every grade.",
                    words::summary(review)
                ))?;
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
            self.scene(view).rating().map_or(Ok(()), |rating| self.say(rating))?;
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
            ModeView::Analysis(study) => {
                if has_started {
                    self.say(study_text::analysis_heading(study))?;
                }
                self.say(study_text::place(&study.lines, self.numbering))?;
                study_text::comment(study).map_or(Ok(()), |comment| self.paragraph(comment))?;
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
            ModeView::Progress(report) if report.learner.unassessed.is_empty() => {
                self.list(coaching::progress(report, self.style))
            }
            ModeView::Game(_) | ModeView::Review(_) | ModeView::Progress(_) => Ok(()),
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
        if !self.diagram(view)? && exercise.has_board() {
            self.board(view)?;
        }
        self.paragraph(self.scene(view).exercise_words(exercise))
    }

    /// Draws the marks of the reason in hand, and says whether there are any.
    fn diagram(&mut self, view: &View) -> io::Result<bool> {
        let reason = self.scene(view).reason();
        let drawn =
            reason.and_then(|it| coaching::diagram(it.diagram(), self.style, self.numbering));
        drawn.iter().try_for_each(|diagram| self.say(format_args!("\n{diagram}\n")))?;
        Ok(drawn.is_some())
    }

    pub(super) fn lines(&mut self, view: &View) -> io::Result<()> {
        let Some(study) = view.study() else { return Ok(()) };
        self.list(study_text::lines(study, self.style, self.numbering))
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
        let wording = self.scene(view).wording();
        let analysis = view.verdicts.as_ref().and_then(|verdicts| verdicts.analysis.as_ref());
        let stage = view.review().map(|open| &open.stage);
        match event {
            Event::Hinted if let Some(hint) = self.scene(view).hint() => {
                self.paragraph(hint)?;
                self.diagram(view).map(drop)
            }
            Event::Explored if let Some(Pending::Ready(moves)) = &view.explorer => {
                self.say(analysis::opening_title(view) + ".")?;
                analysis::opening_words(view, numbering).map_or(Ok(()), |it| self.paragraph(it))?;
                self.list(coaching::explorer(moves, style, numbering, true))?;
                self.paragraph(LEGEND)
            }
            Event::Cautioned if let Some(caution) = view.play().caution => {
                self.say(caution.question(numbering))
            }
            // The explorer has the verdicts too.
            Event::Analyzed if let (Some(analysis), None) = (analysis, &view.explorer) => {
                for &(column, verdict) in analysis.verdicts() {
                    self.say(coaching::verdict_line(column, verdict, style, numbering))?;
                }
                self.say(coaching::conclusion(analysis, wording))
            }
            Event::Reviewed => {
                self.report(view)?;
                let is_at_key_moment = view.review().is_some_and(|open| open.is_at_mistake());
                let is_typed = self.console.form() != Form::Piped;
                if is_typed && is_at_key_moment { self.step(view) } else { Ok(()) }
            }
            Event::Judged if let Some(Stage::Tried(_, Pending::Ready(attempt))) = stage => {
                self.say(style.board(&view.game, numbering))?;
                self.paragraph(attempt.describe(wording))
            }
            _ => Ok(()),
        }
    }

    /// The whole review, with the better moves if they have been asked for.
    pub(super) fn report(&mut self, view: &View) -> io::Result<()> {
        let Some(open) = view.review() else { return Ok(()) };
        let Some(review) = &open.review else { return Ok(()) };
        self.list(coaching::report(
            review,
            self.style,
            self.scene(view).wording(),
            open.all_answers,
        ))?;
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

    pub(super) fn simple(&mut self, on: bool) -> io::Result<()> {
        self.say(if on { "Reasons are short, for children." } else { "Reasons are given in full." })
    }

    pub(super) fn levels(&mut self, view: &View) -> io::Result<()> {
        let playing = view.seats.against_computer().map(|(_, seat)| seat);
        for seat in Seat::computers() {
            let number = seat.level().filter(|&level| seat == level.into());
            let number = number.map_or(" ".to_owned(), |level| level.number().to_string());
            let mark = if playing.is_some_and(|other| other.is_like(seat)) { '*' } else { ' ' };
            self.list(format_args!("{mark} {number} {:<9} {}", seat.name(), seat.about()))?;
        }
        self.list("To change, type level and a name or a number, as in: level hard")
    }

    /// Asks the question of a first start.
    pub(super) fn welcome(&mut self) -> io::Result<()> {
        self.list(format_args!("Welcome! {} Type a letter, or just play.", Experience::QUESTION))?;
        for (letter, answer) in command::ANSWERS.iter().zip(Experience::ALL) {
            self.list(format_args!("  {letter}  {:<21} {}", answer.title(), answer.description()))?;
        }
        Ok(())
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
            self.paragraph(comment)?;
            self.diagram(view).map(drop)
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
