//! How many moves of each rating each player made, and how accurate they were.

use c4_ai::coach::Rating;
use c4_core::Color;
use c4_play::present::review::{accuracy, count, tone};
use c4_play::words::sentence_case;
use c4_play::{ReviewView, View};

use crate::geometry::Rect;
use crate::ui::{Style, Ui};

/// A row for each rating and a column for each player.
pub(super) fn table(ui: &mut Ui, game: &View, view: &ReviewView, card: Rect) {
    ui.card(card);
    let mut body = card.inset(14.0, 7.0);
    let head = body.h / 5.8;
    let mut labels = body.cut_left(68.0);
    labels.cut_top(head);
    let strong = Style::bold(13.5, ui.palette.text);
    let mut rows = labels.rows(Rating::ALL.len() + 1, 0.0);
    for (rating, rect) in Rating::ALL.into_iter().zip(&mut rows) {
        ui.text(rect, &sentence_case(rating), Style::bold(13.5, ui.palette.of(tone(rating))));
    }
    rows.for_each(|rect| ui.text(rect, "Accuracy", strong));

    for (mut column, color) in body.columns(2, 4.0).zip(Color::ALL) {
        let (name, style) = (game.name(color), Style::bold(13.0, ui.palette.text));
        let mut title = column.cut_top(head).at_most(style.width(&name) + 22.0, head);
        ui.disc(title.cut_left(16.0).center(), 16.0, color);
        title.cut_left(6.0);
        ui.text(title, &name, style);
        let mut rows = column.rows(Rating::ALL.len() + 1, 0.0);
        for (rating, rect) in Rating::ALL.into_iter().zip(&mut rows) {
            ui.text(
                rect,
                &count(view, color, rating),
                Style::regular(14.0, ui.palette.text).centered(),
            );
        }
        rows.for_each(|rect| ui.text(rect, &accuracy(view, color), strong.centered()));
    }
}

/// A line for each player, with the faults alone.
pub(super) fn bar(ui: &mut Ui, view: &ReviewView, card: Rect) {
    ui.card(card);
    for (mut row, color) in card.inset(10.0, 4.0).rows(2, 0.0).zip(Color::ALL) {
        ui.disc(row.cut_left(14.0).center(), 14.0, color);
        row.cut_left(8.0);
        let text = format!("Accuracy {}", accuracy(view, color));
        ui.text(row.cut_left(0.34 * row.w), &text, Style::bold(12.0, ui.palette.text));
        let faults = Rating::ALL.into_iter().filter(|rating| rating.is_fault());
        for (rect, rating) in row.columns(3, 2.0).zip(faults) {
            let text = format!("{} {}", sentence_case(rating), count(view, color, rating));
            ui.text(rect, &text, Style::regular(12.0, ui.palette.of(tone(rating))).right());
        }
    }
}
