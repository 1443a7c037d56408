//! The solver and the rules check what the lessons say.
//!
//! In a lesson's file, each task has a `goal` that exactly its accepted moves achieve, and a step
//! lists under `claims` whatever else its words assert.

use std::collections::{BTreeSet, HashSet};

use c4_ai::{Limits, Outcome, Score, Solver};
use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Column, Game, Position, Status};
use serde::Deserialize;

use super::openings::{self, GameOpening, NamedOpening};
use super::{FILES, Step, lessons, renumbered, repertoire};

/// A step's words must fit over the board in the smallest window.
const LONGEST_TEXT: usize = 180;
/// No move is praised that loses within so many.
const QUICKLY: usize = 4;

#[derive(Deserialize)]
struct CheckedLesson {
    steps: Vec<CheckedStep>,
}

#[derive(Deserialize)]
struct CheckedStep {
    task: Option<CheckedTask>,
    #[serde(default)]
    claims: Vec<Claim>,
}

#[derive(Deserialize)]
struct CheckedTask {
    goal: Goal,
}

/// What a move is to achieve.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Goal {
    Any,
    Best,
    Win,
    NotLose,
    /// To win within so many moves, this one included.
    WinIn(usize),
    /// Not to lose within so many of the opponent's moves.
    Survive(usize),
}

#[derive(Debug, Deserialize)]
struct Claim {
    /// The moves that lead from the step's position to the one that is spoken of.
    #[serde(default)]
    after: String,
    #[serde(flatten)]
    fact: Fact,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Fact {
    /// Who wins with best play: `red`, `yellow` or `draw`.
    Outcome(String),
    /// With best play, this side wins with so many more discs.
    WinsIn(Color, usize),
    /// Exactly these moves achieve the goal.
    Moves(Goal, BTreeSet<Column>),
    /// These are all of that side's threats.
    Threats(Color, BTreeSet<Cell>),
    /// These are all the columns in which that side could win at once.
    Playable(Color, BTreeSet<Column>),
    /// So many possible fours pass through the cell.
    Fours(Cell, usize),
    /// Every four that is not upright has a cell in this column.
    Crossed(Column),
    /// That side wins by answering every move in the same column.
    FollowUp(Color),
}

fn score(solver: &mut Solver, position: &Position) -> Score {
    solver.score(position, &Limits::none()).unwrap().exact().unwrap()
}

fn achievers(solver: &mut Solver, position: &Position, goal: Goal) -> BTreeSet<Column> {
    let best = score(solver, position);
    let achieves = |column: &Column| {
        let bounds = solver.column_score(position, *column, &Limits::none()).unwrap();
        let score = bounds.exact().unwrap();
        let is_within = |moves| score.moves_to_win(position).is_some_and(|needed| needed <= moves);
        match goal {
            Goal::Any => true,
            Goal::Best => score == best,
            Goal::Win => score.outcome() == Outcome::Win,
            Goal::NotLose => score.outcome() != Outcome::Loss,
            Goal::WinIn(moves) => score.outcome() == Outcome::Win && is_within(moves),
            Goal::Survive(moves) => score.outcome() != Outcome::Loss || !is_within(moves),
        }
    };
    position.legal_columns().iter().filter(achieves).collect()
}

fn winner(solver: &mut Solver, position: &Position) -> Option<Color> {
    let mover = position.to_move().unwrap();
    match score(solver, position).outcome() {
        Outcome::Win => Some(mover),
        Outcome::Draw => None,
        Outcome::Loss => Some(mover.opponent()),
    }
}

/// The column and row indices of every possible four on the standard board.
fn fours() -> impl Iterator<Item = [(i32, i32); 4]> {
    let starts = (0..7).flat_map(|column| (0..6).map(move |row| (column, row)));
    let lines = starts.flat_map(|(column, row)| {
        let line = move |(right, up)| [0, 1, 2, 3].map(|at| (column + at * right, row + at * up));
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(line)
    });
    lines.filter(|[.., (column, row)]| *column < 7 && (0..6).contains(row))
}

fn following_up_wins(position: &Position, color: Color, seen: &mut HashSet<Position>) -> bool {
    match position.status() {
        Status::Playing(_) if !seen.insert(position.clone()) => true,
        Status::Playing(mover) if mover != color => position.legal_columns().iter().all(|column| {
            let answered = position.after(column).and_then(|next| next.after(column));
            answered.is_ok_and(|next| following_up_wins(&next, color, seen))
        }),
        status => status == Status::Won(color),
    }
}

fn holds(solver: &mut Solver, position: &Position, fact: &Fact) -> bool {
    match *fact {
        Fact::Outcome(ref name) => winner(solver, position).map_or("draw", Color::name) == name,
        Fact::WinsIn(color, moves) => {
            winner(solver, position) == Some(color)
                && score(solver, position).moves_to_win(position) == Some(moves)
        }
        Fact::Moves(goal, ref columns) => achievers(solver, position, goal) == *columns,
        Fact::Threats(color, ref cells) => {
            position.threats(color).map(|threat| threat.cell()).collect::<BTreeSet<_>>() == *cells
        }
        Fact::Playable(color, ref columns) => {
            let wins =
                position.legal_columns().iter().filter(|&column| position.would_win(column, color));
            wins.eq(columns.iter().copied())
        }
        Fact::Fours(cell, count) => {
            let cell = (cell.column().index() as i32, cell.row().index() as i32);
            fours().filter(|four| four.contains(&cell)).count() == count
        }
        Fact::Crossed(column) => fours().all(|four| {
            let columns = four.map(|(column, _)| column as usize);
            columns[0] == columns[3] || columns.contains(&column.index())
        }),
        Fact::FollowUp(color) => following_up_wins(position, color, &mut HashSet::new()),
    }
}

/// What is untrue in a step.
fn errors(solver: &mut Solver, step: &Step, checked: &CheckedStep) -> Vec<String> {
    let mut errors = Vec::new();
    if let (Some(task), Some(CheckedTask { goal })) = (&step.task, &checked.task) {
        let right = achievers(solver, step.game.position(), *goal);
        if right != task.accept.iter().copied().collect() {
            errors.push(format!("{goal:?} is achieved by {right:?}"));
        }
        if !right.is_subset(&achievers(solver, step.game.position(), Goal::Survive(QUICKLY))) {
            errors.push("a move that is accepted loses quickly".to_owned());
        }
    }
    errors.extend(false_claims(solver, &step.game, &checked.claims));
    errors
}

fn false_claims(solver: &mut Solver, start: &Game, claims: &[Claim]) -> Vec<String> {
    let is_false = |claim: &&Claim| {
        let game: Game = format!("{start}{}", claim.after).parse().unwrap();
        !holds(solver, game.position(), &claim.fact)
    };
    claims.iter().filter(is_false).map(|claim| format!("{start}: {claim:?}")).collect()
}

#[test]
fn every_claim_is_true() {
    let mut solver = Solver::new();
    let mut untrue = Vec::new();
    for (lesson, file) in lessons().iter().zip(FILES) {
        let checked: CheckedLesson = serde_json::from_str(file).unwrap();
        for (step, checked) in lesson.steps.iter().zip(&checked.steps) {
            let place = |error| format!("{} at {}: {error}", lesson.name, step.game);
            untrue.extend(errors(&mut solver, step, checked).into_iter().map(place));
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
fn every_claim_of_an_opening_is_true() {
    let mut solver = Solver::new();
    let checked: Vec<CheckedStep> = serde_json::from_str(openings::FILE).unwrap();
    let mut untrue = Vec::new();
    for (entry, CheckedStep { claims, .. }) in openings::entries().iter().zip(checked) {
        assert!(!claims.is_empty(), "{}", entry.game);
        untrue.extend(false_claims(&mut solver, &entry.game, &claims));
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
fn an_opening_has_its_name_by_any_order_and_on_either_side() {
    let opening = |moves: &str| NamedOpening::of(moves.parse::<Game>().unwrap().position());
    for moves in ["4365", "6345", "4563", "4523"] {
        assert_eq!(opening(moves).map(NamedOpening::name), Some("Hills"), "{moves}");
    }
    let traps = ["3", "5"].map(|moves| opening(moves).unwrap().trap(Numbering::FromOne));
    assert!(traps[0].contains("column 2") && traps[1].contains("column 6"), "{traps:?}");
    let left = GameOpening::of(&"44444177".parse().unwrap()).unwrap();
    assert_eq!(left.describe(), "Opening: Crown, which Yellow left with move 6.");
}

#[test]
fn every_move_of_the_repertoire_is_right_and_red_wins_against_each_reply() {
    let mut solver = Solver::new();
    for line in repertoire::of(None) {
        let position = line.game.position();
        let mut after = |column| winner(&mut solver, &position.after(column).unwrap());
        assert_eq!(after(line.answer), winner(&mut solver, position), "{}", line.key);
    }
    for start in (1..=7).flat_map(|column| [format!("{column}"), format!("4{column}")]) {
        assert!(repertoire::at(start.parse::<Game>().unwrap().position()).is_some(), "{start}");
    }
}

#[test]
fn a_false_claim_is_noticed() {
    let mut solver = Solver::new();
    let game: Game = "4455".parse().unwrap();
    for fact in [
        r#"{"outcome": "draw"}"#,
        r#"{"wins_in": ["red", 3]}"#,
        r#"{"moves": [{"win_in": 2}, [3]]}"#,
        r#"{"threats": ["red", [[3, 1]]]}"#,
        r#"{"playable": ["red", [3]]}"#,
        r#"{"fours": [[4, 1], 6]}"#,
        r#"{"crossed": 3}"#,
        r#"{"follow_up": "yellow"}"#,
    ] {
        let parsed = serde_json::from_str(fact).unwrap();
        assert!(!holds(&mut solver, game.position(), &parsed), "{fact}");
    }
}

#[test]
fn every_lesson_has_moves_to_find_and_practice_and_is_brief() {
    let names: HashSet<_> = lessons().iter().map(|lesson| &lesson.name).collect();
    assert_eq!(names.len(), lessons().len());
    for lesson in lessons() {
        assert!(lesson.steps.iter().any(|step| step.task.is_some()), "{}", lesson.name);
        assert!(!lesson.practice.is_empty(), "{}", lesson.name);
        for Step { text, game, task, .. } in &lesson.steps {
            assert!(text.len() <= LONGEST_TEXT, "{text}");
            let choices = game.position().legal_columns().len();
            let can_go_wrong = |task: &&super::Task| task.accept.len() < choices;
            assert!(task.iter().filter(can_go_wrong).all(|task| !task.wrong.is_empty()), "{text}");
        }
    }
}

#[test]
fn columns_are_renumbered_and_rows_are_not() {
    let text = "Columns 2 and 6 win in 3. Look at column 1, row 2, and at this column too.";
    assert_eq!(renumbered(text, Numbering::FromOne), text);
    assert_eq!(
        renumbered(text, Numbering::FromZero),
        "Columns 1 and 5 win in 3. Look at column 0, row 2, and at this column too."
    );
}
