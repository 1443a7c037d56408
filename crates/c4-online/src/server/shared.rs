//! What a server's connections have in common.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::computer::Computer;
use super::limits::ServerLimits;
use super::lobby::Lobby;
use crate::site::Site;

#[derive(Debug)]
pub(super) struct Shared {
    pub(super) limits: ServerLimits,
    pub(super) site: Option<Site>,
    lobby: Arc<Mutex<Lobby>>,
    computer: Option<Computer>,
}

impl Shared {
    pub(super) fn new(
        limits: ServerLimits,
        has_computer: bool,
        site: Option<Site>,
        warn: fn(&str),
    ) -> Self {
        let lobby = Arc::new(Mutex::new(Lobby::new(limits, has_computer)));
        let computer = has_computer.then(|| Computer::spawn(Arc::clone(&lobby), warn));
        Self { limits, site, lobby, computer }
    }

    pub(super) fn lobby(&self) -> MutexGuard<'_, Lobby> {
        self.lobby.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) const fn has_computer(&self) -> bool {
        self.computer.is_some()
    }

    /// Has the computer think about `room`, if it is to move there and has not been told.
    pub(super) fn prompt_computer(&self, room: &str) {
        if let Some(computer) = &self.computer
            && self.lobby().room(room).is_some_and(|room| room.queue_computer())
        {
            computer.think_about(room);
        }
    }
}
