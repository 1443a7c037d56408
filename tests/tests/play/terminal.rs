//! The game through pipes.

use std::net::TcpListener;

use c4_tests::{Output, Sandbox, c4};
use insta::assert_snapshot;
use serde_json::json;

use crate::RED_WINS;

fn play(args: &str, input: impl AsRef<[u8]>) -> Output {
    Sandbox::new().run(&args.split_whitespace().collect::<Vec<_>>(), input)
}

/// The moves on the board after `input`.
fn moves_after(args: &[&str], input: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    sandbox.run(args, format!("{input}save game.json\n")).success();
    sandbox.run(&["show", "--file", "game.json", "--json"], "").json()["moves"].take()
}

#[test]
fn a_win_and_a_rematch() {
    assert_snapshot!(play("--yellow human --moves 1212", "1\n2\n1\n4\nrematch\nquit\n3\n"));
}

#[test]
fn plain_is_sentences() {
    let input = "4\nundo\nredo\n4\n5\n5\n6\n6\nhint\n7\n";
    assert_snapshot!(play("play --plain --yellow human", input));
}

#[test]
fn bad_lines_are_explained_and_the_same_player_moves_again() {
    let mut input = b"8\n0\n-1\nabc\n\xff\xfe\n4\nsave\nresign\n\x1b[2J\n".to_vec();
    input.extend([b'x'; 70_000]);
    input.extend(b"\n\n3\n");
    assert_snapshot!(play("--plain --yellow human --moves 444444", input));
}

#[test]
fn help_lists_the_commands() {
    assert_snapshot!(play("--plain", "help\n"));
}

#[test]
fn a_mistake_is_reviewed_tried_again_and_played_on_from() {
    let input = "review\ntry 7\n4\n1\nback\ntry 7\n2\non\nreview\nclose\n";
    let text = play("--plain --rows 4 --cols 4 --moves 12121232 --seed 1", input).success();
    let mut rest = text.as_str();
    for expected in
        ["Yellow wins", "blunder", "Find a better", "Not that", "Right!", "played column 1"]
    {
        rest = &rest[rest.find(expected).unwrap_or_else(|| panic!("no {expected}:\n{text}"))..];
    }
}

/// A game that opens with a blunder by each side.
const CARELESS: &str = "--plain --red easy --yellow human --moves 171";

#[test]
fn a_review_withholds_the_better_moves_until_asked() {
    let text = play(CARELESS, "review\nstep 1\nanswers\nstep 1\n").success();
    let (before, after) = text.split_once("answers to see them").unwrap();
    let count = |text: &str| text.matches("column 4 wins in 21").count();
    assert_eq!((count(before), count(after)), (0, 2), "{text}");
    assert_eq!(text.matches("column 1: a blunder. It loses in 20.").count(), 2, "{text}");
}

#[test]
fn try_goes_to_the_players_own_mistake_and_a_hint_helps_there() {
    let output = play(CARELESS, "review\ntry\n7\nhint\n");
    assert_eq!(output.stderr, "");
    let text = output.success();
    assert!(text.contains("Move 2: Yellow") && !text.contains("Move 1: Red"), "{text}");
    assert!(text.contains("Not that one") && text.contains(" wins in 20."), "{text}");
}

#[test]
fn a_refused_try_leaves_the_review_where_it_was() {
    let output = play("--plain --yellow human --moves 41", "review\ntry 1\nback\n");
    assert!(output.stderr.contains("no mistake") && output.stdout.contains("Column 1: empty"));
    assert!(!output.stdout.contains("The board is empty"), "{output}");
}

#[test]
fn no_input_ends_the_game_at_once() {
    assert!(c4(&[]).success().contains("Red's turn"));
}

#[test]
fn the_last_cell_can_win_or_draw() {
    for (moves, last, result) in [
        ("21113141657234567765432765432234567765432", "1", "\nYellow wins\n"),
        ("54712566226127126621574377157631535333444", "4", "\nDraw\n"),
    ] {
        assert!(play(&format!("--yellow human --moves {moves}"), last).success().contains(result));
    }
}

#[test]
fn undo_at_once_after_the_computer_opens_leaves_it_playable() {
    let moves = moves_after(&["--red", "easy", "--yellow", "human"], "undo\n1\n");
    assert_eq!((moves.as_array().unwrap().len(), &moves[1]), (3, &json!(1)));
}

#[test]
fn column_10_stays_column_10() {
    let moves = moves_after(&["--cols", "12"], "10\nundo\nredo\n");
    assert_eq!((moves.as_array().unwrap().len(), &moves[0]), (2, &json!(10)));
}

#[test]
fn new_clears_the_board_and_previous_brings_the_game_back() {
    assert_eq!(moves_after(&[], "4\nnew\n"), json!([]));
    assert_eq!(
        moves_after(&["--yellow", "human"], "4\n5\nnew\n1\nprevious\n6\n"),
        json!([4, 5, 6])
    );
    let three_games = "1\nnew\n2\nnew\n3\nprevious\nprevious\n";
    assert_eq!(moves_after(&["--yellow", "human"], three_games), json!([1]));
}

#[test]
fn zero_based_columns_are_read_and_echoed() {
    let text = play("--plain --zero-based --yellow human --moves 010101", "hint\n0\n").success();
    assert!(
        text.contains("Hint: column 0 ") && text.contains("Red played column 0, row 4"),
        "{text}"
    );
}

#[test]
fn two_computers_finish_a_game_and_a_seed_repeats_it() {
    let [first, second] =
        [0; 2].map(|_| play("--red easy --yellow beginner --seed 7", "").success());
    assert!(first.contains("Score so far"));
    assert_eq!(first, second);
}

#[test]
fn colour_is_for_terminals_and_no_color_is_honoured() {
    let sandbox = Sandbox::new();
    let coloured = |variables: &[(&str, &str)]| {
        let mut command = sandbox.c4(&["--yellow", "human"]);
        Output::of(command.envs(variables.iter().copied()), RED_WINS).success().contains('\u{1b}')
    };
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[]) && !coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn flags_that_contradict_each_other_are_wrong_usage() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let ours = listener.local_addr().unwrap();
    for args in [
        "--resume --moves 4",
        &format!("--join {ours} --red hard --yellow easy"),
        "--connect 9",
        "--red remote",
        &format!("--join {ours} --port 2"),
        "--bind 127.0.0.1",
    ] {
        play(args, "").failure(2);
    }
}
