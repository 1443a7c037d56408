//! The release archive, laid out so that it can be unpacked into `~/.local` or `/usr/local`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{Result, cargo, read, root, run, target_dir};

const PACKAGES: &str = "--package c4-cli --package c4-pixel";

/// Files of the repository, and the folders of the archive that they go to.
const COPIED: [(&str, &str); 5] = [
    ("README.md", "share/doc/c4"),
    ("LICENSE-APACHE", "share/doc/c4"),
    ("LICENSE-MIT", "share/doc/c4"),
    ("xtask/assets/c4-pixel.desktop", "share/applications"),
    ("xtask/assets/c4-pixel.svg", "share/icons/hicolor/scalable/apps"),
];

/// Arguments of `c4`, and the files that its output goes to.
const GENERATED: [(&[&str], &str); 4] = [
    (&["man"], "share/man/man1/c4.1"),
    (&["completions", "bash"], "share/bash-completion/completions/c4"),
    (&["completions", "zsh"], "share/zsh/site-functions/_c4"),
    (&["completions", "fish"], "share/fish/vendor_completions.d/c4.fish"),
];

pub(crate) fn build(args: &[String]) -> Result {
    run(cargo(&format!("build --release {PACKAGES}")).args(args))
}

pub(crate) fn dist(args: &[String]) -> Result {
    let programs = match args {
        [] => build(&[]).and_then(|()| target_dir())?.join("release"),
        [flag, dir] if flag == "--from" => PathBuf::from(dir),
        _ => return Err("usage: cargo xtask dist [--from FOLDER_OF_BUILT_PROGRAMS]".into()),
    };
    let name = format!("c4-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let out = target_dir()?.join("dist");
    let tree = out.join(&name);
    if tree.exists() {
        fs::remove_dir_all(&tree)?;
    }
    fill(&tree, &programs)?;
    let archive = format!("{name}.tar.gz");
    run(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&out))?;
    println!("{}", out.join(archive).display());
    Ok(())
}

fn fill(tree: &Path, programs: &Path) -> Result {
    let [c4, pixel] = ["c4", "c4-pixel"].map(|name| programs.join(format!("{name}{EXE_SUFFIX}")));
    copy_into(&c4, &tree.join("bin"))?;
    copy_into(&pixel, &tree.join("bin"))?;
    for (file, dir) in COPIED {
        copy_into(&root().join(file), &tree.join(dir))?;
    }
    copy_into(&root().join("docs"), &tree.join("share/doc/c4"))?;
    for (args, file) in GENERATED {
        write(&tree.join(file), &read(Command::new(&c4).args(args))?)?;
    }
    let help = read(Command::new(pixel).arg("--help"))?;
    write(&tree.join("share/man/man1/c4-pixel.1"), &manual_page("c4-pixel", &help))?;
    let mut licences = cargo("run --quiet --package xtask --features licences --bin licences --");
    run(licences.arg(tree.join("share/doc/c4/third-party")).args(PACKAGES.split(' ')))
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

fn write(path: &Path, text: &str) -> Result {
    fs::create_dir_all(path.parent().ok_or("a file has no folder")?)?;
    Ok(fs::write(path, text)?)
}
