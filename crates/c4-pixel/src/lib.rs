//! The insides of `c4-pixel`, shared with its tests and benchmarks. This is no supported API.
//!
//! ```text
//! shell ── Event ──> App ── Scene ──> Renderer ── pixels ──> shell
//!                     │
//!              c4_play::Driver
//! ```
//!
//! Only the shell knows of a display or a clock, so a [`Headless`] window can stand in for it.
#![doc(hidden)]

mod action;
mod app;
mod board;
mod context;
mod event;
mod geometry;
mod headless;
mod logo;
mod message;
mod motion;
mod paint;
mod screens;
mod shell;
#[allow(dead_code, unused_imports, reason = "some targets have no loudspeaker")]
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

pub use app::{App, Config};
pub use event::{ClipboardRequest, Event, Key};
pub use geometry::{Point, Size};
pub use headless::Headless;
pub use logo::logo;
pub use paint::Renderer;
#[cfg(windows)]
pub use shell::windows::console;
pub use shell::{Shell, ShellError};
pub use ui::Scene;
