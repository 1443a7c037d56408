//! Running a fuzz target of `tests/fuzz` on stable Rust.

use std::fs;
use std::path::Path;

use crate::process::{Result, cargo, root, run, target_dir};

const USAGE: &str = "usage: cargo xtask fuzz positions|tables|saves|protocol|ugi [LIBFUZZER_FLAGS]";

/// What lets libFuzzer see the paths that an input takes, and the values that it is compared with.
const COVERAGE: &str = "-Cpasses=sancov-module \
                        -Cllvm-args=-sanitizer-coverage-level=4 \
                        -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
                        -Cllvm-args=-sanitizer-coverage-pc-table \
                        -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Ten minutes, ten seconds for one input, and none of the target's standard output.
const DEFAULTS: [&str; 3] = ["-max_total_time=600", "-timeout=10", "-close_fd_mask=1"];

pub(crate) fn fuzz(args: &[String]) -> Result {
    let (name, flags) = args.split_first().ok_or(USAGE)?;
    let (page, seeds) = match name.as_str() {
        "positions" => ("docs/formats.md", "tests/fuzz/seeds/positions"),
        "tables" => ("docs/formats.md", "tests/fuzz/seeds/tables"),
        "saves" => ("docs/saves.md", "crates/c4-play/samples"),
        "protocol" => ("docs/online.md", "tests/fuzz/seeds/protocol"),
        "ugi" => ("docs/ugi.md", "tests/fuzz/seeds/ugi"),
        _ => return Err(USAGE.into()),
    };
    let corpus = target_dir()?.join("fuzz").join(name);
    write_examples(&root().join(page), &corpus)?;

    // A named target keeps the coverage out of build scripts. No target searches, so the engine
    // needs no optimising.
    let mut command = cargo(&format!(
        "run --package c4-fuzz --features libfuzzer --bin {name} --target host-tuple \
         --config profile.dev.package.c4-ai.opt-level=0 \
         --config profile.dev.package.c4-core.opt-level=2 --"
    ));
    command.env("RUSTFLAGS", COVERAGE).args(DEFAULTS);
    command.arg(format!("-artifact_prefix={}-", corpus.display()));
    run(command.args(flags).arg(corpus).arg(seeds))
}

/// Writes a file in `corpus` for each piece of code on a Markdown `page`.
fn write_examples(page: &Path, corpus: &Path) -> Result {
    fs::create_dir_all(corpus)?;
    let text = fs::read_to_string(page)?;
    for (number, code) in text.split('`').skip(1).step_by(2).enumerate() {
        // The first line of a block names its language.
        let example = code.split_once('\n').map_or(code, |(_, block)| block);
        fs::write(corpus.join(format!("example-{number}")), example)?;
    }
    Ok(())
}
