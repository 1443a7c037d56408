//! The files of a release, laid out for each kind of system.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::PACKAGES;
use crate::cross;
use crate::process::{Result, cargo, read, root, run};

const DOCUMENTS: [&str; 4] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs"];

/// The launcher's files in `xtask/assets`, and the folders that they go to.
const LAUNCHER: [(&str, &str); 2] = [
    ("c4-pixel.desktop", "share/applications"),
    ("c4-pixel.svg", "share/icons/hicolor/scalable/apps"),
];

/// Arguments of `c4`, and the files that its output goes to.
const GENERATED: [(&[&str], &str); 4] = [
    (&["man"], "share/man/man1/c4.1"),
    (&["completions", "bash"], "share/bash-completion/completions/c4"),
    (&["completions", "zsh"], "share/zsh/site-functions/_c4"),
    (&["completions", "fish"], "share/fish/vendor_completions.d/c4.fish"),
];

/// Fills `tree` as a prefix such as `~/.local` or `/usr`, with programs that run here.
pub(super) fn prefix(tree: &Path, programs: &Path) -> Result {
    let [c4, pixel] = ["c4", "c4-pixel"].map(|name| programs.join(format!("{name}{EXE_SUFFIX}")));
    copy_into(&c4, &tree.join("bin"))?;
    copy_into(&pixel, &tree.join("bin"))?;
    for (file, dir) in LAUNCHER {
        copy_into(&root().join("xtask/assets").join(file), &tree.join(dir))?;
    }
    for (args, file) in GENERATED {
        write(&tree.join(file), &read(Command::new(&c4).args(args))?)?;
    }
    let help = read(Command::new(pixel).arg("--help"))?;
    write(&tree.join("share/man/man1/c4-pixel.1"), &manual_page("c4-pixel", &help))?;
    documents(&tree.join("share/doc/c4"), None)
}

/// Fills `tree` for Windows, with the programs at the top.
pub(super) fn windows(tree: &Path, programs: &Path) -> Result {
    copy_into(&programs.join("c4.exe"), tree)?;
    copy_into(&programs.join("c4-pixel.exe"), tree)?;
    documents(tree, Some(cross::WINDOWS))
}

/// The manual, our licences, and those of what is linked for `target` or else for this machine.
fn documents(dir: &Path, target: Option<&str>) -> Result {
    DOCUMENTS.into_iter().try_for_each(|name| copy_into(&root().join(name), dir))?;
    let mut licences = cargo("run --quiet --package xtask --features licences --bin licences --");
    licences.arg(dir.join("third-party")).args(PACKAGES.split(' '));
    run(licences.args(target.map(|target| format!("--target={target}"))))
}

/// A manual page that holds a program's help, whose first line says what it is.
fn manual_page(name: &str, help: &str) -> String {
    let (about, usage) = help.split_once("\n\n").unwrap_or((help, ""));
    let usage = usage.replace('\\', r"\e").replace('-', r"\-").replace('\n', "\n\\&");
    let title = name.to_uppercase();
    format!(
        ".TH {title} 1\n.SH NAME\n{name} \\- {about}\n.SH USAGE\n.nf\n{usage}\n.fi\n.SH SEE ALSO\nc4(1)\n"
    )
}

/// Copies a file or a folder into `dir`, under its own name.
fn copy_into(source: &Path, dir: &Path) -> Result {
    let copy = dir.join(source.file_name().ok_or("a file has no name")?);
    if source.is_dir() {
        return fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy));
    }
    fs::create_dir_all(dir)?;
    fs::copy(source, copy).map_err(|error| format!("{}: {error}", source.display()))?;
    Ok(())
}

pub(super) fn write(path: &Path, text: &str) -> Result {
    fs::create_dir_all(path.parent().ok_or("a file has no folder")?)?;
    Ok(fs::write(path, text)?)
}
