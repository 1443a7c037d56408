//! Carrying out a script's steps. `tests/releases/README.md` lists the verbs.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, Stdio};

use c4_tests::{Output, Running, Sandbox};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use serde_json::Value;

use crate::script::Step;
use crate::socket::{Listener, Socket};

/// Stands for the address of the case's server, which is another on each run.
const ADDRESS: &str = "{address}";

/// The state of one case.
pub(crate) struct Runner<'a> {
    release: &'a Path,
    /// The types of message that the release knew, or `None` while it is being recorded.
    known_types: Option<&'a BTreeSet<String>>,
    /// The JSON fields of which only the type counts.
    masked: Vec<String>,
    /// The program that runs in the background.
    program: Option<Running>,
    address: Option<SocketAddr>,
    listener: Option<Listener>,
    sockets: HashMap<String, Socket>,
    /// The token that each socket was last given.
    tokens: HashMap<String, String>,
    sandbox: Sandbox,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(release: &'a Path, known_types: Option<&'a BTreeSet<String>>) -> Self {
        Self {
            release,
            known_types,
            masked: Vec::new(),
            program: None,
            address: None,
            listener: None,
            sockets: HashMap::new(),
            tokens: HashMap::new(),
            sandbox: Sandbox::new(),
        }
    }

    /// Carries out `step`, and gives the part of its output that programs may rely on.
    pub(crate) fn run(&mut self, step: &Step) -> Vec<String> {
        // The test runner shows this if a step hangs or panics.
        eprintln!("line {}: {}", step.line, step.command);
        let words = shlex::split(&self.expand(&step.command)).expect("quotes are closed");
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let input = step.input();
        let lines = match words[..] {
            ["run", ref command @ ..] => self.run_program(command, &input, |_| true),
            ["status", ref command @ ..] => self.run_program(command, &input, |_| false),
            ["play", ref command @ ..] => self.run_program(command, &input, is_move_or_result),
            ["terminal", ref command @ ..] => vec![self.run_at_terminal(command, &input)],
            ["finish"] => vec![status(self.program.take().expect("one was started").finish())],
            ["read", file] => self.read(file),
            ["accept", name] => vec![self.accept(name).to_string()],
            ["receive", name, last_type] => self.receive(name, last_type),
            _ => {
                self.prepare(&words, &input);
                Vec::new()
            }
        };
        lines.iter().map(|line| self.generalize(line)).collect()
    }

    /// Carries out a step that has no output.
    fn prepare(&mut self, words: &[&str], input: &str) {
        match *words {
            ["mask", ref fields @ ..] => {
                self.masked = fields.iter().map(ToString::to_string).collect();
            }
            ["write", file] => self.write(file, input),
            ["keep-home"] => {
                let generalize = |text: &str| self.hide_address(text);
                copy_folder(&self.sandbox.home(), &self.release.join("home"), &generalize);
            }
            ["open-home"] => {
                let expand = |text: &str| self.expand(text);
                copy_folder(&self.release.join("home"), &self.sandbox.home(), &expand);
            }
            ["start", ref command @ ..] => {
                self.program = Some(Running::start(self.command(command).stderr(Stdio::null())));
            }
            ["type", line] => self.program().send(line),
            ["await", text] => drop(self.program().expect(text)),
            ["serve", ref flags @ ..] => {
                self.program =
                    Some(self.sandbox.spawn(&[&["serve", "--port", "0"], flags].concat()));
                let line = self.program().expect("Listening on ws://");
                self.address = Some(line.trim_start_matches("Listening on ws://").parse().unwrap());
            }
            ["listen"] => self.address = Some(self.listener.insert(Listener::new()).address()),
            ["connect", name, path] => {
                let socket = Socket::connect(self.address.expect("a server runs"), path);
                self.sockets.insert(name.to_owned(), socket);
            }
            ["send", name, text] => self.socket(name).send(text),
            ["cut", name] => drop(self.sockets.remove(name)),
            ["close", name, code, reason] => {
                self.sockets.remove(name).expect("it is open").close(code.parse().unwrap(), reason);
            }
            _ => panic!("there is no such step: {words:?}"),
        }
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = match words[0] {
            "c4" => self.sandbox.command(c4_tests::c4_path()),
            "c4-pixel" => self.sandbox.command(c4_tests::c4_pixel_path()),
            other => panic!("there is no program {other}"),
        };
        command.args(&words[1..]);
        command
    }

    fn run_program(&self, words: &[&str], input: &str, counts: fn(&str) -> bool) -> Vec<String> {
        let output = Output::of(&mut self.command(words), input);
        let printed = output.stdout.split_terminator('\n').filter(|line| counts(line));
        let mut lines: Vec<_> = printed.map(str::to_owned).collect();
        // A game goes on after a line that it refuses, so its status alone would not tell.
        if output.code == Some(0) && output.stderr.lines().any(|line| line.starts_with("error:")) {
            lines.push("[an error]".to_owned());
        }
        lines.push(status(output.code));
        lines
    }

    /// Only a game that is typed at a terminal uses the settings, and counts in the record.
    fn run_at_terminal(&self, words: &[&str], input: &str) -> String {
        let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&keyboard).unwrap();
        pty::unlockpt(&keyboard).unwrap();
        let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        let mut keyboard = File::from(keyboard);
        writeln!(keyboard, "{input}quit").unwrap();
        status(self.command(words).stdin(terminal).output().unwrap().status.code())
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.sandbox.path(file).parent().unwrap()).unwrap();
        self.sandbox.write(file, text);
    }

    /// A file's lines. JSON is one line, however it is laid out.
    fn read(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.sandbox.path(file));
        let text = text.unwrap_or_else(|error| format!("[{error}]"));
        match serde_json::from_str::<Value>(&text) {
            Ok(json) => vec![json.to_string()],
            Err(_) => text.lines().map(str::to_owned).collect(),
        }
    }

    fn program(&mut self) -> &mut Running {
        self.program.as_mut().expect("a program was started")
    }

    fn socket(&mut self, name: &str) -> &mut Socket {
        self.sockets.get_mut(name).expect("the socket is open")
    }

    fn accept(&mut self, name: &str) -> Value {
        let (socket, request) = self.listener.as_ref().expect("we listen").accept();
        self.sockets.insert(name.to_owned(), socket);
        request
    }

    /// The messages up to the first of `last_type`, or to the end of the connection.
    fn receive(&mut self, name: &str, last_type: &str) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            let message = self.socket(name).receive();
            if let Some(token) = message["token"].as_str() {
                self.tokens.insert(name.to_owned(), token.to_owned());
            }
            let kind = message["type"].as_str().expect("a message has a type");
            if self.known_types.is_none_or(|known| known.contains(kind)) {
                lines.push(message.to_string());
            }
            if [last_type, "close"].contains(&kind) {
                return lines;
            }
        }
    }

    /// Fills in `{address}`, and `{NAME}` with that socket's token.
    fn expand(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if let Some(address) = self.address {
            text = text.replace(ADDRESS, &address.to_string());
        }
        for (name, token) in &self.tokens {
            text = text.replace(&format!("{{{name}}}"), token);
        }
        text
    }

    fn hide_address(&self, text: &str) -> String {
        match self.address {
            Some(address) => text.replace(&address.to_string(), ADDRESS),
            None => text.to_owned(),
        }
    }

    /// Takes out of a line what differs from run to run.
    fn generalize(&self, line: &str) -> String {
        let line = self.hide_address(line).replace(self.sandbox.home().to_str().unwrap(), "{home}");
        match serde_json::from_str::<Value>(&line) {
            Ok(mut json) if json.is_object() && !self.masked.is_empty() => {
                mask(&mut json, &self.masked);
                json.to_string()
            }
            _ => line,
        }
    }
}

fn status(code: Option<i32>) -> String {
    code.map_or("[killed]".to_owned(), |code| format!("[status {code}]"))
}

/// The lines of a game that a script reads. The others are for people.
fn is_move_or_result(line: &str) -> bool {
    ["Red wins", "Yellow wins", "Draw"].contains(&line)
        || line.starts_with("Red played column ")
        || line.starts_with("Yellow played column ")
}

/// Replaces the value of each of these fields, at any depth, with the name of its type.
fn mask(json: &mut Value, fields: &[String]) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| mask(item, fields)),
        Value::Object(object) => {
            for (name, value) in object {
                match value {
                    Value::String(_) if fields.contains(name) => *value = "{string}".into(),
                    Value::Number(_) if fields.contains(name) => *value = "{number}".into(),
                    Value::Array(_) if fields.contains(name) => *value = "{list}".into(),
                    _ => mask(value, fields),
                }
            }
        }
        _ => {}
    }
}

fn copy_folder(from: &Path, to: &Path, edit: &dyn Fn(&str) -> String) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let source = entry.unwrap().path();
        let copy = to.join(source.file_name().unwrap());
        if source.is_dir() {
            copy_folder(&source, &copy, edit);
        } else {
            fs::write(copy, edit(&fs::read_to_string(source).unwrap())).unwrap();
        }
    }
}
