//! A review: the graph, the key moves and the totals.

use c4_ai::coach::{Rating, Review};
use c4_core::Color;
use c4_play::present::Tone;
use c4_play::present::review::{self, GRAPH_LEGEND};
use c4_play::words::sentence_case;
use c4_play::{ReviewInput, ReviewView};

use super::context::Context;
use crate::worker::frame::{Button, Part, Point, Row, Screen};

pub(super) fn screen(context: Context, open: &ReviewView, screen: Screen) -> Screen {
    let [back, forward, mistake, verdicts, threats, play_on, analyse] =
        review::tools(context.view, open, false);
    let (top, mut parts) = match &open.review {
        None => {
            (Part::Progress { label: "Reviewing the game".into(), share: open.progress }, vec![])
        }
        Some(graded) => {
            let summary = Part::text(review::summary(context.view, open).unwrap_or_default());
            let story = [summary].into_iter().chain(key_moves(context, open, graded)).collect();
            (
                graph(context, open, graded),
                vec![Part::card(story), Part::card(vec![totals(context, open)])],
            )
        }
    };
    parts.push(Part::Buttons { buttons: context.controls([play_on, analyse]) });
    let tools = context.controls([back, forward, mistake, verdicts, threats]);
    Screen { title: "Review".into(), top: vec![top], parts, tools, ..screen }
}

fn graph(context: Context, open: &ReviewView, graded: &Review) -> Part {
    let points = (open.start..).zip(graded.graph()).map(|(number, standing)| {
        let fault = graded.move_numbered(number).filter(|judged| judged.is_fault());
        Point {
            advantage: standing.advantage(),
            tone: fault.map(|judged| review::tone(judged.rating())),
            action: context.buttons.number(ReviewInput::Step(number)),
        }
    });
    let (label, shown) = (review::graph_caption(open), review::graph_step(open));
    Part::Graph { label, points: points.collect(), shown, legend: GRAPH_LEGEND }
}

fn key_moves(context: Context, open: &ReviewView, graded: &Review) -> Option<Part> {
    let button = |number: usize| {
        let button = context.button(number, ReviewInput::Step(number)).lit(number == open.number);
        Button { name: Some(format!("Move {number}")), ..button }
    };
    let buttons: Vec<_> = graded.key_moments().into_iter().map(button).collect();
    (!buttons.is_empty()).then_some(Part::Choices { label: "Key moves", buttons })
}

fn totals(context: Context, open: &ReviewView) -> Part {
    let counts = Rating::ALL.map(|rating| Row {
        label: sentence_case(rating),
        tone: review::tone(rating),
        cells: Color::ALL.map(|color| review::count(open, color, rating)).into(),
    });
    let cells = Color::ALL.map(|color| review::accuracy(open, color)).into();
    let accuracy = Row { label: "Accuracy".into(), tone: Tone::Plain, cells };
    let name = |color: Color| format!("{} ({})", context.view.name(color), color.name());
    let rows = counts.into_iter().chain([accuracy]).collect();
    Part::Table { label: "Moves", head: Color::ALL.map(name).into(), rows }
}
