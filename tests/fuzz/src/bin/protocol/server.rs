//! Whatever the clients send, what they are told keeps their boards the same as the referee's.

#[path = "../../../../../crates/c4-online/src/server/referee.rs"]
#[allow(dead_code)]
mod referee;

use c4_core::{Color, Column, Game, Rules};

use self::referee::{Referee, Ruling};
use crate::protocol::{Incoming, ServerMessage};

/// Red sends the frames, until an empty one hands over to the other side.
pub(crate) fn check<'a>(frames: impl Iterator<Item = &'a str>) {
    // On the smallest board, games end soon.
    let rules = Rules::new(3, 3, 3).unwrap();
    let (mut referee, mut told) = (Referee::new(rules), Game::new(rules));
    let mut sender = Color::Red;
    for frame in frames {
        if frame.is_empty() {
            sender = sender.opponent();
        }
        let Ok(Incoming::Play(message)) = Incoming::parse(frame) else { continue };
        let again = Incoming::parse(&serde_json::to_string(&message).unwrap());
        assert_eq!(again.unwrap(), Incoming::Play(message));

        for ruling in referee.rule(sender, message).unwrap_or_default() {
            match ruling {
                Ruling::Tell(_, message) | Ruling::TellBoth(message) => follow(&mut told, &message),
                Ruling::Reseat => told = Game::new(rules),
            }
        }
        assert_eq!(told, referee.game);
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
