//! Running cargo and the other tools that some tests need.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// Runs `command` in the root of the workspace, and gives what it printed. It must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.current_dir(crate::root()).output().expect("the program is installed");
    let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?} failed:\n{out}\n{err}");
    out.into_owned()
}

/// The cargo that built the tests.
pub fn cargo() -> Command {
    cargo_named(env!("CARGO").into())
}

/// Cargo with these space-separated arguments, for another platform's `target`. It is
/// `C4_CROSS_CARGO`, or else the usual one, and builds in [`target_dir`].
pub fn cargo_for(target: &str, args: &str) -> Command {
    let mut command = env::var_os("C4_CROSS_CARGO").map_or_else(cargo, cargo_named);
    command.args(args.split(' ')).args(["--target", target]).env("CARGO_TARGET_DIR", target_dir());
    command.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
    command
}

/// The target folder of the running test. What tests build there shares its build scripts and macros.
pub fn target_dir() -> PathBuf {
    let test = env::current_exe().expect("the test has a path");
    test.ancestors().nth(3).expect("a test is in PROFILE/deps").into()
}

fn cargo_named(program: OsString) -> Command {
    let mut cargo = Command::new(program);
    // Build scripts that watch the calling package's variables would run again.
    let inherited = env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    for name in inherited.filter(|name| name.contains("_PKG_") || name.contains("_MANIFEST_")) {
        cargo.env_remove(name);
    }
    cargo
}
