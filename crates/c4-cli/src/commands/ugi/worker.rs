//! Giving the answers in order.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::engine::Engine;
use super::info::say;
use super::options::Options;
use super::search::Search;

pub(super) enum Job {
    Say(String),
    /// Makes the player now, so that no clock is running.
    Prepare(Options),
    /// Drops the player, and with it all that earlier searches found.
    Forget,
    Search(Box<Search>),
}

/// Does `jobs` in order, until no more can come.
pub(super) fn work(jobs: Receiver<Job>) -> io::Result<()> {
    let (mut engine, mut answered) = (None, Instant::now());
    for job in jobs {
        match job {
            Job::Say(line) => say(line)?,
            Job::Prepare(options) => {
                Engine::for_options(&mut engine, options)?;
            }
            Job::Forget => engine = None,
            Job::Search(search) => {
                // A search that was sent ahead has its time from the end of the one before.
                let started = search.received.max(answered);
                answered =
                    search.run(Engine::for_options(&mut engine, search.options)?, started)?;
            }
        }
    }
    Ok(())
}
