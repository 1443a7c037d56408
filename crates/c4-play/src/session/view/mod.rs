//! Everything that a front end shows, as plain data.

mod aids;
mod exercise;
mod online;
mod review;
mod setup;

use std::sync::Arc;
use std::time::Duration;

use c4_ai::coach::{Caution, Hint, Wording};
use c4_core::notation::Numbering;
use c4_core::{Color, Game, Rules, Status, Threat, Variations};
use c4_online::{Ending, GameEnd, Terms};

pub use aids::{Pending, Switches, Verdicts};
pub use exercise::{
    ExerciseView, LessonView, Phase, PuzzleView, Remark, Subject, TrainingView, WrongMove,
};
pub use online::{Connection, OnlineView};
pub use review::{ReviewView, Stage};
pub use setup::SetupView;

use super::input::{Input, OnlineInput, Opening, ReviewInput};
use super::scoreboard::Scoreboard;
use crate::activity::Activity;
use crate::explorer::ExploredMove;
use crate::ladder::LevelOffer;
use crate::names::Names;
use crate::progress::Report;
use crate::rating::Glicko;
use crate::seat::{Seat, Seats};
use crate::study::Study;

/// With no more than this on their clock, a player is warned.
pub(super) const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// The state of a session at one moment. Two equal views look the same.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// What the session is doing.
    pub mode: ModeView,
    /// The board to draw: the game, or in a review the game up to the move shown.
    pub game: Game,
    /// How the whole game stands, an early end included.
    pub status: Status,
    /// Its end, if the board has not ended it.
    pub early: Option<GameEnd>,
    /// Its opening, and its clock as that was at the start.
    pub terms: Terms,
    /// The seconds that red and yellow have left.
    pub clocks: Option<[u64; 2]>,
    /// Who plays each colour.
    pub seats: Seats,
    /// What they call themselves.
    pub names: Names,
    /// The results between these two players, this game's included.
    pub tally: Scoreboard,
    /// The connection, in an online game and in its review.
    pub online: Option<OnlineView>,
    /// The hint for the board shown, once asked for.
    pub hint: Option<Pending<Hint>>,
    /// Which aids are switched on.
    pub switches: Switches,
    /// The verdicts for the board shown, while they are switched on and allowed.
    pub verdicts: Option<Verdicts>,
    /// The threats on the board shown, likewise.
    pub threats: Option<Vec<Threat>>,
    /// The moves of the opening explorer, likewise.
    pub explorer: Option<Pending<Vec<ExploredMove>>>,
    /// Which inputs would be accepted now.
    pub can: Abilities,
}

/// The part of a [`View`] that belongs to one mode.
#[derive(Clone, Debug, PartialEq)]
pub enum ModeView {
    /// A game, here or online.
    Game(GameView),
    /// The review of a game.
    Review(ReviewView),
    /// An analysis board, with its lines and notes.
    Analysis(Study),
    /// A position that is being set up.
    Setup(SetupView),
    /// A puzzle, a step of a lesson, or a position to train.
    Exercise(ExerciseView),
    /// The progress page.
    Progress(Arc<Report>),
}

/// What a game is played on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A review, which [`Input::OpenReview`] goes back to as well.
    Review,
    /// An analysis board.
    Analysis,
}

/// A game that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameView {
    /// Whether the computer is choosing a move.
    pub thinking: bool,
    /// Whether the computer is held.
    pub paused: bool,
    /// Whether the last move is proved best, if the perfect level made it.
    pub proven: Option<bool>,
    /// What it is played on from, which [`Input::Close`] goes back to.
    pub origin: Option<Origin>,
    /// The warning that waits for an [`Input::Answer`].
    pub caution: Option<Caution>,
    /// At the end of a run of wins or losses, the level to try next.
    pub offer: Option<LevelOffer>,
    /// The player's rating on this board, once they have one.
    pub rating: Option<Glicko>,
    /// What this game has added to that, once it has ended and counts.
    pub gain: Option<i32>,
}

impl View {
    /// The review, while one is open.
    pub const fn review(&self) -> Option<&ReviewView> {
        if let ModeView::Review(review) = &self.mode { Some(review) } else { None }
    }

    /// The lines of the analysis board, while one is open.
    pub const fn analysis(&self) -> Option<&Variations> {
        if let ModeView::Analysis(study) = &self.mode { Some(&study.lines) } else { None }
    }

    /// The same with their notes.
    pub const fn study(&self) -> Option<&Study> {
        if let ModeView::Analysis(study) = &self.mode { Some(study) } else { None }
    }

    /// The progress page, while it is open.
    pub fn report(&self) -> Option<&Report> {
        if let ModeView::Progress(report) = &self.mode { Some(report) } else { None }
    }

    /// How the coach is to speak to a player who counts columns as `numbering` says.
    pub const fn wording(&self, numbering: Numbering) -> Wording {
        Wording::new(numbering).simple(self.switches.simple)
    }

    /// The position that is being set up, while one is.
    pub const fn setup(&self) -> Option<&SetupView> {
        if let ModeView::Setup(setup) = &self.mode { Some(setup) } else { None }
    }

    /// The puzzle or the step of a lesson, while one is open.
    pub const fn exercise(&self) -> Option<&ExerciseView> {
        if let ModeView::Exercise(exercise) = &self.mode { Some(exercise) } else { None }
    }

    /// Whether a game is being played, and nothing is open over it.
    pub const fn is_at_game(&self) -> bool {
        matches!(self.mode, ModeView::Game(_))
    }

    /// The view of a board that has no players, over this one. Only the connection shows through.
    pub(super) fn of_board(&self, game: Game, mode: ModeView) -> Self {
        let (status, online) = (game.status(), self.online.clone());
        Self { mode, game, status, seats: Seats::HUMANS, online, ..Self::default() }
    }

    /// The game's part of the view, or an idle one in another mode.
    pub fn play(&self) -> GameView {
        if let ModeView::Game(game) = self.mode { game } else { GameView::default() }
    }

    /// The colour of whoever drops the next disc. In a swap opening, red drops yellow's too.
    pub fn actor(&self) -> Option<Color> {
        self.terms.actor(self.game.position()).filter(|_| !self.status.is_over())
    }

    /// The link with which a friend joins or watches an online game, until it is over.
    pub fn live_link(&self) -> Option<String> {
        let online = self.online.as_ref().filter(|it| it.connection == Connection::Connected)?;
        (self.is_at_game() && !self.status.is_over()).then(|| online.invitation().link())
    }

    /// Whether the clock of `color` runs, and is nearly out.
    pub fn is_short_of_time(&self, color: Color) -> bool {
        let is_short = |seconds: [u64; 2]| seconds[color.index()] <= SHORT_OF_TIME.as_secs();
        self.terms.running(self.game.position()) == Some(color) && self.clocks.is_some_and(is_short)
    }

    /// Whether the game was called off, and so has no result.
    pub fn is_aborted(&self) -> bool {
        self.early.is_some_and(|end| end.reason == Ending::Abort)
    }

    /// Whether the player of `color` can be given a name now.
    pub fn can_rename(&self, color: Color) -> bool {
        self.seats[color] == Seat::Human && self.online.is_none() && self.is_at_game()
    }

    /// What to call the player of `color`: their name, `You`, `Opponent`, `Hard`, `Player 1`, `Easy 2`.
    pub fn name(&self, color: Color) -> String {
        let number = if color == self.tally.first_player() { 1 } else { 2 };
        let twins = self.seats.red == self.seats.yellow;
        match self.seats[color] {
            _ if let Some(name) = self.names.get(color) => name.to_owned(),
            Seat::Human | Seat::Remote if twins => format!("Player {number}"),
            Seat::Human => "You".to_owned(),
            Seat::Remote => "Opponent".to_owned(),
            seat if twins => format!("{} {number}", seat.title(self.game.rules())),
            seat => seat.title(self.game.rules()),
        }
    }
}

/// An empty standard board on which nothing can be done.
impl Default for View {
    fn default() -> Self {
        Self {
            mode: ModeView::Game(GameView::default()),
            game: Game::default(),
            status: Status::Playing(Color::Red),
            early: None,
            terms: Terms::default(),
            clocks: None,
            seats: Seats::default(),
            names: Names::default(),
            tally: Scoreboard::default(),
            online: None,
            hint: None,
            switches: Switches::default(),
            verdicts: None,
            threats: None,
            explorer: None,
            can: Abilities::default(),
        }
    }
}

/// Which [`Input`]s would be accepted, for enabling controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its input")]
pub struct Abilities {
    pub play: bool,
    pub undo: bool,
    pub redo: bool,
    pub restart: bool,
    pub rematch: bool,
    pub pause: bool,
    pub hint: bool,
    pub verdicts: bool,
    pub threats: bool,
    pub explorer: bool,
    pub level: bool,
    pub take_red: bool,
    pub resign: bool,
    pub abort: bool,
    pub offer_draw: bool,
    pub withdraw: bool,
    pub claim: bool,
    pub review: bool,
    pub play_on: bool,
    pub open: bool,
}

impl Abilities {
    pub(super) fn of(rules: Rules, allows: impl Fn(Input) -> bool) -> Self {
        Self {
            play: rules.columns().any(|column| allows(Input::Play(column))),
            undo: allows(Input::Undo),
            redo: allows(Input::Redo),
            restart: allows(Input::Restart),
            rematch: allows(Input::Rematch),
            pause: allows(Input::Pause(true)),
            hint: allows(Input::Hint),
            verdicts: allows(Input::Verdicts(true)),
            threats: allows(Input::Threats(true)),
            explorer: allows(Input::Explorer(true)),
            level: allows(Input::Opponent(Seat::MATCHED)),
            take_red: allows(Input::TakeRed),
            resign: allows(OnlineInput::Resign.into()),
            abort: allows(OnlineInput::Abort.into()),
            offer_draw: allows(OnlineInput::OfferDraw.into()),
            withdraw: allows(OnlineInput::Withdraw.into()),
            claim: allows(OnlineInput::Claim { draw: false }.into()),
            review: allows(Input::OpenReview(Opening::End)),
            play_on: allows(ReviewInput::PlayOn.into()),
            open: allows(Activity::Analysis.into()),
        }
    }
}
