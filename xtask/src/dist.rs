//! Release packages.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cross;
use crate::process::{Result, cargo, read, root, run, target_dir};

pub(crate) const PACKAGES: &str = "--package c4-cli --package c4-pixel";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const DOCUMENTS: [&str; 5] = ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "docs"];

pub(crate) fn build(args: &[String]) -> Result {
    run(cargo(&format!("build --release {PACKAGES}")).args(args))
}

/// Makes a package of each of these formats in `target/dist`.
pub(crate) fn pack(formats: &[impl AsRef<str>]) -> Result {
    let out = target_dir()?.join("dist");
    fs::create_dir_all(&out)?;
    formats.iter().try_for_each(|format| match format.as_ref() {
        "tar" => tar(&out),
        "deb" => deb(&out),
        "zip" => zip(&out),
        _ => Err("usage: cargo xtask dist [tar] [deb] [zip]".into()),
    })
}

/// An archive of a prefix such as `~/.local`.
fn tar(out: &Path) -> Result {
    let (release, name) =
        (build_with_share("zsh/site-functions")?, format!("c4-{VERSION}-{ARCH}-{OS}"));
    let tree = vacate(out.join(&name))?;
    copy_into(&release.join("c4"), &tree.join("bin"))?;
    copy_into(&release.join("c4-pixel"), &tree.join("bin"))?;
    copy_into(&release.join("share"), &tree)?;
    run(Command::new("tar").args(["-czf", &format!("{name}.tar.gz"), &name]).current_dir(out))
}

/// Its maintainer is whoever makes it, as Git knows them. `c4-pixel`'s manifest has the rest.
fn deb(out: &Path) -> Result {
    let git = |args: &str| {
        let text = read(Command::new("git").args(args.split(' ')).current_dir(root()));
        text.map(|text| text.trim_end().to_owned())
    };
    let maintainer = format!("{} <{}>", git("config user.name")?, git("config user.email")?);
    let changelog = format!(
        "c4 ({VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- {maintainer}  {}\n",
        git("log -1 --format=%cD")?
    );
    let release = build_with_share("zsh/vendor-completions")?;
    write(&release.join("share/doc/c4/changelog"), &changelog)?;
    let mut gzip = Command::new("gzip");
    run(gzip.args(["-9nr", "share/man", "share/doc/c4/changelog"]).current_dir(&release))?;
    let mut command = cargo("deb --package c4-pixel --no-build --maintainer");
    run(command.arg(maintainer).arg("--output").arg(out))
}

fn zip(out: &Path) -> Result {
    run(&mut cross::cargo(&format!("build --release {PACKAGES}"), cross::WINDOWS))?;
    let release = target_dir()?.join(cross::WINDOWS).join("release");
    let name = format!("c4-{VERSION}-x86_64-windows");
    let tree = vacate(out.join(&name))?;
    copy_into(&release.join("c4.exe"), &tree)?;
    copy_into(&release.join("c4-pixel.exe"), &tree)?;
    documents(&tree, cross::WINDOWS)?;
    let archive = vacate(out.join(format!("{name}.zip")))?;
    run(Command::new("zip").arg("-qrX").arg(archive).arg(name).current_dir(out))
}

/// Builds the programs, and beside them a folder `share`. Gives the folder that holds all three.
fn build_with_share(zsh_folder: &str) -> Result<PathBuf> {
    build(&[])?;
    let release = target_dir()?.join("release");
    let (share, assets) = (vacate(release.join("share"))?, root().join("xtask/assets"));
    copy_into(&assets.join("c4-pixel.desktop"), &share.join("applications"))?;
    copy_into(&assets.join("c4-pixel.svg"), &share.join("icons/hicolor/scalable/apps"))?;
    for (args, file) in [
        ("man", "man/man1/c4.1"),
        ("completions bash", "bash-completion/completions/c4"),
        ("completions fish", "fish/vendor_completions.d/c4.fish"),
        ("completions zsh", &format!("{zsh_folder}/_c4")),
    ] {
        write(&share.join(file), &read(Command::new(release.join("c4")).args(args.split(' ')))?)?;
    }
    let help = read(Command::new(release.join("c4-pixel")).arg("--help"))?;
    write(&share.join("man/man1/c4-pixel.1"), &manual_page(&help))?;
    let host = read(Command::new("rustc").arg("--print=host-tuple"))?;
    documents(&share.join("doc/c4"), host.trim_end())?;
    Ok(release)
}

/// The manual, our licences, and those of what each program links for `target`.
fn documents(folder: &Path, target: &str) -> Result {
    DOCUMENTS.into_iter().try_for_each(|name| copy_into(&root().join(name), folder))?;
    for package in ["c4-cli", "c4-pixel"] {
        let licences = read(&mut cargo(&format!(
            "about generate --offline --fail --manifest-path crates/{package}/Cargo.toml \
             --target {target} --config xtask/assets/about.toml xtask/assets/about.hbs"
        )))?;
        write(&folder.join(format!("third-party/{package}.txt")), &licences)?;
    }
    Ok(())
}

/// The window's help as a manual page, which spares the window a dependency that only this needs.
fn manual_page(help: &str) -> String {
    let (about, usage) = help.split_once("\n\n").unwrap_or((help, ""));
    let usage = usage.replace('\\', r"\e").replace('-', r"\-").replace('\n', "\n\\&");
    format!(".TH C4-PIXEL 1\n.SH NAME\nc4-pixel \\- {about}\n.SH USAGE\n.nf\n{usage}\n.fi\n")
}

/// Copies a file or a folder into `folder`, under its own name.
fn copy_into(source: &Path, folder: &Path) -> Result {
    let copy = folder.join(source.file_name().ok_or("a file has no name")?);
    if source.is_dir() {
        return fs::read_dir(source)?.try_for_each(|entry| copy_into(&entry?.path(), &copy));
    }
    fs::create_dir_all(folder)?;
    fs::copy(source, copy).map_err(|error| format!("{}: {error}", source.display()))?;
    Ok(())
}

fn write(path: &Path, text: &str) -> Result {
    fs::create_dir_all(path.parent().ok_or("a file has no folder")?)?;
    Ok(fs::write(path, text)?)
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
