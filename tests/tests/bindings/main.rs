//! The libraries from other languages. `cargo xtask test` runs these where it can.

mod python;
mod wasm;

use std::process::Command;

/// Runs `command` in the root of the workspace, and gives what it printed. It must succeed.
fn run(command: &mut Command) -> String {
    let output = command.current_dir(c4_tests::root()).output().expect("the program is installed");
    let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?} failed:\n{out}\n{err}");
    out.into_owned()
}
