//! One client, from its first request to its last byte. All waiting on a client is done here, in its
//! own task and with a time limit, so that a slow one holds up nobody else.

use std::mem;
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
use crate::protocol::{Incoming, ServerMessage};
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
    /// The name of the room, once it is in one.
    room: String,
    shared: Arc<Shared>,
    bucket: TokenBucket,
    heard: Instant,
    is_silent: bool,
    /// When the last ping went, and how long the last answer took.
    pinged: Instant,
    lag: Duration,
}

pub(super) async fn serve(id: u64, stream: TcpStream, mut pass: Pass, shared: Arc<Shared>) {
    let Some((mut connection, request)) = Connection::open(id, stream, &mut pass, shared).await
    else {
        return;
    };
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX);
    let (shared, peer) = (&connection.shared, Peer { id, outbox, name: request.name() });
    // A token is a secret of its own, and a wrong one says nothing of the room.
    let admitted = request.token().map_or_else(|| shared.admits(&pass, request.room()), |_| Ok(()));
    let end = match admitted.and_then(|()| shared.change(|it, now| it.seat(&request, peer, now))) {
        Ok(room) => {
            connection.room = room;
            let end = connection.converse(&mut outgoing).await;
            let has_left = !matches!(end, End::Cut | End::GoneAway);
            connection.in_room(|room, now| room.hang_up(id, has_left, now));
            end
        }
        Err(why) => End::Dismissed(why),
    };
    timeout(LINGER, connection.close(end)).await.ok();
}

impl Connection {
    async fn open(
        id: u64,
        stream: TcpStream,
        pass: &mut Pass,
        shared: Arc<Shared>,
    ) -> Option<(Self, Request)> {
        stream.set_nodelay(true).ok()?;
        // Boxed, so that the room that it needs is given back when it is done.
        let exchange = Box::pin(http::exchange(stream, pass, &shared));
        let (socket, request) = exchange.await?;
        let (now, room) = (Instant::now(), String::new());
        let (bucket, lag) = (TokenBucket::new(&shared.config.limits, now), Duration::ZERO);
        let connection = Self {
            id,
            socket,
            room,
            shared,
            bucket,
            heard: now,
            is_silent: false,
            pinged: now,
            lag,
        };
        Some((connection, request))
    }

    async fn converse(&mut self, outgoing: &mut Receiver<Outgoing>) -> End {
        let mut heartbeat = interval(HEARTBEAT.min(self.shared.config.limits.away / 2));
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        heartbeat.reset();
        loop {
            // What is owed to the client goes out before more is taken in.
            let step = tokio::select! {
                biased;
                next = outgoing.recv() => match next {
                    Some(Outgoing::Message(message)) => self.send(frame(&message)).await,
                    Some(Outgoing::Dismissal(why)) => Err(End::Dismissed(why)),
                    None => Err(End::Cut),
                },
                incoming = self.socket.next() => self.receive(incoming),
                _ = heartbeat.tick() => self.check_pulse().await,
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    fn receive(&mut self, incoming: Option<Result<Message, Error>>) -> Result<(), End> {
        let (id, now, limits) = (self.id, Instant::now(), &self.shared.config.limits);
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
        self.set_silent(false);
        let answer = match message {
            Message::Text(text) => match Incoming::parse(&text) {
                Ok(Incoming::Ping) => ServerMessage::Pong,
                Ok(Incoming::Play(message)) => {
                    self.in_room(|room, now| room.handle(id, message, now, self.lag));
                    return Ok(());
                }
                Err(error) => {
                    ServerMessage::error(format!("that is not a message of this protocol: {error}"))
                }
            },
            Message::Binary(_) => ServerMessage::error("messages are JSON in text frames"),
            Message::Pong(_) => {
                self.lag = now - self.pinged;
                return Ok(());
            }
            _ => return Ok(()),
        };
        // Through the room, which keeps answers in the order of their causes.
        self.in_room(|room, _| room.reply(id, answer));
        Ok(())
    }

    async fn check_pulse(&mut self) -> Result<(), End> {
        if self.heard.elapsed() >= self.shared.config.limits.silence {
            return Err(End::Cut);
        } else if self.heard.elapsed() >= self.shared.config.limits.away {
            self.set_silent(true);
        }
        self.pinged = Instant::now();
        self.send(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(self.shared.config.limits.stall, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Cut),
        }
    }

    fn set_silent(&mut self, is_silent: bool) {
        if mem::replace(&mut self.is_silent, is_silent) != is_silent {
            self.in_room(|room, now| room.set_silent(self.id, is_silent, now));
        }
    }

    fn in_room(&self, action: impl FnOnce(&mut Room, Duration)) {
        self.shared.change(|lobby, now| lobby.room(&self.room).map(|room| action(room, now)));
    }

    async fn close(mut self, end: End) -> Result<(), Error> {
        match end {
            End::Cut => return Ok(()),
            End::Left | End::GoneAway => self.socket.flush().await?,
            End::Dismissed(why) => {
                let message = why.to_string();
                let code = match why {
                    Dismissal::Shutdown | Dismissal::Idle | Dismissal::Deserted => {
                        CloseCode::Normal
                    }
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
