//! The other ends of a connection: a server, a third party's client, and a proxy that can be cut.
//! All are on loopback.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use c4_tests::{Running, Sandbox};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio_websockets::{ClientBuilder, Error, MaybeTlsStream, Message, WebSocketStream};

/// A running `c4 serve`.
pub(crate) struct Server {
    pub(crate) address: String,
    _process: Running,
    _sandbox: Sandbox,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    pub(crate) fn with(flags: &[&str]) -> Self {
        let sandbox = Sandbox::new();
        Self::of(sandbox.spawn(&[&["serve", "--port", "0"], flags].concat()), sandbox)
    }

    pub(crate) fn of(mut process: Running, sandbox: Sandbox) -> Self {
        let address = process.expect("Listening").replace("Listening on ws://", "");
        assert!(address.starts_with("127.0.0.1:"), "by default only loopback is served");
        Self { address, _process: process, _sandbox: sandbox }
    }

    /// Kills it, and starts another with `flags` on the same port and in the same sandbox.
    pub(crate) fn restart(self, flags: &[&str]) -> Self {
        let Self { address, _process: process, _sandbox: sandbox } = self;
        drop(process);
        let port = address.rsplit_once(':').unwrap().1;
        Self::of(sandbox.spawn(&[&["serve", "--port", port], flags].concat()), sandbox)
    }

    pub(crate) fn client(&self, path: &str) -> Client {
        self.try_client(path, &[]).unwrap()
    }

    /// A client that sends these headers too, or why it was not taken.
    pub(crate) fn try_client(&self, path: &str, headers: &[(&str, &str)]) -> Result<Client, Error> {
        Client::connect(&format!("ws://{}/{path}", self.address), headers)
    }

    /// Red and yellow, seated in `room`.
    pub(crate) fn pair(&self, room: &str) -> [Client; 2] {
        ["red", "yellow"].map(|color| {
            let mut client = self.client(room);
            assert_eq!(client.expect("assign")["color"], color);
            client
        })
    }
}

/// A client on `tokio-websockets`, which shares no WebSocket code with the server.
pub(crate) struct Client {
    socket: WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>,
    runtime: Runtime,
}

impl Client {
    fn connect(url: &str, headers: &[(&str, &str)]) -> Result<Self, Error> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new().uri(url).unwrap();
        for (name, value) in headers {
            builder = builder.add_header(name.parse().unwrap(), value.parse().unwrap())?;
        }
        let (socket, _) = runtime.block_on(builder.connect())?;
        Ok(Self { socket, runtime })
    }

    /// Whether the message could be written.
    pub(crate) fn send_frame(&mut self, message: Message) -> bool {
        self.runtime.block_on(self.socket.send(message)).is_ok()
    }

    pub(crate) fn send(&mut self, text: impl ToString) -> bool {
        self.send_frame(Message::text(text.to_string()))
    }

    pub(crate) fn play(&mut self, col: usize) {
        assert!(self.send(json!({"type": "move", "col": col})));
    }

    /// The next message, or `None` once the connection is closed.
    pub(crate) fn next(&mut self) -> Option<Value> {
        let read = async {
            loop {
                let message =
                    self.socket.next().await?.ok().filter(|message| !message.is_close())?;
                if let Some(text) = message.as_text() {
                    return Some(serde_json::from_str(text).unwrap());
                }
            }
        };
        self.runtime
            .block_on(async { tokio::time::timeout(Duration::from_secs(60), read).await })
            .unwrap()
    }

    /// The next `assign`, `move` or `error`, which must be of this kind. Other kinds are ignored.
    #[track_caller]
    pub(crate) fn expect(&mut self, kind: &str) -> Value {
        let is_basic = |message: &Value| {
            ["assign", "move", "error", kind].iter().any(|basic| message["type"] == *basic)
        };
        let message = std::iter::from_fn(|| self.next()).find(is_basic).expect("it is still open");
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    #[track_caller]
    pub(crate) fn expect_error(&mut self, cause: &str) {
        let error = self.expect("error");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

/// Passes TCP through to a server.
pub(crate) struct Proxy {
    pub(crate) address: String,
    /// The open streams, or `None` while the proxy is cut.
    streams: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Proxy {
    pub(crate) fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let streams = Arc::new(Mutex::new(Some(Vec::new())));
        let (open, target) = (Arc::clone(&streams), server.address.clone());
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(open) = open.lock().unwrap().as_mut()
                    && let Ok(far) = TcpStream::connect(&target)
                {
                    for (from, to) in [(&near, &far), (&far, &near)] {
                        let (mut from, mut to) =
                            (from.try_clone().unwrap(), to.try_clone().unwrap());
                        thread::spawn(move || io::copy(&mut from, &mut to));
                    }
                    open.extend([near, far]);
                }
            }
        });
        Self { address, streams }
    }

    pub(crate) fn cut(&self) {
        for stream in self.streams.lock().unwrap().take().into_iter().flatten() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub(crate) fn mend(&self) {
        *self.streams.lock().unwrap() = Some(Vec::new());
    }
}
