//! The system's clipboard, on a thread of its own, since its owner may be slow to answer.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::ClipboardRequest;

type Reply = Result<String, arboard::Error>;

#[derive(Debug)]
pub(super) struct Clipboard {
    requests: Sender<ClipboardRequest>,
    replies: Receiver<Reply>,
    thread: JoinHandle<()>,
}

impl Clipboard {
    pub(super) fn spawn() -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let thread = thread::spawn(move || {
            // On X11, what is copied lasts only as long as this connection.
            let mut system = None;
            for reply in inbox.iter().filter_map(|request| serve(request, &mut system).transpose())
            {
                _ = outbox.send(reply);
            }
        });
        Self { requests, replies, thread }
    }

    /// Waits for the thread to end. On X11 it first hands what was copied to the clipboard manager.
    pub(super) fn close(self) {
        drop(self.requests);
        _ = self.thread.join();
    }

    pub(super) fn send(&self, request: ClipboardRequest) {
        _ = self.requests.send(request);
    }

    /// The text that was asked for, or a failure, once there is one.
    pub(super) fn poll(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }
}

fn serve(
    request: ClipboardRequest,
    system: &mut Option<arboard::Clipboard>,
) -> Result<Option<String>, arboard::Error> {
    let system = match system {
        Some(system) => system,
        None => system.insert(arboard::Clipboard::new()?),
    };
    match request {
        ClipboardRequest::Copy(text) => system.set_text(text).map(|()| None),
        ClipboardRequest::Paste => match system.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(Some(String::new())),
            text => text.map(Some),
        },
    }
}
