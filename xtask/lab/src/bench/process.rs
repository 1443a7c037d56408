//! The real programs, as things to measure.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::ensure;

use crate::workspace_path;

/// Builds `package` with the lab's own profile, and gives the path of its `program`.
pub(super) fn build(package: &str, program: &str) -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--package", package]).current_dir(workspace_path(""));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    ensure!(cargo.status()?.success(), "{package} does not build");
    Ok(env::current_exe()?.with_file_name(format!("{program}{}", env::consts::EXE_SUFFIX)))
}

/// The memory that a running process has resident now, where the system tells.
pub(super) fn resident_megabytes(process: u32) -> Option<f64> {
    megabytes(process, "VmRSS:")
}

/// The most memory that a running process has had resident, where the system tells.
pub(super) fn peak_megabytes(process: u32) -> Option<f64> {
    megabytes(process, "VmHWM:")
}

fn megabytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let figure = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(figure.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
