//! Past games, and the record against each level on the board in hand.

use c4_play::present::Place;
use c4_play::present::menus::{self, game_title};
use c4_play::store::{BoardRecord, TimeZone};
use c4_play::words::sentence_case;
use c4_play::{Entry, History, Record, Results, SavedGame, Seat, Start};

use super::{Request, Screen};
use crate::action::{Action, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Scene, Style, Ui};
use crate::widgets::board;
use crate::widgets::page::{content, cut_heading, heading, is_roomy, subheading};

/// The least height of a game's row.
const ENTRY: f32 = 55.0;
const ENTRY_GAP: f32 = 6.0;

#[derive(Debug)]
pub(crate) struct HistoryScreen {
    history: History,
    records: Vec<BoardRecord>,
    zone: TimeZone,
    /// The entry at the top of the list.
    first: usize,
    /// The entry that the player is asked whether to delete.
    doomed: Option<usize>,
}

impl HistoryScreen {
    pub(crate) fn new(history: History, zone: TimeZone) -> Self {
        Self { records: history.records(), history, zone, first: 0, doomed: None }
    }
}

impl Screen for HistoryScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let rules = context.view.game.rules();
        let record = self.records.iter().find(|record| record.rules == rules);
        draw(ui, self, record.unwrap_or(&BoardRecord::new(rules)));
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some("Past games")
    }

    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        (key == Key::Char('s')).then_some(Place::Settings.into())
    }

    fn scroll(&self, down: bool, scene: &Scene) -> Option<Action> {
        if !down {
            return Some(ScreenAction::ScrollUp(self.first.saturating_sub(1)).into());
        }
        let older = ScreenAction::ScrollDown(self.first + 1).into();
        scene.control(older).filter(|button| button.enabled).map(|_| older)
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        let doomed = self.doomed.take();
        match action {
            ScreenAction::AskToDelete(index) => {
                self.doomed = Some(index);
                return Some(Request::Focus(ScreenAction::Delete(false).into()));
            }
            ScreenAction::Delete(true) => {
                let entry = self.history.entries.remove(doomed?);
                self.records = self.history.records();
                return Some(Request::Delete(Box::new(entry)));
            }
            ScreenAction::Delete(false) => {
                return Some(Request::Focus(ScreenAction::AskToDelete(doomed?).into()));
            }
            ScreenAction::ScrollUp(first) | ScreenAction::ScrollDown(first) => self.first = first,
            ScreenAction::Reopen(index) => {
                let entry = self.history.entries.get(index)?;
                return Some(Request::Start(Box::new(Start::Resume(entry.clone()))));
            }
            ScreenAction::Analyze(index) => {
                return Some(Request::Analyze(Box::new(self.history.entries.get(index)?.clone())));
            }
            _ => {}
        }
        None
    }
}

fn draw(ui: &mut Ui, screen: &HistoryScreen, BoardRecord { rules, opponents }: &BoardRecord) {
    let history = &screen.history;
    let mut page = content(ui).at_most(720.0, 820.0);
    let roomy = is_roomy(page);
    let title = cut_heading(&mut page);
    subheading(ui, &mut page, &menus::about_record(*rules));
    let halves = opponents.chunks(opponents.len().div_ceil(2));
    let rows = page.cut_top(if roomy { 116.0 } else { 98.0 }).rows(halves.len(), ENTRY_GAP);
    for (row, opponents) in rows.zip(halves) {
        for (tile, &(seat, results)) in row.columns(opponents.len(), ENTRY_GAP).zip(opponents) {
            record(ui, tile, seat, results);
        }
    }
    page.cut_top(if roomy { 2.0 * GAP } else { GAP });
    if history.entries.is_empty() {
        ui.card(page);
        let style = Style::regular(14.0, ui.palette.muted).centered();
        ui.paragraph(page.inset(20.0, 0.0), menus::NO_GAMES, style);
    } else {
        list(ui, page, screen);
    }
    heading(ui, title, "Past games", Action::Back);
}

fn record(ui: &mut Ui, tile: Rect, seat: Seat, record: Record) {
    ui.card(tile);
    let counts = |results: Results| {
        let counts = [results.wins, results.draws, results.losses].map(|count| count.to_string());
        counts.join(if tile.w > 100.0 { " – " } else { "–" })
    };
    let mut block = tile.inset(3.0, 3.0);
    let (small, size) = (0.25 * block.h, 0.32 * block.h);
    let muted = Style::regular(small, ui.palette.muted).centered();
    if record.assisted.is_empty() {
        block = block.centered(block.w, 0.75 * block.h);
    } else {
        let text = format!("assisted {}", counts(record.assisted));
        ui.text(
            block.cut_bottom(1.15 * small),
            &text,
            Style::regular(0.92 * small, ui.palette.muted).centered(),
        );
    }
    ui.text(block.cut_top(1.3 * small), &sentence_case(seat.name()), muted);
    ui.text(block, &counts(record.alone), Style::bold(size, ui.palette.text).centered());
}

fn list(ui: &mut Ui, mut page: Rect, screen: &HistoryScreen) {
    let entries = &screen.history.entries;
    let mut footer = page.cut_bottom(36.0);
    let room = (page.h / (ENTRY + ENTRY_GAP)) as usize;
    let height = page.h / room as f32 - ENTRY_GAP;
    let first = screen.first.min(entries.len().saturating_sub(room));
    let end = entries.len().min(first + room);
    for (index, saved) in entries.iter().enumerate().take(end).skip(first) {
        let (rect, date) = (page.cut_top(height), saved.date(&screen.zone));
        if screen.doomed == Some(index) {
            question(ui, rect, &saved.saved, &date);
        } else {
            entry(ui, rect, saved, &date, index);
        }
        page.cut_top(ENTRY_GAP);
    }
    if entries.len() <= room {
        return;
    }
    let newer = Button::new("Newer", ScreenAction::ScrollUp(first.saturating_sub(room)));
    ui.button(footer.cut_left(112.0), newer.icon(Icon::Fold).enabled(first > 0));
    let older =
        Button::new("Older", ScreenAction::ScrollDown(end.min(entries.len().saturating_sub(room))));
    ui.button(footer.cut_right(112.0), older.icon(Icon::Unfold).enabled(end < entries.len()));
    let range = format!("{}–{end} of {}", first + 1, entries.len());
    ui.text(footer, &range, Style::regular(13.0, ui.palette.muted).centered());
}

/// Keep lies where the bin was, so that a double click deletes nothing.
fn question(ui: &mut Ui, rect: Rect, saved: &SavedGame, date: &str) {
    ui.card(rect);
    let mut row = rect.inset(8.0, 8.0);
    let answers = [
        Button::new("Delete", ScreenAction::Delete(true)),
        Button::new("Keep", ScreenAction::Delete(false)).main(true),
    ];
    ui.buttons(row.cut_right((0.42 * row.w).min(180.0)), ENTRY_GAP, &answers);
    row = row.centered(row.w - 12.0, 40.0);
    ui.text(row.cut_top(22.0), menus::DELETE_QUESTION, Style::bold(14.0, ui.palette.text));
    ui.text(
        row,
        &format!("{} · {date}", game_title(saved)),
        Style::regular(12.0, ui.palette.muted),
    );
}

fn entry(ui: &mut Ui, mut rect: Rect, entry: &Entry, date: &str, index: usize) {
    let saved = &entry.saved;
    let is_narrow = rect.w < 440.0;
    let bin = rect.cut_right(if is_narrow { 28.0 } else { 44.0 });
    rect.cut_right(4.0);
    let analyse =
        saved.study.is_none().then(|| rect.cut_right(if is_narrow { 48.0 } else { 68.0 }));
    rect.cut_right(analyse.map_or(0.0, |_| 4.0));
    let ink = ui.face(rect, Button::new("", ScreenAction::Reopen(index)));
    let mut row = rect.inset(5.0, 5.0);
    board::miniature(ui, row.cut_left(1.17 * row.h), saved.game.position());
    let is_wide = row.w >= 400.0;
    row = row.centered(row.w - if is_wide { 24.0 } else { 12.0 }, 44.0);
    result(ui, row.cut_right(if is_wide { 100.0 } else { 72.0 }), entry);
    row.cut_right(4.0);
    ui.text(row.cut_top(24.0), &game_title(saved), Style::bold(14.0, ink));
    let mut facts = vec![date.to_owned()];
    if is_wide {
        facts.extend(menus::game_facts(saved));
    }
    ui.text(row, &facts.join(" · "), Style::regular(12.0, ink));
    if let Some(place) = analyse {
        ui.button(place, Button::new("Analyse", ScreenAction::Analyze(index)).icon(Icon::Branch));
    }
    ui.button(bin, Button::new("", ScreenAction::AskToDelete(index)).icon(Icon::Bin));
}

/// `Won` in green, `Lost` in red, and any other result plainly. Under it stands why the record
/// leaves it out, or keeps it apart.
fn result(ui: &mut Ui, mut room: Rect, entry: &Entry) {
    let ink = ui.palette.of(menus::result_tone(&entry.saved));
    if let Some(remark) = menus::result_remark(&entry.saved) {
        ui.text(room.cut_bottom(16.0), remark, Style::regular(11.5, ui.palette.text).centered());
    }
    let badge = room.centered(room.w, 26.0);
    ui.panel(badge, 14.0, ui.palette.surface);
    ui.text(badge.inset(5.0, 0.0), &entry.result(), Style::bold(14.0, ink).centered());
}
