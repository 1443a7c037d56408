//! Other systems, keyboards, screens and processors, and the release packages. `cargo xtask test`
//! runs these where it can.

mod debian;
mod input;
mod qemu;
mod real_window;
mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;

use c4_tests::{cargo, cross_cargo, run};

/// Cargo's target folder. What the tests build shares its build scripts and macros.
fn target_dir() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().expect("it is in the target folder")
}

/// Cargo with these space-separated arguments, for `target`.
fn cargo_for(target: &str, args: &str) -> Command {
    let mut command = cross_cargo();
    // Only the crates that the workspace singles out are optimised, which is far quicker to build.
    command.args(["--config=profile.dev.opt-level=0", "--config=profile.dev.debug=false"]);
    command.args(args.split(' ')).args(["--target", target]);
    command.env("CARGO_TARGET_DIR", target_dir()).env("CARGO_INCREMENTAL", "0");
    command
}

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
