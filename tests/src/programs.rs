//! Finding the programs under test.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The `c4` program, built if need be.
pub fn c4_path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| find("c4-cli", "c4"));
    &PATH
}

/// The `c4-pixel` program, built if need be.
pub fn c4_pixel_path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| find("c4-pixel", "c4-pixel"));
    &PATH
}

/// Looks in `C4_BIN_DIR`, which `cargo xtask test` sets and which can name installed programs.
/// Under a plain `cargo test` it builds the program, so that a stale one is never tested.
fn find(package: &str, program: &str) -> PathBuf {
    match env::var_os("C4_BIN_DIR") {
        Some(dir) => Path::new(&dir).join(format!("{program}{}", env::consts::EXE_SUFFIX)),
        None => build(package, program),
    }
}

fn build(package: &str, program: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json-render-diagnostics", "--package", package]);
    // Build scripts that watch the calling package's variables would run again.
    let inherited = env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    for name in inherited.filter(|name| name.contains("_PKG_") || name.contains("_MANIFEST_")) {
        cargo.env_remove(name);
    }
    let output = cargo.current_dir(crate::root()).output().expect("cargo runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<serde_json::Value>()
        .flatten()
        .filter(|message| message["target"]["name"] == program)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .expect("cargo names the program that it built")
}
