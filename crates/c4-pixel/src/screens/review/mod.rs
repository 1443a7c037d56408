//! The review: the game move by move, with grades, totals and a graph.

mod graph;
mod totals;

use c4_ai::coach::{Grade, MoveReview, Review};
use c4_core::notation::Numbering;
use c4_play::words::{self, FIND_BETTER_MOVE};
use c4_play::{Input, Pending, Retry, ReviewInput, ReviewView};

use super::{Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, GAP, Kind, Scene, Style, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::board::{self, Aim};
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::{content, heading};
use crate::widgets::{toast, verdicts};

#[derive(Debug, Default)]
pub(crate) struct ReviewScreen {}

impl Screen for ReviewScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        match context.view.review() {
            Some(view) => toast::room_below(draw(ui, context, view)),
            None => content(ui),
        }
    }

    fn title(&self) -> Option<&'static str> {
        Some("Review")
    }

    fn has_board(&self) -> bool {
        true
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let view = context.view.review()?;
        let input = match key {
            Key::Char('t') => ReviewInput::Try(None),
            Key::Char('a') => ReviewInput::ShowAnswer,
            Key::Char('o') => ReviewInput::PlayOn,
            Key::Escape if view.retry.is_some() => ReviewInput::Turn(0),
            _ if view.retry.is_some() => return shortcuts::board(key, context),
            Key::Escape => ReviewInput::Close,
            Key::Left => ReviewInput::Turn(-1),
            Key::Right => ReviewInput::Turn(1),
            Key::Home => ReviewInput::Step(view.start),
            Key::End => ReviewInput::Step(view.last),
            Key::Down => ReviewInput::NextMistake,
            Key::Enter if view.is_mistake(view.number) => ReviewInput::Try(None),
            Key::Enter | Key::Char(' ') => return None,
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn scroll(&self, down: bool, _scene: &Scene) -> Option<Action> {
        Some(ReviewInput::Turn(if down { 1 } else { -1 }).into())
    }

    fn drag(&self, rect: Rect, point: Point, context: Context) -> Option<Action> {
        Some(ReviewInput::Step(graph::move_at(point, rect, context.view.review()?)).into())
    }
}

/// Returns the place of the banner.
fn draw(ui: &mut Ui, context: Context, view: &ReviewView) -> Rect {
    let graph_height = (ui.window.h * 0.11).min(110.0);
    let frame = Frame::new(ui, context.view, graph_height + 6.0 + 44.0);
    let retried = view.retry.as_ref().and(view.current());
    let aim = retried.map(|graded| Aim { color: graded.color(), shows_landing: false });
    board::draw(ui, context, frame.grid, aim);
    verdicts::draw(ui, context, &frame);
    if view.retry.is_some() {
        ui.board(frame.grid);
    } else if let Some((review, graded)) = shown(view)
        && graded.grade() != Grade::Best
        && !is_withheld(view)
        && let Some(before) = review.position(view.number - view.start - 1)
    {
        for &column in graded.best() {
            board::recommend(ui, frame.grid, &before, column, Icon::Check);
        }
    }
    let place = if view.retry.is_some() { frame.banner } else { frame.tall_banner(0.24) };
    banner(context, view, ui.palette).draw(ui, context, place);
    match frame.panels {
        Panels::Side(side) => side_panel(ui, context, view, side),
        Panels::Bars { header, mut footer } => {
            totals::bar(ui, view, header);
            graph::draw(ui, view, footer.cut_top(graph_height));
            footer.cut_top(6.0);
            let close = Button::new("Close", ReviewInput::Close).icon(Icon::Close);
            ui.buttons(footer, 6.0, &[&tools(context, view, "Mistake")[..], &[close]].concat());
        }
    }
    place
}

fn is_withheld(view: &ReviewView) -> bool {
    view.is_mistake(view.number) && !view.answer_shown
}

/// The move under discussion.
fn shown(view: &ReviewView) -> Option<(&Review, &MoveReview)> {
    view.review.as_deref().zip(view.current())
}

const fn grade_color(grade: Grade, palette: &Palette) -> Rgb {
    match grade {
        Grade::Best => palette.good,
        Grade::Good => palette.text,
        Grade::Mistake => palette.doubtful,
        Grade::Blunder => palette.bad,
    }
}

fn banner(context: Context, view: &ReviewView, palette: &Palette) -> Banner {
    let Some((review, graded)) = shown(view) else {
        return match &view.review {
            Some(review) => Banner::new("The start", review.summary()),
            None => {
                Banner::new("Reviewing the game", format!("{:.0}% done", 100.0 * view.progress))
            }
        };
    };
    let banner = match &view.retry {
        Some(retry) => retry_banner(context, retry, palette),
        None => {
            let estimate = if graded.is_proven() { "" } else { " (estimate)" };
            let decisive = context.view.status.is_over()
                && review.deciding_move() == Some(view.number - view.start - 1);
            let headline = format!("Move {}: {}{estimate}", graded.number(), graded.grade());
            let again = Button::new("Try again", ReviewInput::Try(None)).kind(Kind::Accent);
            Banner {
                ink: Some(grade_color(graded.grade(), palette)),
                buttons: view.is_mistake(view.number).then_some(again).into_iter().collect(),
                ..Banner::new(headline, explain(graded, decisive, is_withheld(view)))
            }
        }
    };
    Banner { disc: Some(graded.color()), ..banner }
}

fn explain(graded: &MoveReview, decisive: bool, withheld: bool) -> String {
    /// What a narrow banner holds. A list of many better columns is longer.
    const LONGEST_COMMENT: usize = 55;
    let column = graded.column();
    let comment = if withheld { format!("It {}.", graded.verdict()) } else { graded.comment() };
    if comment.len() > LONGEST_COMMENT {
        return format!("Column {column} {}. Better moves are ticked.", graded.verdict());
    }
    format!("Column {column}{}. {comment}", if decisive { " decided the game" } else { "" })
}

fn retry_banner(context: Context, retry: &Retry, palette: &Palette) -> Banner {
    let give_up = Button::new("Show me", ReviewInput::ShowAnswer);
    let (banner, button) = match retry {
        Retry::Choosing => {
            let hint = context.view.hint.as_ref().and_then(Pending::ready);
            let detail = hint.map_or("Drop a disc to be told if it is right".to_owned(), |hint| {
                words::hint(hint, Numbering::FromOne)
            });
            (Banner::new(FIND_BETTER_MOVE, detail), give_up)
        }
        Retry::Tried(column, Pending::Working) => {
            (Banner::new(format!("Column {column}"), "Checking"), give_up)
        }
        Retry::Tried(column, Pending::Ready(attempt)) => {
            let play_on = Button::new("Play on", ReviewInput::PlayOn).kind(Kind::Accent);
            let (ink, button) = if attempt.is_right() {
                (palette.good, play_on.enabled(context.view.can.play_on))
            } else {
                (palette.bad, give_up)
            };
            (
                Banner {
                    ink: Some(ink),
                    ..Banner::new(format!("Column {column}"), attempt.to_string())
                },
                button,
            )
        }
    };
    let hint = (*retry == Retry::Choosing).then(|| Button::new("Hint", Input::Hint));
    Banner {
        buttons: hint.into_iter().chain([button]).collect(),
        border: banner.ink.or(Some(palette.accent)),
        ..banner
    }
}

fn side_panel(ui: &mut Ui, context: Context, view: &ReviewView, mut side: Rect) {
    let roomy = side.h >= 540.0;
    let title = side.cut_top(if roomy { 48.0 } else { 38.0 });
    let summary = side.cut_top(if roomy { 62.0 } else { 50.0 });
    if let Some(review) = &view.review {
        ui.paragraph(summary, &review.summary(), Style::regular(13.5, ui.palette.muted));
    }
    let rows = side.cut_bottom(if roomy { 92.0 } else { 80.0 }).rows(2, GAP);
    side.cut_bottom(GAP);
    totals::table(ui, context.view, view, side.cut_bottom(if roomy { 176.0 } else { 140.0 }));
    side = side.inset(0.0, GAP);
    graph::draw(ui, view, side);
    for (row, pair) in rows.zip(tools(context, view, "Next mistake").chunks(2)) {
        ui.buttons(row, GAP, pair);
    }
    heading(ui, title, "Review", ReviewInput::Close.into());
}

fn tools(context: Context, view: &ReviewView, mistake: &'static str) -> [Button<'static>; 4] {
    let any_error = view.next_mistake().is_some();
    [
        Button::new("Back", ReviewInput::Turn(-1))
            .icon(Icon::Previous)
            .enabled(view.number > view.start),
        Button::new("Forward", ReviewInput::Turn(1))
            .icon(Icon::Next)
            .enabled(view.number < view.last),
        Button::new(mistake, ReviewInput::NextMistake).icon(Icon::Flag).enabled(any_error),
        Button::new("Play on", ReviewInput::PlayOn)
            .icon(Icon::Play)
            .enabled(context.view.can.play_on),
    ]
}
