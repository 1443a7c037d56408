//! Building for other platforms than this one.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::process::{cargo_named, is_installed, read};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub(crate) const MACOS: &str = "aarch64-apple-darwin";
pub(crate) const AARCH64: &str = "aarch64-unknown-linux-gnu";

/// Names a cargo that has all these targets, where the usual one cannot be given them.
const OTHER_CARGO: &str = "C4_CROSS_CARGO";

pub(crate) fn has_target(target: &str) -> bool {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print=target-libdir", "--target", target]);
    env::var_os(OTHER_CARGO).is_some()
        || read(&mut rustc).is_ok_and(|folder| Path::new(folder.trim_end()).is_dir())
}

pub(crate) fn can_build_for_windows() -> bool {
    has_target(WINDOWS) && is_installed("x86_64-w64-mingw32-gcc")
}

/// Cargo with these space-separated arguments, for `target`.
pub(crate) fn cargo(args: &str, target: &str) -> Command {
    let mut command = cargo_named(env::var_os(OTHER_CARGO), args);
    command.args(["--target", target]);
    command
}
