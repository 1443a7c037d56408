//! Reading one line: a position, and with `--check` the scores claimed for it.

use anyhow::{Result, anyhow, bail, ensure};
use c4_core::notation::{self, Form, ParseErrorKind};
use c4_core::{Game, Rules};
use c4_play::flags::NotationFlags;
use c4_play::text::printable;

const TRY_CHECK: &str = "if the line ends with a score, add --check";

/// A position to solve.
pub(super) struct Line {
    pub(super) game: Game,
    /// What stands before the score in the output.
    pub(super) echo: String,
    /// The scores that the line gives.
    pub(super) claimed: Vec<i32>,
}

impl Line {
    /// Reads a position followed by `scores` scores.
    pub(super) fn read(text: &str, scores: usize, flags: &NotationFlags) -> Result<Self> {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        if !is_one_line {
            ensure!(scores == 0, "--check needs lines of MOVES SCORE");
            let game = flags.parse(text)?.game;
            return Ok(Self::new(game.clone(), &game.to_string(), Vec::new(), flags));
        }
        let line = notation::strip_comment(text);
        if let Ok(rules) = line.parse::<Rules>() {
            bail!(
                "\"{rules}\" is not a position; give the rules with --cols, --rows and --connect"
            );
        }
        if scores == 0 {
            return Ok(Self::new(read_unscored(line, flags)?, line, Vec::new(), flags));
        }
        let missing = || anyhow!("--check needs {scores} score(s) after the moves");
        let (moves, claimed) = split_scores(line, scores).ok_or_else(missing)?;
        // The empty board leaves only a space before its score; without one, these are moves.
        let has_gap = !moves.is_empty() || text.starts_with([' ', '\t']);
        ensure!(has_gap && claimed.iter().all(|&score| is_plausible(score)), missing());
        let moves = moves.trim_end_matches(is_separator);
        Ok(Self::new(flags.parse(moves)?.game, moves, claimed, flags))
    }

    /// The echo is the moves where they say it all, else the position as it was `given`.
    fn new(game: Game, given: &str, claimed: Vec<i32>, flags: &NotationFlags) -> Self {
        let echo = if game.start().ply() == 0 && Ok(game.rules()) == flags.rules.rules() {
            flags.numbering().move_list(game.rules(), game.moves())
        } else {
            printable(&given.replace('\t', " "))
        };
        Self { game, echo, claimed }
    }
}

/// Reads a position, taking care that a score after it is never played as a move.
fn read_unscored(line: &str, flags: &NotationFlags) -> Result<Game> {
    let scored = split_scores(line, 1).filter(|(moves, _)| !moves.is_empty());
    if let Some((moves, _)) = &scored {
        let listed = moves.trim_end();
        let stands_apart =
            listed.contains([',', ';']) && listed.ends_with(|c: char| c.is_ascii_digit());
        ensure!(
            !(stands_apart && Form::of(line) == Some(Form::Moves)),
            "ambiguous: the last number is set apart from the moves; {TRY_CHECK}"
        );
    }
    flags.parse(line).map(|saved| saved.game).map_err(|error| {
        let is_ambiguous = error.parse_kind() == Some(ParseErrorKind::Ambiguous);
        let reads_with_check = scored.as_ref().is_some_and(|(moves, _)| flags.parse(moves).is_ok());
        if is_ambiguous || reads_with_check {
            anyhow!("{error}; {TRY_CHECK}")
        } else {
            error.into()
        }
    })
}

/// Takes `count` whole numbers off the end of `line`.
fn split_scores(mut line: &str, count: usize) -> Option<(&str, Vec<i32>)> {
    let mut scores = Vec::new();
    for _ in 0..count {
        line = line.trim_end_matches(is_separator);
        let field = line.rsplit(is_separator).next()?;
        scores.insert(0, field.replace(['−', '–'], "-").parse().ok()?);
        line = &line[..line.len() - field.len()];
    }
    Some((line, scores))
}

fn is_plausible(score: i32) -> bool {
    score == super::question::FULL || score.unsigned_abs() as usize <= Rules::MAX_SIDE.pow(2) / 2
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'“”".contains(c)
}
