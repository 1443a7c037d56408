//! `cargo xtask site`: writes the site for a static host.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use c4_online::Address;
use c4_web::site::{Files, Server};
use clap::Parser;

/// Write the site, which works from any static host, under any path
#[derive(Parser)]
#[command(bin_name = "cargo xtask site")]
struct Args {
    /// Where to write it
    #[arg(default_value = "target/site")]
    folder: PathBuf,
    /// The `c4 serve` on which its online games are played [default: it has none]
    #[arg(long, value_name = "LINK")]
    server: Option<Address>,
}

fn main() -> ExitCode {
    let Err(error) = write(&Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: cannot write the site: {error}");
    ExitCode::FAILURE
}

fn write(Args { folder, server }: &Args) -> Result<(), Box<dyn Error>> {
    for (path, bytes) in Files::new(server.as_ref().map_or(Server::None, Server::At)).iter() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    println!("Wrote {}.", folder.display());
    Ok(())
}
