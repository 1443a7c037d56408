//! What to say of a fault or a hint.

use c4_core::{Column, Position, Threat};

use super::Motif;
use super::best_play::{after, natural_play};
use super::idea::{Contrast, Idea, Scored};
use super::pattern::threat_over;
use super::plan::{Outlook, Plan, Question};
use crate::appeal::{natural_moves, sensible_moves};
use crate::budget::Budget;
use crate::coach::threat::{playable_threats, threat_left};
use crate::coach::traps::Traps;
use crate::coach::{Slip, Verdict};
use crate::survey::{Finding, Survey};
use crate::tactics::mover;
use crate::{Outcome, Score, Solver};

/// How hard a rule of thumb is to act on: less so than a plan that begins two turns ahead.
const IDEA_DIFFICULTY: usize = 12;

/// The point of a move. Each is told from the position before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Story {
    /// The mover could have won there.
    MissedWin(Threat),
    /// The move left the opponent's threat unblocked.
    LeftOpen(Column, Threat),
    /// The move made the opponent's threat playable.
    PlayedUnder(Threat),
    /// The move made the mover's own threat playable, and so lost it.
    Spoiled(Threat),
    /// The move allowed the opponent's plan.
    Allowed(Column, Plan),
    /// The mover had this plan instead.
    Missed(Plan),
    /// A rule of thumb, for a fault or a hint.
    Idea(Idea),
    /// No short reason was found why the line's first move has this verdict.
    Deep(Verdict),
    /// The hinted move wins there.
    Wins(Threat),
    /// The hinted move blocks the opponent's threat.
    Blocks(Threat),
    /// The hinted move begins this plan.
    Begins(Plan),
    /// Unlike the hinted move, this one would allow the opponent's plan.
    Averts(Column, Plan),
}

impl Story {
    pub(super) fn motif(&self) -> Motif {
        match self {
            Self::MissedWin(_) | Self::Wins(_) => Motif::WinInOne,
            Self::LeftOpen(..) | Self::Blocks(_) => Motif::Block,
            Self::PlayedUnder(_) => Motif::UnderThreat,
            Self::Spoiled(_) => Motif::SpoiledThreat,
            Self::Allowed(_, plan)
            | Self::Missed(plan)
            | Self::Begins(plan)
            | Self::Averts(_, plan) => plan.motif(),
            Self::Idea(idea) => idea.motif(),
            Self::Deep(_) => Motif::Deep,
        }
    }

    /// On the scale of [`Plan::difficulty`].
    pub(super) fn difficulty(&self) -> usize {
        match self {
            Self::MissedWin(_)
            | Self::Wins(_)
            | Self::LeftOpen(..)
            | Self::Blocks(_)
            | Self::PlayedUnder(_) => 0,
            // A threat on the wrong row may have been worth little, so any plan says more.
            Self::Spoiled(threat) => {
                if threat.is_timely() {
                    2
                } else {
                    usize::MAX - 1
                }
            }
            Self::Allowed(_, plan)
            | Self::Missed(plan)
            | Self::Begins(plan)
            | Self::Averts(_, plan) => plan.difficulty(),
            Self::Idea(_) => IDEA_DIFFICULTY,
            Self::Deep(_) => usize::MAX,
        }
    }
}

/// A story, and the line of play that bears it out.
#[derive(Clone, Debug)]
pub(super) struct Account {
    pub(super) story: Story,
    pub(super) line: Vec<Column>,
}

impl Account {
    /// An account whose line is `column`, and then the obvious.
    fn obvious(story: Story, position: &Position, column: Column) -> Self {
        Self { story, line: [vec![column], natural_play(&after(position, &[column]))].concat() }
    }
}

/// The simplest true account of `played`, a fault.
pub(super) fn of_fault(
    survey: &Survey,
    played: Finding,
    slip: Option<Slip>,
    solver: &mut Solver,
    budget: &Budget,
) -> Account {
    let (position, column) = (survey.position(), played.column);
    if let Some(account) = one_move_deep(position, column) {
        return account;
    }
    let outcome = played.bounds.outcome();
    let had_a_win = survey.bounds().outcome() == Some(Outcome::Win);
    let mut accounts = Vec::new();
    if outcome == Some(Outcome::Loss) && slip != Some(Slip::MissedCombination) {
        accounts.push(allowed(position, played, solver, &budget.part(0.5)));
    }
    let is_plain = |account: &Account| matches!(&account.story, Story::Allowed(_, plan) if plan.lead.is_empty());
    if had_a_win && slip != Some(Slip::AllowedCombination) && !accounts.iter().any(is_plain) {
        accounts.push(missed(survey, solver, budget));
    }
    let simplest = accounts.into_iter().min_by_key(|account| account.story.difficulty());
    let mut account = simplest.unwrap_or_else(|| estimated(survey));

    // These two end in no four of their own, so they borrow the line.
    let spoiled = threat_over(position, column, mover(position))
        .and_then(|own| Threat::at(&after(position, &[column]), own.cell(), own.color()))
        .map(Story::Spoiled);
    if let Some(story) = spoiled.filter(|_| slip.is_none())
        && story.difficulty() < account.story.difficulty()
    {
        account.story = story;
    }
    if outcome == Some(Outcome::Draw) && !account.story.motif().is_concrete() {
        let held = allowed(position, played, solver, budget).story;
        if held.motif().is_concrete() {
            account.story = held;
        }
    }
    if slip.is_none()
        && account.story.difficulty() > IDEA_DIFFICULTY
        && let Some(score) = played.bounds.exact()
    {
        let mut rights = right_moves(survey, survey.best_columns());
        rights.retain(|&(right, _)| right != column);
        let wrong = Some((column, score)).filter(|_| score.outcome() != Outcome::Win);
        let contrast =
            Contrast { position, rights: &rights, wrong, is_hint: false, solver, budget };
        return wrong.and_then(|_| by_idea(contrast)).unwrap_or(account);
    }
    account
}

/// `columns`, which are best, with their score if that is known.
fn right_moves(survey: &Survey, columns: Vec<Column>) -> Vec<Scored> {
    columns.into_iter().filter_map(|column| Some((column, survey.bounds().exact()?))).collect()
}

fn by_idea(mut contrast: Contrast<'_>) -> Option<Account> {
    contrast.idea().map(|(idea, line)| Account { story: Story::Idea(idea), line })
}

/// The account of a move that misses a win in one, or allows one.
fn one_move_deep(position: &Position, column: Column) -> Option<Account> {
    let color = mover(position);
    if let Some(&win) = playable_threats(position, color).first() {
        return Some(Account::obvious(Story::MissedWin(win), position, win.cell().column()));
    }
    let threat = threat_left(position, column)?;
    let story = if threat.cell().column() == column {
        Story::PlayedUnder(threat)
    } else {
        Story::LeftOpen(column, threat)
    };
    Some(Account { story, line: vec![column, threat.cell().column()] })
}

/// What the opponent can do after `played`, which is proved not to win.
fn allowed(position: &Position, played: Finding, solver: &mut Solver, budget: &Budget) -> Account {
    let next = after(position, &[played.column]);
    let firsts: Vec<Column> = next.legal_columns().iter().collect();
    let question = Question { position: &next, firsts: &firsts, bounds: -played.bounds };
    let Outlook { plan, line } = question.answer(solver, budget);
    let story = match plan {
        Some(plan) => Story::Allowed(played.column, plan),
        None => Story::Deep(Verdict::of(played, position)),
    };
    Account { story, line: [vec![played.column], line].concat() }
}

/// How the mover could have won.
fn missed(survey: &Survey, solver: &mut Solver, budget: &Budget) -> Account {
    let (position, best) = (survey.position(), survey.best());
    let question = Question { position, firsts: &survey.best_columns(), bounds: survey.bounds() };
    let Outlook { plan, line } = question.answer(solver, budget);
    let story = plan.map_or(Story::Deep(Verdict::of(best, position)), Story::Missed);
    Account { story, line: if line.is_empty() { vec![best.column] } else { line } }
}

/// The play that the search expects after the move that it prefers.
fn estimated(survey: &Survey) -> Account {
    let best = survey.best();
    let line = survey.line(best.column).to_vec();
    Account { story: Story::Deep(Verdict::of(best, survey.position())), line }
}

/// The simplest account of the best move of `survey`, which sets `traps` if it is lost.
pub(super) fn of_hint(
    survey: &Survey,
    traps: Option<Traps>,
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Account> {
    let planned = of_best_move(survey, solver, budget);
    let (position, rights) = (survey.position(), right_moves(survey, vec![survey.best().column]));
    let is_short = |account: &Account| account.story.difficulty() <= IDEA_DIFFICULTY;
    let Some(&(column, score)) = rights.first().filter(|_| !planned.as_ref().is_some_and(is_short))
    else {
        return planned;
    };
    if let Some(traps) = traps {
        let line = vec![column, traps.tempting];
        return Some(Account { story: Story::Idea(Idea::Traps(traps)), line });
    }
    let wrong = tempting_error(position, score, solver, budget);
    by_idea(Contrast { position, rights: &rights, wrong, is_hint: true, solver, budget })
        .or(planned)
}

/// The most natural move whose outcome is worse than that of the `best` score.
fn tempting_error(
    position: &Position,
    best: Score,
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Scored> {
    let mark = Some(best.min(Score::new(1))).filter(|&mark| mark >= Score::DRAW)?;
    let errs =
        |&column: &Column| solver.reaches(position, column, mark, &budget.rest()) == Some(false);
    let column = sensible_moves(position).into_iter().find(errs)?;
    Some((column, solver.column_score(position, column, &budget.rest()).ok()?.exact()?))
}

/// The account of the best move of `survey`, if a plan or a threat gives one.
pub(super) fn of_best_move(
    survey: &Survey,
    solver: &mut Solver,
    budget: &Budget,
) -> Option<Account> {
    let (position, best) = (survey.position(), survey.best());
    let (color, cell) = (mover(position), position.landing(best.column)?);
    if let Some(win) = Threat::at(position, cell, color) {
        return Some(Account::obvious(Story::Wins(win), position, best.column));
    }
    if let Some(threat) = Threat::at(position, cell, color.opponent()) {
        let elsewhere = natural_moves(position).into_iter().find(|&other| other != best.column)?;
        return Some(Account { story: Story::Blocks(threat), line: vec![elsewhere, best.column] });
    }
    let mut own_plan = || {
        let question = Question { position, firsts: &[best.column], bounds: best.bounds };
        let Outlook { plan, line } = question.answer(solver, budget);
        Some(Account { story: Story::Begins(plan?), line })
    };
    match best.bounds.outcome() {
        Some(Outcome::Win) => own_plan().or_else(|| averted(position, best.column)),
        Some(Outcome::Draw) => averted(position, best.column).or_else(own_plan),
        Some(Outcome::Loss) | None => averted(position, best.column),
    }
}

/// The run of threats that `column` prevents, if most other moves would allow one.
fn averted(position: &Position, column: Column) -> Option<Account> {
    let mut others = sensible_moves(position);
    others.retain(|&other| other != column);
    let punished: Vec<Account> =
        others.iter().filter_map(|&other| punish(position, other)).collect();
    let matters = 2 * punished.len() > others.len() && punish(position, column).is_none();
    punished.into_iter().min_by_key(|account| account.story.difficulty()).filter(|_| matters)
}

/// The combination of threats that `column` would allow.
fn punish(position: &Position, column: Column) -> Option<Account> {
    let next = after(position, &[column]);
    let Outlook { plan, line } = Outlook::of_combination(&next)?;
    Some(Account { story: Story::Averts(column, plan?), line: [vec![column], line].concat() })
}
