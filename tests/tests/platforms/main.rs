//! Other systems, keyboards, screens and processors, and the release packages. `cargo xtask test`
//! runs those of the window on X11, and `cargo xtask dist` the rest.

mod debian;
mod input;
mod qemu;
mod real_window;
mod wine;

use std::path::PathBuf;
use std::process::Command;

use c4_tests::{run, target_dir};

/// Runs `cargo test`, which must find some tests, and pass them.
fn pass_tests(cargo: &mut Command) {
    let report = run(cargo);
    assert!(report.contains("... ok"), "{report}");
}

/// The package that `cargo xtask dist` has made under this name, with `{}` for the version.
fn package(name: &str) -> PathBuf {
    target_dir().join("dist").join(name.replace("{}", env!("CARGO_PKG_VERSION")))
}
