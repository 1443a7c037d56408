//! What the end-to-end tests share: the real programs, a scratch home, and ways to run them.

mod display;
mod programs;
mod sandbox;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use display::{Display, Window};
pub use programs::{c4_path, c4_pixel_path};
pub use sandbox::{Output, PATIENCE, Running, Sandbox, c4};

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests is a folder of the workspace")
}

/// Other people's results, if they lie beside the checkout. Says so if they do not.
pub fn reference_dir() -> Option<PathBuf> {
    let dir = root().join("../shared/reference");
    if !dir.is_dir() {
        note("SKIPPED a comparison with published results: ../shared/reference is not there");
    }
    dir.is_dir().then_some(dir)
}

/// Whether a test can open a real window. Says so if it cannot.
///
/// # Panics
///
/// If it cannot, and `C4_REQUIRE_WINDOW_TESTS` is 1.
pub fn can_test_windows() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_missing = |tool: &&str| !env::split_paths(&path).any(|dir| dir.join(tool).is_file());
    let Some(tool) = ["Xvfb", "xdotool"].into_iter().find(is_missing) else { return true };
    let required = env::var_os("C4_REQUIRE_WINDOW_TESTS").is_some_and(|value| value == "1");
    assert!(!required, "the real-window tests are required, but {tool} is not installed");
    note(&format!("SKIPPED a real-window test: {tool} is not installed"));
    false
}

/// Prints past the test runner, which captures `eprintln!`.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "note: {message}");
}
