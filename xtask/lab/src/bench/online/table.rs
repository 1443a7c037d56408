//! Both players of one game.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use c4_online::{Assignment, ClientMessage, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// The columns of every game. They fill the board and make no line.
const COLUMNS: &[u8] = b"000000111111422222233333344444555555666666";
pub(super) const PLIES: usize = COLUMNS.len();
/// A message that takes longer than this counts as lost, and fails the run. A watcher waits for
/// every game to be seated.
const PATIENCE: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) struct Table {
    /// Red's and yellow's, and the URLs that get them back.
    sockets: [Socket; 2],
    seats: [String; 2],
    /// The moves that either player has been told of.
    plies: usize,
}

impl Table {
    pub(super) async fn open(room: &str) -> Result<Self> {
        let ((red, first), (yellow, second)) = (sit(room).await?, sit(room).await?);
        let seats = [first, second].map(|seat| format!("{room}&token={}", seat.token));
        Ok(Self { sockets: [red, yellow], seats, plies: 0 })
    }

    pub(super) const fn plies(&self) -> usize {
        self.plies
    }

    /// Takes both seats back, and checks that no move is missing. Gives how many more there are.
    pub(super) async fn resume(&mut self) -> Result<usize> {
        let ((red, game), (yellow, _)) = (sit(&self.seats[0]).await?, sit(&self.seats[1]).await?);
        let more = game.moves.len().checked_sub(self.plies).context("a move was lost")?;
        ensure!(game.moves.iter().copied().eq((0..game.moves.len()).map(column)), "another game");
        (self.sockets, self.plies) = ([red, yellow], game.moves.len());
        Ok(more)
    }

    /// Makes the next move, and gives its relay time.
    pub(super) async fn play(&mut self) -> Result<Duration> {
        let (ply, col, sent) = (self.plies, column(self.plies), Instant::now());
        let [mover, opponent] = self.sockets.get_disjoint_mut([ply % 2, 1 - ply % 2])?;
        let text = serde_json::to_string(&ClientMessage::Move { col, ply: Some(ply) })?;
        mover.send(Message::text(text)).await?;
        let relayed = expect(opponent, ServerMessage::Move { col }).await.map(|()| sent.elapsed());
        let confirmed = expect(mover, ServerMessage::Played { col }).await;
        self.plies += usize::from(relayed.is_ok() || confirmed.is_ok());
        confirmed.and(relayed)
    }

    /// Goes on reading until then, which answers the server's pings.
    pub(super) async fn wait_until(&mut self, time: Instant) -> Result<()> {
        let [red, yellow] = &mut self.sockets;
        loop {
            let frame = tokio::select! {
                () = sleep_until(time) => return Ok(()),
                frame = red.next() => frame,
                frame = yellow.next() => frame,
            };
            frame.context("the server hung up")??;
        }
    }
}

fn column(ply: usize) -> usize {
    (COLUMNS[ply] - b'0').into()
}

pub(super) async fn connect(url: &str) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    Ok(connect_async_with_config(url, Some(config), true).await?.0)
}

async fn sit(url: &str) -> Result<(Socket, Box<Assignment>)> {
    let mut socket = connect(url).await?;
    let ServerMessage::Assign(seat) = next(&mut socket).await? else { bail!("no seat at {url}") };
    Ok((socket, seat))
}

async fn expect(socket: &mut Socket, wanted: ServerMessage) -> Result<()> {
    while next(socket).await? != wanted {}
    Ok(())
}

/// The next message. One that is an error is a failure, with its text.
pub(super) async fn next(socket: &mut Socket) -> Result<ServerMessage> {
    let text = async {
        loop {
            if let Message::Text(text) = socket.next().await.context("the server hung up")?? {
                return anyhow::Ok(text);
            }
        }
    };
    match serde_json::from_str(&timeout(PATIENCE, text).await.context("a message was lost")??)? {
        ServerMessage::Error { message, .. } => bail!(message),
        message => Ok(message),
    }
}
