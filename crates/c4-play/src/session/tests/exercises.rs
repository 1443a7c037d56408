//! Puzzles and lessons.

use c4_ai::{Puzzle, Theme};
use c4_core::notation::Numbering;
use jiff::Timestamp;
use jiff::civil::date;

use super::*;
use crate::course::lessons;
use crate::{
    Activity, AnalysisInput, ExerciseInput, ExerciseView, Learner, OwnGame, Phase, Progress,
    ProgressUpdate, PuzzleKind, PuzzleView, SetupInput, Subject,
};

impl Bench {
    pub(super) fn at(activity: Activity, learner: Learner) -> Self {
        let mut bench = Self::after("", Seats::HUMANS);
        bench.session.set_learner(learner);
        bench.act(activity);
        bench
    }

    fn at_theme(theme: Theme) -> Self {
        Self::at(Activity::Puzzles(PuzzleKind::Theme(theme)), Learner::default())
    }

    #[track_caller]
    pub(super) fn act(&mut self, input: impl Into<Input>) {
        self.apply(input);
        self.settle();
    }

    pub(super) fn exercise(&self) -> ExerciseView {
        self.view().exercise().unwrap().clone()
    }

    /// The puzzle on the board, as a solver of the test's own sees it.
    fn puzzle(&self) -> Puzzle {
        let mut solver = c4_ai::Solver::new();
        Puzzle::from_mistake(&mut solver, &self.view().game).unwrap().unwrap()
    }

    fn solve(&mut self) {
        for &column in self.puzzle().solution().iter().step_by(2) {
            self.act(Input::Play(column));
        }
        assert!(matches!(self.exercise().phase, Phase::Solved(_)));
    }

    fn play_wrong(&mut self) {
        let puzzle = self.puzzle();
        let mut moves = puzzle.position().legal_columns().iter();
        self.act(Input::Play(moves.find(|column| !puzzle.right_moves().contains(column)).unwrap()));
    }

    pub(super) fn records(&self) -> Vec<ProgressUpdate> {
        let record = |effect: &Effect| match effect {
            Effect::Record(update) => Some(update.clone()),
            _ => None,
        };
        self.effects.iter().filter_map(record).collect()
    }

    /// The theme of each puzzle on record, and whether it was solved.
    fn results(&self) -> Vec<(Theme, bool)> {
        let result = |update| match update {
            ProgressUpdate::Puzzle { theme, is_solved, .. } => Some((theme, is_solved)),
            _ => None,
        };
        self.records().into_iter().filter_map(result).collect()
    }

    fn subject(&self) -> PuzzleView {
        let Subject::Puzzle(puzzle) = self.exercise().subject else { panic!("a puzzle") };
        puzzle
    }

    /// What the records so far make of a new player's progress.
    pub(super) fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        self.records().iter().for_each(|update| progress.record(update));
        progress
    }

    fn at_mistakes_in(game: Game, color: Color) -> Self {
        let own =
            OwnGame { game, color, outcome: c4_ai::Outcome::Loss, time: Timestamp::UNIX_EPOCH };
        let learner = Learner { unexamined: vec![own], ..Learner::default() };
        Self::at(Activity::Puzzles(PuzzleKind::Mistakes), learner)
    }
}

#[test]
fn the_opponent_defends_until_the_win_is_played_out() {
    let mut bench = Bench::at_theme(Theme::DoubleThreat);
    let color = bench.exercise().color.unwrap();
    bench.solve();
    assert_eq!(bench.view().status, Status::Won(color));
    assert_eq!(bench.results(), [(Theme::DoubleThreat, true)]);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_counts_once() {
    let mut bench = Bench::at_theme(Theme::Block);
    let (start, color) = (bench.moves(), bench.exercise().color.unwrap());
    bench.play_wrong();
    assert!(bench.exercise().phase.wrong().unwrap().remark.explanation().is_some());
    bench.act(ExerciseInput::PlayOut(usize::MAX));
    assert_eq!(bench.view().status, Status::Won(color.opponent()));

    bench.act(ExerciseInput::Retry);
    assert_eq!(bench.moves(), start);
    bench.solve();
    assert_eq!(bench.results(), [(Theme::Block, false)]);
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut bench = Bench::at_theme(Theme::OpenThree);
    bench.act(Input::Hint);
    assert!(bench.exercise().clue.is_some() && bench.exercise().answer.is_none());
    bench.act(Input::Hint);
    assert_eq!(bench.exercise().answer, Some(bench.puzzle().solution()[0]));
    assert_eq!(bench.results(), [(Theme::OpenThree, false)]);
    assert_eq!(bench.attempt(Input::Verdicts(true)), Err(Refusal::Spoiler));
}

#[test]
fn the_difficulty_follows_the_results() {
    let mut bench = Bench::at(Activity::Puzzles(PuzzleKind::Mixed), Learner::default());
    let mut difficulties = Vec::new();
    for is_solved in [true; 6].into_iter().chain([false; 6]) {
        difficulties.extend(bench.subject().difficulty);
        if is_solved {
            bench.solve();
        } else {
            bench.play_wrong();
        }
        bench.act(ExerciseInput::Next);
    }
    assert_eq!([0, 6, 11].map(|index| difficulties[index]), [1, 2, 1]);
}

#[test]
fn a_chosen_difficulty_stays_whatever_the_results() {
    let mut bench = Bench::at(Activity::Puzzles(PuzzleKind::Mixed), Learner::default());
    bench.act(ExerciseInput::Difficulty(3));
    bench.play_wrong();
    bench.act(ExerciseInput::Next);
    assert_eq!(bench.subject().difficulty, Some(3));
    assert_eq!(bench.attempt(ExerciseInput::Difficulty(7)), Err(Refusal::NoSuchDifficulty));
}

#[test]
fn a_streak_gets_harder_until_the_first_miss() {
    let mut bench = Bench::at(Activity::Puzzles(PuzzleKind::Streak), Learner::default());
    for difficulty in [1, 1, 1, 2] {
        assert_eq!(bench.subject().difficulty, Some(difficulty));
        bench.solve();
        bench.act(ExerciseInput::Next);
    }
    bench.play_wrong();
    assert_eq!(bench.subject().standing, "The streak has ended at 4. Your best is 4");
    bench.act(ExerciseInput::Next);
    assert_eq!((bench.subject().difficulty, bench.progress().best_streak()), (Some(1), 4));
}

#[test]
fn every_wrong_move_in_a_puzzle_gets_its_reason() {
    for &theme in Theme::ALL {
        let mut bench = Bench::at(
            Activity::Puzzles(PuzzleKind::Theme(theme)),
            Learner { seed: 3, ..Learner::default() },
        );
        let puzzle = bench.puzzle();
        let moves = puzzle.position().legal_columns().iter();
        for column in moves.filter(|column| !puzzle.right_moves().contains(column)) {
            bench.act(Input::Play(column));
            let remark = bench.exercise().remark(Numbering::FromOne.into()).unwrap();
            assert!(remark.matches('.').count() > 1 || remark.len() > 40, "{theme}: {remark}");
        }
    }
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_alone() {
    let daily = |day, seed| {
        let learner = Learner { today: date(2027, 1, day), seed, ..Learner::default() };
        Bench::at(Activity::Puzzles(PuzzleKind::Daily), learner)
    };
    assert_eq!(daily(1, 1).moves(), daily(1, 2).moves());
    assert_ne!(daily(1, 1).moves(), daily(2, 1).moves());
    let mut bench = daily(1, 1);
    bench.solve();
    assert_eq!(bench.records(), [ProgressUpdate::Daily(date(2027, 1, 1))]);
}

#[test]
fn the_players_own_mistake_comes_back_until_it_is_solved() {
    let mut bench = Bench::at_mistakes_in("4444121317".parse().unwrap(), Color::Yellow);
    let missed_block = [4, 4, 4, 4, 1, 2, 1, 3, 1];
    let mut times_missed = 0;
    while bench.exercise().has_board() {
        if bench.moves() == missed_block && times_missed < 2 {
            bench.play_wrong();
            times_missed += 1;
        } else {
            bench.solve();
        }
        bench.act(ExerciseInput::Next);
    }
    assert_eq!(times_missed, 2);
}

#[test]
fn a_mistake_that_only_a_solver_could_see_does_not_come_back() {
    let bench = Bench::at_mistakes_in("14".parse().unwrap(), Color::Red);
    assert!(!bench.exercise().has_board());
}

#[test]
fn a_slip_comes_back_on_a_board_that_cannot_be_solved() {
    let reader = c4_core::notation::Reader::new().with_rules(Rules::new(9, 7, 5).unwrap());
    let bench = Bench::at_mistakes_in(reader.read("169616952686").unwrap(), Color::Red);
    assert_eq!(bench.moves().len(), 10);
}

#[test]
fn a_puzzle_that_is_analysed_first_does_not_count_as_solved() {
    let mut bench = Bench::at_theme(Theme::Block);
    bench.apply(Activity::Analysis);
    bench.act(Input::Close);
    bench.solve();
    assert_eq!(bench.results(), [(Theme::Block, false)]);
}

#[test]
fn the_whole_course_can_be_taken() {
    let mut bench = Bench::at(Activity::Lesson(0), Learner::default());
    let (mut puzzles, mut sequels) = (Vec::new(), Vec::new());
    while let Some(exercise) = bench.view().exercise() {
        match (&exercise.subject, &exercise.phase) {
            (Subject::Puzzle(puzzle), _) => {
                puzzles.extend(puzzle.theme.map(|(theme, _)| theme));
                bench.solve();
            }
            (Subject::Lesson(place), Phase::Asking) => {
                let task = place.lesson().steps[place.step].task.as_ref().unwrap();
                bench.act(Input::Play(task.accept[0]));
                assert_eq!(bench.exercise().verdict(), Some("Right!"));
            }
            (Subject::Lesson(_), _) => {}
            (Subject::Training(training), _) => {
                sequels.push(training.activity);
                let Some(next) = bench.progress().next_lesson() else { break };
                bench.act(Activity::Lesson(next));
                continue;
            }
        }
        bench.act(ExerciseInput::Next);
    }
    let practice: Vec<_> = lessons().iter().flat_map(|lesson| lesson.practice.clone()).collect();
    assert_eq!(puzzles, practice);
    assert_eq!(sequels, [Activity::Trainer(None), Activity::Endings]);
    assert!(lessons().iter().all(|lesson| bench.progress().is_done(lesson)));
}

#[test]
fn a_lesson_that_is_skipped_or_shown_earns_no_tick() {
    for is_shown in [false, true] {
        let mut bench = Bench::at(Activity::Lesson(1), Learner::default());
        while let Subject::Lesson(_) = bench.exercise().subject {
            if is_shown && bench.view().can.hint {
                bench.act(Input::Hint);
                bench.act(Input::Hint);
                bench.act(Input::Play(bench.exercise().answer.unwrap()));
            }
            bench.act(ExerciseInput::Next);
        }
        assert!(!bench.progress().is_done(&lessons()[1]));
    }
}

#[test]
fn each_wrong_move_in_a_lesson_is_answered_as_itself() {
    let mut bench = Bench::at(Activity::Lesson(2), Learner::default());
    (0..4).for_each(|_| bench.act(ExerciseInput::Next));
    let mut remarks = Vec::new();
    for number in 1..=7 {
        bench.act(Input::Play(column(number)));
        if bench.exercise().phase.wrong().is_some() {
            remarks.extend(bench.exercise().remark(Numbering::FromOne.into()));
        } else {
            bench.act(ExerciseInput::Back);
            bench.act(ExerciseInput::Next);
        }
    }
    assert!(
        remarks[0].contains("no threat") && remarks[1].contains("blocks it in column 3"),
        "{remarks:#?}"
    );
}

#[test]
fn a_wrong_move_in_a_lesson_gets_the_coachs_reason_if_that_is_short() {
    let mut bench = Bench::at(Activity::Lesson(0), Learner::default());
    for _ in 0..5 {
        bench.act(ExerciseInput::Next);
    }
    bench.act(Input::Play(column(1)));
    assert_eq!(bench.exercise().phase.wrong().unwrap().remark.explanation(), None);

    let mut bench = Bench::at(Activity::Lesson(2), Learner::default());
    bench.act(ExerciseInput::Next);
    bench.act(ExerciseInput::Next);
    assert_eq!(bench.moves(), [4, 4, 5]);
    bench.act(Input::Play(column(5)));
    bench.act(ExerciseInput::PlayOut(usize::MAX));
    assert_eq!(bench.view().status, Status::Won(Color::Red));
    assert_eq!(bench.attempt(Activity::Lesson(99)), Err(Refusal::NoSuchLesson(lessons().len())));
}

#[test]
fn random_inputs_and_late_answers_leave_the_game_below_untouched() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut bench = Bench::after("54712566226127126621574377", Seats::HUMANS);
    let (moves, mut late) = (bench.moves(), Vec::new());
    for _ in 0..3000 {
        let step = rng.usize(..8);
        let openings = [
            Activity::Analysis,
            Activity::Puzzles(PuzzleKind::Mixed),
            Activity::Puzzles(PuzzleKind::Mistakes),
            Activity::Lesson(step),
            Activity::Trainer(None),
            Activity::Endings,
            Activity::Progress,
        ];
        let others = [
            Input::Undo,
            Input::Hint,
            Input::Close,
            ExerciseInput::Next.into(),
            ExerciseInput::Back.into(),
            ExerciseInput::Difficulty(step as u8 % 3).into(),
            ExerciseInput::PlayOut(step).into(),
            AnalysisInput::Turn(step as isize - 4).into(),
            AnalysisInput::GoTo { line: step % 3, number: 5 * step }.into(),
            AnalysisInput::Promote.into(),
            AnalysisInput::Delete.into(),
            AnalysisInput::SetUp.into(),
            SetupInput::Brush(Color::ALL.get(step % 3).copied()).into(),
            SetupInput::Done.into(),
        ];
        let before = bench.view();
        let input = match rng.u8(..20) {
            _ if before.is_at_game() => rng.choice(openings).unwrap().into(),
            0 => rng.choice(openings).unwrap().into(),
            1..8 => Input::Play(column(step + 1)),
            _ => rng.choice(others).unwrap(),
        };
        if bench.attempt(input).is_err() {
            assert_eq!(bench.view(), before, "{input:?} was refused");
        }
        // The verdicts of an analysis would only take time.
        late.extend(bench.job.take().filter(|(_, job)| !matches!(job, Job::Analyze(_))));
        if rng.u8(..4) > 0 && !late.is_empty() {
            bench.work_on(late.swap_remove(rng.usize(..late.len())));
        }
        assert!(!bench.view().is_at_game() || bench.moves() == moves);
    }
    let is_warning = |effect: &&Effect| matches!(effect, Effect::Tell(Event::Warning(_)));
    assert_eq!(bench.effects.iter().find(is_warning), None);
}
