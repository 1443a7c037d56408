//! How many moves of each grade each player made.

use c4_ai::coach::Grade;
use c4_core::Color;
use c4_play::words::sentence_case;
use c4_play::{ReviewView, View};

use super::grade_color;
use crate::geometry::Rect;
use crate::ui::{Style, Ui};

const GRADES: [Grade; 4] = [Grade::Best, Grade::Good, Grade::Mistake, Grade::Blunder];

fn count(view: &ReviewView, color: Color, grade: Grade) -> String {
    view.review
        .as_ref()
        .map_or("–".to_owned(), |review| review.totals(color).count(grade).to_string())
}

/// A row for each grade and a column for each player.
pub(super) fn table(ui: &mut Ui, game: &View, view: &ReviewView, card: Rect) {
    ui.card(card);
    let mut rows = card.inset(14.0, 8.0);
    let mut labels = rows.cut_left(68.0);
    let head = rows.h / 4.2;
    labels.cut_top(head);
    for (rect, grade) in labels.rows(4, 0.0).zip(GRADES) {
        ui.text(rect, &sentence_case(grade), Style::bold(13.5, grade_color(grade, ui.palette)));
    }
    for (mut column, color) in rows.columns(2, 4.0).zip(Color::ALL) {
        let (name, style) = (game.name(color), Style::bold(13.0, ui.palette.text));
        let mut title = column.cut_top(head).at_most(style.width(&name) + 22.0, head);
        ui.disc(title.cut_left(16.0).center(), 16.0, color);
        title.cut_left(6.0);
        ui.text(title, &name, style);
        for (rect, grade) in column.rows(4, 0.0).zip(GRADES) {
            ui.text(
                rect,
                &count(view, color, grade),
                Style::regular(14.0, ui.palette.text).centered(),
            );
        }
    }
}

/// A line for each player.
pub(super) fn bar(ui: &mut Ui, view: &ReviewView, card: Rect) {
    ui.card(card);
    for (mut row, color) in card.inset(10.0, 4.0).rows(2, 0.0).zip(Color::ALL) {
        ui.disc(row.cut_left(14.0).center(), 14.0, color);
        row.cut_left(8.0);
        for (rect, grade) in row.columns(4, 2.0).zip(GRADES) {
            let text = format!("{} {}", sentence_case(grade), count(view, color, grade));
            ui.text(rect, &text, Style::regular(12.0, grade_color(grade, ui.palette)));
        }
    }
}
