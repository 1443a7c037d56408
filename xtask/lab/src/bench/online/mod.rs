//! The real `c4 serve` on loopback: under load, killed, and on a full disk.
//!
//! All the clients share one thread and one clock here. A relay time runs from just before a player
//! sends a move until the opponent has read it, so it includes any wait for that thread.

mod server;
mod table;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use c4_online::ServerMessage;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::process::build;
use super::times::percentiles;
use server::Server;
use table::{PLIES, Table, connect, next};

/// The time between two moves of a game under load.
const PACE: Duration = Duration::from_secs(2);
/// The time between the arrivals of two pairs of players.
const ARRIVALS: Duration = Duration::from_millis(2);

pub(super) fn run(quick: bool) -> Result<()> {
    let c4 = build("c4-cli", "c4")?;
    let (games, moves, kills) = if quick { (50, 2, 3) } else { (5000, 12, 100) };
    rlimit::increase_nofile_limit(u64::from(3 * games))?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        load(&c4, games, moves).await?;
        kill(&c4, kills).await?;
        fill_the_disk(&c4).await
    })
}

/// Plays `moves` in each game. There is a watcher for every five games: half of them are at the
/// first, and the rest at one each.
async fn load(c4: &Path, games: u32, moves: u32) -> Result<()> {
    let (server, opening) = (Server::start(c4, None)?, Instant::now());
    let start = opening + ARRIVALS * games + PACE;
    let mut tasks = JoinSet::new();
    for game in 0..games {
        let watchers = if game == 0 { games / 10 } else { (game <= games / 10).into() };
        let (room, start) = (server.room(game), start + PACE * game / games);
        tasks.spawn(async move {
            sleep_until(opening + ARRIVALS * game).await;
            let (mut table, mut times) = (Table::open(&room).await?, Vec::new());
            let watching: JoinSet<_> = (0..watchers).map(|_| watch(room.clone(), moves)).collect();
            for ply in 0..moves {
                table.wait_until(start + PACE * ply).await?;
                times.push(table.play().await?);
            }
            watching.join_all().await.into_iter().collect::<Result<()>>()?;
            // Nobody leaves while another game is still played.
            table.wait_until(start + PACE * moves).await?;
            anyhow::Ok(times)
        });
    }
    let mut times = tasks.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
    let [median, most, worst] = percentiles(&mut times, [50, 99, 100]);
    println!("\n{games} games and {} watchers: none of {} moves was lost", games / 5, times.len());
    println!("  Relayed in: median {median:.1?}, 99% {most:.1?}, worst {worst:.1?}");
    if let Some(size) = server.peak_megabytes() {
        println!("  The server's peak memory: {size:.0} MB");
    }
    Ok(())
}

/// Fails unless it is shown the game after each of so many `moves`.
async fn watch(room: String, moves: u32) -> Result<()> {
    let mut socket = connect(&format!("{room}&watch=only")).await?;
    for ply in 1..=moves as usize {
        while !matches!(next(&mut socket).await?, ServerMessage::Watch(it) if it.moves.len() == ply)
        {
        }
    }
    Ok(())
}

/// Kills the server within 30 ms of the moment when twenty quick games have each gone on.
async fn kill(c4: &Path, kills: u32) -> Result<()> {
    let (mut server, mut random) = (Server::start(c4, None)?, fastrand::Rng::with_seed(1));
    let (mut tables, mut opened, mut unheard) = (Vec::new(), 0, 0);
    for _ in 0..kills {
        tables.retain(|table: &Table| table.plies() < PLIES);
        while tables.len() < 20 {
            opened += 1;
            tables.push(Table::open(&server.room(opened)).await?);
        }
        for table in &mut tables {
            table.play().await.context("a game did not go on")?;
        }
        let playing = tables.into_iter().map(|mut table| async {
            while table.plies() < PLIES && table.play().await.is_ok() {}
            table
        });
        let playing: JoinSet<_> = playing.collect();
        sleep(Duration::from_millis(random.u64(..30))).await;
        server.restart()?;
        tables = playing.join_all().await;
        for table in &mut tables {
            unheard += table.resume().await?;
        }
    }
    println!("{kills} kills among {opened} games: each resumed, with every acknowledged move");
    println!("  Moves that were stored but not yet acknowledged: {unheard}");
    Ok(())
}

/// Plays ten games until moves are refused, and goes on with them once there is space again.
async fn fill_the_disk(c4: &Path) -> Result<()> {
    if !cfg!(unix) {
        println!("A full disk: SKIPPED, since it needs `ulimit -f`");
        return Ok(());
    }
    let (mut server, mut tables) = (Server::start(c4, Some(1024))?, Vec::new());
    for game in 0..10 {
        tables.push(Table::open(&server.room(game)).await?);
    }
    let mut cause = String::new();
    for table in &mut tables {
        // Each game keeps a move for afterwards.
        while table.plies() < PLIES - 1 {
            if let Err(refusal) = table.play().await {
                cause = refusal.to_string();
                break;
            }
        }
    }
    ensure!(cause.contains("cannot save"), "no move was refused for want of space: {cause}");
    server.restart()?;
    let moves: usize = tables.iter().map(Table::plies).sum();
    for table in &mut tables {
        ensure!(table.resume().await? == 0, "a move that was refused has been played");
        table.play().await?;
    }
    println!("A full disk: {cause:?}; all {moves} moves before that were kept");
    Ok(())
}
