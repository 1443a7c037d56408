//! A `c4 serve` with rooms of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::bench::process::peak_megabytes;

/// Dropping it kills the process.
pub(super) struct Server {
    program: PathBuf,
    process: Child,
    port: u16,
    data: TempDir,
}

impl Server {
    /// Starts one on a free port. Each of its files may be limited to so many `blocks`.
    pub(super) fn start(program: &Path, blocks: Option<u32>) -> Result<Self> {
        // The usual folder for temporary files may be in memory.
        let data = TempDir::new_in(program.parent().context("a program is in a folder")?)?;
        let mut command = Command::new(program);
        if let Some(blocks) = blocks {
            let script = format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$0" "$@""#);
            command = Command::new("sh");
            command.args(["-c", &script]).arg(program);
        }
        let (process, port) = serve(command, 0, data.path())?;
        Ok(Self { program: program.to_owned(), process, port, data })
    }

    /// Kills it, and starts it on the same port and rooms, with no limit.
    pub(super) fn restart(&mut self) -> Result<()> {
        self.process.kill()?;
        self.process.wait()?;
        (self.process, _) = serve(Command::new(&self.program), self.port, self.data.path())?;
        Ok(())
    }

    /// The URL of a room with a clock.
    pub(super) fn room(&self, number: u32) -> String {
        format!("ws://127.0.0.1:{}/{number}?clock=10", self.port)
    }

    pub(super) fn peak_megabytes(&self) -> Option<f64> {
        peak_megabytes(self.process.id())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// The process, and the port that it says it listens on.
fn serve(mut c4: Command, port: u16, data: &Path) -> Result<(Child, u16)> {
    c4.args(["serve", "--port", &port.to_string(), "--data"]).arg(data);
    let (mut process, mut line) = (c4.stdout(Stdio::piped()).spawn()?, String::new());
    BufReader::new(process.stdout.take().context("no pipe")?).read_line(&mut line)?;
    let (_, port) = line.trim().rsplit_once(':').context("the server did not start")?;
    Ok((process, port.parse()?))
}
