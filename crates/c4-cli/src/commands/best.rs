//! `c4 best`: the column that a level would play.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use c4_ai::{Choice, Level};
use c4_play::flags::{NotationFlags, level_parser};
use c4_play::input::{Claims, Entry, Given, InputError, List};
use c4_play::text;
use serde::Serialize;

use crate::batch::{Batch, Source, SourceFlags, StandIn};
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
        match (self.source.moves.as_slice(), &self.source.file) {
            ([moves], _) if !self.every_line => self.answer_one(self.notation.parse(moves)?),
            (_, Some(path)) if !self.every_line => self.answer_file(path),
            _ => {
                self.notation.rules.rules()?;
                let options = self.notation.list_options(Claims::None, self.every_line);
                self.answer_all(Source::open(&self.source, &options)?)
            }
        }
    }

    /// A file is one position if it can be, as is one with a move on each line, and else a list.
    fn answer_file(&self, path: &Path) -> Result<()> {
        let (text, lines) =
            text::read_twice(path).map_err(|error| InputError::from(error).in_file(path))?;
        match text.map_err(InputError::from).and_then(|text| self.notation.parse_file(text)) {
            Ok(given) => self.answer_one(given),
            Err(error) if error.is_list() => {
                self.notation.rules.rules()?;
                let list = List::of_file(lines, self.notation.list_options(Claims::None, false));
                self.answer_all(Source::of_list(list, path))
            }
            Err(error @ InputError::Rules(_)) => Err(error.into()),
            Err(error) => Err(error.in_file(path).into()),
        }
    }

    fn answer_one(&self, given: Given) -> Result<()> {
        given.warnings.iter().for_each(output::warning);
        let mut player = self.search.player(self.level, self.search.seed())?;
        let choice = player.choose(given.saved.game.position(), &self.search.limits())?;
        if self.needs_warning(choice) {
            output::warning(ESTIMATE);
        }
        Ok(self.print(choice)?)
    }

    fn answer_all(&self, source: Source) -> Result<()> {
        let stand_in = StandIn::choose(self.every_line, self.json, StandIn::Word);
        let mut batch = Batch::new(source, self.notation.rules, stand_in);
        let mut player = self.search.player(self.level, self.search.seed())?;
        while let Some(Entry { place, text, listed, .. }) = batch.next()? {
            let choice = listed.map_err(anyhow::Error::from).and_then(|listed| {
                Ok(player.choose(listed.game.position(), &self.search.limits())?)
            });
            match choice {
                Ok(choice) => {
                    if self.needs_warning(choice) {
                        batch.warn(place, ESTIMATE);
                    }
                    batch.print(|| self.print(choice))?;
                }
                Err(error) => batch.give_up(place, &text, &error)?,
            }
        }
        batch.finish(false)
    }

    fn needs_warning(&self, choice: Choice) -> bool {
        self.level == Level::Perfect && !choice.is_proven() && !self.json
    }

    fn print(&self, choice: Choice) -> io::Result<()> {
        let column = self.notation.numbering().number(choice.column());
        if self.json {
            output::json(&Best { column, proven: choice.is_proven() })
        } else {
            writeln!(io::stdout(), "{column}")
        }
    }
}
