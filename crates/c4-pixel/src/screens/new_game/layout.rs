//! How the new-game form is drawn.

use c4_ai::Level;
use c4_core::{Cell, Color, Column, Row, Rules};
use c4_play::Seat;
use c4_play::present::menus::{CLOCKS, Measure, OPENINGS, PRESETS, about_clock};
use c4_play::words::{self, sentence_case};

use super::form::{Form, along};
use crate::action::{Action, Edit, ScreenAction, Venue};
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Grid, Kind, Style, Ui};
use crate::widgets::page::{caption, content, heading};
use crate::widgets::{board, field};

const FORM_WIDTH: f32 = 470.0;

/// The form's room, handed out from the top in multiples of a row's height.
struct Rows {
    rest: Rect,
    height: f32,
}

impl Rows {
    /// How many rows' heights the tallest form needs.
    const NEEDED: f32 = 14.6;

    fn take(&mut self, rows: f32) -> Rect {
        self.rest.cut_top(rows * self.height)
    }

    /// The place for a caption, with the space that sets it off from what is above.
    fn caption(&mut self) -> Rect {
        self.take(0.2);
        self.take(0.65).moved(0.0, -1.0)
    }
}

pub(super) fn draw(ui: &mut Ui, form: &Form) {
    let content = content(ui);
    let wide = content.w >= 760.0 && content.w > content.h;
    let height = (content.h / Rows::NEEDED).min(44.0);
    let mut page = content.at_most(if wide { 1000.0 } else { FORM_WIDTH }, Rows::NEEDED * height);
    let title = page.cut_top(1.1 * height);
    page.cut_top(0.2 * height);
    let mut rows = Rows { rest: page.cut_left(page.w.min(FORM_WIDTH)), height };

    let venues =
        [("Play here", Venue::Local), ("Host online", Venue::Host), ("Join online", Venue::Join)];
    ui.choices(
        rows.take(1.0),
        &venues.map(|(label, venue)| choice(label, Edit::Venue(venue), venue == form.venue)),
    );
    match form.venue {
        Venue::Local => Color::ALL.into_iter().for_each(|color| seat(ui, &mut rows, form, color)),
        Venue::Host => network(ui, &mut rows, "Port", &form.port, HOSTING),
        Venue::Join => network(ui, &mut rows, "Your friend's address", &form.address, JOINING),
    }
    let footer = rows.rest.cut_bottom(1.15 * height);
    if form.venue != Venue::Join {
        board_choice(ui, &mut rows, form);
    }
    if wide {
        page.cut_left(28.0);
        showcase(ui, page, form);
    }
    buttons(ui, footer, form.venue);
    heading(ui, title, "New game", Action::Back);
}

const HOSTING: &str = "You play red. This computer will accept connections on that port, and \
    the next screen shows the secret link for your friend.";
const JOINING: &str = "Their link, a host or host:port, or a ws:// address. Whoever is there first \
    plays red and sets the board.";

fn choice(label: &str, edit: Edit, chosen: bool) -> Button<'_> {
    Button::new(label, edit).lit(chosen)
}

fn seat(ui: &mut Ui, rows: &mut Rows, form: &Form, color: Color) {
    let mut line = rows.caption();
    ui.disc(line.cut_left(16.0).center(), 16.0, color);
    line.cut_left(6.0);
    let name = if color == Color::Red { "Red starts" } else { "Yellow" };
    ui.text(line.cut_left(72.0), name, Style::bold(13.0, ui.palette.text));
    let seat = form.seats[color];
    ui.text(line, &seat.about(), Style::regular(12.5, ui.palette.muted).right());

    let mut row = rows.take(1.0);
    let is_level = matches!(seat, Seat::Computer(_));
    let choices = [
        choice("Human", Edit::Human(color), seat == Seat::Human),
        choice("Level", Edit::Computer(color), is_level),
        choice("Matched", Edit::Matched(color), seat.is_like(Seat::MATCHED)),
    ];
    ui.choices(row.cut_left(0.5 * row.w), &choices);
    row.cut_left(GAP);

    let level = form.levels[color.index()];
    let step =
        |edit, next: Option<Level>| Button::new("", edit).enabled(is_level && next.is_some());
    let weaker = step(Edit::Weaker(color), level.weaker());
    let row = ui.stepper(row, weaker, step(Edit::Stronger(color), level.stronger()));
    let ink = if is_level { ui.palette.text } else { ui.palette.faint };
    let mut block = row.centered(row.w - GAP, 27.0);
    ui.text(
        block.cut_top(20.0),
        &Seat::from(level).label(form.rules),
        Style::bold(15.0, ink).centered(),
    );
    // The ladder, filled as far as this level.
    let rungs = block.centered(block.w.min(72.0), 3.0).columns(Level::ALL.len(), 2.0);
    for (rung, &other) in rungs.zip(Level::ALL) {
        let is_lit = other <= level && is_level;
        ui.panel(rung, 1.5, if is_lit { ui.palette.accent } else { ui.palette.line });
    }
}

/// A text field and a note, in the room that the seats would take.
fn network(ui: &mut Ui, rows: &mut Rows, label: &str, text: &str, note: &str) {
    caption(ui, rows.caption(), label);
    field::draw(ui, rows.take(1.0), text);
    ui.paragraph(rows.take(1.85).inset(0.0, 4.0), note, Style::regular(13.0, ui.palette.muted));
}

/// The presets, and under them the three measures beside the clock and the opening.
fn board_choice(ui: &mut Ui, rows: &mut Rows, form: &Form) {
    ui.text(rows.caption(), "Board", Style::bold(13.0, ui.palette.text));
    let presets = PRESETS.map(|(name, (rules, opening))| {
        choice(name, Edit::Preset(rules, opening), rules == form.rules)
    });
    for (row, presets) in rows.take(2.1).rows(2, 0.1 * rows.height).zip(presets.chunks(3)) {
        ui.choices(row, presets);
    }
    let mut room = rows.rest.inset(0.0, 0.3 * rows.height);
    let measures = room.cut_left(0.5 * room.w);
    for (row, (measure, label)) in measures.rows(3, GAP).zip(Measure::ALL) {
        stepper(ui, row.at_most(row.w, rows.height), form, label, measure);
    }
    room.cut_left(0.12 * room.w);
    terms(ui, room, rows.height, form);
}

fn terms(ui: &mut Ui, room: Rect, height: f32, form: &Form) {
    let clock =
        |by| Button::new("", Edit::Clock(by)).enabled(along(&CLOCKS, form.clock, by).is_some());
    let opening = |by| {
        Button::new("", Edit::Opening(by)).enabled(along(&OPENINGS, form.opening, by).is_some())
    };
    let choices = [
        (form.clock.map_or("No clock".into(), sentence_case), [-1, 1].map(clock)),
        (form.opening.map_or("Usual start".into(), sentence_case), [-1, 1].map(opening)),
    ];
    let mut rows = room.rows(3, GAP);
    for ((text, [less, more]), row) in choices.into_iter().zip(&mut rows) {
        let value = ui.stepper(row.at_most(row.w, height), less, more);
        ui.text(
            value,
            &text,
            Style::bold(14.0, ui.palette.text).fitting(&text, value.w - 4.0).centered(),
        );
    }
    let about = form.opening.map(|it| it.description().to_owned()).or(form.clock.map(about_clock));
    if let Some((about, row)) = about.zip(rows.next()) {
        ui.paragraph(row.inset(0.0, -0.5 * GAP), &about, Style::regular(12.0, ui.palette.muted));
    }
}

fn stepper(ui: &mut Ui, mut row: Rect, form: &Form, label: &str, measure: Measure) {
    let controls = row.cut_right((row.w * 0.62).min(3.6 * row.h));
    ui.text(row, label, Style::regular(14.0, ui.palette.text));
    let step = |by| {
        Button::new("", Edit::Step(measure, by)).enabled(measure.stepped(form.rules, by).is_some())
    };
    let value = ui.stepper(controls, step(-1), step(1));
    let number = measure.of(form.rules).to_string();
    ui.text(value, &number, Style::bold(17.0, ui.palette.text).centered());
}

fn showcase(ui: &mut Ui, card: Rect, form: &Form) {
    ui.card(card);
    let mut inner = card.inset(24.0, 20.0);
    let style = Style::regular(14.0, ui.palette.muted).centered();
    if form.venue == Venue::Join {
        ui.text(inner.cut_bottom(28.0), "Your friend chooses the board", style);
        crate::logo::draw(ui, inner.centered(128.0, 128.0));
    } else {
        ui.text(inner.cut_bottom(28.0), &words::table(form.rules, form.terms()), style);
        preview(ui, inner.inset(0.0, GAP), form.rules);
    }
}

/// The board with one winning line on it: a diagonal where one fits.
fn preview(ui: &mut Ui, room: Rect, rules: Rules) {
    let length = rules.connect();
    let (across, up) = (usize::from(length <= rules.cols()), usize::from(length <= rules.rows()));
    let left = (rules.cols() - 1 - across * (length - 1)) / 2;
    let cell = |x: usize, y: usize| Some(Cell::new(Column::from_index(x)?, Row::from_index(y)?));
    let line: Vec<_> = (0..length).filter_map(|i| cell(left + across * i, up * i)).collect();
    let mut discs: Vec<_> = line.iter().map(|&cell| (cell, Color::Red)).collect();
    for x in (1..length).filter(|_| across == 1 && up == 1) {
        // What holds the diagonal up, in a pattern that makes no second line.
        let color = |y: usize| {
            if (x + 2 * y).is_multiple_of(4) && y + 1 != x { Color::Red } else { Color::Yellow }
        };
        discs.extend((0..x).filter_map(|y| Some((cell(left + x, y)?, color(y)))));
    }
    board::still(ui, Grid::bare(room, rules, ui.scale), &discs, &line);
}

fn buttons(ui: &mut Ui, footer: Rect, venue: Venue) {
    let start = match venue {
        Venue::Local => "Start",
        Venue::Host => "Host",
        Venue::Join => "Join",
    };
    ui.button(footer, Button::new(start, ScreenAction::Submit).icon(Icon::Play).kind(Kind::Main));
}
