//! The game's moves, and looking back at the board after one of them. The game itself is not
//! touched, so that is no help to the player, and works online too.

use c4_core::{Color, Game, Rules};
use c4_play::words::counted;

use crate::action::ScreenAction;
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::ui::{Button, Style, Ui};
use crate::widgets::moves::{ACROSS, ROW, counter, ring};
use crate::widgets::page::caption;

#[derive(Debug, Default)]
pub(super) struct MoveList {
    /// How many moves the board shows, while the player looks back.
    shown: Option<usize>,
    /// The row at the top, once the player has scrolled. Until then, the move shown is in sight.
    first_row: Option<usize>,
}

impl MoveList {
    pub(super) const fn is_looking_back(&self) -> bool {
        self.shown.is_some()
    }

    /// `game` as far as it is shown, while the player looks back.
    pub(super) fn earlier(&self, game: &Game) -> Option<Game> {
        let (shown, mut game) = (self.shown?, game.clone());
        while game.moves().len() > shown {
            game.undo();
        }
        Some(game)
    }

    pub(super) fn perform(&mut self, action: ScreenAction, game: &Game) {
        let played = game.moves().len();
        let shown = match action {
            ScreenAction::ShowMove(moves) => moves,
            ScreenAction::Turn(by) => {
                self.first_row = None;
                self.shown.unwrap_or(played).saturating_add_signed(by)
            }
            ScreenAction::ScrollUp(row) | ScreenAction::ScrollDown(row) => {
                return self.first_row = Some(row);
            }
            _ => return *self = Self::default(),
        };
        self.shown = Some(shown).filter(|&shown| shown < played);
    }

    pub(super) fn draw(&self, ui: &mut Ui, game: &Game, card: Rect) {
        ui.card(card);
        let moves = game.moves();
        if moves.is_empty() {
            return how_to_win(ui, game.rules(), card.inset(16.0, 8.0));
        }
        let mut room = card.inset(12.0, 6.0);
        let mut title = room.cut_top(28.0);
        let fitting = ((room.h / ROW) as usize).max(1);
        let hidden = moves.len().div_ceil(ACROSS).saturating_sub(fitting);
        // The top row moves a screenful at a time, so that a click does not move what it is on.
        let in_sight = self.shown.map_or(hidden, |shown| {
            let rows_up = (hidden + fitting - 1).saturating_sub(shown.saturating_sub(1) / ACROSS);
            hidden.saturating_sub(rows_up / fitting * fitting)
        });
        let first = self.first_row.unwrap_or(in_sight).min(hidden);
        if hidden > 0 {
            let step = fitting.div_ceil(2);
            let up = Button::new("", ScreenAction::ScrollUp(first.saturating_sub(step)));
            let down = Button::new("", ScreenAction::ScrollDown(hidden.min(first + step)));
            let buttons = [
                up.icon(Icon::Fold).enabled(first > 0),
                down.icon(Icon::Unfold).enabled(first < hidden),
            ];
            let place = title.cut_right(64.0).inset(0.0, 2.0);
            ui.without_stops(|ui| ui.buttons(place, 4.0, &buttons));
        }
        let last = moves.len().min((first + fitting) * ACROSS);
        let heading = match hidden {
            0 => counted(moves.len(), "move"),
            _ => format!("Moves {} to {last} of {}", first * ACROSS + 1, moves.len()),
        };
        caption(ui, title.inset(3.0, 0.0), &heading);

        let rows = room.cut_top(ROW * fitting as f32).rows(fitting, 0.0);
        let places = rows.flat_map(|row| row.columns(ACROSS, 0.0));
        for (place, index) in places.zip(first * ACROSS..last) {
            counter(ui, place, game.start().ply() + index + 1, moves[index]);
            if self.shown == Some(index + 1) {
                ring(ui, place, ui.palette.text);
            } else if ui.attention.pointer.is_some_and(|at| place.contains(at)) {
                ring(ui, place, ui.palette.faint);
            }
            ui.target(place, ScreenAction::ShowMove(index + 1).into());
        }
    }
}

/// Until there are moves to list: the aim of the game, drawn if there is room.
fn how_to_win(ui: &mut Ui, rules: Rules, room: Rect) {
    let (length, has_pictures) = (rules.connect(), room.h >= 130.0);
    let mut room = room.at_most(room.w, if has_pictures { 156.0 } else { 44.0 });
    let aim = format!("Get {length} in a row to win");
    ui.text(room.cut_top(24.0), &aim, Style::bold(15.0, ui.palette.text).centered());
    let small = Style::regular(12.5, ui.palette.muted).centered();
    if !has_pictures {
        return ui.text(room, "Across, up or slanting", small);
    }
    let ways = [("Across", 1.0, 0.0), ("Up", 0.0, 1.0), ("Slanting", 1.0, 1.0)];
    let pictures = room.at_most(room.w, 100.0).columns(ways.len(), 12.0);
    for (mut picture, (name, right, up)) in pictures.zip(ways) {
        ui.text(picture.cut_bottom(22.0), name, small);
        let step = picture.w.min(picture.h) / length as f32;
        for index in 0..length {
            let along = step * (index as f32 - (length - 1) as f32 / 2.0);
            let Point { x, y } = picture.center();
            ui.disc(Point { x: x + right * along, y: y - up * along }, 0.9 * step, Color::Red);
        }
    }
}
