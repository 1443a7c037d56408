//! Whatever the clients send, what they are told keeps their boards the same as the referee's.

#[path = "../../../../../crates/c4-online/src/server/referee.rs"]
#[allow(dead_code)]
mod referee;

use std::time::Duration;

use c4_core::{Color, Column, Game, Rules};
use c4_online::{FairOpening, Terms, TimeControl};

use self::referee::{Referee, Ruling};
use crate::protocol::{Incoming, ServerMessage};

/// Red sends the frames, until an empty one hands over to the other side. Each takes a second, and
/// the opponent could always be claimed against.
pub(crate) fn check<'a>(frames: impl Iterator<Item = &'a str> + Clone) {
    for opening in [None, Some(FairOpening::Swap), Some(FairOpening::Pie)] {
        let clock = opening.map(|_| TimeControl::Move(5));
        check_on(Terms::new(clock, opening), frames.clone());
    }
}

fn check_on<'a>(terms: Terms, frames: impl Iterator<Item = &'a str>) {
    // On the smallest board, games end soon.
    let mut told = Game::new(Rules::new(3, 3, 3).unwrap());
    let (mut referee, mut sender) = (Referee::new(told.clone(), terms), Color::Red);
    for frame in frames {
        if frame.is_empty() {
            sender = sender.opponent();
        }
        let Ok(Incoming::Play(message)) = Incoming::parse(frame) else { continue };
        let again = Incoming::parse(&serde_json::to_string(&message).unwrap());
        assert_eq!(again.unwrap(), Incoming::Play(message));

        referee.elapse(Duration::from_secs(1));
        for ruling in referee.rule(sender, message, true).unwrap_or_default() {
            match ruling {
                Ruling::Tell(_, message) | Ruling::TellBoth(message) => follow(&mut told, &message),
                Ruling::Reseat { .. } => told = referee.game.clone(),
            }
        }
        assert_eq!(told, referee.game);
        assert!(referee.early.is_none_or(|end| end.fits(&told)));
    }
}

fn follow(game: &mut Game, message: &ServerMessage) {
    match *message {
        ServerMessage::Move { col } => {
            game.play(Column::from_index(col).unwrap()).unwrap();
        }
        ServerMessage::Undone { ply } => {
            for _ in ply..game.moves().len() {
                game.undo();
            }
        }
        _ => {}
    }
}
