//! A program and all that it starts, which end together.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

const POLL: Duration = Duration::from_millis(2);

pub(super) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

/// A process group, or on Windows a job. Dropping it kills every process in it.
pub(super) struct Group {
    leader: Box<dyn ChildWrapper>,
    /// Kills the group if c4 dies without dropping it.
    watchdog: Option<Box<dyn ChildWrapper>>,
}

impl Group {
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Self { leader: spawn_apart(command)?, watchdog: None };
        // On Windows the engine shares the console, and so gets Ctrl+C itself.
        if cfg!(unix) {
            group.watchdog = Some(spawn_apart(watchdog(group.leader.id()))?);
        }
        let leader = &mut group.leader;
        let pipes = (leader.stdin().take(), leader.stdout().take(), leader.stderr().take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all are piped")
        };
        Ok((group, (input, output, errors)))
    }

    /// How the program itself ended, if it does within `patience`.
    pub(super) fn wait_for(&mut self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.leader.try_wait() {
                Ok(None) if started.elapsed() < patience => thread::sleep(POLL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // An error means that nothing was left to kill.
        let _ = self.leader.start_kill();
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.kill();
        }
        self.wait_for(Duration::from_secs(1));
    }
}

fn spawn_apart(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let wrapper = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let wrapper = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(wrapper).spawn()
}

/// A shell that kills `group` at the end of its input, which comes when c4 ends in any way at all.
/// Signal handlers could not cover `kill -9`, and would undo `nohup`.
fn watchdog(group: u32) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("read -r line; kill -s KILL -- -{group}")]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}
