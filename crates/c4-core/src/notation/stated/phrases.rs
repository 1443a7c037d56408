//! The phrases in which people give the size of a board and the length of a line.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Certainty, Part, Statement};
use crate::Rules;

const NUMBER_WORDS: [&str; 8] = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// After these, `connect` is what a player does.
const BEFORE_VERB: [&str; 7] = ["to", "can", "cannot", "could", "must", "will", "would"];
/// Beside these, a phrase is surely about the rules.
const TITLE_WORDS: [&str; 16] = [
    "a",
    "and",
    "board",
    "by",
    "connect",
    "endgames",
    "game",
    "games",
    "on",
    "openings",
    "positions",
    "puzzle",
    "puzzles",
    "rules",
    "size",
    "x",
];
/// A larger number counts something else, such as pixels or the rows of a table.
const LARGEST_SIDE_MEANT: usize = 40;

/// What one line of prose says about the rules.
pub(super) fn find(line: &str) -> Vec<Statement> {
    if !line.contains(|c: char| c.is_alphabetic() || c == '×') {
        return Vec::new();
    }
    let tokens = tokens(line);
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let places = 0..tokens.len();
    let mut found: Vec<_> = places.clone().filter_map(|at| size(&tokens[at..])).flatten().collect();
    let has_size = !found.is_empty();
    found.extend(places.clone().filter_map(|at| setting(&tokens[at..])));
    found.extend(places.filter_map(|at| line_length(&tokens, at, has_size)));

    let is_whole = has_size && found.iter().any(|statement| statement.part == Part::Connect);
    let is_stated = |part| found.iter().any(|statement| statement.part == part);
    let is_loose = !Part::ALL.into_iter().all(is_stated) && has_other_words(&tokens);
    for statement in &mut found {
        if is_loose && statement.certainty == Certainty::Phrase {
            statement.certainty = Certainty::Loose;
        }
        // Whole rules that are not allowed are an error, and a lone odd number only a hint.
        if !is_whole && !statement.part.allows(statement.value) {
            statement.certainty = Certainty::Hint;
        }
    }
    found.retain(|statement| statement.value <= LARGEST_SIDE_MEANT);
    found
}

/// `5x4` or `5 by 4`, columns first.
fn size(tokens: &[&str]) -> Option<[Statement; 2]> {
    let [cols, times @ ("x" | "by" | "*"), rows, rest @ ..] = tokens else { return None };
    let (cols, rows) = (number(cols)?, number(rows)?);
    if cols.min(rows) < 2 || cols.max(rows) > LARGEST_SIDE_MEANT {
        return None;
    }
    // Many people call the standard board 6x7.
    let may_be_standard = (rows, cols) == (Rules::STANDARD.cols(), Rules::STANDARD.rows());
    let is_allowed = cols.min(rows) >= Rules::MIN_SIDE && cols.max(rows) <= Rules::MAX_SIDE;
    let is_clear = !may_be_standard && (is_allowed || rest.first() == Some(&"connect"));
    let certainty = if is_clear && *times != "*" { Certainty::Phrase } else { Certainty::Hint };
    Some([(Part::Cols, cols), (Part::Rows, rows)].map(|(part, value)| Statement {
        part,
        value,
        certainty,
    }))
}

/// `rows=4`, `--rows 4`, `rows: 4` or `4 rows`.
fn setting(tokens: &[&str]) -> Option<Statement> {
    let (name, value, certainty) = match *tokens {
        [name @ ("w" | "h"), "=" | ":", value, ..] => (name, value, Certainty::Half),
        ["k", "=", value, ..] | ["connectx", value, ..] => ("k", value, Certainty::Hint),
        ["--", name, value, ..] => (name, value, Certainty::Phrase),
        [name @ ("width" | "height" | "cols"), value, ..] if number(value).is_some() => {
            (name, value, Certainty::Half)
        }
        [value, name @ ("cols" | "columns" | "rows" | "wide" | "high"), ref rest @ ..]
            if !matches!(rest, ["=" | ":", ..]) =>
        {
            (name, value, Certainty::Half)
        }
        _ => return assignment(tokens),
    };
    let part = match name {
        "wide" => Part::Cols,
        "high" => Part::Rows,
        _ => Part::named(name).or(Part::abbreviated(name))?,
    };
    Some(Statement { part, value: number(value)?, certainty })
}

/// A name of up to three words, then `=` or `:`, and a number.
fn assignment(tokens: &[&str]) -> Option<Statement> {
    let sign = tokens.iter().take(4).position(|token| matches!(*token, "=" | ":"))?;
    let part = Part::named(&tokens[..sign].concat())?;
    let is_sure = tokens[sign] == "=" || part == Part::Connect;
    let certainty = if is_sure { Certainty::Phrase } else { Certainty::Half };
    Some(Statement { part, value: number(tokens.get(sign + 1)?)?, certainty })
}

/// Whether a line has words that could give a phrase another sense. One with settings has none.
fn has_other_words(tokens: &[&str]) -> bool {
    let is_other = |token: &&str| {
        token.starts_with(char::is_alphabetic)
            && !TITLE_WORDS.contains(token)
            && number(token).is_none()
            && Part::named(token).is_none()
    };
    tokens.iter().any(is_other) && !tokens.iter().any(|token| matches!(*token, "=" | "--"))
}

/// `connect 3` or `three in a row`, if it begins with token number `at`.
fn line_length(tokens: &[&str], at: usize, has_size: bool) -> Option<Statement> {
    let (value, certainty) = match tokens[at..] {
        ["connect", value, ..] => {
            let value = number(value)?;
            let is_verb = tokens[..at].last().is_some_and(|word| BEFORE_VERB.contains(word));
            let is_name = value == Rules::STANDARD.connect() && !has_size;
            let certainty = match (is_name, tokens.len()) {
                (true, 2) => Certainty::Name,
                _ if is_name || is_verb => Certainty::Hint,
                _ => Certainty::Phrase,
            };
            (value, certainty)
        }
        [value, "in", "a", "row", ..] => {
            let is_title = has_size || tokens.len() == 4;
            (number(value)?, if is_title { Certainty::Name } else { Certainty::Hint })
        }
        _ => return None,
    };
    Some(Statement { part: Part::Connect, value, certainty })
}

fn number(token: &str) -> Option<usize> {
    let word = || NUMBER_WORDS.iter().position(|&word| word == token).map(|index| index + 3);
    token.parse().ok().or_else(word)
}

/// The words in lower case, the numbers, and the signs `=`, `:`, `*` and `--`.
fn tokens(line: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    // Stars around a word are emphasis.
    for word in line.split_whitespace().map(|word| word.trim_matches('*')) {
        // The query of a link may have settings. Its host, a path or a FEN only looks as if it did.
        let word = word.split_once("?pos=").map_or(word, |(_, query)| query);
        if word.matches('/').count() >= 2 {
            continue;
        }
        if word.starts_with("--") {
            tokens.push(String::from("--"));
        }
        let chars: Vec<char> = word.to_lowercase().replace('×', "x").chars().collect();
        let is_one_token = |left: &char, right: &char| {
            (left.is_alphabetic() && right.is_alphabetic())
                || (left.is_ascii_digit() && right.is_ascii_digit())
        };
        let is_kept =
            |token: &&[char]| token[0].is_alphanumeric() || matches!(token[0], '=' | ':' | '*');
        tokens.extend(chars.chunk_by(is_one_token).filter(is_kept).map(String::from_iter));
    }
    tokens
}
