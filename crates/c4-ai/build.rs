//! Refuses to build with a damaged network, which would play badly without a word.

#[allow(dead_code, unreachable_pub, reason = "the crate uses the rest")]
#[path = "src/network/file.rs"]
mod file;

use std::{fs, io};

const FOLDER: &str = "data/networks";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        let is_network = path.extension().is_some_and(|extension| extension == "bin");
        if is_network && !file::is_whole(&fs::read(&path)?) {
            let path = path.display();
            println!("cargo::error={path} is damaged; restore it, or run `cargo xtask train`");
        }
    }
    Ok(())
}
