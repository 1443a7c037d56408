//! Either end of a WebSocket on loopback, worked one message at a time.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::LazyLock;

use c4_tests::PATIENCE;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio_websockets::{ClientBuilder, CloseCode, Message, ServerBuilder, WebSocketStream};

#[track_caller]
fn wait_for<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> =
        LazyLock::new(|| Builder::new_current_thread().enable_all().build().unwrap());
    let outcome = RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, future).await });
    outcome.expect("the other end answers")
}

/// Stands in for a server.
pub(crate) struct Listener(TcpListener);

impl Listener {
    pub(crate) fn new() -> Self {
        Self(wait_for(TcpListener::bind("127.0.0.1:0")).unwrap())
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.0.local_addr().unwrap()
    }

    /// The next client, and the path and the query's fields that it asks for.
    pub(crate) fn accept(&self) -> (Socket, Value) {
        let (connection, _) = wait_for(self.0.accept()).unwrap();
        let (request, stream) = wait_for(ServerBuilder::new().accept(connection)).unwrap();
        let mut asked = json!({"path": request.uri().path()});
        let fields = request.uri().query().unwrap_or_default().split('&');
        for (name, value) in fields.filter_map(|field| field.split_once('=')) {
            asked[name] = value.into();
        }
        (Socket::new(stream), asked)
    }
}

pub(crate) struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// What arrived while a pong was awaited.
    unread: VecDeque<Value>,
}

impl Socket {
    fn new(stream: WebSocketStream<TcpStream>) -> Self {
        stream.get_ref().set_nodelay(true).unwrap();
        Self { stream, unread: VecDeque::new() }
    }

    pub(crate) fn connect(address: SocketAddr, path: &str) -> Self {
        let connection = wait_for(TcpStream::connect(address)).unwrap();
        let client = ClientBuilder::new().uri(&format!("ws://{address}{path}")).unwrap();
        Self::new(wait_for(client.connect_on(connection)).unwrap().0)
    }

    /// Returns once the other end has read `text`, so that steps happen in the script's order.
    pub(crate) fn send(&mut self, text: &str) {
        // If the other end has closed, the next message received says so.
        let _ = wait_for(self.stream.send(Message::text(text.to_owned())));
        let _ = wait_for(self.stream.send(Message::ping("")));
        self.read_until(Message::is_pong);
    }

    pub(crate) fn close(mut self, code: u16, reason: &str) {
        let code = CloseCode::try_from(code).unwrap();
        wait_for(self.stream.send(Message::close(Some(code), reason))).unwrap();
        self.read_until(Message::is_close);
    }

    /// The next message. The end of the connection has the type `close`.
    pub(crate) fn receive(&mut self) -> Value {
        if self.unread.is_empty() {
            self.read_until(Message::is_text);
        }
        self.unread.pop_front().expect("a message or the end was read")
    }

    fn read_until(&mut self, is_last: fn(&Message) -> bool) {
        let stream = &mut self.stream;
        let unread = &mut self.unread;
        wait_for(async {
            while let Some(Ok(message)) = stream.next().await {
                if let Some(text) = message.as_text() {
                    unread.push_back(serde_json::from_str(text).expect("a message is JSON"));
                } else if let Some((code, reason)) = message.as_close() {
                    let code = u16::from(code);
                    let close =
                        json!({"type": "close", "code": code, "has_reason": !reason.is_empty()});
                    return unread.push_back(close);
                }
                if is_last(&message) {
                    return;
                }
            }
            unread.push_back(json!({"type": "close", "code": null}));
        });
    }
}
