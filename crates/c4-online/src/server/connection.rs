//! One client, from its first request to its last byte. All waiting on a client is done here, in its
//! own task and with a time limit, so that a slow one holds up nobody else.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::dismissal::Dismissal;
use super::gate::Pass;
use super::http;
use super::limits::TokenBucket;
use super::request::Request;
use super::room::{Outgoing, Peer, Room};
use super::shared::Shared;
use crate::protocol::{Incoming, Presence, ServerMessage};
use crate::socket::{HEARTBEAT, frame};

/// The messages that may wait for one client. It is more than an opponent's burst can cause.
const OUTBOX: usize = 512;
/// How long a client that is sent away has to hear why, and how much of its talk is put up with.
const LINGER: Duration = Duration::from_secs(1);
const LINGER_BYTES: u64 = 4 << 20;

enum End {
    /// The client said goodbye.
    Left,
    /// The client closed for another reason: a page that reloads, or a proxy that restarts.
    GoneAway,
    /// The client vanished, stalled or broke the WebSocket protocol.
    Cut,
    Dismissed(Dismissal),
}

struct Connection {
    id: u64,
    socket: WebSocketStream<TcpStream>,
    request: Request,
    shared: Arc<Shared>,
    bucket: TokenBucket,
    heard: Instant,
}

pub(super) async fn serve(id: u64, stream: TcpStream, mut pass: Pass, shared: Arc<Shared>) {
    let Some(mut connection) = Connection::open(id, stream, &mut pass, shared).await else {
        return;
    };
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
    let Connection { shared, request, .. } = &connection;
    let peer = Peer { id, outbox, name: request.name() };
    let seated = shared.lobby().seat(request, peer, Instant::now());
    let end = match seated {
        Ok(()) => connection.converse(&mut outgoing).await,
        Err(why) => End::Dismissed(why),
    };
    let presence =
        if matches!(end, End::Cut | End::GoneAway) { Presence::Away } else { Presence::Left };
    connection.shared.lobby().hang_up(connection.request.room(), id, presence, Instant::now());
    timeout(LINGER, connection.close(end)).await.ok();
}

impl Connection {
    async fn open(
        id: u64,
        stream: TcpStream,
        pass: &mut Pass,
        shared: Arc<Shared>,
    ) -> Option<Self> {
        stream.set_nodelay(true).ok()?;
        // Boxed, so that the room that it needs is given back when it is done.
        let exchange = Box::pin(http::exchange(stream, pass, &shared));
        let (socket, request) = exchange.await?;
        let bucket = TokenBucket::new(&shared.limits, Instant::now());
        Some(Self { id, socket, request, shared, bucket, heard: Instant::now() })
    }

    async fn converse(&mut self, outgoing: &mut Receiver<Outgoing>) -> End {
        let mut heartbeat = interval(HEARTBEAT.min(self.shared.limits.away / 2));
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        heartbeat.reset();
        loop {
            // What is owed to the client goes out before more is taken in, which keeps answers in
            // the order of their causes.
            let step = tokio::select! {
                biased;
                next = outgoing.recv() => match next {
                    Some(Outgoing::Message(message)) => self.send(frame(&message)).await,
                    Some(Outgoing::Dismissal(why)) => Err(End::Dismissed(why)),
                    None => Err(End::Cut),
                },
                incoming = self.socket.next() => self.receive(incoming).await,
                _ = heartbeat.tick() => self.check_pulse().await,
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    async fn receive(&mut self, incoming: Option<Result<Message, Error>>) -> Result<(), End> {
        let (id, now, limits) = (self.id, Instant::now(), &self.shared.limits);
        let message = match incoming {
            Some(Ok(Message::Close(None | Some(CloseFrame { code: CloseCode::Normal, .. })))) => {
                return Err(End::Left);
            }
            Some(Ok(Message::Close(_))) => return Err(End::GoneAway),
            Some(Ok(_)) if !self.bucket.spend(limits, now) => {
                return Err(End::Dismissed(Dismissal::Flood));
            }
            Some(Ok(message)) => message,
            Some(Err(Error::Capacity(_))) => {
                return Err(End::Dismissed(Dismissal::TooLarge(limits.message_size)));
            }
            Some(Err(_)) | None => return Err(End::Cut),
        };
        self.heard = now;
        self.in_room(|room| room.set_presence(id, Presence::Here));
        let complaint = match message {
            Message::Text(text) => match Incoming::parse(&text) {
                Ok(Incoming::Ping) => return self.send(frame(&ServerMessage::Pong)).await,
                Ok(Incoming::Play(message)) => {
                    self.in_room(|room| room.handle(id, message, now));
                    self.shared.prompt_computer(self.request.room());
                    return Ok(());
                }
                Err(error) => format!("that is not a message of this protocol: {error}"),
            },
            Message::Binary(_) => "messages are JSON in text frames".to_owned(),
            _ => return Ok(()),
        };
        self.send(frame(&ServerMessage::error(complaint))).await
    }

    async fn check_pulse(&mut self) -> Result<(), End> {
        if self.heard.elapsed() >= self.shared.limits.silence {
            return Err(End::Cut);
        } else if self.heard.elapsed() >= self.shared.limits.away {
            self.in_room(|room| room.set_presence(self.id, Presence::Away));
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(self.shared.limits.stall, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Cut),
        }
    }

    fn in_room(&self, action: impl FnOnce(&mut Room)) {
        self.shared.lobby().room(self.request.room()).map(action);
    }

    async fn close(mut self, end: End) -> Result<(), Error> {
        match end {
            End::Cut => return Ok(()),
            End::Left | End::GoneAway => self.socket.flush().await?,
            End::Dismissed(why) => {
                let message = why.to_string();
                let code = match why {
                    Dismissal::Shutdown | Dismissal::Idle => CloseCode::Normal,
                    Dismissal::TooLarge(_) => CloseCode::Size,
                    _ => CloseCode::Policy,
                };
                let goodbye = CloseFrame { code, reason: message.as_str().into() };
                // A room that closes is nobody's error.
                if code != CloseCode::Normal {
                    let error = ServerMessage::Error { message, cause: why.cause() };
                    self.socket.send(frame(&error)).await?;
                }
                self.socket.send(Message::Close(Some(goodbye))).await?;
            }
        }
        // Closing with input unread would reset the connection, and could lose those last words.
        let stream = self.socket.get_mut();
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(LINGER_BYTES), &mut tokio::io::sink()).await?;
        Ok(())
    }
}
