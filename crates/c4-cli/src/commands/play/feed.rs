//! Standard input, read on its own thread, and the rule for when a line's turn has come.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use c4_core::Status;
use c4_online::Presence;
use c4_play::text::{LineError, Lines};
use c4_play::{Connection, Input, OnlineInput, Phase, ReviewInput, Seat, View};

use super::command::Command;

/// A line, or `None` for the end of the input.
pub(super) type LineOrEnd = Option<Result<String, LineError>>;

/// Reads only a little ahead, so that endless input takes no memory.
pub(super) struct Feed {
    lines: Receiver<LineOrEnd>,
    next: Option<LineOrEnd>,
}

impl Feed {
    /// `wake` is called whenever a line has arrived.
    pub(super) fn spawn(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || {
            for line in Lines::new(io::stdin()).map(Some).chain([None]) {
                if sender.send(line).is_err() {
                    break;
                }
                wake();
            }
        });
        Self { lines, next: None }
    }

    /// The next line, if it has arrived. It stays the next until it is taken.
    pub(super) fn peek(&mut self) -> Option<&LineOrEnd> {
        if self.next.is_none() {
            self.next = self.lines.try_recv().ok();
        }
        self.next.as_ref()
    }

    pub(super) fn take(&mut self) {
        self.next = None;
    }
}

/// Whether a typed command waits for the work in hand. Those that would cancel it do not.
pub(super) fn waits_when_typed(command: &Command, view: &View) -> bool {
    let connected =
        view.online.as_ref().is_some_and(|online| online.connection == Connection::Connected);
    if let Some(exercise) = view.exercise() {
        // The next puzzle, or the judgement of a move, is a moment away.
        let is_working = matches!(exercise.phase, Phase::Preparing | Phase::Judging(_));
        return is_working && !matches!(command, Command::Quit | Command::Input(Input::Close));
    }
    if connected && view.is_at_game() && !view.status.is_over() {
        // The work in hand is the server's answer, which is a moment away.
        return !matches!(
            command,
            Command::Quit | Command::Input(Input::Online(OnlineInput::Leave))
        );
    }
    let needs_result = matches!(
        command,
        Command::Input(
            Input::Play(_)
                | Input::Hint
                | Input::Review(
                    ReviewInput::PlayOn
                        | ReviewInput::Try(_)
                        | ReviewInput::ShowAnswers
                        | ReviewInput::PlayOut(_)
                )
        )
    );
    let reviewing = view.review().is_some_and(|open| open.review.is_none());
    needs_result && (reviewing || view.play().thinking && view.seats.has_human())
}

/// Whether a script's next command waits for an online opponent, as it would for the computer.
pub(super) fn waits_for_opponent(command: Option<&Command>, view: &View) -> bool {
    let Some(online) = &view.online else { return false };
    let their_move =
        matches!(view.status, Status::Playing(color) if view.seats[color] == Seat::Remote);
    let their_answer = online.offer.is_some() && online.question().is_none();
    let expected = online.connection == Connection::Connected && online.opponent != Presence::Left;
    if command.is_none() && view.seats.level().is_some() {
        // The input has ended, but the level that plays our seat needs none.
        return expected && !view.status.is_over();
    }
    let waits = match command {
        Some(Command::Input(Input::Play(_) | Input::Rematch) | Command::Review) => true,
        Some(Command::Input(Input::Answer(_))) => online.question().is_none(),
        Some(_) => false,
        // The input has ended: stay for the reply to our last move.
        None => online.color.is_some_and(|color| view.game.moves().len() > color.index()),
    };
    waits && expected && (their_move || their_answer)
}
