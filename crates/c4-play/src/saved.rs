//! A game with everything needed to take it up again.

use c4_core::{Color, Game, Rules, Status, Variations};
use c4_online::{Ending, GameEnd, Terms};

use crate::names::Names;
use crate::seat::Seats;
use crate::study::Study;

/// A game and who plays it: what a save holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The start position and the moves.
    pub game: Game,
    /// Who plays each colour.
    pub seats: Seats,
    /// What they call themselves.
    pub names: Names,
    /// Its clock and its opening.
    pub terms: Terms,
    /// Its end, if the board has not ended it.
    pub early: Option<GameEnd>,
    /// Whether its result belongs in the player's record.
    pub counts: bool,
    /// Whether a hint, verdicts, threats, an undo or a review helped before it was over.
    pub assisted: bool,
    /// The variations, if this is a study and not a game that is played.
    pub study: Option<Box<Study>>,
}

impl SavedGame {
    /// An empty board.
    pub fn new(rules: Rules, seats: Seats) -> Self {
        Self::from_game(Game::new(rules), seats)
    }

    /// A game that is handed over as it stands. It counts only if the board is empty.
    pub fn from_game(game: Game, seats: Seats) -> Self {
        Self {
            counts: game.position().ply() == 0,
            game,
            seats,
            names: Names::default(),
            terms: Terms::default(),
            early: None,
            assisted: false,
            study: None,
        }
    }

    /// A study, whose game is its main line.
    pub(crate) fn from_study(study: Study) -> Self {
        let saved = Self::from_game(study.lines.main_line(), Seats::HUMANS);
        Self { counts: false, study: Some(study.into()), ..saved }
    }

    /// What an analysis board shows of it: the study, or else the game as the only line.
    pub(crate) fn into_study(self) -> Study {
        self.study.map_or_else(|| Variations::new(self.game).into(), |study| *study)
    }

    /// Whether both have the same lines of play, notes and result, whoever plays them.
    pub fn has_play_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|saved| saved.clone().into_study());
        self.game.start() == other.game.start() && own.is_like(&others) && self.early == other.early
    }

    /// Whether this is `earlier`, or has grown from it: it has all its lines and notes, and any result.
    pub(crate) fn includes(&self, earlier: &Self) -> bool {
        let [own, others] = [self, earlier].map(|saved| saved.clone().into_study());
        self.game.start() == earlier.game.start()
            && own.includes(&others)
            && earlier.early.is_none_or(|_| self.has_play_of(earlier))
    }

    /// How the game stands, an early end included.
    pub fn status(&self) -> Status {
        self.early.map_or(self.game.status(), GameEnd::status)
    }

    /// How it has ended, if it has.
    pub fn end(&self) -> Option<GameEnd> {
        GameEnd::of(&self.game, self.early)
    }

    /// The same, unless it was called off.
    pub(crate) fn result(&self) -> Option<GameEnd> {
        self.end().filter(|end| end.reason != Ending::Abort)
    }

    /// Who gave up, if anyone did.
    pub fn resigned(&self) -> Option<Color> {
        self.early?.resigned()
    }

    /// The name of the player of `color`, or else their seat.
    pub fn player(&self, color: Color) -> String {
        match (self.names.get(color), self.seats[color]) {
            (Some(name), _) => name.to_owned(),
            (None, seat) => seat.title(self.game.rules()).to_lowercase(),
        }
    }

    /// Whether the player has a result in it that their record leaves out.
    pub fn is_left_out_of_record(&self) -> bool {
        self.status().is_over() && !self.counts && self.seats.lone_human().is_some()
    }
}

impl Default for SavedGame {
    fn default() -> Self {
        Self::new(Rules::STANDARD, Seats::default())
    }
}
