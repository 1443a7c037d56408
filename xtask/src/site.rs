//! The site, and the WebAssembly module in it.
//!
//! `cargo install` has no WebAssembly target, so the module is committed, with a hash of what it was
//! made from.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::cross::{self, WASM};
use crate::process::{Result, cargo, root, run, target_dir};

const MODULE: &str = "crates/c4-web/module";
const HASH: &str = "crates/c4-web/module.hash";
const SOURCES: [&str; 8] = [
    "crates/c4-core/src",
    "crates/c4-ai/src",
    "crates/c4-ai/data",
    "crates/c4-online/src",
    "crates/c4-play/src",
    "crates/c4-play/lessons",
    "crates/c4-web/src/bindings.rs",
    "crates/c4-web/src/worker",
];

/// Writes the site, from the caller's folder so that a relative path holds.
pub(crate) fn site(args: &[String]) -> Result {
    if check_module().is_err() {
        module()?;
    }
    let mut command = cargo("run --package c4-web --example site --");
    run(command.current_dir(env::current_dir()?).args(args))
}

/// Makes the module anew.
pub(crate) fn module() -> Result {
    let mut flags = ["-Ctarget-feature=+simd128", "--cfg=c4_page"].map(String::from).to_vec();
    // The messages of panics hold paths, which should not be those of whoever built it.
    let remap = |folder: PathBuf| format!("--remap-path-prefix={}=", folder.display());
    flags.extend(registries().into_iter().map(remap));
    let mut build =
        cross::cargo("rustc --package c4-web --lib --profile web --crate-type cdylib", WASM);
    run(build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
    let built = target_dir()?.join(WASM).join("web/c4_web.wasm");
    let mut bindgen = cargo("run --package xtask --features bindgen --bin bindgen -- --packed");
    run(bindgen.arg(built).arg(MODULE))?;
    Ok(fs::write(root().join(HASH), hash_of_sources()?)?)
}

/// Fails if the sources have changed since the module was made.
pub(crate) fn check_module() -> Result {
    let is_fresh = fs::read_to_string(root().join(HASH)).ok() == Some(hash_of_sources()?);
    if is_fresh {
        Ok(())
    } else {
        Err(format!("{MODULE} is stale; run `cargo xtask module`").into())
    }
}

/// The folders that hold the sources of the dependencies.
fn registries() -> Vec<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let entries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// FNV-1a, which unlike the standard library's hash is the same in every release of Rust.
fn hash_of_sources() -> Result<String> {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for source in SOURCES {
        for file in files_under(&root().join(source))? {
            for byte in fs::read(file)?.into_iter().filter(|&byte| byte != b'\r') {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    Ok(format!("{hash:016x}"))
}

/// In the order of their names, and without the tests.
fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Ok(Vec::new());
    } else if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_under(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}
