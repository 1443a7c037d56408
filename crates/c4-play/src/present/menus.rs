//! The screens without a board: a new game, the lessons, the puzzles and the past games.

use c4_ai::Theme;
use c4_core::{Color, Rules};
use c4_online::{FairOpening, TimeControl};

use super::banner::Tone;
use crate::activity::{Activity, PuzzleKind};
use crate::course::lessons;
use crate::progress::{Learner, Progress};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};
use crate::words::{self, board_size, counted, sentence_case};

/// The boards on offer: each length of line on a board that suits it, and two that serious players
/// use, one with its opening.
pub const PRESETS: [(&str, (Rules, Option<FairOpening>)); 6] = [
    ("Classic", (Rules::STANDARD, None)),
    ("8 × 8", (preset(8, 8, 4), None)),
    ("9 × 9, swap", (preset(9, 9, 4), Some(FairOpening::Swap))),
    ("Connect 3", (preset(5, 4, 3), None)),
    ("Connect 5", (preset(9, 7, 5), None)),
    ("Connect 6", (preset(12, 10, 6), None)),
];

/// The clocks on offer.
pub const CLOCKS: [Option<TimeControl>; 6] = [
    None,
    Some(TimeControl::Game { seconds: 60, increment: 1 }),
    Some(TimeControl::Game { seconds: 180, increment: 2 }),
    Some(TimeControl::Game { seconds: 300, increment: 3 }),
    Some(TimeControl::Game { seconds: 600, increment: 5 }),
    Some(TimeControl::Move(30)),
];

/// The openings on offer.
pub const OPENINGS: [Option<FairOpening>; 4] =
    [None, Some(FairOpening::Swap), Some(FairOpening::Pie), Some(FairOpening::Balanced)];

/// `5 minutes each, plus 3 seconds a move`.
pub fn about_clock(control: TimeControl) -> String {
    match control {
        TimeControl::Game { seconds, increment } => {
            let (minutes, increment) = (seconds as usize / 60, increment as usize);
            format!(
                "{} each, plus {} a move",
                counted(minutes, "minute"),
                counted(increment, "second")
            )
        }
        TimeControl::Move(seconds) => format!("{seconds} seconds for each move"),
    }
}

const fn preset(cols: usize, rows: usize, connect: usize) -> Rules {
    match Rules::new(cols, rows, connect) {
        Ok(rules) => rules,
        Err(_) => panic!("a preset is a legal board"),
    }
}

/// One of the three numbers in a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its number")]
pub enum Measure {
    Columns,
    Rows,
    Connect,
}

impl Measure {
    /// Each, with its name.
    pub const ALL: [(Self, &str); 3] =
        [(Self::Columns, "Columns"), (Self::Rows, "Rows"), (Self::Connect, "In a row")];

    /// Its value in `rules`.
    pub const fn of(self, rules: Rules) -> usize {
        [rules.cols(), rules.rows(), rules.connect()][self as usize]
    }

    /// `rules` with `by` added to this measure, if those are possible.
    pub fn stepped(self, rules: Rules, by: isize) -> Option<Rules> {
        let mut measures = Self::ALL.map(|(measure, _)| measure.of(rules));
        measures[self as usize] = self.of(rules).checked_add_signed(by)?;
        let [cols, rows, connect] = measures;
        Rules::new(cols, rows, connect).ok()
    }
}

/// A lesson or a kind of puzzle, in a list of them.
#[derive(Clone, Debug)]
pub struct Tile {
    /// What it opens.
    pub activity: Activity,
    /// Its name.
    pub title: String,
    /// What it is about, or how it has gone.
    pub detail: String,
    /// Whether it is the one to choose next.
    pub is_main: bool,
    /// Whether it has earned a tick.
    pub is_done: bool,
}

/// The title of the lessons and the training.
pub const LEARN: &str = "Learn";
/// What is said above them.
pub const ABOUT_LESSONS: &str = "From the rules to beating Hard, a few minutes at a time";

/// What the lessons lead into.
pub fn training_tiles(learner: &Learner) -> [Tile; 3] {
    let waiting = |count: usize, state: &str, otherwise: &str| match count {
        0 => otherwise.to_owned(),
        _ => format!("{count} {state}"),
    };
    let (due, spoiled) = (learner.due(None).count(), learner.progress.spoiled().len());
    [
        tile(Activity::Explorer, "Explorer", "every opening"),
        tile(Activity::Trainer(None), "Trainer", waiting(due, "due", "learn openings")),
        tile(Activity::Endings, "Finishing", waiting(spoiled, "waiting", "win a won game")),
    ]
}

/// Every lesson.
pub fn lesson_tiles(progress: &Progress) -> Vec<Tile> {
    let tiles = lessons().iter().enumerate().map(|(index, lesson)| Tile {
        activity: Activity::Lesson(index),
        title: format!("{}. {}", index + 1, lesson.title),
        detail: lesson.summary.clone(),
        is_main: progress.next_lesson() == Some(index),
        is_done: progress.is_done(lesson),
    });
    tiles.collect()
}

/// The puzzles that are not of one theme.
pub fn puzzle_tiles(learner: &Learner) -> [Tile; 4] {
    let best = format!("best: {}", learner.progress.best_streak());
    [
        puzzles(PuzzleKind::Mixed, "Mixed", "every theme"),
        puzzles(PuzzleKind::Streak, "Streak", best),
        puzzles(PuzzleKind::Daily, "Today's", learner.daily_state()),
        puzzles(PuzzleKind::Mistakes, "Mistakes", learner.mistakes_state()),
    ]
}

/// Those that are.
pub fn theme_tiles(progress: &Progress) -> Vec<Tile> {
    let tile = |&theme: &Theme| puzzles(PuzzleKind::Theme(theme), theme, progress.score(theme));
    Theme::ALL.iter().map(tile).collect()
}

fn puzzles(kind: PuzzleKind, title: impl ToString, detail: impl ToString) -> Tile {
    Tile { is_main: kind == PuzzleKind::Mixed, ..tile(Activity::Puzzles(kind), title, detail) }
}

fn tile(activity: Activity, title: impl ToString, detail: impl ToString) -> Tile {
    Tile {
        activity,
        title: title.to_string(),
        detail: detail.to_string(),
        is_main: false,
        is_done: false,
    }
}

/// The setting for the length of the coach's reasons.
pub const ABOUT_WORDING: &str = "The coach's reasons";
/// Its choices, and whether each is the simple wording.
pub const WORDINGS: [(&str, bool); 2] = [("In full", false), ("Short, for children", true)];
/// The setting for the question before a move.
pub const ABOUT_CAREFUL: &str = "Before a move that loses at once";
/// In place of an empty history.
pub const NO_GAMES: &str = "No games yet. Each one you play is kept here.";
/// Before a game is deleted.
pub const DELETE_QUESTION: &str = "Delete for good?";

/// What is said above the record under `rules`.
pub fn about_record(rules: Rules) -> String {
    format!("Your wins, draws and losses on {}", board_size(rules))
}

/// `Against Hard`, `Two players`, `Analysis, 3 lines`, or the title of a study.
pub fn game_title(saved: &SavedGame) -> String {
    let player = |color| sentence_case(saved.player(color));
    let is_stranger =
        |color| saved.seats[color] == Seat::Remote && saved.names.get(color).is_none();
    match (&saved.study, saved.seats.lone_human()) {
        (Some(study), _) if let Some(title) = &study.title => title.clone(),
        (Some(study), _) => format!("Analysis, {}", counted(study.lines.lines().len(), "line")),
        (None, Some(human)) if is_stranger(human.opponent()) => "Online game".to_owned(),
        (None, Some(human)) => format!("Against {}", player(human.opponent())),
        (None, None) if saved.seats == Seats::HUMANS && saved.names.is_empty() => {
            "Two players".to_owned()
        }
        (None, None) => Color::ALL.map(player).join(" against "),
    }
}

/// Its length, any early end, and its board unless that is the usual one.
pub fn game_facts(saved: &SavedGame) -> Vec<String> {
    let length = counted(saved.game.moves().len(), "move");
    let ending = saved.early.and_then(words::ending).map(str::to_owned);
    let board = Some(saved.game.rules()).filter(|&rules| rules != Rules::STANDARD);
    [Some(length), ending, board.map(board_size)].into_iter().flatten().collect()
}

/// The tone of its result.
pub fn result_tone(saved: &SavedGame) -> Tone {
    match saved.status().winner().zip(saved.seats.lone_human()) {
        Some((winner, human)) if winner == human => Tone::Good,
        Some(_) => Tone::Bad,
        None => Tone::Muted,
    }
}

/// Why the record leaves it out, or keeps it apart.
pub fn result_remark(saved: &SavedGame) -> Option<&'static str> {
    if saved.is_left_out_of_record() {
        Some("not counted")
    } else {
        saved.assisted.then_some("assisted")
    }
}
