//! A connection to a server that mends itself, on a thread of its own.

use std::io::ErrorKind;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, interval, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::protocol::{frame, socket_config};
use super::{Address, ClientMessage, HEARTBEAT, Joined, ServerMessage};

/// How long the server has to answer a call, and then to give a seat.
const CONNECT_TIME: Duration = Duration::from_secs(8);
/// A server that has said nothing for this long, not even a pong, is cut off.
const SILENCE: Duration = Duration::from_secs(6);
/// How long we try to get a seat back, and the pause between tries.
const PATIENCE: Duration = Duration::from_secs(120);
const RETRY: Duration = Duration::from_millis(500);
/// How long a goodbye may take.
const GOODBYE: Duration = Duration::from_millis(300);
const LARGEST_MESSAGE: usize = 16 << 10;
/// The most messages taken from a server in one heartbeat. An honest one sends a few.
const FLOOD: u32 = 5000;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// What a connection reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The server said this.
    Message(ServerMessage),
    /// The connection was cut. An `assign` follows if it can be mended.
    Dropped,
    /// It is over for good, for this reason.
    Closed(String),
}

/// Dropping it says goodbye to the server.
#[derive(Debug)]
pub(crate) struct Client {
    outbox: UnboundedSender<ClientMessage>,
    _thread: Joined,
}

impl Client {
    pub(crate) fn spawn(
        address: Address,
        token: Option<String>,
        report: impl Fn(News) + Send + 'static,
    ) -> Self {
        let (outbox, orders) = mpsc::unbounded_channel();
        let thread = Joined::spawn(move || match super::runtime() {
            Ok(runtime) => {
                runtime.block_on(Caller { address, token, orders, report, lost: None }.run());
                // A name lookup cannot be cancelled, and is not worth waiting for.
                runtime.shutdown_background();
            }
            Err(error) => report(News::Closed(format!("cannot use the network: {error}"))),
        });
        Self { outbox, _thread: thread }
    }

    /// A message sent while the connection is down is lost.
    pub(crate) fn send(&self, message: ClientMessage) {
        self.outbox.send(message).ok();
    }
}

/// Why one connection ended.
enum End {
    /// The [`Client`] was dropped.
    Quit,
    /// Another try might work.
    Cut(String),
    /// Another try would end the same way.
    Final(String),
}

struct Caller<F> {
    address: Address,
    token: Option<String>,
    orders: UnboundedReceiver<ClientMessage>,
    report: F,
    /// When the seat was lost, while we are trying to get it back.
    lost: Option<Instant>,
}

impl<F: Fn(News)> Caller<F> {
    async fn run(mut self) {
        let mut pause = Duration::ZERO;
        let reason = loop {
            let mut seated = false;
            let end = match self.dial(pause).await {
                Ok(socket) => self.converse(socket, &mut seated).await,
                Err(end) => end,
            };
            match end {
                End::Quit => return,
                End::Cut(_) if seated && self.token.is_some() => {
                    self.lost = Some(Instant::now());
                    (self.report)(News::Dropped);
                }
                End::Cut(_) if self.lost.is_some_and(|since| since.elapsed() < PATIENCE) => {}
                End::Cut(reason) | End::Final(reason) => break reason,
            }
            pause = RETRY;
        };
        (self.report)(News::Closed(reason));
    }

    async fn dial(&mut self, pause: Duration) -> Result<Socket, End> {
        let url = self.address.url(self.token.as_deref());
        let call = async {
            sleep(pause).await;
            let config = Some(socket_config(LARGEST_MESSAGE));
            timeout(CONNECT_TIME, connect_async_with_config(url, config, true)).await
        };
        let cause = tokio::select! {
            () = async { while self.orders.recv().await.is_some() {} } => return Err(End::Quit),
            result = call => match result {
                Ok(Ok((socket, _))) => return Ok(socket),
                Ok(Err(error)) => explain(&error),
                Err(_) => "it does not answer".to_owned(),
            },
        };
        Err(End::Cut(format!("cannot connect to {}: {cause}", self.address)))
    }

    async fn converse(&mut self, mut socket: Socket, seated: &mut bool) -> End {
        let (opened, mut heard, mut received) = (Instant::now(), Instant::now(), 0);
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        heartbeat.reset();
        loop {
            let outgoing = tokio::select! {
                order = self.orders.recv() => match order {
                    Some(message) => frame(&message),
                    None => return leave(socket).await,
                },
                _ = heartbeat.tick() => {
                    if heard.elapsed() > SILENCE {
                        return self.cut();
                    } else if !*seated && opened.elapsed() > CONNECT_TIME {
                        return End::Cut(format!("{} gave us no seat", self.address));
                    }
                    received = 0;
                    Message::Ping(Default::default())
                }
                incoming = socket.next() => {
                    (heard, received) = (Instant::now(), received + 1);
                    match self.receive(incoming, seated) {
                        Ok(()) if received <= FLOOD => continue,
                        Ok(()) => return End::Final("the server sends too much".to_owned()),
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
        seated: &mut bool,
    ) -> Result<(), End> {
        let nonsense = || End::Final(format!("{} does not speak c4's protocol", self.address));
        let message = match incoming {
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map_err(|_| nonsense())?,
            Some(Ok(Message::Close(Some(CloseFrame { code, reason }))))
                if matches!(code, CloseCode::Normal | CloseCode::Policy) && !reason.is_empty() =>
            {
                return Err(End::Final(reason.to_string()));
            }
            Some(Err(Error::Capacity(_) | Error::Utf8(_))) => return Err(nonsense()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(self.cut()),
            Some(Ok(_)) => return Ok(()),
        };
        if let ServerMessage::Assign(assignment) = &message {
            *seated = true;
            self.token.clone_from(&assignment.token);
        }
        (self.report)(News::Message(message));
        Ok(())
    }

    fn cut(&self) -> End {
        End::Cut(format!("the connection to {} was lost", self.address))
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

/// Why a call failed, in plain words.
fn explain(error: &Error) -> String {
    match error {
        Error::Io(error) => {
            match (error.kind(), error.get_ref().and_then(|it| it.downcast_ref())) {
                (_, Some(rustls::Error::InvalidCertificate(_))) => {
                    "its certificate is untrusted, out of date or for another name".to_owned()
                }
                (_, Some(tls)) => format!("no secure connection could be made ({tls})"),
                (ErrorKind::ConnectionRefused, _) => "no server is listening there".to_owned(),
                (ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset, _) => {
                    "it hung up".to_owned()
                }
                _ => error.to_string(),
            }
        }
        Error::Http(response) if response.status() == 503 => "the server is full".to_owned(),
        Error::Http(response) => format!("it is not a c4 server (HTTP {})", response.status()),
        Error::Protocol(_) | Error::HttpFormat(_) => "it is not a c4 server".to_owned(),
        error => error.to_string(),
    }
}
