//! Building for other platforms than this one.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::process::{cargo_named, read};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub(crate) const MACOS: &str = "aarch64-apple-darwin";
/// One of those for which the window has no sound. It has 32 bits, too.
pub(crate) const SILENT: &str = "armv7-unknown-linux-gnueabihf";

/// Names a cargo that has all these targets, where the usual one cannot be given them.
const OTHER_CARGO: &str = "C4_CROSS_CARGO";

pub(crate) fn has_target(target: &str) -> bool {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print=target-libdir", "--target", target]);
    env::var_os(OTHER_CARGO).is_some()
        || read(&mut rustc).is_ok_and(|folder| Path::new(folder.trim_end()).is_dir())
}

/// Cargo with these space-separated arguments, for `target`.
pub(crate) fn cargo(args: &str, target: &str) -> Command {
    let mut command = cargo_named(env::var_os(OTHER_CARGO), args);
    command.args(["--target", target]);
    command
}
