//! `c4 review`: a grade for every move of a game, or of many.

mod list;
mod rows;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use c4_ai::coach::{Answers, Wording};
use c4_core::notation::Numbering;
use c4_core::{Color, Game};
use c4_play::flags::{GameFlags, PositionFlags, ProfileFlag};
use c4_play::text::file_name;
use c4_play::{Driver, Refusal, SavedGame, Seats, Start};

use super::play::{self, Terminal, TerminalFlags};
use crate::batch::{Source, SourceFlags};
use crate::coaching::{CoachFlags, report};
use crate::input::{self, Games, Options};
use crate::json::review_json;
use crate::output::Misuse;
use crate::progress::Progress;
use crate::render::Style;
use crate::{output, wrap};

const AFTER_HELP: &str = "\
Grades:
  best      No move is better
  good      The same outcome, but slower to win or quicker to lose
  slip      The same outcome, but it overlooks a win or a loss within 4 moves
  mistake   A win to a draw, or a draw to a loss
  blunder   A win to a loss

A file may hold a game on each line, or in each row of a table. Those are reviewed on all cores,
and a bad one gets an error with its line number.

Examples:
  c4 review 76654554244
  c4 review 76654554244 --try
  c4 review --file game.json --json
  c4 review --file games.csv --csv > moves.csv";

/// Grade each move of a game, or of a list of games, and say what went wrong and why
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    coach: CoachFlags,
    /// Print a table with a row for each move, and the input's other columns
    #[arg(long, conflicts_with_all = ["json", "plain", "try_again"])]
    csv: bool,
    /// In the JSON of a list and in a table, give each bad move its reason; it takes twice as long
    #[arg(long, conflicts_with = "try_again")]
    reasons: bool,
    /// Give each reason in one short sentence, for children
    #[arg(long, conflicts_with_all = ["json", "csv", "try_again"])]
    simple: bool,
    /// Then look for a better move than number N, or the first mistake, and play on from there
    #[arg(long = "try", value_name = "N", num_args = 0..=1, conflicts_with = "json")]
    try_again: Option<Option<usize>>,
    /// With --try, print each board under the last, instead of redrawing one in place
    #[arg(long, requires = "try_again")]
    scroll: bool,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let PositionFlags { moves, file, notation } = &self.position;
        let options = Options::from(notation);
        let Some(path) = file else {
            if !self.csv {
                return self.review(super::given_save(&self.position)?);
            }
            let flags = SourceFlags { moves: moves.iter().cloned().collect(), file: None };
            return list::review_all(&self, Source::open(&flags, options)?);
        };
        let games = input::read_games(path, &options).with_context(|| file_name(path));
        let Games { only, lines } = super::blame_flags(games, notation)?;
        if let Some(saved) = only.filter(|_| !self.csv) {
            return self.review(saved);
        }
        ensure!(self.try_again.is_none(), Misuse("--try takes one game, and not a list"));
        list::review_all(&self, Source::of_lines(lines, path, options))
    }

    fn review(&self, saved: SavedGame) -> Result<()> {
        let numbering = self.position.notation.numbering();
        if let Some(number) = self.try_again {
            return self.try_again(saved.game, number, numbering);
        }
        let game = saved.game.clone();
        let progress = Progress::new("moves", Some(game.moves().len()));
        let review = self
            .coach
            .build()?
            .review_with(&game, &self.coach.limits(), |graded| progress.set(graded.done()))?;
        drop(progress);
        if self.coach.json {
            return Ok(output::json(&review_json(&review, numbering))?);
        }
        let (style, mut out) = (Style::detect(self.coach.plain), anstream::stdout());
        if saved.seats != Seats::HUMANS || !saved.names.is_empty() {
            let player = |color| format!("{}: {}.", style.tint(color, color), saved.player(color));
            writeln!(out, "{}\n", Color::ALL.map(player).join(" "))?;
        }
        writeln!(
            out,
            "{}\n{}\n",
            style.board(&game, numbering),
            style.result(saved.status(), saved.early)
        )?;
        let wording = Wording::new(numbering).simple(self.simple);
        writeln!(out, "{}", wrap::fit(report(&review, style, wording, Answers::Shown), style))?;
        if review.faults().next().is_some() && io::stdout().is_terminal() {
            writeln!(out, "Add --try to look for the right moves yourself.")?;
        }
        Ok(())
    }

    /// Opens the review in the terminal game, which knows how to try again and play on.
    fn try_again(&self, game: Game, number: Option<usize>, numbering: Numbering) -> Result<()> {
        ensure!(!game.moves().is_empty(), Refusal::NothingToReview);
        let flags = GameFlags { think_ms: self.coach.think_ms, ..GameFlags::default() };
        let mut options = play::frontend().options(&flags, self.profile.store()?);
        // A table that cannot be had is refused now, not in the middle of the review.
        self.coach.solver.build()?;
        options.solver = self.coach.solver.builder();
        let mut driver = Driver::new(options);
        driver.start(Start::Look(SavedGame::from_game(game, Seats::HUMANS)))?;
        let terminal = TerminalFlags { plain: self.coach.plain, scroll: self.scroll };
        Terminal::new(driver, terminal, numbering)?.try_again(number)
    }
}
