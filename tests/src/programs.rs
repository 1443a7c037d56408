//! Finding the programs under test.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::tools::{cargo, run};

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
    let args = ["build", "--message-format=json-render-diagnostics", "--package", package];
    let messages = run(cargo().args(args));
    serde_json::Deserializer::from_str(&messages)
        .into_iter::<serde_json::Value>()
        .flatten()
        .filter(|message| message["target"]["name"] == program)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .expect("cargo names the program that it built")
}
