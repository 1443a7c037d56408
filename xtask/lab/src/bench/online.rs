//! Many games at once through one server on loopback.
//!
//! The server is a process of its own, so that its memory can be read. All the players share one
//! thread and one clock here. A relay time runs from just before a player sends a move until the
//! opponent has read it, so it includes any wait for that thread.

use std::env;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use c4_ai::Level;
use c4_core::{Column, Position, Rules};
use c4_online::{Address, ClientMessage, Server, ServerConfig, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::process::peak_megabytes;
use super::times::percentiles;

/// A move that takes longer than this counts as lost, and fails the run.
const PATIENCE: Duration = Duration::from_secs(10);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Serves on a free loopback port, which it prints, until standard input is closed.
pub(crate) fn serve() -> Result<()> {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), &ServerConfig::default())?.spawn();
    println!("{}", server.address());
    io::stdin().read_to_end(&mut Vec::new())?;
    Ok(())
}

pub(super) fn run(quick: bool) -> Result<()> {
    let games = if quick { 20 } else { 500 };
    rlimit::increase_nofile_limit(3 * games + 64)?;
    let mut command = Command::new(env::current_exe()?);
    let mut server = command.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut address = String::new();
    BufReader::new(server.stdout.take().context("no pipe")?).read_line(&mut address)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

    println!("\n{games} games at once");
    println!(
        "{:<34} {:>8} {:>9} {:>9} {:>9}",
        "Pause per move", "Relayed", "Median", "99%", "Worst"
    );
    let against_computer = games * 2 / 5;
    let beside = format!("0 to 200 ms, {against_computer} computer games");
    for (round, (label, pause, others)) in
        [("0 to 200 ms", 200, 0), ("none", 0, 0), (&beside, 200, against_computer)]
            .into_iter()
            .enumerate()
    {
        let room = format!("ws://{}/{round}", address.trim());
        let mut times = runtime.block_on(async {
            let _others = play_computers(&room, others).await?;
            play_all(&room, games, pause).await
        })?;
        let [median, most, worst] = percentiles(&mut times, [50, 99, 100])
            .map(|time| format!("{:.2} ms", time.as_secs_f64() * 1e3));
        println!("{label:<34} {:>8} {median:>9} {most:>9} {worst:>9}", times.len());
    }
    match peak_megabytes(server.id()) {
        Some(size) => println!("No move was lost. The server's peak memory: {size:.1} MB"),
        None => println!("No move was lost. This system does not report the server's memory."),
    }
    server.wait()?;
    Ok(())
}

/// Seats everybody, then plays every game at once. Gives each move's relay time.
async fn play_all(room: &str, games: u64, longest_pause: u64) -> Result<Vec<Duration>> {
    let mut tables = Vec::new();
    for game in 0..games {
        let url = format!("{room}-{game}");
        tables.push(([join(&url).await?, join(&url).await?], game));
    }
    let play = |(players, seed)| play(players, seed, longest_pause);
    let results = tables.into_iter().map(play).collect::<JoinSet<_>>().join_all().await;
    Ok(results.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

/// Keeps the server's computer as busy as `games` players can, until the result is dropped. They
/// take the strongest levels, on the standard board and on one that cannot be solved.
async fn play_computers(room: &str, games: u64) -> Result<JoinSet<Result<()>>> {
    let mut tasks = JoinSet::new();
    for game in 0..games {
        let level = [Level::Perfect, Level::Expert, Level::Hard][game as usize % 3];
        let rules = if game % 2 == 0 { Rules::STANDARD } else { Rules::new(12, 10, 6)? };
        let address: Address = format!("{room}-computer-{game}?computer={level}").parse()?;
        let socket = join(address.with_rules(rules).url()).await?;
        tasks.spawn(play_computer(socket, rules, game));
    }
    Ok(tasks)
}

async fn play_computer(mut socket: Socket, rules: Rules, seed: u64) -> Result<()> {
    let (mut position, mut rng) = (Position::new(rules), fastrand::Rng::with_seed(seed));
    while let Some(column) = rng.choice(position.legal_columns()) {
        position.play(column)?;
        let message = ClientMessage::Move { col: column.index(), ply: None };
        socket.send(Message::text(serde_json::to_string(&message)?)).await?;
        let ServerMessage::Move { col } = next(&mut socket).await? else { break };
        position.play(Column::from_index(col).context("no such column")?)?;
    }
    Ok(())
}

async fn join(url: &str) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    ensure!(matches!(next(&mut socket).await?, ServerMessage::Assign(_)), "no seat at {url}");
    Ok(socket)
}

async fn play(mut players: [Socket; 2], seed: u64, longest_pause: u64) -> Result<Vec<Duration>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut position, mut times) = (Position::new(Rules::STANDARD), Vec::new());
    while let Some(column) = rng.choice(position.legal_columns()) {
        if longest_pause > 0 {
            sleep(Duration::from_millis(rng.u64(..=longest_pause))).await;
        }
        let [mover, opponent] = &mut players;
        let (col, ply, sent) = (column.index(), Some(position.ply()), Instant::now());
        mover
            .send(Message::text(serde_json::to_string(&ClientMessage::Move { col, ply })?))
            .await?;
        ensure!(next(opponent).await? == ServerMessage::Move { col }, "a move was not relayed");
        times.push(sent.elapsed());
        ensure!(next(mover).await? == ServerMessage::Played { col }, "a move was not confirmed");
        position.play(column)?;
        players.reverse();
    }
    for player in &mut players {
        player.close(None).await?;
    }
    Ok(times)
}

/// The next message that is about the game.
async fn next(socket: &mut Socket) -> Result<ServerMessage> {
    loop {
        let frame = timeout(PATIENCE, socket.next()).await.context("a message was lost")?;
        if let Message::Text(text) = frame.context("the server hung up")?? {
            match serde_json::from_str(&text)? {
                ServerMessage::Opponent { .. } => {}
                message => return Ok(message),
            }
        }
    }
}
