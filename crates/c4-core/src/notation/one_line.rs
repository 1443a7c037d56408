//! Finding a position that is on one line, and handing it to the reader of its form.

use alloc::vec::Vec;

use super::error::Excerpt;
use super::notes::{Note, Reading};
use super::text::{SourceLine, fields, is_separator, is_wordless};
use super::{
    Form, ParseError, Reader, array, caption, doubts, fen, letters, link, moves, picture, uci,
};
use crate::Game;

/// Reads `line`, which is in `form`.
pub(crate) fn read(reader: &Reader, form: Form, line: &str) -> Result<Game, ParseError> {
    let (rules, line) = caption::split_label(line);
    let reader = rules.transpose()?.map_or(*reader, |rules| reader.with_rules(rules));
    let new_game = || reader.rules().map(Game::new);
    match form {
        Form::Moves => moves::play(new_game()?, line, reader.numbering),
        Form::Letters => letters::play(&reader, new_game()?, line),
        Form::Link => link::play(new_game()?, line),
        Form::Picture => picture::read_one_line(&reader, line),
        Form::Uci => uci::read(&reader, line).map(Game::from),
        Form::Fen => fen::read(&reader, line),
        Form::Array => array::read(&reader, line).map(Game::from),
        Form::Json => Err(ParseError::several_positions()),
    }
}

/// Reads the one position among `lines`, and hands back the titles.
pub(crate) fn find(reader: &Reader, lines: &[SourceLine<'_>]) -> Result<Reading, ParseError> {
    let lines = lines.iter().filter(|line| fields(line.text).next().is_some());
    let lines: Vec<_> = lines.map(|&line| (line, reader.form(line.text))).collect();
    let has_other_form =
        lines.iter().any(|(_, form)| form.is_some_and(|form| form != Form::Letters));
    let (mut data, mut titles) = (Vec::new(), Vec::new());
    for (line, form) in lines {
        match form {
            // Beside a position in another form, `CAFE` is a word.
            Some(Form::Letters) if has_other_form && letters::may_be_words(reader, line.text) => {
                titles.push(line);
            }
            Some(form) => data.push((line, form)),
            None => titles.push(line),
        }
    }
    let is_among_moves = |title: &&SourceLine<'_>| letters::has_numbered_square(title.text);
    if let Some(title) = titles.iter().find(is_among_moves).filter(|_| !has_other_form) {
        let message = format_args!("{} has words before its moves", Excerpt(title.text));
        return Err(ParseError::syntax(message).at_line(title.number));
    }
    let game = match (data.as_slice(), titles.last()) {
        ([], None) => Game::new(reader.rules()?),
        ([], Some(line)) => return Err(unrecognised(reader, line.text).at_line(line.number)),
        (&[(line, form)], _) => refuse_table(&titles, line.text, form)
            .and_then(|()| read(reader, form, line.text))
            .map_err(|error| error.at_line(line.number))?,
        _ => read_move_by_move(reader, &data, &titles)?,
    };
    let mut warnings = Vec::new();
    match data[..] {
        [(line, Form::Moves)] => warnings.extend(doubts::uneven_moves(line)),
        [(line, Form::Link)] => titles.push(SourceLine { text: link::before(line.text), ..line }),
        _ => {}
    }
    Ok(Reading { game, notes: titles.into_iter().map(Note::from).collect(), warnings })
}

/// Reads a game that has a move, or a few numbered ones, on each line.
fn read_move_by_move(
    reader: &Reader,
    data: &[(SourceLine<'_>, Form)],
    titles: &[SourceLine<'_>],
) -> Result<Game, ParseError> {
    let game = Game::new(reader.rules()?);
    let longest = if reader.cols() > moves::WIDEST_WITHOUT_COMMAS { 2 } else { 1 };
    let texts: Vec<_> = data.iter().map(|(line, _)| line.text.trim_matches(is_separator)).collect();
    let is_digits = texts.iter().all(|text| text.len() <= longest && fields(text).count() == 1);
    let is_letters = data.iter().all(|(_, form)| *form == Form::Letters)
        && (letters::continues(texts[0], texts[1]) || texts.iter().all(|text| text.len() <= 2));
    if !is_digits && !is_letters {
        return Err(ParseError::several_positions().at_line(data[1].0.number));
    }
    let (first, last) = (data[0].0.number, data[data.len() - 1].0.number);
    let is_move = |line: &&SourceLine<'_>| {
        let is_next = fields(line.text)
            .next()
            .is_some_and(|first| first.trim_end_matches('.').parse::<u8>().is_ok());
        line.number > first && (line.number < last || is_next) && !is_wordless(line.text)
    };
    if let Some(line) = titles.iter().find(is_move) {
        let message = format_args!("{} stands among the moves", Excerpt(line.text));
        return Err(ParseError::syntax(message).at_line(line.number));
    }
    if is_letters {
        return data.iter().try_fold(game, |game, (line, _)| {
            letters::play(reader, game, line.text).map_err(|error| error.at_line(line.number))
        });
    }
    moves::play(game, &texts.join(","), reader.numbering).map_err(|error| {
        let line = error.move_number().and_then(|number| data.get(number - 1)?.0.number);
        error.at_line(line)
    })
}

/// Under `id,moves`, the row `1,4` is not two moves.
fn refuse_table(titles: &[SourceLine<'_>], row: &str, form: Form) -> Result<(), ParseError> {
    let cells = fields(row).count();
    let delimiters: Vec<_> = [',', ';', '\t'].into_iter().filter(|&it| row.contains(it)).collect();
    let heads_row = |title: &&SourceLine<'_>| {
        let names_moves = fields(title.text).any(|name| name.eq_ignore_ascii_case("moves"));
        names_moves && fields(title.text).count() == cells && title.text.contains(&*delimiters)
    };
    match titles.iter().find(heads_row).filter(|_| form == Form::Moves) {
        Some(header) => Err(ParseError::syntax(format_args!(
            "this is a row of a table with the columns {}: give the moves alone",
            Excerpt(header.text)
        ))),
        None => Ok(()),
    }
}

fn unrecognised(reader: &Reader, line: &str) -> ParseError {
    letters::slip(reader, line).unwrap_or_else(|| {
        ParseError::syntax(format_args!(
            "{} is not a position: give moves such as 4453 or DDEC, a picture of the board, an \
             array, a FEN, a data set row or JSON",
            Excerpt(line)
        ))
    })
}
