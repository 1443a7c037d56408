//! Other systems, keyboards, screens and processors, and the release packages. `cargo xtask test`
//! runs these where it can.

mod debian;
mod input;
mod qemu;
mod real_window;
mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;

use c4_tests::{cargo, run};

/// Runs `cargo test`, which must find some tests, and pass them.
fn pass_tests(cargo: &mut Command) {
    let report = run(cargo);
    assert!(report.contains("... ok"), "{report}");
}

/// Has `cargo xtask dist` pack `programs` in `format`, and gives the package.
fn package(format: &str, programs: &Path) -> PathBuf {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dist");
    let mut xtask = cargo();
    xtask.args(["xtask", "dist", format, "--from"]).arg(programs).arg("--to").arg(out);
    // Compressing well would take most of the time.
    run(xtask.env("DPKG_DEB_COMPRESSOR_LEVEL", "0")).trim_end().into()
}
