//! A connection to a server that mends itself, on a thread of its own.

mod failure;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, interval, sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::handshake::client::Request;
use tokio_tungstenite::tungstenite::http::header::SEC_WEBSOCKET_PROTOCOL;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::address::Address;
use crate::background::{JoinOnDrop, runtime};
use crate::close::{CloseReason, ConnectError};
use crate::guest::{ClientEvent, Identity};
use crate::handshake;
use crate::protocol::{ClientMessage, ErrorCause, ServerMessage};
use crate::socket::{HEARTBEAT, frame, socket_config};

/// How long the server has to answer a call, and then to give a seat.
const CONNECT_TIME: Duration = Duration::from_secs(8);
/// A server that has said nothing for this long, not even a pong, is cut off.
const SILENCE: Duration = Duration::from_secs(6);
/// How long we try to get a seat back, and the pause between tries.
const PATIENCE: Duration = Duration::from_mins(10);
const RETRY: Duration = Duration::from_millis(500);
/// How long a goodbye may take.
const GOODBYE: Duration = Duration::from_millis(300);
const LARGEST_MESSAGE: usize = 16 << 10;
/// The most messages taken from a server in one heartbeat. An honest one sends a few.
const FLOOD: u32 = 5000;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A seat on a server. Dropping it says goodbye.
#[derive(Debug)]
pub struct Client {
    outbox: UnboundedSender<ClientMessage>,
    _thread: JoinOnDrop,
}

impl Client {
    /// Asks for a seat at `address`.
    pub fn spawn(
        address: Address,
        identity: Identity,
        report: impl Fn(ClientEvent) + Send + 'static,
    ) -> Self {
        let (outbox, outgoing) = mpsc::unbounded_channel();
        let thread = JoinOnDrop::spawn(move || match runtime() {
            Ok(runtime) => {
                runtime.block_on(Connector { address, identity, outgoing, report }.run());
                // A name lookup cannot be cancelled, and is not worth waiting for.
                runtime.shutdown_background();
            }
            Err(error) => report(ClientEvent::Closed(CloseReason::NoNetwork(error.to_string()))),
        });
        Self { outbox, _thread: thread }
    }

    /// Sends `message`. It is lost if the connection is down.
    pub fn send(&self, message: ClientMessage) {
        self.outbox.send(message).ok();
    }
}

/// Why one connection ended.
enum End {
    /// The [`Client`] was dropped.
    Quit,
    /// Another try might work.
    Cut(CloseReason),
    /// Another try would end the same way.
    Final(CloseReason),
}

/// What the server has said on one connection.
#[derive(Default)]
struct Heard {
    seated: bool,
    /// The cause in its last message, if that was an error. A close then repeats that error.
    cause: Option<ErrorCause>,
}

/// Connects, and connects again when it is cut off.
struct Connector<F> {
    address: Address,
    identity: Identity,
    outgoing: UnboundedReceiver<ClientMessage>,
    report: F,
}

impl<F: Fn(ClientEvent)> Connector<F> {
    async fn run(mut self) {
        let mut pause = Duration::ZERO;
        let mut seat_lost: Option<Instant> = None;
        let reason = loop {
            let mut heard = Heard::default();
            let end = match self.connect(pause).await {
                Ok(socket) => self.converse(socket, &mut heard).await,
                Err(end) => end,
            };
            match end {
                End::Quit => return,
                End::Cut(_) if heard.seated => {
                    seat_lost = Some(Instant::now());
                    (self.report)(ClientEvent::Dropped);
                }
                End::Cut(_) if seat_lost.is_some_and(|since| since.elapsed() < PATIENCE) => {}
                End::Cut(reason) | End::Final(reason) => break reason,
            }
            pause = RETRY;
        };
        (self.report)(ClientEvent::Closed(reason));
    }

    async fn connect(&mut self, pause: Duration) -> Result<Socket, End> {
        let request = self
            .request()
            .map_err(|error| End::Final(CloseReason::CannotConnect(self.server(), error.into())))?;
        let attempt = async {
            sleep(pause).await;
            let config = Some(socket_config(LARGEST_MESSAGE));
            timeout(CONNECT_TIME, connect_async_with_config(request, config, true)).await
        };
        let folder = self.address.clone().in_room("");
        let cause = tokio::select! {
            () = async { while self.outgoing.recv().await.is_some() {} } => return Err(End::Quit),
            result = attempt => match result {
                Ok(Ok((socket, _))) => return Ok(socket),
                // A proxy sends a path that names its folder on to that with a slash.
                Ok(Err(Error::Http(answer))) if answer.status().is_redirection() && folder != self.address => {
                    self.address = folder;
                    return Box::pin(self.connect(Duration::ZERO)).await;
                }
                Ok(Err(error)) => error.into(),
                Err(_) => ConnectError::TimedOut,
            },
        };
        Err(End::Cut(CloseReason::CannotConnect(self.server(), cause)))
    }

    fn request(&self) -> Result<Request, Error> {
        let mut request = self.identity.url(&self.address).into_client_request()?;
        if let Some(token) = &self.identity.token {
            let offers = handshake::subprotocols_for(token).join(", ").parse()?;
            request.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, offers);
        }
        Ok(request)
    }

    async fn converse(&mut self, mut socket: Socket, heard: &mut Heard) -> End {
        let opened = Instant::now();
        let mut last_heard = opened;
        let mut received = 0;
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        heartbeat.reset();
        loop {
            let outgoing = tokio::select! {
                message = self.outgoing.recv() => match message {
                    Some(message) => frame(&message),
                    None => return leave(socket).await,
                },
                _ = heartbeat.tick() => {
                    if last_heard.elapsed() > SILENCE {
                        return self.cut();
                    } else if !heard.seated && opened.elapsed() > CONNECT_TIME {
                        return End::Cut(CloseReason::NoSeat(self.server()));
                    }
                    received = 0;
                    Message::Ping(Default::default())
                }
                incoming = socket.next() => {
                    last_heard = Instant::now();
                    received += 1;
                    match self.receive(incoming, heard) {
                        Ok(()) if received <= FLOOD => continue,
                        Ok(()) => return End::Final(CloseReason::Flood),
                        Err(end) => return end,
                    }
                }
            };
            if !matches!(timeout(SILENCE, socket.send(outgoing)).await, Ok(Ok(()))) {
                return self.cut();
            }
        }
    }

    fn receive(
        &mut self,
        incoming: Option<Result<Message, Error>>,
        heard: &mut Heard,
    ) -> Result<(), End> {
        let nonsense = || End::Final(CloseReason::NotOurProtocol(self.server()));
        let message = match incoming {
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map_err(|_| nonsense())?,
            Some(Ok(Message::Close(Some(CloseFrame { code, reason }))))
                if matches!(code, CloseCode::Normal | CloseCode::Policy) && !reason.is_empty() =>
            {
                let message = reason.to_string();
                return Err(End::Final(CloseReason::Dismissed { message, cause: heard.cause }));
            }
            Some(Err(Error::Capacity(_) | Error::Utf8(_))) => return Err(nonsense()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(self.cut()),
            Some(Ok(_)) => return Ok(()),
        };
        heard.cause = match &message {
            ServerMessage::Error { cause, .. } => *cause,
            _ => None,
        };
        // One who watches is not to come back from a cut in a seat that is free by then.
        if !heard.seated && matches!(message, ServerMessage::Watch(_)) {
            self.address = self.address.clone().to_watch();
        }
        heard.seated |= matches!(message, ServerMessage::Assign(_) | ServerMessage::Watch(_));
        if let ServerMessage::Assign(assignment) = &message {
            self.identity.token = Some(assignment.token.clone());
        }
        (self.report)(ClientEvent::Message(message));
        Ok(())
    }

    fn cut(&self) -> End {
        End::Cut(CloseReason::Lost(self.server()))
    }

    fn server(&self) -> Box<Address> {
        Box::new(self.address.clone())
    }
}

async fn leave(mut socket: Socket) -> End {
    let goodbye = async {
        socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.ok();
        while let Some(Ok(_)) = socket.next().await {}
    };
    timeout(GOODBYE, goodbye).await.ok();
    End::Quit
}
