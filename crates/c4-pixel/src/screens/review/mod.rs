//! The review: the game move by move, with grades, totals and a graph.

mod graph;
mod totals;

pub(crate) use graph::plot_within;

use c4_ai::coach::{Grade, MoveReview, Review};
use c4_play::{Input, Pending, Retry, ReviewView};

use super::banner::Banner;
use super::frame::{Frame, Panels};
use super::{board, heading};
use crate::action::Action;
use crate::app::App;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, GAP, Kind, Style, Ui};

const CLOSE: Action = Action::Game(Input::CloseReview);

/// Returns the place of the banner.
pub(super) fn draw(ui: &mut Ui, app: &App, view: &ReviewView) -> Rect {
    let graph_height = (ui.window.h * 0.11).min(110.0);
    let frame = Frame::new(ui, &app.view, graph_height + 6.0 + 44.0);
    board::draw(ui, app, frame.grid);
    if view.retry.is_some() {
        ui.board(frame.grid);
    } else if let Some((review, graded)) = shown(view)
        && let Some(before) =
            review.position(view.step - 1).filter(|_| graded.grade() != Grade::Best)
    {
        for &column in graded.best() {
            board::recommend(ui, frame.grid, &before, column, Icon::Check);
        }
    }
    let place = if view.retry.is_some() { frame.banner } else { frame.tall_banner(0.24) };
    banner(app, view, ui.palette).draw(ui, app, place);
    match frame.panels {
        Panels::Side(side) => side_panel(ui, app, view, side),
        Panels::Bars { header, mut footer } => {
            totals::bar(ui, view, header);
            graph::draw(ui, view, footer.cut_top(graph_height));
            footer.cut_top(6.0);
            let close = Button::new("Close", CLOSE).icon(Icon::Close);
            ui.buttons(footer, 6.0, &[&tools(app, view, "Mistake")[..], &[close]].concat());
        }
    }
    place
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

fn banner(app: &App, view: &ReviewView, palette: &Palette) -> Banner {
    let Some((review, graded)) = shown(view) else {
        return match &view.review {
            Some(review) => Banner::new("The start", review.summary()),
            None => {
                Banner::new("Reviewing the game", format!("{:.0}% done", 100.0 * view.progress))
            }
        };
    };
    let banner = match &view.retry {
        Some(retry) => retry_banner(app, retry, palette),
        None => {
            let estimate = if graded.is_proven() { "" } else { " (estimate)" };
            let decisive = review.deciding_move() == Some(view.step - 1);
            let headline = format!("Move {}: {}{estimate}", graded.number(), graded.grade());
            let again = Button::new("Try again", Action::Game(Input::TryAgain)).kind(Kind::Accent);
            Banner {
                ink: Some(grade_color(graded.grade(), palette)),
                buttons: app.view.can.try_again.then_some(again).into_iter().collect(),
                ..Banner::new(headline, explain(graded, decisive))
            }
        }
    };
    Banner { disc: Some(graded.color()), ..banner }
}

fn explain(graded: &MoveReview, decisive: bool) -> String {
    /// What a narrow banner holds. A list of many better columns is longer.
    const LONGEST_COMMENT: usize = 55;
    let (column, comment) = (graded.column(), graded.comment());
    if comment.len() > LONGEST_COMMENT {
        return format!("Column {column} {}. Better moves are ticked.", graded.verdict());
    }
    format!("Column {column}{}. {comment}", if decisive { " decided the game" } else { "" })
}

fn retry_banner(app: &App, retry: &Retry, palette: &Palette) -> Banner {
    let give_up = Button::new("Show me", Action::Back);
    let (banner, button) = match retry {
        Retry::Choosing => {
            (Banner::new("Find a better move", "Drop a disc to be told if it is right"), give_up)
        }
        Retry::Tried(column, Pending::Working) => {
            (Banner::new(format!("Column {column}"), "Checking"), give_up)
        }
        Retry::Tried(column, Pending::Ready(attempt)) => {
            let play_on = Button::new("Play on", Action::Game(Input::PlayOn)).kind(Kind::Accent);
            let (ink, button) = if attempt.is_right() {
                (palette.good, play_on.enabled(app.view.can.play_on))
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
    Banner { buttons: vec![button], border: banner.ink.or(Some(palette.accent)), ..banner }
}

fn side_panel(ui: &mut Ui, app: &App, view: &ReviewView, mut side: Rect) {
    let roomy = side.h >= 540.0;
    let title = side.cut_top(if roomy { 48.0 } else { 38.0 });
    let summary = side.cut_top(if roomy { 62.0 } else { 50.0 });
    if let Some(review) = &view.review {
        ui.paragraph(summary, &review.summary(), Style::regular(13.5, ui.palette.muted));
    }
    let rows = side.cut_bottom(if roomy { 92.0 } else { 80.0 }).rows(2, GAP);
    side.cut_bottom(GAP);
    totals::table(ui, &app.view, view, side.cut_bottom(if roomy { 176.0 } else { 140.0 }));
    side = side.inset(0.0, GAP);
    graph::draw(ui, view, side);
    for (row, pair) in rows.zip(tools(app, view, "Next mistake").chunks(2)) {
        ui.buttons(row, GAP, pair);
    }
    heading(ui, title, "Review", CLOSE);
}

fn tools(app: &App, view: &ReviewView, mistake: &'static str) -> [Button<'static>; 4] {
    let any_error = view.next_mistake().is_some();
    [
        Button::new("Back", Action::StepBack).icon(Icon::Previous).enabled(view.step > 0),
        Button::new("Forward", Action::StepForward)
            .icon(Icon::Next)
            .enabled(view.step < view.steps),
        Button::new(mistake, Action::NextMistake).icon(Icon::Flag).enabled(any_error),
        Button::new("Play on", Action::Game(Input::PlayOn))
            .icon(Icon::Play)
            .enabled(app.view.can.play_on),
    ]
}
