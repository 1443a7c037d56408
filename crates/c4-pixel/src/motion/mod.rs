//! Animation: what is moving, worked out by comparing each board with the one before.
//!
//! Times are in seconds since the window opened, and lengths in cells.

mod fall;

use c4_core::{Cell, Color, Column, Game};

use crate::sound::{Cue, Schedule};
use fall::Fall;

/// From the middle of the waiting disc down to the middle of the top row.
pub(crate) const LANE_TO_TOP_ROW: f32 = 1.22;

/// One disc follows another no sooner than this.
const STAGGER: f64 = 0.16;
/// A disc that nobody here aimed is shown above its column for this long.
const POISE: f64 = 0.14;
/// The board is emptied through its bottom in this time, and a disc is lifted away in the next.
const SPILL: f64 = 0.6;
const LIFT: f64 = 0.2;
const GLIDE: f64 = 0.14;
const SHAKE: f64 = 0.45;
const PULSE: f64 = 0.9;
/// The winning discs pulse this often, and then let the window rest.
const PULSES: f64 = 4.0;
/// For how long confetti falls.
pub(crate) const CELEBRATION: f64 = 3.2;

#[derive(Debug)]
pub(crate) struct Motion {
    /// Whether everything jumps to where it is going.
    pub reduced: bool,
    /// What will be heard of it.
    pub sounds: Schedule,
    falls: Vec<Fall>,
    departures: Vec<Departure>,
    /// When the next disc may start to fall.
    lane_clear: f64,
    /// When the last disc first reaches its cell.
    landing: f64,
    glide: Glide,
    refusal: Option<(Column, f64)>,
    /// When the confetti is thrown.
    celebration: Option<f64>,
    /// When the last movement ends.
    rest: f64,
}

/// The waiting disc's way from one column to another.
#[derive(Clone, Copy, Debug)]
struct Glide {
    from: f32,
    to: f32,
    starts: f64,
}

#[derive(Debug)]
struct Departure {
    cell: Cell,
    color: Color,
    starts: f64,
    /// Out through the bottom with this gravity, or else lifted away.
    gravity: Option<f32>,
}

/// A disc on its way off the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaving {
    pub cell: Cell,
    pub color: Color,
    /// How far above its cell it is.
    pub height: f32,
    pub opacity: f32,
}

/// Why the board is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    NewGame,
    /// The player here dropped a disc from the lane.
    Aimed,
    Other,
}

impl Motion {
    /// Everything at rest, with the waiting disc above `column`.
    pub(crate) fn new(reduced: bool, column: Column) -> Self {
        let (long_ago, position) = (f64::NEG_INFINITY, column.index() as f32);
        Self {
            reduced,
            sounds: Schedule::default(),
            falls: Vec::new(),
            departures: Vec::new(),
            lane_clear: long_ago,
            landing: long_ago,
            glide: Glide { from: position, to: position, starts: long_ago },
            refusal: None,
            celebration: None,
            rest: long_ago,
        }
    }

    /// Sets the discs moving that differ between `old` and `new`.
    pub(crate) fn follow(&mut self, old: &Game, new: &Game, change: Change, now: f64) {
        self.departures.retain(|departure| now < departure.starts + SPILL);
        self.celebration = None;
        let added = new.moves().strip_prefix(old.moves()).filter(|_| change != Change::NewGame);
        if added.is_none() {
            self.sounds.clear();
        }
        if self.reduced
            && matches!(added, Some([_] | [_, _]))
            && let Some(cell) = new.last_cell()
        {
            self.sounds.add(Cue::Knock { stack: cell.row().index(), force: 1.0 }, now);
        }
        let comparable = old.rules() == new.rules() && !self.reduced;
        if !comparable || change == Change::NewGame {
            self.falls.clear();
            self.lane_clear = f64::NEG_INFINITY;
            self.landing = f64::NEG_INFINITY;
        }
        if !comparable {
            self.departures.clear();
            return;
        }
        let gravity = 11.0 * (new.rules().rows() + 1) as f32;
        let (before, after) = (old.position(), new.position());
        let spill = change == Change::NewGame && after.ply() == 0;
        let mut arrivals = Vec::new();
        for cell in new.rules().all_cells().filter(|&cell| before.get(cell) != after.get(cell)) {
            self.falls.retain(|fall| fall.cell != cell);
            if let Some(color) = before.get(cell) {
                self.depart(cell, color, spill.then_some(gravity), now);
            }
            arrivals.extend(after.get(cell).map(|_| cell));
        }
        // More than a move and its reply at once is a jump through the game, not play.
        if arrivals.len() <= 2 {
            arrivals.sort_by_key(|&cell| Some(cell) == new.last_cell());
            for cell in arrivals {
                let height = (new.rules().rows() - cell.row().number()) as f32 + LANE_TO_TOP_ROW;
                let appears = now.max(self.lane_clear);
                let starts = appears + if change == Change::Aimed { 0.0 } else { POISE };
                self.begin(Fall { cell, appears, starts, height, gravity });
            }
        }
        if new.status().winner().is_some() {
            self.landing = self.landing.max(now);
            self.move_until(self.landing + PULSES * PULSE);
        }
    }

    fn depart(&mut self, cell: Cell, color: Color, gravity: Option<f32>, now: f64) {
        let (starts, duration) = match gravity {
            Some(_) => (now + 0.008 * cell.column().index() as f64, SPILL),
            None => (now, LIFT),
        };
        self.departures.push(Departure { cell, color, starts, gravity });
        self.move_until(starts + duration);
    }

    fn begin(&mut self, fall: Fall) {
        self.lane_clear = fall.starts + STAGGER;
        self.landing = self.landing.max(fall.starts + f64::from(fall.time_to_land()));
        self.move_until(fall.starts + 2.0 * f64::from(fall.time_to_land()) + 0.3);
        for (time, force) in fall.impacts() {
            self.sounds.add(Cue::Knock { stack: fall.cell.row().index(), force }, time);
        }
        self.falls.push(fall);
    }

    /// Has `cue` heard a moment after the last disc lands.
    pub(crate) fn sound_after_landing(&mut self, cue: Cue, now: f64) {
        self.sounds.add(cue, self.landing.max(now) + 0.2);
    }

    /// Throws confetti as the last disc lands.
    pub(crate) fn celebrate(&mut self, now: f64) {
        let start = self.landing.max(now);
        self.celebration = Some(start);
        self.move_until(start + CELEBRATION);
    }

    /// For how long the confetti has been in the air, while it is.
    pub(crate) fn celebration(&self, now: f64) -> Option<f64> {
        Some(now - self.celebration?)
            .filter(|time| !self.reduced && (0.0..CELEBRATION).contains(time))
    }

    /// Sends the waiting disc to `column`.
    pub(crate) fn aim(&mut self, column: Column, now: f64) {
        let to = column.index() as f32;
        if to != self.glide.to {
            self.glide = Glide { from: self.lane_position(now), to, starts: now };
            self.move_until(now + GLIDE);
        }
    }

    /// Shows that a disc cannot be dropped in `column`.
    pub(crate) fn refuse(&mut self, column: Column, now: f64) {
        self.refusal = Some((column, now));
        self.move_until(now + 2.0 * SHAKE);
    }

    fn move_until(&mut self, time: f64) {
        self.rest = self.rest.max(time);
    }

    pub(crate) fn is_moving(&self, now: f64) -> bool {
        now < self.rest
    }

    /// Whether every disc has reached its cell, though the last may still be bouncing.
    pub(crate) fn has_landed(&self, now: f64) -> bool {
        self.reduced || now >= self.landing
    }

    /// From 0 to 1 over the moment after the last disc lands.
    pub(crate) fn after_landing(&self, now: f64) -> f32 {
        self.eased(now - self.landing, 0.3)
    }

    /// How far above `cell` its disc is, unless it is still waiting for its turn to fall.
    pub(crate) fn height(&self, cell: Cell, now: f64) -> Option<f32> {
        match self.falls.iter().find(|fall| fall.cell == cell) {
            Some(fall) => (now >= fall.appears).then(|| fall.height_at(now)),
            None => Some(0.0),
        }
    }

    pub(crate) fn leaving(&self, now: f64) -> impl Iterator<Item = Leaving> {
        self.departures.iter().filter_map(move |&Departure { cell, color, starts, gravity }| {
            let time = (now - starts).max(0.0);
            let (height, opacity) = match gravity {
                Some(gravity) if time < SPILL => {
                    let height = -0.5 * gravity * (time * time) as f32;
                    let below_board = -height - cell.row().number() as f32;
                    (height, (1.0 - below_board / 1.5).min(1.0))
                }
                None if time < LIFT => (0.5 * (time / LIFT) as f32, 1.0 - (time / LIFT) as f32),
                _ => return None,
            };
            (opacity > 0.0).then_some(Leaving { cell, color, height, opacity })
        })
    }

    /// The column of the waiting disc, with a fraction while it is between two.
    pub(crate) fn lane_position(&self, now: f64) -> f32 {
        let Glide { from, to, starts } = self.glide;
        to + (from - to) * (1.0 - self.eased(now - starts, GLIDE))
    }

    /// The waiting disc fades in once the last one is out of its way.
    pub(crate) fn lane_opacity(&self, now: f64) -> f32 {
        self.eased(now - self.lane_clear, 0.2)
    }

    /// The column that has just refused a disc, and how far that disc is shaken aside.
    pub(crate) fn refusal(&self, now: f64) -> Option<(Column, f32)> {
        let (column, at) = self.refusal.filter(|&(_, at)| now < at + 2.0 * SHAKE)?;
        let swing = 2.0 * wave((now - at) / SHAKE * 3.5 + 0.25) - 1.0;
        Some((column, 0.16 * swing * (1.0 - self.eased(now - at, SHAKE))))
    }

    /// From 0 to 1 and back with each pulse of the winning discs.
    pub(crate) fn pulse(&self, now: f64) -> f32 {
        let pulses = (now - self.landing) / PULSE;
        if !self.reduced && pulses < PULSES { wave(pulses) } else { 0.0 }
    }

    /// From 0 to 1 over `duration`, slowing towards the end.
    fn eased(&self, time: f64, duration: f64) -> f32 {
        let left = 1.0 - (time / duration).clamp(0.0, 1.0) as f32;
        if self.reduced { 1.0 } else { 1.0 - left * left * left }
    }
}

/// Smoothly from 0 up to 1 and back, once for each unit of `phase`.
pub(crate) fn wave(phase: f64) -> f32 {
    let t = 1.0 - (2.0 * phase.max(0.0).fract() as f32 - 1.0).abs();
    t * t * (3.0 - 2.0 * t)
}
