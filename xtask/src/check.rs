//! Tests and lints.

use std::env;
use std::process::Command;

use crate::cross::{self, has_target};
use crate::process::{Result, cargo, is_installed, read, root, run, target_dir};
use crate::{dist, site};

/// Tests that need more than Rust and `cc`. They are marked `#[ignore]`, and fail if they are run
/// without it.
struct Optional {
    /// The module that holds them.
    module: &'static str,
    needs: &'static str,
    is_met: fn() -> bool,
    /// Whether what they need can be installed, so that `C4_FAIL_ON_SKIP` can insist on it.
    is_installable: bool,
}

const OPTIONAL: &[Optional] = &[
    Optional {
        module: "example_bot",
        needs: "python3",
        is_met: || is_installed("python3"),
        is_installable: true,
    },
    Optional {
        module: "real_window",
        needs: "Xvfb, xdotool, setxkbmap and xprop",
        is_met: has_display_tools,
        is_installable: true,
    },
    Optional {
        module: "real_sound",
        needs: "libasound2 and the window's tools",
        is_met: || has_display_tools() && has_library("libasound.so.2"),
        is_installable: true,
    },
    Optional {
        module: "real_browser",
        needs: "Chromium, openssl, Node.js and `npm ci` in tests/page",
        is_met: || {
            let has_browser = env::var_os("C4_BROWSER").is_some() || is_installed("chromium");
            has_browser && is_installed("openssl") && has_page_tools()
        },
        is_installable: true,
    },
    Optional {
        module: "wasm",
        needs: "Node.js and `rustup target add wasm32-unknown-unknown`",
        is_met: || is_installed("node") && has_target(cross::WASM),
        is_installable: true,
    },
    Optional {
        module: "python",
        needs: "`pip install -r crates/c4-py/requirements-dev.txt`",
        is_met: has_python_tools,
        is_installable: true,
    },
    Optional {
        module: "reference",
        needs: "the published results in ../shared/reference",
        is_met: || root().join("../shared/reference").is_dir(),
        is_installable: false,
    },
];

/// The modules of tests that need the release packages or an emulator, which [`dist()`] runs.
const OF_A_RELEASE: [&str; 3] = ["debian::", "qemu::", "wine::"];

fn has_display_tools() -> bool {
    ["Xvfb", "xdotool", "setxkbmap", "xprop"].into_iter().all(is_installed)
}

fn has_library(name: &str) -> bool {
    read(Command::new("/sbin/ldconfig").arg("-p")).is_ok_and(|list| list.contains(name))
}

fn has_page_tools() -> bool {
    is_installed("npm") && root().join("tests/page/node_modules").is_dir()
}

fn has_python_tools() -> bool {
    let mut pip = Command::new("python3");
    pip.args("-m pip install --dry-run --no-index -r requirements-dev.txt".split(' '));
    pip.current_dir(root().join("crates/c4-py")).output().is_ok_and(|pip| pip.status.success())
}

fn fails_on_skip() -> bool {
    env::var_os("C4_FAIL_ON_SKIP").is_some()
}

/// Runs every test that can run here, the ignored ones too, and names those that cannot.
pub(crate) fn test(args: &[String]) -> Result {
    run_tests(args, &[])
}

pub(crate) fn snapshots(args: &[String]) -> Result {
    run_tests(args, &[("INSTA_UPDATE", "always")])
}

fn run_tests(args: &[String], variables: &[(&str, &str)]) -> Result {
    let skipped: Vec<_> = OPTIONAL.iter().filter(|tests| !(tests.is_met)()).collect();
    if fails_on_skip()
        && let Some(tests) = skipped.iter().find(|tests| tests.is_installable)
    {
        return Err(format!("the {} tests need {}", tests.module, tests.needs).into());
    }

    let mut command = test_command(args)?;
    if !args.iter().any(|arg| arg == "--") {
        command.arg("--");
    }
    command.arg("--include-ignored").envs(variables.iter().copied());
    for tests in &skipped {
        command.args(["--skip", &format!("{}::", tests.module)]);
    }
    command.args(OF_A_RELEASE.into_iter().flat_map(|module| ["--skip", module]));
    let result = run(&mut command);
    eprintln!(
        "note: `cargo xtask dist` runs the tests of the packages, and those under Wine and qemu"
    );
    for tests in skipped {
        eprintln!("note: SKIPPED the {} tests, which need {}", tests.module, tests.needs);
    }
    result
}

/// Makes the packages that are named. With none named it makes them all and tests them, and the
/// code on other platforms.
pub(crate) fn dist(formats: &[String]) -> Result {
    if !formats.is_empty() {
        return dist::pack(formats);
    }
    dist::pack(&["tar", "deb", "zip"])?;
    lint_target(cross::SILENT, dist::PACKAGES)?;
    let mut command = cargo("test --package c4-tests --test platforms -- --ignored");
    run(command.args(OF_A_RELEASE).env("C4_BIN_DIR", target_dir()?.join("release")))
}

/// Builds the programs along with the tests, and tells the end-to-end tests where they are.
fn test_command(args: &[String]) -> Result<Command> {
    run(&mut cargo("build --workspace --exclude xtask --bins --tests --example site"))?;
    let mut command = cargo("test --workspace --exclude xtask --no-fail-fast");
    command.args(args).env("C4_BIN_DIR", target_dir()?.join("debug"));
    Ok(command)
}

/// Every feature that is not on by default, but for `python`, which needs Python, `libfuzzer`,
/// which needs C++, and the lab's `board-game`, a benchmark's peer that takes minutes to build.
const FEATURES: &str = "--features=xtask/bindgen,c4-fuzz/targets";

pub(crate) fn lint() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    site::check_module()?;
    run(&mut cargo(&format!("clippy --workspace --all-targets {FEATURES} -- --deny warnings")))?;
    // Each library alone, as its users may build it. `c4-core` is always `no_std`.
    for features in ["c4-core", "c4-core --features serde", "c4-ai"] {
        let args = format!("clippy --no-default-features --package {features} -- --deny warnings");
        run(&mut cargo(&args))?;
    }
    let mut doc = cargo(&format!("doc --workspace {FEATURES} --no-deps"));
    run(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    lint_target(cross::WASM, "--package c4-ai --example web")?;
    lint_target(cross::WASM, "--package c4-web")?;
    lint_target(cross::WINDOWS, dist::PACKAGES)?;
    lint_target(cross::MACOS, dist::PACKAGES)?;
    lint_python()?;
    lint_page()
}

/// Checks the code that only another platform compiles.
fn lint_target(target: &str, packages: &str) -> Result {
    if !has_target(target) && !fails_on_skip() {
        eprintln!("note: SKIPPED the lints that need `rustup target add {target}`");
        return Ok(());
    }
    let mut clippy = cross::cargo(&format!("clippy {packages}"), target);
    // Nothing is linked, so the dependencies' C needs no compiler and no SDK.
    clippy.envs(["CC", "AR"].map(|tool| (format!("{tool}_{}", target.replace('-', "_")), "true")));
    run(clippy.args(["--", "--deny", "warnings"]))
}

/// Checks the Python package: its Rust half, and the formatting, lints and types of the other.
fn lint_python() -> Result {
    if !has_python_tools() && !fails_on_skip() {
        eprintln!("note: SKIPPED the Python lints, which need crates/c4-py/requirements-dev.txt");
        return Ok(());
    }
    run(&mut cargo("clippy --package c4-py --features python -- --deny warnings"))?;
    for args in ["ruff format --check", "ruff check", "mypy"] {
        let mut python = Command::new("python3");
        run(python.arg("-m").args(args.split(' ')).current_dir(root().join("crates/c4-py")))?;
    }
    Ok(())
}

/// Checks the page's formatting, lints and types.
fn lint_page() -> Result {
    if !has_page_tools() && !fails_on_skip() {
        eprintln!("note: SKIPPED the page's lints, which need Node.js and `npm ci` in tests/page");
        return Ok(());
    }
    run(Command::new("npm").args(["run", "lint"]).current_dir(root().join("tests/page")))
}
