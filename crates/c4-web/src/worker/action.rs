//! What a button asks for, and the state that is the page's own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_online::{Audience, FairOpening, Terms, TimeControl};
use c4_play::present::Command;
use c4_play::store::{ProfileId, Tag};
use c4_play::{Experience, Note, Seat, Seats, Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Something that the window has too.
    Shared(Command),
    Front,
    /// Put the dialog away.
    Dismiss,
    /// Fill the form of a new game in so.
    Fill(Form),
    /// The same, and turn to it.
    Offer(Form),
    /// Start the form's game, under the name in the field.
    Start,
    /// Take the free seat of the server's own room, likewise.
    Join,
    /// Watch the game there.
    Watch,
    /// Take up the challenge whose room has this hash.
    Accept(u64),
    /// Connect to the room again.
    Rejoin,
    /// Give the player of this colour the name in the field.
    Rename(Color),
    /// Analyse the text in the field.
    Analyze,
    /// Open an empty analysis board.
    Explore,
    /// Choose the side to play on with.
    Side(Color),
    Set(Setting),
    Reopen(Tag),
    AnalyzeEntry(Tag),
    AskToDelete(Tag),
    Delete(Tag),
    /// List more of the history.
    ListMore,
    Export(ProfileId),
    /// Write the text in the field into the study.
    Write(Note),
    Profile(ProfileAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProfileAction {
    /// Answer the question of a first start, or skip it.
    Introduce(Option<Experience>),
    Switch(ProfileId),
    /// Have this profile play that colour.
    Seat(Color, ProfileId),
    /// Make one with the name in the field.
    Add,
    /// Give that name to the one in use.
    Rename,
    AskToDelete(ProfileId),
    Delete(ProfileId),
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Shared(command.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Theme(Option<Theme>),
    Muted(bool),
    Careful(bool),
    Simple(bool),
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) opponent: Opponent,
    pub(super) computer: Seat,
    /// The player's, against the computer.
    pub(super) color: Color,
    pub(super) rules: Rules,
    pub(super) clock: Option<TimeControl>,
    pub(super) opening: Option<FairOpening>,
    /// Whom an online game is for.
    pub(super) audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opponent {
    Computer,
    Here,
    Online,
}

impl Form {
    /// As the last game was.
    pub(super) fn new(Settings { rules, seats, .. }: &Settings) -> Self {
        let (color, computer) =
            seats.against_computer().unwrap_or((Color::Red, Level::Medium.into()));
        let opponent = if *seats == Seats::HUMANS { Opponent::Here } else { Opponent::Computer };
        Self {
            opponent,
            computer: if computer.is_like(Seat::MATCHED) { Seat::MATCHED } else { computer },
            color,
            rules: *rules,
            clock: None,
            opening: None,
            audience: Audience::Friend,
        }
    }

    pub(super) fn terms(self) -> Terms {
        Terms::new(self.clock, self.opening)
    }

    pub(super) const fn seats(self) -> Seats {
        match self.opponent {
            Opponent::Computer => Seats::human_as(self.color, self.computer),
            Opponent::Here | Opponent::Online => Seats::HUMANS,
        }
    }
}

/// What lies over the screen, until it is answered or put away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    More,
    Settings,
    Level,
    Name(Color),
    Resign,
    Leave,
    /// With the side that is chosen.
    PlayOn(Color),
    Share,
    Paste,
    Delete(Tag),
    Note(Note),
    DeleteProfile(ProfileId),
}

/// What stands for a room's name in an [`Action`], which holds no text.
pub(super) fn key_of_room(name: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(name)
}
