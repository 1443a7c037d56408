//! What the end-to-end tests share: the real programs, a scratch home, and ways to run them.

mod display;
mod programs;
#[cfg(unix)]
mod pty;
mod sandbox;
mod tools;

use std::path::Path;

pub use display::{Display, Window};
pub use programs::{c4_path, c4_pixel_path};
#[cfg(unix)]
pub use pty::Pty;
pub use sandbox::{Output, PATIENCE, Running, Sandbox, c4};
pub use tools::{cargo, cargo_for, run, target_dir};

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests is a folder of the workspace")
}
