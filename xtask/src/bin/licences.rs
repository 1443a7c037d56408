//! Copies the licences of the crates that some packages link into a folder, and lists the crates.
//!
//! It is a program of its own so that only `cargo xtask dist` compiles what it depends on.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use cargo_metadata::{MetadataCommand, Package};
use walkdir::WalkDir;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// How the name of a licence's file or folder begins.
const LICENCE_NAMES: [&str; 6] =
    ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

fn main() -> Result {
    let mut args = env::args().skip(1);
    let folder = PathBuf::from(args.next().ok_or("usage: licences FOLDER --package NAME...")?);
    let linked = linked_crates(args)?;
    let metadata = MetadataCommand::new().exec()?;

    let mut list = String::from("| Crate | Version | Licence |\n|---|---|---|\n");
    for package in metadata.packages.iter().filter(|package| package.source.is_some()) {
        let Package { name, version, license, .. } = package;
        if linked.contains(&format!("{name} v{version}")) {
            copy_licences(package, &folder.join(format!("{name}-{version}")))?;
            let license = license.as_deref().unwrap_or("See its folder");
            writeln!(list, "| {name} | {version} | {license} |")?;
        }
    }
    Ok(fs::write(folder.join("README.md"), list)?)
}

/// Each crate as `NAME vVERSION`. The metadata's own graph would add the crates that only other
/// packages of the workspace turn on.
fn linked_crates(packages: impl Iterator<Item = String>) -> Result<BTreeSet<String>> {
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("run this through cargo")?);
    cargo.args(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe"]);
    let output = cargo.args(packages).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err("`cargo tree` failed".into());
    }
    Ok(String::from_utf8(output.stdout)?.lines().map(str::to_owned).collect())
}

/// Looks at every depth: code and fonts that a crate has taken in keep their own licences.
fn copy_licences(package: &Package, to: &Path) -> Result {
    let source = package.manifest_path.parent().ok_or("a manifest has no folder")?;
    for entry in WalkDir::new(source) {
        let entry = entry?;
        let path = entry.path().strip_prefix(source)?;
        if entry.file_type().is_file() && is_licence(path) {
            let copy = to.join(path);
            fs::create_dir_all(copy.parent().ok_or("a file has no folder")?)?;
            fs::copy(entry.path(), copy)?;
        }
    }
    if !to.exists() {
        fs::create_dir_all(to)?;
        fs::write(to.join("NOTICE"), notice(package)?)?;
    }
    Ok(())
}

/// What its manifest says, for a crate that is published with no licence file.
fn notice(package: &Package) -> Result<String> {
    let Package { name, license, authors, repository, .. } = package;
    let license = license.as_ref().ok_or_else(|| format!("{name} has no licence"))?;
    let (authors, source) = (authors.join(", "), repository.as_deref().unwrap_or_default());
    Ok(format!("Crate: {name}\nLicence: {license}\nAuthors: {authors}\nSource: {source}\n"))
}

fn is_licence(path: &Path) -> bool {
    path.iter().any(|name| {
        let name = name.to_string_lossy().to_uppercase();
        LICENCE_NAMES.iter().any(|start| name.starts_with(start))
    })
}
