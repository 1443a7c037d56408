//! The notation of the Universal Game Interface, which `c4 ugi` and `c4 match` both speak.

use c4_core::{Column, Game, Position, Rules, notation};
use c4_play::text::shortened;

/// The move that stands for none.
pub(crate) const NO_MOVE: &str = "0000";

/// How much of another program's text a message quotes, in characters.
const EXCERPT: usize = 200;

/// `a` for the leftmost column.
pub(crate) fn letter(column: Column) -> char {
    char::from(b'a' + column.index() as u8)
}

/// `d d e`.
pub(crate) fn letters(columns: &[Column]) -> String {
    columns.iter().map(|&column| letter(column).to_string()).collect::<Vec<_>>().join(" ")
}

/// The options that tell an engine the rules, and their values.
pub(crate) const fn rule_options(rules: Rules) -> [(&'static str, usize); 3] {
    [("cols", rules.cols()), ("rows", rules.rows()), ("connect", rules.connect())]
}

/// The command that sets up `game`.
pub(crate) fn position_command(game: &Game) -> String {
    let start = if game.start().ply() == 0 {
        "startpos".to_owned()
    } else {
        // Any line above the FEN has the rules, which an engine gets as options.
        format!("fen {}", notation::fen(game.start()).lines().last().unwrap_or_default())
    };
    match game.moves() {
        [] => format!("position {start}"),
        moves => format!("position {start} moves {}", letters(moves)),
    }
}

/// The legal move that `word` names: a column's letter, or the square that the disc lands on.
pub(crate) fn read_move(word: &str, position: &Position) -> Result<Column, IllegalMove> {
    let illegal = |why: String| IllegalMove { word: excerpt(word), why };
    if position.status().is_over() {
        return Err(illegal("the game is over".to_owned()));
    }
    let (rules, lower) = (position.rules(), word.to_ascii_lowercase());
    let named = |column| Some((column, lower.strip_prefix(letter(column))?));
    let is_row = |(_, row): &(_, &str)| row.bytes().all(|byte| byte.is_ascii_digit());
    let Some((column, row)) = rules.columns().find_map(named).filter(is_row) else {
        let last = rules.columns().next_back().map_or('a', letter);
        return Err(illegal(format!("a move is a letter from a to {last}")));
    };
    match position.landing(column) {
        None => Err(illegal(format!("column {} is full", letter(column)))),
        Some(cell) if !row.is_empty() && row.parse() != Ok(cell.row().number()) => {
            Err(illegal(format!("the disc would land on {}{}", letter(column), cell.row())))
        }
        Some(_) => Ok(column),
    }
}

/// A word that names no legal move.
#[derive(Debug, thiserror::Error)]
#[error("illegal move \"{word}\": {why}")]
pub(crate) struct IllegalMove {
    word: String,
    why: String,
}

/// As much of another program's `text` as a message should hold.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, EXCERPT)
}

#[cfg(test)]
mod tests {
    use c4_core::notation::Reader;

    use super::*;

    #[test]
    fn a_move_is_a_letter_or_the_right_square() {
        let position: Position = "1111114".parse().unwrap();
        let read = |word| read_move(word, &position).map(letter).map_err(|illegal| illegal.why);
        for word in ["d", "D", "d2"] {
            assert_eq!(read(word), Ok('d'));
        }
        assert_eq!(read("a").unwrap_err(), "column a is full");
        assert_eq!(read("d1").unwrap_err(), "the disc would land on d2");
        for word in ["", "h", "4", NO_MOVE, "draw", "d+2", "é"] {
            assert_eq!(read(word).unwrap_err(), "a move is a letter from a to g", "{word}");
        }
    }

    #[test]
    fn a_position_command_is_one_line_that_reads_back() {
        let reader = Reader::new().with_rules(Rules::new(20, 4, 5).unwrap());
        let game = reader.read("20,1,20").unwrap();
        assert_eq!(position_command(&game), "position startpos moves t a t");
        let mut later = Game::from_start(game.position().clone());
        assert_eq!(position_command(&later), "position fen 20/20/19r/y18r y 2");
        later.play(game.moves()[1]).unwrap();
        assert_eq!(reader.read(&position_command(&later)), Ok(later));
    }
}
