//! The package for Debian and its relatives.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{VERSION, tree, vacate};
use crate::process::{Result, read, root, run};

/// Libraries that the window opens as it runs, so `dpkg-shlibdeps` does not see them.
const OPENED_LIBRARIES: &str = "libx11-6, libxcursor1";
const SOUND_LIBRARIES: &str = "libpulse0 | libasound2";

pub(super) fn pack(programs: &Path, out: &Path) -> Result<PathBuf> {
    let architecture = read(Command::new("dpkg").arg("--print-architecture"))?;
    let architecture = architecture.trim_end();
    let name = format!("c4_{VERSION}_{architecture}");
    let folder = vacate(out.join(&name))?;
    let usr = folder.join("usr");
    tree::prefix(&usr, programs)?;
    follow_policy(&usr.join("share"))?;

    // `dpkg-shlibdeps` knows the root of a package by this folder.
    fs::create_dir(folder.join("DEBIAN"))?;
    let linked = linked_libraries(&usr.join("bin"), out)?;
    let usage = read(Command::new("du").args(["-sk", "--apparent-size"]).arg(&usr))?;
    let size = usage.split_whitespace().next().ok_or("`du` gave no size")?;
    let control = format!(
        "Package: c4
Version: {VERSION}
Architecture: {architecture}
Maintainer: The c4 developers
Installed-Size: {size}
Depends: {linked}, {OPENED_LIBRARIES}
Recommends: {SOUND_LIBRARIES}
Section: games
Priority: optional
Description: Connect Four and Connect N, with a coach and an exact solver
 Play in a window (c4-pixel), in a terminal (c4) or online, against a friend
 or the computer. There are lessons, puzzles, reviews and an analysis board.
"
    );
    tree::write(&folder.join("DEBIAN/control"), &control)?;

    run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&folder))?;
    let package = out.join(format!("{name}.deb"));
    // Every dpkg reads xz, which is not so of Ubuntu's default.
    let mut dpkg = Command::new("dpkg-deb");
    read(dpkg.args(["--root-owner-group", "-Zxz", "--build"]).arg(folder).arg(&package))?;
    Ok(package)
}

/// Puts the manual pages, zsh's completions and the licence where Debian looks for them.
fn follow_policy(share: &Path) -> Result {
    run(Command::new("gzip").arg("-9nr").arg(share.join("man")))?;
    fs::rename(share.join("zsh/site-functions"), share.join("zsh/vendor-completions"))?;
    let licence = fs::read_to_string(root().join("LICENSE-MIT"))?;
    let notice = "c4 is under the MIT licence below or, at your choice, LICENSE-APACHE.\n\
                  The licences of its typeface and its dependencies are in third-party/.";
    tree::write(&share.join("doc/c4/copyright"), &format!("{notice}\n\n{licence}"))
}

/// The packages that the programs in `bin` are linked to, with their least versions.
fn linked_libraries(bin: &Path, out: &Path) -> Result<String> {
    // The tool will run only beside this file.
    tree::write(&out.join("debian/control"), "")?;
    let mut command = Command::new("dpkg-shlibdeps");
    let line =
        read(command.arg("-O").arg(bin.join("c4")).arg(bin.join("c4-pixel")).current_dir(out));
    vacate(out.join("debian"))?;
    let line = line?;
    let (_, packages) = line.split_once('=').ok_or("`dpkg-shlibdeps` named no libraries")?;
    Ok(packages.trim_end().to_owned())
}
