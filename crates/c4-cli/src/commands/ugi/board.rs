//! The position that the manager has set, and the answers to its queries.

use anyhow::{Context, Result, bail, ensure};
use c4_core::notation::{Form, Reader};
use c4_core::{Color, Position, Rules, Status};
use c4_play::flags::RulesFlags;

use crate::ugi::read_move;

/// After a command that was wrong, an answer about the position before it would mislead.
pub(super) enum Board {
    Set(Position),
    /// The side to move here made an illegal move. Managers leave it to engines to call that a loss.
    Forfeited(Position),
    Unknown,
}

impl Board {
    /// The empty board, if the options make one.
    pub(super) fn empty(rules: RulesFlags) -> Self {
        rules.rules().map_or(Self::Unknown, |rules| Self::Set(Position::new(rules)))
    }

    /// Follows the words after `position`.
    pub(super) fn set(&mut self, words: &[&str], rules: RulesFlags) -> Result<()> {
        *self = Self::Unknown;
        let (start, moves) = match words.iter().position(|&word| word == "moves") {
            Some(index) => (&words[..index], &words[index + 1..]),
            None => (words, &[][..]),
        };
        let mut position = read_start(start, rules)?;
        for (word, number) in moves.iter().zip(1..) {
            match read_move(word, &position) {
                Ok(column) => position.play(column)?,
                Err(illegal) => {
                    *self = Self::Forfeited(position);
                    bail!("move {number}: {illegal}");
                }
            };
        }
        *self = Self::Set(position);
        Ok(())
    }

    /// The position, if there is a move to find in it.
    pub(super) fn playable(&self) -> Result<&Position> {
        let Self::Set(position) = self else { bail!("there is no valid position") };
        ensure!(!position.status().is_over(), "the game is over");
        Ok(position)
    }

    /// The response to the words after `query`.
    pub(super) fn answer(&self, question: &[&str]) -> Result<&'static str> {
        let truth = |is_true| if is_true { "true" } else { "false" };
        let (ply, status) = match self {
            Self::Set(position) => (position.ply(), Some(position.status())),
            Self::Forfeited(position) => {
                let winner = position.to_move().map(Color::opponent);
                (position.ply(), Some(winner.map_or(position.status(), Status::Won)))
            }
            Self::Unknown => (0, None),
        };
        Ok(match (question, status) {
            (["p1turn"], _) => truth(ply % 2 == 0),
            // A manager would go on asking for moves in a game that is not over.
            (["gameover"], _) => truth(status.is_none_or(Status::is_over)),
            (["result"], Some(Status::Won(Color::Red))) => "p1win",
            (["result"], Some(Status::Won(Color::Yellow))) => "p2win",
            (["result"], Some(Status::Draw)) => "draw",
            (["result"], _) => "none",
            _ => bail!("the queries are p1turn, gameover and result"),
        })
    }
}

/// A FEN has a size of its own, but no length of line.
fn read_start(words: &[&str], rules: RulesFlags) -> Result<Position> {
    match words {
        ["startpos"] | ["fen", "startpos"] => Ok(Position::new(rules.rules()?)),
        ["fen", fields @ ..] => {
            let fen = Some(fields.join(" ")).filter(|fen| Form::of(fen) == Some(Form::Fen));
            let fen = fen.context("a FEN looks like 7/7/7/7/3y3/2yrr2 r 3")?;
            let connect = rules.connect.unwrap_or(Rules::STANDARD.connect());
            Ok(Reader::new().with_connect(connect).read(&fen)?.position().clone())
        }
        _ => bail!("the forms are: position startpos [moves ...], position fen FEN [moves ...]"),
    }
}
