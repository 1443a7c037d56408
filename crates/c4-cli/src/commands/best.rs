//! `c4 best`: the column that a level would play.

use std::io::{self, Write};

use anyhow::Result;
use c4_ai::{Choice, Level};
use c4_core::Game;
use c4_play::flags::{NotationFlags, level_parser};
use serde::Serialize;

use crate::batch::{Batch, Source, SourceFlags, StandIn};
use crate::input::{self, Entry, Options};
use crate::output;
use crate::search::SearchFlags;

const EXAMPLES: &str = "\
With no MOVES and no --file, positions are read from standard input, one a line, and each is
answered before the next is read.

Examples:
  c4 best 4453
  c4 best 4453 --level easy --seed 1
  c4 best --file observation.json --zero-based
  c4 best --every-line < positions.txt
  c4 best 55 --cols 9 --rows 7 --connect 5 --think-ms 200 --json";

const ESTIMATE: &str = "this move is an estimate: there was no time to prove one (--think-ms)";

/// Print the column that the computer would play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    source: SourceFlags,
    /// How well to play
    #[arg(long, default_value = "perfect", value_parser = level_parser(), ignore_case = true)]
    level: Level,
    /// Print the column, and whether it is proven best, as JSON
    #[arg(long)]
    json: bool,
    /// Answer every line with a line: error, over or skipped if it gets no column
    #[arg(long)]
    every_line: bool,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    notation: NotationFlags,
}

#[derive(Serialize)]
struct Best {
    column: usize,
    proven: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.notation.rules.rules()?;
        let options = Options { line_by_line: self.every_line, ..Options::from(&self.notation) };
        match &self.source.moves[..] {
            [moves] if !self.every_line => self.answer_one(&input::parse(moves, &options)?.game),
            _ => self.answer_all(Source::open(&self.source, options)?),
        }
    }

    fn answer_one(&self, game: &Game) -> Result<()> {
        let mut player = self.search.player(self.level, self.search.seed())?;
        let choice = player.choose(game.position(), &self.search.limits())?;
        if self.needs_warning(&choice) {
            output::warning(ESTIMATE);
        }
        Ok(self.print(&choice)?)
    }

    fn answer_all(&self, source: Source) -> Result<()> {
        let stand_in = StandIn::choose(self.every_line, self.json, StandIn::Word);
        let mut batch = Batch::new(source, "positions", stand_in);
        let mut player = self.search.player(self.level, self.search.seed())?;
        while let Some(Entry { place, text, listed, .. }) = batch.next()? {
            let choice = listed.and_then(|listed| {
                Ok(player.choose(listed.game.position(), &self.search.limits())?)
            });
            match choice {
                Ok(choice) => {
                    if self.needs_warning(&choice) {
                        batch.warn(place, ESTIMATE);
                    }
                    batch.print(|| self.print(&choice))?;
                }
                Err(error) => batch.give_up(place, &text, &error)?,
            }
        }
        batch.finish(false)
    }

    fn needs_warning(&self, choice: &Choice) -> bool {
        self.level == Level::Perfect && !choice.is_proven() && !self.json
    }

    fn print(&self, choice: &Choice) -> io::Result<()> {
        let column = self.notation.numbering().number(choice.column());
        if self.json {
            output::json(&Best { column, proven: choice.is_proven() })
        } else {
            writeln!(io::stdout(), "{column}")
        }
    }
}
