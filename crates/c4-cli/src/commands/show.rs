//! `c4 show`: a position, drawn or in another notation.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use c4_core::Color;
use c4_core::notation::{self, Numbering};
use c4_online::Ending;
use c4_play::flags::PositionFlags;
use c4_play::{SavedGame, store, text};
use clap::ValueEnum;
use serde::Serialize;

use crate::json::{GameJson, status_name};
use crate::render::Style;

const EXAMPLES: &str = "\
Examples:
  c4 show 4453
  c4 show 76654554244 --json
  c4 show --file board.txt --format kaggle
  c4 show 4453 --output board.svg
  c4 show 10,10,9 --cols 12 --rows 8 --connect 5";

/// Draw a position, or write it in another notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
    /// The form to write [default: board, or what --output's extension says]
    #[arg(long, value_name = "FORM", group = "form")]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, group = "form")]
    json: bool,
    /// The same as --format plain
    #[arg(long, group = "form")]
    plain: bool,
    /// Write to a file instead of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The board with column numbers, and the status
    Board,
    /// Sentences, for a screen reader
    Plain,
    /// The columns played
    Moves,
    /// A link to connect4.gamesolver.org
    Link,
    /// Bare rows of x, o and .
    Picture,
    /// Rows of coloured circles, for a chat
    Emoji,
    /// A Kaggle ConnectX observation
    Kaggle,
    /// A row of the UCI Connect-4 data set
    Uci,
    /// The FEN of UGI engines
    Fen,
    /// The moves, the board and the status as JSON
    Json,
    /// An image to share
    Svg,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let text = self.write(&super::given_save(&self.position)?)? + "\n";
        match &self.output {
            Some(path) => write_file(path, &text).with_context(|| path.display().to_string()),
            None => Ok(io::stdout().write_all(text.as_bytes())?),
        }
    }

    fn format(&self) -> Format {
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let implied = extension.and_then(|extension| Format::from_str(extension, true).ok());
        let flagged = self.json.then_some(Format::Json).or(self.plain.then_some(Format::Plain));
        self.format.or(flagged).or(implied).unwrap_or(Format::Board)
    }

    fn write(&self, saved: &SavedGame) -> Result<String> {
        let game = &saved.game;
        let (position, numbering) = (game.position(), self.position.notation.numbering());
        let drawn = |style: Style| {
            format!(
                "{}\n{}",
                style.board(game, numbering),
                style.result(saved.status(), saved.early)
            )
        };
        Ok(match self.format() {
            Format::Board if self.output.is_some() => drawn(Style::Ascii),
            Format::Board => drawn(Style::detect(false)),
            Format::Plain => drawn(Style::Plain),
            Format::Moves if game.start().ply() > 0 => {
                anyhow::bail!("the position was given as a board, so its moves are not known")
            }
            Format::Moves => numbering.move_list(game.rules(), game.moves()),
            Format::Link => notation::link(game)
                .context("a link holds only a 7x6 connect 4 game whose moves are all known")?,
            Format::Picture => position.to_string(),
            Format::Emoji => notation::emoji(position),
            Format::Kaggle => notation::kaggle(position),
            Format::Uci => notation::uci(position),
            Format::Fen => notation::fen(position),
            Format::Json => serde_json::to_string(&Shown::new(saved, numbering))?,
            Format::Svg => notation::svg(game),
        })
    }
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    game: GameJson,
    board: Vec<String>,
    status: &'static str,
    to_move: Option<Color>,
    winner: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    winning_cells: Vec<[usize; 2]>,
}

impl Shown {
    fn new(saved: &SavedGame, numbering: Numbering) -> Self {
        let (game, status) = (&saved.game, saved.status());
        let position = game.position();
        let cells = position.winning_cells().into_iter();
        Self {
            game: GameJson::new(game, numbering),
            board: notation::board_rows(position),
            status: status_name(status),
            to_move: position.to_move().filter(|_| !status.is_over()),
            winner: status.winner(),
            resigned: saved.resigned(),
            ending: saved.early.map(|end| end.reason),
            winning_cells: cells
                .map(|cell| [numbering.number(cell.column()), cell.row().number()])
                .collect(),
        }
    }
}

/// Replaces any file but a save, which holds more than a position.
fn write_file(path: &Path, text: &str) -> Result<()> {
    if path.exists() && !path.is_file() {
        // A pipe or a device is written to, not replaced.
        return Ok(fs::write(path, text)?);
    }
    let is_save = !text::is_stdin(path) && text::read(path).is_ok_and(|old| store::is_save(&old));
    ensure!(!is_save, "it is a saved game, so it is left as it is");
    Ok(store::replace_file(path, text.as_bytes())?)
}
