//! What a player can turn to.

use c4_ai::Theme;
use c4_core::Color;

/// What there is to do besides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// An analysis board with the moves that are on the board now.
    Analysis,
    /// Puzzles, one after another.
    Puzzles(PuzzleKind),
    /// The lesson with this index.
    Lesson(usize),
    /// An empty analysis board, with the opening explorer.
    Explorer,
    /// The opening trainer, for one side or for both.
    Trainer(Option<Color>),
    /// Won and drawn positions, to play to the end.
    Endings,
    /// The progress page.
    Progress,
    /// A new game against the matched opponent. The one on the board stays in the history.
    MatchedGame,
}

/// Which puzzles to set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// Any theme, and now and then one of the player's own mistakes.
    Mixed,
    /// One theme.
    Theme(Theme),
    /// The one that everybody gets today.
    Daily,
    /// The player's own mistakes.
    Mistakes,
    /// Ever harder ones, until the first miss.
    Streak,
    /// Blocks on a diagonal.
    Diagonals,
    /// After a lesson: an easy one for each of these themes.
    Practice(&'static [Theme]),
}
