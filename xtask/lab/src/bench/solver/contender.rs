//! Building and running `examples/contender.rs`, with this engine or with release 1.1's.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use c4_core::{Column, Game, Rules};

use crate::workspace_path;

/// The commit of release 1.1.
const RELEASE: &str = "97227f5";

/// Builds the program with this engine and with the release's, in Cargo's default release profile.
pub(super) fn build_both() -> Result<[PathBuf; 2]> {
    let root = std::path::absolute(workspace_path(""))?;
    let release = root.join("target/release-1.1");
    if !release.exists() {
        run(Command::new("git")
            .args(["clone", "--quiet", "--no-checkout"])
            .args([&root, &release]))?;
    }
    run(Command::new("git")
        .args(["checkout", "--quiet", "--detach", RELEASE])
        .current_dir(&release))?;
    Ok([build(&root, &root)?, build(&root, &release)?])
}

/// Builds the program of the workspace `root` with the libraries of `checkout`.
fn build(root: &Path, checkout: &Path) -> Result<PathBuf> {
    let source = root.join("xtask/lab/examples/contender.rs");
    let [core, ai] = ["crates/c4-core", "crates/c4-ai"].map(|name| checkout.join(name));
    let manifest = format!(
        r#"package = {{ name = "contender", edition = "2024" }}
        bin = [{{ name = "contender", path = {source:?} }}]
        dependencies = {{ c4-core.path = {core:?}, c4-ai.path = {ai:?} }}
        workspace = {{}}"#
    );
    let folder = checkout.join("target/contender");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    let arguments = ["build", "--quiet", "--release", "--target-dir=."];
    run(Command::new(env!("CARGO")).args(arguments).current_dir(&folder))?;
    Ok(folder.join(format!("release/contender{}", env::consts::EXE_SUFFIX)))
}

fn run(command: &mut Command) -> Result<()> {
    ensure!(
        command.status().with_context(|| format!("cannot run {command:?}"))?.success(),
        "{command:?} failed"
    );
    Ok(())
}

/// What an attempt to score a position found and cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) score: Option<i64>,
    pub(super) nodes: u64,
    pub(super) time: Duration,
}

/// A running program, with a table of its own.
#[derive(Debug)]
pub(super) struct Contender {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Contender {
    pub(super) fn start(program: &Path, rules: Rules, threads: usize) -> Result<Self> {
        let sizes =
            [rules.cols(), rules.rows(), rules.connect(), threads].map(|size| size.to_string());
        let mut process = Command::new(program)
            .args(sizes)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::new(process.stdout.take().context("no output")?).lines();
        Ok(Self { process, answers })
    }

    pub(super) fn score(&mut self, game: &Game, max_nodes: u64) -> Result<Attempt> {
        let [lower, upper, nodes, nanoseconds] = self.ask("score", max_nodes, game)?[..] else {
            bail!("a contender gave no score");
        };
        let time = Duration::from_nanos(nanoseconds as u64);
        Ok(Attempt { score: (lower == upper).then_some(lower), nodes: nodes as u64, time })
    }

    pub(super) fn choose(&mut self, game: &Game, milliseconds: u64) -> Result<Column> {
        let answer = self.ask("move", milliseconds, game)?;
        answer
            .first()
            .and_then(|&number| Column::from_number(number as usize))
            .context("a contender gave no move")
    }

    fn ask(&mut self, command: &str, limit: u64, game: &Game) -> Result<Vec<i64>> {
        let moves: Vec<_> = game.moves().iter().map(Column::to_string).collect();
        let input = self.process.stdin.as_mut().context("no input")?;
        writeln!(input, "{command} {limit} {}", moves.join(" "))?;
        let answer = self.answers.next().context("a contender has stopped")??;
        Ok(answer.split(' ').map(str::parse).collect::<Result<_, _>>()?)
    }
}

impl Drop for Contender {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
