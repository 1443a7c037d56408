//! JSON objects: our own, Kaggle's observations and replays, and OpenSpiel's states.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::{Map, Value};

use super::cells;
use super::error::ParseError;
use super::note::Part;
use super::picture::Row;
use super::terms::{Layout, Numbering, Terms};
use super::text::{Line, symbol};
use super::{letters, link, moves};
use crate::{Game, Position};

/// The fields that are read. All others are notes, which may give the rules or the turn.
const READ: [&str; 7] =
    ["board", "moves", "start", "steps", "zero_based", "configuration", "observation"];

pub(super) fn read(lines: &[Line<'_>], terms: &mut Terms) -> Result<Game, ParseError> {
    let object = parse(lines)?;
    take_notes(&object, terms)?;
    let holder = if object["board"].is_null() { &object["observation"] } else { &object };
    let board = board(holder, "board", terms)?;
    match (board, &object["moves"], &object["steps"]) {
        (None, Value::Null, Value::Array(steps)) => {
            replay(steps, terms).map_err(|error| error.in_form("the Kaggle replay"))
        }
        (board, Value::Null, _) => board.map(Game::from).ok_or_else(|| {
            ParseError::syntax("the JSON object has neither \"board\" nor \"moves\"")
        }),
        (board, moves, _) => {
            let start = self::board(&object, "start", terms)?;
            let start = start.unwrap_or(Position::new(terms.rules()?));
            let game = play(start.into(), moves, terms.numbering())?;
            if board.is_some_and(|board| board != *game.position()) {
                return Err(ParseError::syntax("\"moves\" does not lead to \"board\""));
            }
            Ok(game)
        }
    }
}

fn parse(lines: &[Line<'_>]) -> Result<Value, ParseError> {
    let mut text = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    if !text.contains('"') {
        // A dictionary as Python prints it.
        let spellings = [("'", "\""), ("True", "true"), ("False", "false"), ("None", "null")];
        text = spellings.iter().fold(text, |text, (python, json)| text.replace(python, json));
    }
    let mut objects = serde_json::Deserializer::from_str(&text).into_iter::<Map<_, _>>();
    let invalid = |error: serde_json::Error| {
        let line = lines.get(error.line().saturating_sub(1)).and_then(|line| line.number);
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default().escape_debug();
        ParseError::syntax(format_args!("the JSON is not valid: {cause}")).at_line(line)
    };
    let object = objects.next().transpose().map_err(invalid)?.unwrap_or_default();
    match objects.next().transpose().map_err(invalid)? {
        Some(_) => Err(ParseError::several_positions()),
        None => Ok(Value::Object(object)),
    }
}

fn take_notes(object: &Value, terms: &mut Terms) -> Result<(), ParseError> {
    let holders = [object, &object["configuration"], &object["observation"]];
    // In a step of a replay, `mark` names the observer, whose turn it need not be.
    let is_waiting = object["status"] == "INACTIVE";
    let mut own = Terms::default();
    for (name, value) in holders.into_iter().filter_map(Value::as_object).flatten() {
        if !(READ.contains(&name.as_str()) || name == "mark" && is_waiting) {
            let note = format!("{name}: {}", value.as_str().map_or(value.to_string(), Into::into));
            own.note(&note, None)?;
            terms.heed(&note, None);
        }
    }
    for part in Part::ALL {
        if let Some(value) = own.given(part) {
            terms.state(part, value, "the JSON")?;
            terms.fixed[part as usize] = Some(value);
        }
    }
    terms.numbering = match object["zero_based"] {
        Value::Null => terms.numbering,
        Value::Bool(true) => Some(Numbering::FromZero),
        Value::Bool(false) => Some(Numbering::FromOne),
        _ => return Err(ParseError::syntax("\"zero_based\" must be true or false")),
    };
    Ok(())
}

/// The board in the field `name` of `holder`, if it has that.
fn board(holder: &Value, name: &str, terms: &mut Terms) -> Result<Option<Position>, ParseError> {
    let items = match &holder[name] {
        Value::Null => return Ok(None),
        Value::Array(items) => items,
        _ => return Err(ParseError::syntax(format_args!("\"{name}\" must be a list"))),
    };
    let rows = items.iter().map(|row| Some(Row::new(row.as_str()?).cells));
    let rows: Option<Vec<_>> = rows.map(|row| row.filter(|row| row.len() > 1)).collect();
    let lists: Option<Vec<_>> = items.iter().map(|list| Some(texts(list.as_array()?))).collect();
    let is_openspiel = holder["current_player"].is_string() && holder[name][0][0].is_string();
    let (lists, layouts) = match (rows, lists) {
        (Some(rows), _) => (rows, [Layout::TopDown].into()),
        (_, Some(lists)) if is_openspiel => (lists, terms.layouts(&[Layout::BottomUp])),
        (_, Some(lists)) => (lists, terms.layouts(Layout::ALL)),
        (None, None) => ([texts(items)].into(), terms.layouts(&[Layout::TopDown])),
    };
    let board = cells::whole_board(&lists, &layouts, terms);
    board.map(Some).map_err(|error| error.in_form(&format!("\"{name}\"")))
}

fn texts(values: &[Value]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| symbol(&value.to_string()), symbol);
    values.iter().map(text).collect()
}

fn play(game: Game, moves: &Value, numbering: Numbering) -> Result<Game, ParseError> {
    let has_letters = |text: &str| letters::begins(text, game.rules().cols());
    match moves {
        Value::String(text) if link::begins(text) => link::play(game, text),
        Value::String(text) if has_letters(text) => letters::play(game, text),
        Value::String(text) => moves::play(game, text, numbering),
        Value::Array(list) => match texts(list) {
            list if has_letters(&list.join(" ")) => letters::play(game, &list.join(" ")),
            list => moves::play_each(game, &list, numbering),
        },
        _ => Err(ParseError::syntax("\"moves\" must be a list or a text")),
    }
}

/// The game, with each move taken from what it changed on the board.
///
/// The actions alone would not do: the waiting agent has one too, and a game may end on a bad
/// one.
fn replay(steps: &[Value], terms: &mut Terms) -> Result<Game, ParseError> {
    let mut game: Option<Game> = None;
    for (number, agents) in steps.iter().enumerate() {
        let fault = |what| ParseError::syntax(format_args!("step {number} {what}"));
        let board = board(&agents[0]["observation"], "board", terms)?;
        let board = board.ok_or_else(|| fault("has no board"))?;
        let game = game.get_or_insert_with(|| board.clone().into());
        let before = game.position();
        if *before == board {
            continue;
        }
        let mut columns = before.rules().columns();
        let column = columns.find(|&column| before.after(column).as_ref() == Ok(&board));
        let column = column.ok_or_else(|| fault("has a board that no move leads to"))?;
        let action = agents[before.ply() % 2]["action"].as_u64();
        if action.is_some_and(|action| action != column.index() as u64) {
            return Err(fault("has an action that does not lead to its board"));
        }
        game.play(column)?;
    }
    game.ok_or_else(|| ParseError::syntax("there are no steps"))
}
