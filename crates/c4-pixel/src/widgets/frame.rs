//! The layout of every screen that has the board.
//!
//! ```text
//!   banner  | side         header
//!   board   |              banner
//!   strip   |              board
//!                          strip
//!                          footer
//! ```

use c4_play::View;

use super::banner::Banner;
use super::page::content;
use crate::geometry::Rect;
use crate::ui::{GAP, Grid, Ui};

const SIDE: f32 = 272.0;
const SIDE_GAP: f32 = 26.0;
/// The least height that the side needs.
const SIDE_HEIGHT: f32 = 440.0;
const HEADER: f32 = 44.0;
/// A banner is as wide as the board, but has this much room for its words if the window has.
const BANNER_WIDTH: f32 = 480.0;
const STRIP: f32 = 40.0;
const SMALL_CELL: f32 = 20.0;

pub(crate) struct Frame {
    pub banner: Rect,
    pub grid: Grid,
    /// Under the board, for the verdicts.
    pub strip: Rect,
    pub panels: Panels,
    /// What the board and its lane may fill.
    stage: Rect,
}

pub(crate) enum Panels {
    Side(Rect),
    Bars { header: Rect, footer: Rect },
}

impl Frame {
    /// `footer` is the height of the lower bar, should the window be too narrow for a side panel.
    pub(crate) fn new(ui: &Ui, view: &View, footer: f32) -> Self {
        let content = content(ui);
        let wide = ui.window.w >= 700.0 && ui.window.w >= 1.1 * ui.window.h;
        let banner = if ui.window.h >= 600.0 { 66.0 } else { 54.0 };
        let strip = if view.verdicts.is_some() { STRIP } else { 0.0 };
        let (beside, bars) =
            if wide { (SIDE + SIDE_GAP, 0.0) } else { (0.0, HEADER + footer + 2.0 * GAP) };
        let around = bars + banner + 4.0;

        // The board takes what is left, and the rest then closes in around it. The strip comes
        // out of the board's share afterwards, so that no button moves when it appears.
        let fit = |room: Rect| Grid::playable(room, view.game.rules(), ui.scale);
        let board = fit(Rect { w: content.w - beside, h: content.h - around, ..content }).reach();
        // Without the slack, rounding could make the second fit a pixel smaller than the first.
        let slack = 0.05;
        let spare = (content.h - board.h - around).clamp(0.0, STRIP);
        let mut stage = content
            .at_most(board.w.max(BANNER_WIDTH) + beside + slack, board.h + around + spare + slack);
        let panels = if wide {
            let side = stage.cut_right(SIDE);
            stage.cut_right(SIDE_GAP);
            Panels::Side(side.centered(SIDE, side.h.max(SIDE_HEIGHT)))
        } else {
            let (header, footer) = (stage.cut_top(HEADER), stage.cut_bottom(footer));
            stage = stage.inset(0.0, GAP);
            Panels::Bars { header, footer }
        };
        let (banner, strip) = (stage.cut_top(banner), stage.cut_bottom(strip));
        stage.cut_top(4.0);
        Self { banner, grid: fit(stage), strip, panels, stage }
    }

    /// Shrinks the board, if need be, so that a banner of this `height` would clear it.
    fn make_room(&mut self, ui: &Ui, height: f32) {
        // A smaller board has a smaller lane, so one cut is not enough.
        for _ in 0..3 {
            let overlap = self.banner.y + height + 6.0 - self.grid.body().y;
            if overlap > 0.0 {
                self.stage
                    .cut_top((self.grid.reach().y - self.stage.y + overlap).min(self.stage.h));
                self.grid = Grid::playable(self.stage, self.grid.rules, ui.scale);
            }
        }
    }

    /// Grows the banner's place over the lane, if it has a note.
    pub(crate) fn fit_note(&mut self, ui: &Ui, banner: &Banner) {
        if let Some(height) = banner.height(self.banner.w) {
            self.make_room(ui, height);
            self.banner.h = height;
            self.grid = self.grid.without_lane();
        }
    }

    /// The same where one note follows another. A board that can spare the room keeps one size.
    pub(crate) fn fit_notes(&mut self, ui: &Ui, banner: &Banner) {
        if self.grid.cell >= SMALL_CELL {
            self.make_room(ui, Banner::usual_height(self.banner.w));
        }
        self.fit_note(ui, banner);
    }

    /// The banner, taller by `share` at most, for when no disc waits above the board.
    pub(crate) fn tall_banner(&self, share: f32) -> Rect {
        let lane = self.grid.body().y - self.banner.bottom();
        Rect { h: self.banner.h + (lane - 14.0).clamp(0.0, share * self.banner.h), ..self.banner }
    }
}
