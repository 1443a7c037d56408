//! Lines to and from a program that is not trusted to read, to answer or to stop writing.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use c4_play::text::{LineError, Lines, printable};

use super::forfeit::Offence;
use super::group::Group;
use crate::ugi::excerpt;

/// The most that a program may write before one answer, and what to call more than that.
const MOST_LINES: (usize, &str) = (20_000, "more than 20,000 lines");
const MOST_BYTES: (usize, &str) = (4 << 20, "more than 4 MiB");
const LONG_LINE: &str = "a line longer than 64 KiB";
/// The lines that wait to be read. After them, the program has to wait.
const BACKLOG: usize = 256;
/// How many of the last lines on standard error are kept.
const LAST_WORDS: usize = 5;
/// How long a program that is on its way out may take.
const FAREWELL: Duration = Duration::from_millis(500);

enum Event {
    Output(String),
    Remark(String),
    LongLine,
    /// Standard output has ended.
    Closed,
}

pub(super) struct Process {
    group: Group,
    input: Sender<String>,
    events: Receiver<Event>,
    transcript: Transcript,
}

impl Process {
    /// With a number to `trace` it by, all its lines are shown.
    pub(super) fn spawn(command: Command, trace: Option<usize>) -> io::Result<Self> {
        let (group, (mut stdin, stdout, stderr)) = Group::spawn(command)?;
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (outputs, events) = mpsc::sync_channel(BACKLOG);
        let remarks = outputs.clone();
        thread::spawn(move || forward(stderr, Event::Remark, &remarks));
        thread::spawn(move || {
            forward(stdout, Event::Output, &outputs);
            outputs.send(Event::Closed).ok()
        });
        Ok(Self {
            group,
            input,
            events,
            transcript: Transcript { trace, remarks: VecDeque::new() },
        })
    }

    /// Never blocks. If the program has gone, that shows when its answer is awaited.
    pub(super) fn send(&self, line: &str) {
        self.transcript.show('<', line);
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits for a line whose first word is `awaited`, and gives its second. The words of each
    /// line before it go to `overhear`.
    pub(super) fn expect(
        &mut self,
        awaited: &'static str,
        time: Duration,
        mut overhear: impl FnMut(&[&str]),
    ) -> Result<String, Offence> {
        let started = Instant::now();
        let flood = |excess| Offence::Flood { awaited, excess };
        let mut bytes = 0;
        for _ in 0..=MOST_LINES.0 {
            let line = match self.events.recv_timeout(time.saturating_sub(started.elapsed())) {
                Ok(Event::Output(line)) => {
                    self.transcript.show('>', &line);
                    match &line.split_whitespace().collect::<Vec<_>>()[..] {
                        [first, rest @ ..] if *first == awaited => {
                            return Ok(rest.first().copied().unwrap_or_default().to_owned());
                        }
                        words => overhear(words),
                    }
                    line
                }
                Ok(Event::Remark(line)) => {
                    self.transcript.remark(&line);
                    line
                }
                Ok(Event::LongLine) => return Err(flood(LONG_LINE)),
                Ok(Event::Closed) => {
                    return Err(self
                        .ended(awaited, FAREWELL)
                        .unwrap_or(Offence::Closed { awaited }));
                }
                // A child of the program may hold its output open after it has ended.
                Err(_) => {
                    let silence = Offence::Silence { awaited, time };
                    return Err(self.ended(awaited, Duration::ZERO).unwrap_or(silence));
                }
            };
            bytes += line.len();
            if bytes > MOST_BYTES.0 {
                return Err(flood(MOST_BYTES.1));
            }
        }
        Err(flood(MOST_LINES.1))
    }

    fn ended(&mut self, awaited: &'static str, patience: Duration) -> Option<Offence> {
        self.group.wait_for(patience).map(|status| Offence::Ended { awaited, status })
    }

    /// Kills the program, and gives its last lines on standard error.
    pub(super) fn kill(self) -> Vec<String> {
        let Self { group, events, mut transcript, .. } = self;
        drop(group);
        let started = Instant::now();
        while let Some(left) = FAREWELL.checked_sub(started.elapsed())
            && let Ok(event) = events.recv_timeout(left)
        {
            if let Event::Remark(line) = event {
                transcript.remark(&line);
            }
        }
        transcript.remarks.into()
    }

    /// Gives the program its last line, and a moment to end by itself.
    pub(super) fn dismiss(self, line: &str) {
        self.send(line);
        let Self { mut group, input, .. } = self;
        drop(input);
        group.wait_for(FAREWELL);
    }
}

/// Passes on the lines of `pipe`, until it ends or nobody listens.
fn forward(
    pipe: impl Read + Send + 'static,
    wrap: fn(String) -> Event,
    events: &SyncSender<Event>,
) {
    for line in Lines::new(pipe) {
        let event = match line {
            Ok(line) => wrap(line),
            Err(LineError::TooLong) => Event::LongLine,
            Err(LineError::Io(_)) => return,
        };
        if events.send(event).is_err() {
            return;
        }
    }
}

/// What is shown and kept of the program's lines.
struct Transcript {
    trace: Option<usize>,
    remarks: VecDeque<String>,
}

impl Transcript {
    fn show(&self, direction: char, line: &str) {
        if let Some(number) = self.trace {
            let _ = writeln!(io::stderr(), "{number}{direction} {}", printable(line));
        }
    }

    fn remark(&mut self, line: &str) {
        self.show('!', line);
        if self.remarks.len() == LAST_WORDS {
            self.remarks.pop_front();
        }
        self.remarks.push_back(excerpt(line));
    }
}
