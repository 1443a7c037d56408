//! Release packages.

mod debian;
mod tree;

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, path};

use crate::cross;
use crate::process::{Result, cargo, is_installed, run, target_dir};

pub(crate) const PACKAGES: &str = "--package c4-cli --package c4-pixel";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const USAGE: &str = "usage: cargo xtask dist [tar] [deb] [zip] [--from PROGRAMS] [--to FOLDER]";

/// A kind of package.
struct Format {
    name: &'static str,
    needs: &'static str,
    /// Whether it can be made here, of the programs in a folder or else of new ones.
    is_met: fn(Option<&Path>) -> bool,
    /// Builds the programs, and gives their folder.
    build: fn() -> Result<PathBuf>,
    /// Packs the programs of the first folder, and gives the package that it made in the second.
    pack: fn(&Path, &Path) -> Result<PathBuf>,
}

static FORMATS: [Format; 3] = [
    Format { name: "tar", needs: "tar", is_met: |_| true, build: build_here, pack: tar },
    Format {
        name: "deb",
        needs: "dpkg-dev",
        is_met: |_| is_installed("dpkg-shlibdeps"),
        build: build_here,
        pack: debian::pack,
    },
    Format {
        name: "zip",
        needs: "zip, and programs for Windows: MinGW and `rustup target add x86_64-pc-windows-gnu`",
        is_met: |from| {
            let has_programs = |dir: &Path| dir.join("c4.exe").is_file();
            is_installed("zip") && from.map_or_else(cross::can_build_for_windows, has_programs)
        },
        build: build_for_windows,
        pack: zip,
    },
];

pub(crate) fn build(args: &[String]) -> Result {
    run(cargo(&format!("build --release {PACKAGES}")).args(args))
}

/// Makes the packages that are named, or else all that this machine can.
pub(crate) fn dist(args: &[String]) -> Result {
    let (mut named, mut from, mut out) = (Vec::new(), None, target_dir()?.join("dist"));
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--from" => from = Some(path::absolute(args.next().ok_or(USAGE)?)?),
            "--to" => out = path::absolute(args.next().ok_or(USAGE)?)?,
            name => named.push(FORMATS.iter().find(|format| format.name == name).ok_or(USAGE)?),
        }
    }
    let wants_all = named.is_empty();
    let formats = if wants_all { FORMATS.iter().collect() } else { named };
    for &Format { name, needs, is_met, build, pack } in formats {
        if is_met(from.as_deref()) {
            let programs = from.clone().map_or_else(build, Ok)?;
            println!("{}", pack(&programs, &out)?.display());
        } else if wants_all {
            eprintln!("note: SKIPPED the {name} package, which needs {needs}");
        } else {
            return Err(format!("the {name} package needs {needs}").into());
        }
    }
    Ok(())
}

fn build_here() -> Result<PathBuf> {
    build(&[])?;
    Ok(target_dir()?.join("release"))
}

fn build_for_windows() -> Result<PathBuf> {
    run(&mut cross::cargo(&format!("build --release {PACKAGES}"), cross::WINDOWS))?;
    Ok(target_dir()?.join(cross::WINDOWS).join("release"))
}

fn tar(programs: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("c4-{VERSION}-{ARCH}-{OS}");
    tree::prefix(&vacate(out.join(&name))?, programs)?;
    let archive = format!("{name}.tar.gz");
    run(Command::new("tar").args(["-czf", &archive, &name]).current_dir(out))?;
    Ok(out.join(archive))
}

fn zip(programs: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("c4-{VERSION}-x86_64-windows");
    tree::windows(&vacate(out.join(&name))?, programs)?;
    let archive = vacate(out.join(format!("{name}.zip")))?;
    run(Command::new("zip").arg("-qrX").arg(&archive).arg(name).current_dir(out))?;
    Ok(archive)
}

/// Removes whatever an earlier run left at `path`.
fn vacate(path: PathBuf) -> Result<PathBuf> {
    if path.is_dir() {
        fs::remove_dir_all(&path)?;
    } else if path.exists() {
        fs::remove_file(&path)?;
    }
    Ok(path)
}
