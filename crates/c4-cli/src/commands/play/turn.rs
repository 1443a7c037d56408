//! The rules for when a line's turn has come.

use c4_online::{Offer, Presence};
use c4_play::{Connection, Input, OnlineInput, Phase, ReviewInput, Seat, View};

use super::command::Command;

/// Whether a typed command waits for the work in hand. Those that would cancel it do not.
pub(super) fn waits_when_typed(command: &Command, view: &View) -> bool {
    let connected =
        view.online.as_ref().is_some_and(|online| online.connection == Connection::Connected);
    if let Some(exercise) = view.exercise() {
        // The next puzzle, or the judgement of a move, is a moment away.
        let is_working = matches!(exercise.phase, Phase::Preparing | Phase::Judging(_));
        return is_working && !matches!(command, Command::Quit | Command::Input(Input::Close));
    }
    if view.report().is_some() {
        // The next step may change, once the last games are assessed.
        return matches!(command, Command::Input(Input::Open(_)));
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
        Command::Report
            | Command::Input(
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
    let their_move = view.actor().is_some_and(|color| view.seats[color] == Seat::Remote);
    let their_answer = online.request().is_some_and(|offer| offer != Offer::Draw);
    let expected = online.connection == Connection::Connected && online.opponent != Presence::Left;
    if command.is_none() && !view.seats.has_human() {
        // The input has ended, but a watcher needs none, nor does a level that plays our seat.
        return expected && !view.status.is_over();
    }
    let waits = match command {
        Some(
            Command::Input(Input::Play(_) | Input::TakeRed | Input::Rematch) | Command::Review,
        ) => true,
        Some(Command::Input(Input::Answer(_))) => online.question().is_none(),
        Some(_) => false,
        // The input has ended: stay for the reply to our last move.
        None => online.color.is_some_and(|color| view.game.moves().len() > color.index()),
    };
    waits && expected && (their_move || their_answer)
}
