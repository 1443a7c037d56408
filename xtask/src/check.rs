//! Tests and lints.

use std::process::Command;
use std::{env, path};

use crate::dist;
use crate::process::{Result, cargo, root, run, target_dir};

/// What the tests that open a real window need.
const WINDOW_TOOLS: [&str; 2] = ["Xvfb", "xdotool"];

pub(crate) fn test(args: &[String]) -> Result {
    run(&mut test_command(args)?)?;
    let path = env::var_os("PATH").unwrap_or_default();
    let is_missing = |tool: &&str| !env::split_paths(&path).any(|dir| dir.join(tool).is_file());
    if let Some(tool) = WINDOW_TOOLS.into_iter().find(is_missing) {
        eprintln!("note: the real-window tests were SKIPPED, because {tool} is not installed");
    }
    Ok(())
}

pub(crate) fn snapshots(args: &[String]) -> Result {
    run(test_command(args)?.env("INSTA_UPDATE", "always"))
}

/// Records a release for later ones to be tested against: this checkout, or one that is built.
pub(crate) fn capture(args: &[String]) -> Result {
    let (source, target) = match args {
        [] => {
            dist::build(&[])?;
            (root().to_owned(), target_dir()?)
        }
        [flag, checkout] if flag == "--from" => {
            let source = path::absolute(checkout)?;
            let target = source.join("target");
            (source, target)
        }
        _ => return Err("usage: cargo xtask capture [--from BUILT_CHECKOUT]".into()),
    };
    let mut command = cargo("run --package c4-tests --example capture --");
    run(command.arg(source).env("C4_BIN_DIR", target.join("release")))
}

/// Builds the programs along with the tests, and tells the end-to-end tests where they are.
fn test_command(args: &[String]) -> Result<Command> {
    run(&mut cargo("build --workspace --exclude xtask --bins --tests"))?;
    let mut command = cargo("test --workspace --exclude xtask --no-fail-fast");
    command.args(args).env("C4_BIN_DIR", target_dir()?.join("debug"));
    Ok(command)
}

pub(crate) fn lint() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --workspace --all-targets --all-features -- --deny warnings"))?;
    // Each library alone, as its users may build it. `c4-core` is always `no_std`.
    for features in ["c4-core", "c4-core --features serde", "c4-ai"] {
        let args = format!("clippy --no-default-features --package {features} -- --deny warnings");
        run(&mut cargo(&args))?;
    }
    let mut doc = cargo("doc --workspace --all-features --no-deps");
    run(doc.env("RUSTDOCFLAGS", "--deny warnings"))
}
