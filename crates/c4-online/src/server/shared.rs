//! What a server's connections have in common.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant, UNIX_EPOCH};

use tokio::sync::Notify;

use super::config::ServerConfig;
use super::dismissal::Dismissal;
use super::gate::Pass;
use super::lobby::Lobby;

#[derive(Debug)]
pub(super) struct Shared {
    pub(super) config: ServerConfig,
    /// The only room, if the server is a host's that only a friend is to find.
    pub(super) secret: OnceLock<String>,
    /// Rung when the lobby has been changed, and so wants flushing.
    pub(super) bell: Notify,
    lobby: Mutex<Lobby>,
    /// When it started, by a clock that never jumps and from the Unix epoch.
    started: (Instant, Duration),
}

impl Shared {
    pub(super) fn new(config: ServerConfig) -> Self {
        let lobby = Mutex::new(Lobby::new(config.limits, !config.no_computer));
        let started = (Instant::now(), UNIX_EPOCH.elapsed().unwrap_or_default());
        Self { config, secret: OnceLock::new(), bell: Notify::new(), lobby, started }
    }

    /// The time since the Unix epoch.
    pub(super) fn now(&self) -> Duration {
        self.started.1 + self.started.0.elapsed()
    }

    /// The lobby, to read or to flush.
    pub(super) fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has `change` work on the lobby, with the time. What comes of that is stored and told soon.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Lobby, Duration) -> T) -> T {
        let result = change(&mut self.lobby(), self.now());
        self.bell.notify_one();
        result
    }

    /// Whether the holder of `pass` may know what is in `room`. Each wrong guess at a secret counts
    /// against them, and after too many even the right one is refused.
    pub(super) fn admits(&self, pass: &Pass, room: &str) -> Result<(), Dismissal> {
        match self.secret.get() {
            None => Ok(()),
            Some(_) if room.is_empty() => Err(Dismissal::NoSuchGame),
            Some(_) if !pass.may_guess(self.now()) => Err(Dismissal::Guessing),
            Some(secret) if secret == room => Ok(()),
            Some(_) => {
                pass.note_wrong_guess(self.now());
                Err(Dismissal::NoSuchGame)
            }
        }
    }

    pub(super) fn warn(&self, text: &str) {
        self.config.warn.into_iter().for_each(|warn| warn(text));
    }
}
