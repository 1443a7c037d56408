//! The analysis board, and setting up a position.

use c4_core::{Cell, Row};

use super::*;
use crate::study::MOST_LINES;
use crate::{Activity, AnalysisInput, Answer, Origin, SetupInput};

impl Bench {
    fn analysing(moves: &str) -> Self {
        let mut bench = Self::after(moves, Seats::HUMANS);
        bench.apply(Activity::Analysis);
        bench
    }

    fn lines(&self) -> Vec<String> {
        let view = self.view();
        let line = |line: &[Column]| line.iter().map(Column::to_string).collect();
        view.analysis().unwrap().lines().map(line).collect()
    }

    /// The studies that have been saved, the oldest first.
    fn studies(&self) -> impl Iterator<Item = &crate::Study> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Save(_, saved) => saved.study.as_deref(),
            _ => None,
        })
    }
}

#[test]
fn off_the_standard_board_the_coach_thinks_on_but_keeps_nobody_waiting() {
    let mut bench = Bench::analysing("9x9 connect 4: 55");
    let Some((ticket, Job::Ponder(position))) = bench.job.take() else { panic!("{:?}", bench.job) };
    let [shallow, deep] = [500, 20_000].map(|nodes| {
        c4_ai::coach::Coach::new().analyze(&position, &Limits::none().with_nodes(nodes)).unwrap()
    });
    for (round, analysis) in (1..).zip([&shallow, &deep].into_iter().cycle().take(9)) {
        let effects = bench.session.answer(ticket, Ok(Answer::Deeper(analysis.clone())));
        bench.note(effects);
        assert_eq!(
            (bench.session.is_busy(), bench.told(&Event::Analyzed)),
            (round < 6, usize::from(round >= 6))
        );
    }
    let verdicts = bench.view().verdicts.unwrap();
    assert_eq!((verdicts.analysis, verdicts.is_deepening), (Some(deep), true));
    assert!(!bench.effects.contains(&Effect::Cancel));

    bench.play(&[4]);
    assert!(bench.effects.contains(&Effect::Cancel) && bench.session.is_busy());
}

#[test]
fn the_top_level_is_called_perfect_only_on_the_standard_board() {
    let seats = Seats::human_as(Color::Red, Seat::Computer(Level::Perfect));
    let name = |moves| Bench::after(moves, seats).view().name(Color::Yellow);
    assert_eq!(["44", "8x8 connect 4: 44"].map(name), ["Perfect", "Strongest"]);
}

#[test]
fn a_different_move_starts_a_variation_and_loses_nothing() {
    let mut bench = Bench::analysing("4453");
    bench.apply(AnalysisInput::Turn(-2));
    bench.play(&[1, 2]);
    assert_eq!(bench.lines(), ["4453", "4412"]);

    bench.apply(AnalysisInput::GoTo { line: 0, number: 3 });
    assert_eq!(bench.moves(), [4, 4, 5]);
    assert_eq!(bench.attempt(AnalysisInput::Promote), Err(Refusal::MainLine));
    bench.apply(AnalysisInput::GoTo { line: 1, number: usize::MAX });
    bench.apply(AnalysisInput::Promote);
    assert_eq!(bench.lines(), ["4412", "4453"]);

    bench.apply(AnalysisInput::Delete);
    assert_eq!((bench.lines(), bench.moves()), (vec!["4453".to_owned()], vec![4, 4]));
    assert_eq!(bench.attempt(AnalysisInput::Delete), Err(Refusal::OnlyLine));
}

#[test]
fn the_game_that_is_analysed_waits_untouched_and_its_computer_keeps_still() {
    let mut bench = Bench::after("445", AGAINST_EASY);
    let late = bench.job.take().unwrap();
    bench.apply(Activity::Analysis);
    bench.work_on(late);
    bench.play(&[1, 1, 1]);
    bench.settle();
    assert_eq!(bench.moves(), [4, 4, 5, 1, 1, 1]);

    bench.apply(Input::Close);
    assert_eq!(bench.moves(), [4, 4, 5]);
    assert!(bench.view().play().thinking);
    assert!(bench.session.game().1.assisted);
}

#[test]
fn analysing_is_help_only_once_it_comes_to_the_position_of_the_game() {
    let mut bench = Bench::after("44", AGAINST_EASY);
    bench.session.analyze(c4_core::Variations::new("111".parse().unwrap()).into(), true).unwrap();
    bench.apply(Input::Close);
    assert!(!bench.session.game().1.assisted);
    bench.apply(Activity::Explorer);
    bench.play(&[4, 4]);
    bench.apply(Input::Close);
    assert!(bench.session.game().1.assisted);
}

#[test]
fn verdicts_and_threats_are_live_there_and_stay_off_in_the_game() {
    let mut bench = Bench::analysing("44553");
    bench.settle();
    let view = bench.view();
    assert_eq!(view.verdicts.unwrap().columns.len(), 7);
    assert_eq!(view.threats.unwrap().len(), 2);

    bench.apply(Input::Close);
    let view = bench.view();
    assert_eq!((view.verdicts, view.threats), (None, None));
}

#[test]
fn a_review_brings_its_whole_game_and_is_come_back_to() {
    let mut bench = Bench::after("1212121", Seats::HUMANS);
    bench.apply(REVIEW);
    bench.settle();
    bench.apply(ReviewInput::Step(3));
    bench.apply(Activity::Analysis);
    assert_eq!((bench.lines(), bench.moves()), (vec!["1212121".to_owned()], vec![1, 2, 1]));
    bench.apply(Input::Close);
    assert_eq!(bench.view().review().unwrap().number, 3);
}

#[test]
fn a_study_is_saved_once_it_differs_from_what_was_opened() {
    let mut bench = Bench::analysing("4453");
    bench.apply(Input::Undo);
    bench.play(&[3]);
    assert_eq!(bench.studies().count(), 0);

    bench.play(&[2]);
    bench.apply(Input::Close);
    let closed: Vec<_> = bench.studies().map(|study| study.is_closed).collect();
    assert_eq!(closed, [false, true]);
}

#[test]
fn any_position_can_be_played_on_as_either_side() {
    let mut bench = Bench::analysing("12121");
    bench.apply(AnalysisInput::PlayOn(Color::Red, Level::Medium));
    bench.settle();
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 1], "the computer has blocked");
    assert_eq!(bench.view().play().origin, Some(Origin::Analysis));
    assert!(!bench.session.game().1.counts);
    bench.apply(Input::Close);
    assert_eq!(bench.lines(), ["12121"]);
}

#[test]
fn a_full_study_refuses_a_new_line_and_follows_an_old_one() {
    let mut bench = Bench::analysing("");
    let lines = (0..).map(|count: usize| [343, 49, 7, 1].map(|unit| count / unit % 7 + 1));
    for line in lines.take(MOST_LINES) {
        bench.play(&line);
        bench.apply(AnalysisInput::Turn(-4));
        bench.effects.clear();
    }
    assert_eq!(bench.attempt(Input::Play(column(7))), Err(Refusal::TooManyLines));
    bench.play(&[1, 1, 1, 1, 2]);
    assert_eq!(bench.lines().len(), MOST_LINES);
}

#[test]
fn discs_are_set_up_freely_and_analysed_once_they_are_a_position() {
    let mut bench = Bench::analysing("");
    bench.apply(AnalysisInput::SetUp);
    bench.play(&[4, 4, 5]);
    let objection = bench.view().setup().unwrap().objection().unwrap();
    assert!(objection.contains('3'), "{objection}");
    assert!(matches!(bench.attempt(SetupInput::Done), Err(Refusal::Setup(_))));

    let cell = |row| Cell::new(column(4), Row::from_number(row).unwrap());
    bench.apply(SetupInput::Brush(Some(Color::Yellow)));
    bench.apply(SetupInput::Touch(cell(2)));
    bench.apply(SetupInput::Done);
    let view = bench.view();
    assert!(view.analysis().is_some());
    assert_eq!(view.game.position(), "445".parse::<Game>().unwrap().position());
    assert_eq!(bench.studies().count(), 1);
}

#[test]
fn a_disc_that_is_removed_lets_those_above_it_fall() {
    let mut bench = Bench::analysing("444");
    bench.apply(AnalysisInput::SetUp);
    bench.apply(SetupInput::Brush(None));
    bench.apply(SetupInput::Touch(Cell::new(column(4), Row::from_number(1).unwrap())));
    assert_eq!(bench.attempt(Input::Play(column(5))), Err(Refusal::NoDisc));
    bench.apply(SetupInput::Swap);
    assert_eq!(bench.view().game.position(), "44".parse::<Game>().unwrap().position());
    bench.apply(Input::Close);
    assert_eq!(bench.lines(), ["444"]);
}
