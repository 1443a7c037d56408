//! How the player is getting on, and the one thing to do next.

use c4_ai::Theme;
use c4_core::Rules;
use jiff::Timestamp;

use super::{Learner, Weakness};
use crate::activity::{Activity, PuzzleKind};
use crate::course::lessons;
use crate::rating::Glicko;
use crate::words::counted;

/// The faults of so many of the last games are counted.
const RECENT: usize = 10;
/// So many faults of a kind in those games are a habit.
const HABIT: u32 = 2;

/// The progress page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Each board on which they have a rating, the last played first.
    pub boards: Vec<BoardRating>,
    /// Their accuracy in each game that was assessed, the oldest first.
    pub accuracy: Vec<(Timestamp, u32)>,
    /// How many games the faults are from.
    pub recent_games: usize,
    /// Each kind that occurs in those, and how often.
    pub faults: Vec<(Weakness, u32)>,
    /// What to do next.
    pub next: NextStep,
    /// All the rest.
    pub learner: Learner,
}

/// The player's rating under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRating {
    /// Those rules.
    pub rules: Rules,
    /// The rating now.
    pub rating: Glicko,
    /// It after each game, the oldest first.
    pub history: Vec<(Timestamp, u16)>,
}

/// One thing to do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextStep {
    /// A sentence.
    pub text: String,
    /// What its button says.
    pub label: &'static str,
    /// What that opens.
    pub activity: Activity,
    /// The fault that it is to mend, if it is.
    pub weakness: Option<Weakness>,
}

impl Report {
    pub(crate) fn of(learner: &Learner) -> Self {
        let all = &learner.progress.assessments;
        let recent = &all[all.len().saturating_sub(RECENT)..];
        let count = |weakness| {
            recent.iter().fold(0_u32, |sum, game| sum.saturating_add(game.count(weakness)))
        };
        let faults = Weakness::ALL.into_iter().map(|weakness| (weakness, count(weakness)));
        let faults: Vec<_> = faults.filter(|&(_, count)| count > 0).collect();
        Self {
            boards: boards(learner),
            accuracy: all.iter().filter_map(|game| Some((game.time, game.accuracy?))).collect(),
            recent_games: recent.len(),
            next: next_step(learner, &faults, recent.len()),
            faults,
            learner: learner.clone(),
        }
    }
}

fn boards(learner: &Learner) -> Vec<BoardRating> {
    let mut boards: Vec<BoardRating> = Vec::new();
    for game in learner.games.iter() {
        let Some(opponent) = game.rated_against() else { continue };
        let (rules, rating) = (game.rules, learner.progress.first_rating());
        let mut board = match boards.iter().position(|board| board.rules == rules) {
            Some(index) => boards.remove(index),
            None => BoardRating { rules, rating, history: Vec::new() },
        };
        board.rating = board.rating.after(opponent, game.outcome());
        board.history.push((game.time, board.rating.points));
        boards.insert(0, board);
    }
    boards
}

/// The habit that costs most, unless they have just practised; or else whatever is waiting.
fn next_step(learner: &Learner, faults: &[(Weakness, u32)], games: usize) -> NextStep {
    let step = |text: String, label, activity| NextStep { text, label, activity, weakness: None };
    let (progress, due) = (&learner.progress, learner.due(None).count());
    let game = || {
        let text = "Play an opponent matched to you, without help: that is what rates you.";
        step(text.to_owned(), "Play", Activity::MatchedGame)
    };
    let habits = faults.iter().rev().filter(|&&(_, count)| count >= HABIT);
    if let Some(&(weakness, count)) =
        habits.max_by_key(|(it, count)| count.saturating_mul(it.weight()))
    {
        if progress.has_practised() {
            let text = "You have practised since your last game. Now try it out in a new one.";
            return NextStep { text: text.to_owned(), ..game() };
        }
        let (fault, remedy, activity) = remedy(weakness, count as usize);
        let text = format!("You {fault} in {}: {remedy}.", counted(games, "game"));
        NextStep { weakness: Some(weakness), ..step(text, "Practise", activity) }
    } else if due > 0 {
        let text = format!("The opening trainer has {} due.", counted(due, "position"));
        step(text, "Train", Activity::Trainer(None))
    } else if let Some(index) = progress.next_lesson() {
        let text = format!("Take lesson {}: {}.", index + 1, lessons()[index].title);
        step(text, "Start", Activity::Lesson(index))
    } else {
        game()
    }
}

/// What the player did so many times, what to do about it, and where.
fn remedy(weakness: Weakness, count: usize) -> (String, &'static str, Activity) {
    let theme = |theme| Activity::Puzzles(PuzzleKind::Theme(theme));
    let those = "practise those";
    match weakness {
        Weakness::MissedWin => {
            (format!("missed {count} wins in one"), those, theme(Theme::WinInOne))
        }
        Weakness::MissedBlock => (format!("missed {count} blocks"), those, theme(Theme::Block)),
        Weakness::MissedDiagonalBlock => {
            let diagonals = Activity::Puzzles(PuzzleKind::Diagonals);
            (format!("missed {count} diagonal blocks"), those, diagonals)
        }
        Weakness::GaveWin => {
            let own = Activity::Puzzles(PuzzleKind::Mistakes);
            (format!("played under a threat {count} times"), "try those moves again", own)
        }
        Weakness::AllowedCombination => (
            format!("walked into {count} traps"),
            "practise seeing them come",
            theme(Theme::Defence),
        ),
        Weakness::MissedCombination => {
            (format!("missed {count} quick wins"), those, theme(Theme::ForcingRun))
        }
        Weakness::Finishing => {
            let fault = format!("let a win or a draw go {count} times");
            (fault, "play such games to the end", Activity::Endings)
        }
        Weakness::Opening => (
            format!("went wrong early {count} times"),
            "train the opening",
            Activity::Trainer(None),
        ),
    }
}
