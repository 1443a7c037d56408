//! Records a release: the programs in `C4_BIN_DIR`, and the checkout that the argument names.

mod api;
mod runner;
mod script;
mod socket;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use runner::Runner;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The script that makes the data folder which the others open. It is not run again.
const HOME_SCRIPT: &str = "home.txt";

fn main() -> Result {
    let checkout = PathBuf::from(env::args_os().nth(1).ok_or("which checkout?")?);
    let version = c4_tests::c4(&["--version"]).success();
    let releases = c4_tests::root().join("tests/releases");
    let release = releases.join(version.trim().trim_start_matches("c4 "));
    if release.exists() {
        return Err(format!("{} is recorded already, and never changes", release.display()).into());
    }

    // A capture that fails half way leaves nothing behind.
    let draft = tempfile::tempdir_in(&releases)?;
    record_api(&checkout, &draft.path().join("api"))?;
    record_scripts(&releases.join("scripts"), draft.path())?;
    fs::rename(draft.keep(), &release)?;
    println!("{}", release.display());
    Ok(())
}

fn record_api(checkout: &Path, folder: &Path) -> Result {
    fs::create_dir(folder)?;
    for library in api::LIBRARIES {
        let facts = api::facts(&checkout.join("crates").join(library).join("src"));
        let text: String = facts.into_iter().map(|fact| fact + "\n").collect();
        fs::write(folder.join(format!("{library}.txt")), text)?;
    }
    Ok(())
}

fn record_scripts(scripts: &Path, release: &Path) -> Result {
    record(&scripts.join(HOME_SCRIPT), release)?;
    for entry in fs::read_dir(scripts)? {
        let entry = entry?;
        if entry.file_name() != HOME_SCRIPT {
            fs::write(release.join(entry.file_name()), record(&entry.path(), release)?)?;
        }
    }
    Ok(())
}

/// The script, with each step's output after it.
fn record(script: &Path, release: &Path) -> Result<String> {
    let mut recording = String::from("# Recorded by `cargo xtask capture`. Never edit it.\n");
    for case in script::parse(&fs::read_to_string(script)?) {
        write!(recording, "\n== {}\n", case.title)?;
        let mut runner = Runner::new(release, None);
        for mut step in case.steps {
            step.output = runner.run(&step);
            write!(recording, "{step}")?;
        }
    }
    Ok(recording)
}
