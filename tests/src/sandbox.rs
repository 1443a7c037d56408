//! Running a program in a scratch folder.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fmt, fs, thread};

use tempfile::TempDir;

/// How long a test waits for a line. It is there to end a hang, not to measure speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Runs `c4` with no input in a sandbox of its own.
pub fn c4(args: &[&str]) -> Output {
    Sandbox::new().run(args, "")
}

/// A scratch folder that is a program's working directory and holds its `C4_HOME`.
#[derive(Debug)]
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    /// An empty sandbox, deleted when it is dropped.
    pub fn new() -> Self {
        Self(TempDir::new().expect("a scratch folder can be made"))
    }

    /// The path of `name` in the working directory.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The programs' `C4_HOME`. They make it themselves.
    pub fn home(&self) -> PathBuf {
        self.path("home")
    }

    /// Writes a file in the working directory.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).expect("the scratch folder is writable");
    }

    /// A command that runs `program` here, untouched by the tester's colour settings. On Linux it
    /// has no sound device but those in the sandbox's `alsa.conf`.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("C4_HOME", self.home());
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env("PULSE_SERVER", self.path("no-server"));
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
            command.env_remove(name);
        }
        command
    }

    /// A command that runs `c4` here.
    pub fn c4(&self, args: &[&str]) -> Command {
        let mut command = self.command(crate::c4_path());
        command.args(args);
        command
    }

    /// Runs `c4` to its end, with `input` on standard input.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        Output::of(&mut self.c4(args), input)
    }

    /// Starts `c4`, to talk to it line by line.
    pub fn spawn(&self, args: &[&str]) -> Running {
        Running::start(&mut self.c4(args))
    }
}

/// What a finished program printed. It displays as a transcript, for snapshots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// The exit status, or `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Output {
    /// Runs `command` to its end, with `input` on standard input.
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let (mut stdin, input) = (child.stdin.take().expect("it is piped"), input.as_ref());
        let output = thread::scope(|scope| {
            // The program may rightly stop reading early.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().expect("the program ends")
        });
        let text = |bytes| String::from_utf8(bytes).expect("the program prints UTF-8");
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Asserts status 0, and gives standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self}");
        self.stdout
    }

    /// Asserts status `code`, and gives standard error.
    #[track_caller]
    pub fn failure(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{self}");
        self.stderr
    }

    /// Asserts status 0, and parses standard output.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).expect("the output is JSON")
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stdout)?;
        self.stderr.lines().try_for_each(|line| writeln!(f, "[stderr] {line}"))?;
        match self.code {
            Some(0) => Ok(()),
            Some(code) => writeln!(f, "[status {code}]"),
            None => writeln!(f, "[killed]"),
        }
    }
}

/// A program that is still running. Dropping it kills the program.
#[derive(Debug)]
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    /// Starts `command` with its standard input and output piped.
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let stdout = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Types `line` and Enter.
    pub fn send(&mut self, line: &str) {
        let stdin = self.child.stdin.as_mut().expect("standard input is open");
        writeln!(stdin, "{line}").expect("the program is reading");
    }

    /// Reads standard output up to a line that contains `text`, and gives that line.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let mut passed = Vec::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(text) {
                return line;
            }
            passed.push(line);
        }
        panic!("no line contains {text:?}:\n{}", passed.join("\n"));
    }

    /// Closes standard input, waits for the end, and gives the exit status.
    pub fn finish(mut self) -> Option<i32> {
        self.child.wait().expect("the program ends").code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
