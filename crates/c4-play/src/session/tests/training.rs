//! The opening explorer and its trainer, endings, and the next step.

use c4_ai::Outcome;
use c4_core::notation::Numbering;
use jiff::Timestamp;
use jiff::civil::date;

use super::*;
use crate::course::repertoire;
use crate::{
    Activity, ExerciseInput, Learner, OwnGame, Pending, Phase, Played, ProgressUpdate, PuzzleKind,
    Results, Weakness,
};

/// Red lets a win go with move 35, under its own threat, and only draws.
const SPOILED: &str = "526527567672124357766165751112213344333444";

/// Yellow could have blocked the diagonal with its last move.
const DIAGONAL: &str = "12244433374";

/// Someone who had `color` in each of these finished games.
fn learner(color: Color, games: &[&str]) -> Learner {
    let own = |(second, moves): (i64, &&str)| {
        let (game, time): (Game, _) = (moves.parse().unwrap(), Timestamp::constant(second, 0));
        let saved = SavedGame::from_game(game.clone(), Seats::human_as(color, EASY));
        let played = Played::of(&saved, time).unwrap();
        (OwnGame { game, color, outcome: played.outcome(), time }, played)
    };
    let (unassessed, games): (_, Vec<_>) = (1..).zip(games).map(own).unzip();
    Learner { unassessed, games: games.into(), today: date(2027, 1, 1), ..Learner::default() }
}

impl Bench {
    fn remark(&self) -> String {
        self.exercise().remark(Numbering::FromOne.into()).unwrap()
    }

    /// Goes on to the trainer's position after `moves`.
    fn skip_to(&mut self, moves: &[usize]) {
        while self.moves() != moves {
            self.act(ExerciseInput::Next);
        }
    }
}

#[test]
fn the_explorer_counts_the_players_games_on_either_side_of_the_board() {
    let games = learner(Color::Red, &["3131313", "5757575", "31213171"]);
    let bench = Bench::at(Activity::Explorer, games);
    let Some(Pending::Ready(moves)) = bench.view().explorer else { panic!("the moves") };
    let results = Results { wins: 2, draws: 0, losses: 1 };
    assert_eq!([2, 3, 4].map(|index| moves[index].results), [results, Results::default(), results]);
    assert_eq!(moves[3].branch.verdict().outcome(), Some(Outcome::Win));
}

#[test]
fn a_position_that_is_missed_comes_again_at_once_and_tomorrow() {
    let mut bench = Bench::at(Activity::Trainer(Some(Color::Red)), learner(Color::Red, &[]));
    bench.act(Input::Play(column(3)));
    assert!(bench.remark().starts_with("Column 3 only draws."), "{}", bench.remark());
    bench.act(ExerciseInput::Next);
    bench.skip_to(&[]);
    assert!(bench.exercise().has_board());
    bench.act(Input::Play(column(4)));
    let due = |day| {
        Learner { progress: bench.progress(), today: date(2027, 1, day), ..Learner::default() }
            .due(None)
            .count()
    };
    assert_eq!([due(1), due(2)], [0, 1]);
}

#[test]
fn the_trainer_says_what_there_is_to_keep_and_hints_at_the_idea() {
    let mut bench = Bench::at(Activity::Trainer(Some(Color::Red)), Learner::default());
    bench.act(Input::Hint);
    assert_eq!(bench.exercise().text, "Red to play and keep the win.");
    assert_eq!(bench.exercise().clue.unwrap(), "take the cell where the most lines cross.");
}

#[test]
fn a_right_move_outside_the_repertoire_is_called_right() {
    let mut bench = Bench::at(Activity::Trainer(Some(Color::Red)), Learner::default());
    let line = repertoire::at("43".parse::<Game>().unwrap().position()).unwrap();
    bench.skip_to(&line.game.moves().iter().map(|it| it.number()).collect::<Vec<_>>());
    let wins = if line.key == "43" { [6, 7] } else { [2, 1] };
    bench.act(Input::Play(wins.map(column).into_iter().find(|&it| it != line.answer).unwrap()));
    assert_eq!(bench.exercise().verdict(), Some("Right!"));
    assert!(bench.remark().contains(&format!("The repertoire has column {}", line.answer)));
}

#[test]
fn a_position_that_went_wrong_in_a_game_is_asked_first() {
    let bench = Bench::at(Activity::Trainer(None), learner(Color::Red, &["44141474"]));
    assert_eq!(bench.moves(), [4, 4]);
}

#[test]
fn a_spoiled_game_comes_first_and_stops_at_the_move_that_lets_it_go() {
    let mut bench = Bench::at(Activity::Endings, learner(Color::Red, &[SPOILED]));
    assert_eq!(bench.view().game.to_string(), SPOILED[..34]);
    bench.act(Input::Play(column(4)));
    assert!(bench.remark().starts_with("Column 4 only draws. "), "{}", bench.remark());
    for number in [3, 3, 4] {
        bench.act(Input::Play(column(number)));
    }
    assert_eq!(bench.view().status, Status::Won(Color::Red));
    assert_eq!(bench.progress().spoiled().len(), 1, "it comes again");
}

#[test]
fn a_new_ending_can_be_played_out_against_the_best_defence() {
    let (mut bench, mut perfect) =
        (Bench::at(Activity::Endings, Learner::default()), Level::Perfect.player(1));
    for _ in 0..4 {
        while !matches!(bench.exercise().phase, Phase::Solved(_)) {
            let best = perfect.choose(bench.view().game.position(), &Limits::none()).unwrap();
            bench.act(Input::Play(best.column()));
        }
        assert!(bench.view().status.is_over());
        bench.act(ExerciseInput::Next);
    }
    let is_solved = |update: &ProgressUpdate| matches!(update, ProgressUpdate::Ending(_, true));
    assert_eq!(bench.records().into_iter().filter(is_solved).count(), 4);
}

#[test]
fn someone_who_misses_diagonals_is_sent_to_practise_them() {
    let bench = Bench::at(Activity::Progress, learner(Color::Yellow, &[]));
    assert_eq!(bench.view().report().unwrap().next.activity, Activity::Lesson(0));

    let bench = Bench::at(Activity::Progress, learner(Color::Yellow, &[DIAGONAL; 3]));
    let next = bench.view().report().unwrap().next.clone();
    assert_eq!(next.text, "You missed 3 diagonal blocks in 3 games: practise those.");
    assert_eq!(next.weakness, Some(Weakness::MissedDiagonalBlock));
    assert_eq!(next.activity, Activity::Puzzles(PuzzleKind::Diagonals));
}
