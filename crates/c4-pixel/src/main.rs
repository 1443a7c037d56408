//! Connect Four and Connect N in a window.
// No console opens beside the window.
#![windows_subsystem = "windows"]

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use c4_pixel::{App, Config, Shell, Size};
use c4_play::flags::GameFlags;
use c4_play::store::{Imported, NO_HOME};
use c4_play::{Frontend, Store};
use clap::Parser;

/// The computer takes at least this long over a move, so that it can be followed, and so that the
/// second half of a double click arrives on the computer's turn.
const PACE: Duration = Duration::from_millis(700);

const EXAMPLES: &str = "\
Examples:
  c4-pixel                                 Continue your last game, or start one
  c4-pixel --yellow perfect                Play the perfect level
  c4-pixel --cols 9 --rows 7 --connect 5   Play Connect 5
  c4-pixel --host                          Wait for a friend to join

In the window, F1 lists the keys and Q quits.";

/// Connect Four and Connect N in a window
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// The size of the window, its text and its controls: 0.5 to 4 [default: the screen's scale]
    #[arg(long, value_name = "FACTOR", value_parser = parse_scale)]
    scale: Option<f32>,
    /// First add the games, studies and progress of a file that the page or `c4 history` exported
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

fn parse_scale(text: &str) -> Result<f32, &'static str> {
    let scale = text.parse().ok().filter(|scale| (0.5..=4.0).contains(scale));
    scale.ok_or("the scale is a number from 0.5 to 4")
}

fn main() -> ExitCode {
    #[cfg(windows)]
    c4_pixel::console::attach();
    // On X11, minifb crashes if this names an input method that is not running.
    // SAFETY: no other thread has been started, so nothing else is using the environment.
    #[expect(unsafe_code)]
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    let args = Args::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        c4_pixel::console::show_if_absent(&error.to_string());
        error.exit()
    });
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            #[cfg(windows)]
            c4_pixel::console::show_if_absent(&format!("error: {error}"));
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let store = args.game.profile.store_or_new()?;
    // Settings that cannot be read are reported at the launch.
    let size = Size::opening(store.as_ref().and_then(|store| store.settings().ok()?.window));
    // The window comes first: without one, no game should be started, saved or hosted.
    let shell = Shell::open(size, args.scale)?;
    let imported = args.import.as_ref().map(|path| import(store.as_ref(), path)).transpose()?;
    let driver = c4_play::launch(
        &args.game,
        Frontend::Window { pace: PACE },
        store,
        Some(c4_web::site::file),
    )?;
    let hosting = args.game.hosting();
    let numbering = args.game.notation.numbering();
    let config =
        Config { scale: shell.scale(), numbering, network: Some(hosting), time_zone: None };
    let mut app = App::new(driver, config);
    if !args.game.is_given() {
        app.welcome();
    }
    imported.into_iter().for_each(|news| app.announce(news));
    Ok(shell.run(app)?)
}

fn import(store: Option<&Store>, path: &Path) -> Result<Imported, Box<dyn Error>> {
    Ok(store.ok_or(NO_HOME)?.import_file(path)?)
}
