//! `c4 solve` of one book position, as a whole process.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};

use crate::bench::process::{build, peak_megabytes};
use crate::bench::times::median;

const POSITION: &str = "4453";

pub(in crate::bench) fn run(quick: bool) -> anyhow::Result<()> {
    let c4 = build("c4-cli", "c4")?;
    let mut times = Vec::new();
    for _ in 0..if quick { 3 } else { 51 } {
        let start = Instant::now();
        let output = Command::new(&c4).args(["solve", POSITION]).output()?;
        times.push(start.elapsed());
        ensure!(output.status.success(), "c4 solve failed");
    }
    println!("\n`c4 solve {POSITION}`, the whole process");
    println!("median of {} runs: {:.1?}", times.len(), median(times));
    if let Some(megabytes) = peak_memory(&c4)? {
        println!("peak memory: {megabytes:.1} MB");
    }
    Ok(())
}

/// The position goes in on standard input, so that the process is still there to be measured.
fn peak_memory(c4: &Path) -> anyhow::Result<Option<f64>> {
    let mut child =
        Command::new(c4).arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    writeln!(child.stdin.as_ref().context("no pipe")?, "{POSITION}")?;
    BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut String::new())?;
    let peak = peak_megabytes(child.id());
    child.wait()?;
    Ok(peak)
}
