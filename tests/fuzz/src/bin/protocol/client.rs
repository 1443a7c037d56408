//! Whatever a server sends, the player is shown printable words and keeps a possible game.

use c4_core::Column;
use c4_fuzz::assert_printable;
use c4_online::{ClientEvent, ServerMessage};
use c4_play::{Effect, Event, Guest, Input, OnlineInput, SavedGame, Session};

/// A frame of one character stands for something that happens at the client.
pub(crate) fn check<'a>(frames: impl Iterator<Item = &'a str>) {
    // A session opens no connection, so the address is only a name.
    let address = "localhost".parse().unwrap();
    let guest = Guest { address, invitations: Vec::new(), level: None, name: None };
    let mut session = Session::default();
    session.join(SavedGame::default(), guest);
    for frame in frames {
        let effects = if let Some(input) = input(frame) {
            session.apply(input).unwrap_or_default()
        } else if frame == "-" {
            session.hear(ClientEvent::Dropped)
        } else if let Ok(message) = serde_json::from_str::<ServerMessage>(frame) {
            let again = serde_json::from_str(&serde_json::to_string(&message).unwrap());
            assert_eq!(again.ok().as_ref(), Some(&message));
            session.hear(ClientEvent::Message(message))
        } else {
            continue;
        };
        effects.iter().for_each(check_effect);
        session.view().online.and_then(|online| online.summary()).iter().for_each(assert_printable);
    }
}

fn input(frame: &str) -> Option<Input> {
    Some(match frame {
        "u" => Input::Undo,
        "r" => Input::Rematch,
        "y" => Input::Answer(true),
        "n" => Input::Answer(false),
        "q" => Input::Online(OnlineInput::Resign),
        _ => Input::Play(Column::from_number(frame.parse().ok()?)?),
    })
}

fn check_effect(effect: &Effect) {
    match effect {
        Effect::Tell(Event::Notice(words) | Event::Warning(words)) => assert_printable(words),
        Effect::Save(_, saved) => {
            assert!(saved.early.is_none() || !saved.game.status().is_over(), "{saved:?}");
        }
        _ => {}
    }
}
