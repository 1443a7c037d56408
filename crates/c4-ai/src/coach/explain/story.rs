//! What to say of a fault or a hint.

use c4_core::{Column, Position, Threat};

use super::Motif;
use super::best_play::{after, natural_play};
use super::pattern::threat_over;
use super::plan::{Outlook, Plan, Question};
use crate::appeal::natural_moves;
use crate::budget::Budget;
use crate::coach::threat::playable_threats;
use crate::coach::{Slip, Verdict};
use crate::survey::{Finding, Survey};
use crate::tactics::{loses_at_once, mover};
use crate::{Outcome, Solver};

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
    account
}

/// The account of a move that misses a win in one, or allows one.
fn one_move_deep(position: &Position, column: Column) -> Option<Account> {
    let color = mover(position);
    if let Some(&win) = playable_threats(position, color).first() {
        return Some(Account::obvious(Story::MissedWin(win), position, win.cell().column()));
    }
    let threat = *playable_threats(&after(position, &[column]), color.opponent()).first()?;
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

/// The account of the best move of `survey`, if there is a short one.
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
    let mut others = natural_moves(position);
    others.retain(|&other| other != column && !loses_at_once(position, other));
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
