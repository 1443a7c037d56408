//! The thread and the runtime that a client or a server lives on.

use std::io;
use std::thread::{self, JoinHandle};

use tokio::runtime::{Builder, Runtime};

pub(crate) fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// A thread that is waited for when this is dropped. Whoever holds it tells it to end first.
#[derive(Debug)]
pub(crate) struct JoinOnDrop(Option<JoinHandle<()>>);

impl JoinOnDrop {
    pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }
}

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        // A panic there has been reported already.
        drop(self.0.take().map(JoinHandle::join));
    }
}
