//! What the controls and the keys ask for. An action also names its control, for the focus and
//! for the pointer.

use c4_core::{Color, Column, Rules};
use c4_online::FairOpening;
use c4_play::present::menus::Measure;
use c4_play::present::{Command, Place};
use c4_play::store::ProfileId;
use c4_play::{
    Activity, AnalysisInput, ExerciseInput, Experience, Input, OnlineInput, ReviewInput, Settings,
    SetupInput, Theme,
};

use crate::event::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Pass this on to the session.
    Session(Input),
    /// Drop a disc in the selected column.
    Drop,
    Select(Column),
    /// Type a digit of a column's number.
    Digit(usize),
    ToggleLine,
    ToggleSound,
    /// Put the game on the clipboard, or the link while a friend is awaited.
    Copy,
    /// Type the clipboard into the text field, or else analyse it.
    Paste,
    Open(Place),
    /// Close the menu, and press this key on the screen under it.
    Choose(char),
    /// Close the dialog, or else the page.
    Back,
    /// The same, for a second button in one dialog.
    Cancel,
    DismissToast,
    Set(Setting),
    Profile(ProfileAction),
    Quit,
    /// Something that the screen in front sees to by itself.
    Screen(ScreenAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProfileAction {
    /// Answer the question of a first start, or skip it.
    Introduce(Option<Experience>),
    Switch(ProfileId),
    /// Have this profile play that colour.
    Seat(Color, ProfileId),
    AskToDelete(ProfileId),
    Export(ProfileId),
    Delete(ProfileId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme(Theme),
    ReducedMotion(bool),
    Marks(bool),
    Careful(bool),
    Simple(bool),
    Muted(bool),
}

impl Setting {
    pub(crate) const fn apply(self, settings: &mut Settings) {
        match self {
            Self::Theme(theme) => settings.theme = theme,
            Self::ReducedMotion(reduced) => settings.reduced_motion = reduced,
            Self::Marks(marks) => settings.marks = marks,
            Self::Careful(careful) => settings.careful = careful,
            Self::Simple(simple) => settings.simple = simple,
            Self::Muted(muted) => settings.muted = muted,
        }
    }

    /// Whether this is the choice in force.
    pub(crate) fn holds(self, settings: &Settings) -> bool {
        let mut changed = settings.clone();
        self.apply(&mut changed);
        changed == *settings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenAction {
    /// Start again with two players, or against the computer.
    ToggleOpponent,
    /// The review's graph, which answers to the pointer alone.
    Scrub,
    Edit(Edit),
    /// Act on what has been filled in.
    Submit,
    /// Give the profile in use the name in the field.
    Rename,
    /// Reopen this entry of the history.
    Reopen(usize),
    /// Put it on an analysis board.
    Analyze(usize),
    /// Ask whether to delete it.
    AskToDelete(usize),
    /// Answer that question.
    Delete(bool),
    /// Show a list from this row on.
    ScrollUp(usize),
    ScrollDown(usize),
    /// Show the board as it was after so many of the game's moves.
    ShowMove(usize),
    /// Show it so many moves later than now, or earlier.
    Turn(isize),
    /// Show it as it is.
    ShowGame,
}

/// A change to a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Venue(Venue),
    Human(Color),
    Computer(Color),
    Matched(Color),
    Weaker(Color),
    Stronger(Color),
    Preset(Rules, Option<FairOpening>),
    /// Go so far along the clocks on offer, or the openings.
    Clock(isize),
    Opening(isize),
    /// Add this to one of the board's measures.
    Step(Measure, isize),
    /// The text field. Activating it changes nothing.
    Field,
    /// Give this key to the text field.
    Type(Key),
}

/// Where a new game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Local,
    Host,
    Join,
}

impl Action {
    pub(crate) const FIELD: Self = Self::Screen(ScreenAction::Edit(Edit::Field));
    pub(crate) const SCRUB: Self = Self::Screen(ScreenAction::Scrub);

    /// Whether the two belong to one control, whose action may differ from frame to frame.
    pub(crate) fn same_control(self, other: Self) -> bool {
        self.control() == other.control()
    }

    /// This action without the part that varies.
    const fn control(self) -> Self {
        match self {
            Self::Session(Input::Pause(_)) => Self::Session(Input::Pause(true)),
            Self::Session(Input::Verdicts(_)) => Self::Session(Input::Verdicts(true)),
            Self::Session(Input::Threats(_)) => Self::Session(Input::Threats(true)),
            Self::Session(Input::Explorer(_)) => Self::Session(Input::Explorer(true)),
            Self::Screen(ScreenAction::ScrollUp(_)) => Self::Screen(ScreenAction::ScrollUp(0)),
            Self::Screen(ScreenAction::ScrollDown(_)) => Self::Screen(ScreenAction::ScrollDown(0)),
            _ => self,
        }
    }
}

macro_rules! actions_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Action {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )*};
}

actions_from! {
    Input => Session,
    OnlineInput => Session,
    ReviewInput => Session,
    Activity => Session,
    AnalysisInput => Session,
    SetupInput => Session,
    ExerciseInput => Session,
    Place => Open,
    Setting => Set,
    ProfileAction => Profile,
    ScreenAction => Screen,
    Edit => Screen
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        match command {
            Command::Input(input) => Self::Session(input),
            Command::Visit(place) => Self::Open(place),
            Command::ToggleLine => Self::ToggleLine,
            Command::Copy => Self::Copy,
            Command::Paste => Self::Paste,
        }
    }
}

impl From<Edit> for ScreenAction {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}
