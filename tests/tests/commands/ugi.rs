//! `c4 ugi`, as a manager drives it.

use c4_core::{Color, Column, Position, Rules};
use c4_tests::Sandbox;

const LARGE: [&str; 7] = ["ugi", "--cols", "12", "--rows", "12", "--threads", "1"];

/// Every line that answers `commands`.
fn talk(args: &[&str], commands: &[&str]) -> Vec<String> {
    let output = Sandbox::new().run(args, commands.join("\n"));
    assert_eq!(output.stderr, "");
    output.success().lines().map(str::to_owned).collect()
}

/// The same, without what depends on the clock.
fn answers(commands: &[&str]) -> Vec<String> {
    let is_steady = |line: &String| !line.starts_with("info") || line.starts_with("info string");
    talk(&["ugi"], commands).into_iter().filter(is_steady).collect()
}

/// The word after `name` in the last line before the move.
fn last_info(lines: &[String], name: &str) -> String {
    let mut words = lines[lines.len() - 2].split(' ').skip_while(|&word| word != name);
    words.nth(1).unwrap_or_else(|| panic!("no {name} in {lines:?}")).to_owned()
}

#[test]
fn the_handshake_declares_the_options_as_the_flags_set_them() {
    let lines =
        talk(&["ugi", "--level", "hard", "--cols", "9"], &["ugi", "isready", "quit", "ugi"]);
    assert!(lines[0].starts_with("id name c4 ") && lines[1].starts_with("id author "));
    assert!(lines[2].starts_with("option name level type combo default hard var starter var"));
    assert_eq!(
        lines[3..],
        [
            "option name cols type spin default 9 min 3 max 20",
            "option name rows type spin default 6 min 3 max 20",
            "option name connect type spin default 4 min 3 max 10",
            "option name hash type spin default 64 min 1 max 1048576",
            "option name threads type spin default 0 min 0 max 256",
            "ugiok",
            "readyok",
        ]
    );
}

#[test]
fn queries_follow_the_position_to_the_end_and_past_it() {
    for (position, expected) in [
        ("startpos", "true false none"),
        ("startpos moves", "true false none"),
        ("startpos moves f1", "false false none"),
        ("fen 7/7/7/7/7/7 r 1 moves a b a b a b a", "false true p1win"),
        ("fen 7/7/7/7/r6/rrryyyy r 5", "true true p2win"),
        ("fen ryry/ryry/yryr/yryr r", "true true draw"),
        ("startpos moves a a a a a a a", "true true p2win"),
        ("startpos moves a 0000", "false true p1win"),
        ("startpos moves a b a b a b a b", "false true p1win"),
        ("fen 4453", "true true none"),
        ("fen r6/7/7/7/7/7 y 1", "true true none"),
    ] {
        let position = format!("position {position}");
        let lines = answers(&[&position, "query p1turn", "query gameover", "query result"]);
        let responses: Vec<_> =
            lines.iter().filter_map(|line| line.strip_prefix("response ")).collect();
        assert_eq!(responses.join(" "), expected, "{position}");
    }
}

#[test]
fn every_form_of_go_finds_the_only_move_and_answers_keep_their_order() {
    let (mut commands, mut expected) = (Vec::new(), Vec::new());
    for go in [
        "go",
        "go depth 3",
        "go depth 0",
        "go nodes 1",
        "go movetime 0",
        "go movetime 60000 depth 2",
        "go p1time 1000 p2time -5 p1inc 0 p2inc 0",
    ] {
        commands.extend(["position startpos moves g a g a g", go, "uginewgame", "query p1turn"]);
        expected.extend(["bestmove g", "response true"]);
    }
    for level in ["easy", "hard", "expert", "perfect"] {
        let option = format!("setoption name Level value {level}");
        assert_eq!(answers(&[&[option.as_str()], &commands[..]].concat()), expected, "{level}");
    }
}

#[test]
fn info_gives_the_score_the_depth_and_the_nodes() {
    let score = |moves: &str| {
        let lines = talk(&["ugi"], &[&format!("position startpos moves {moves}"), "go"]);
        last_info(&lines, "mate")
    };
    assert_eq!(["", "d d e c", "d d e e", "a b a b a b"].map(score), ["41", "-36", "3", "1"]);

    let lines = talk(&LARGE, &["go depth 4"]);
    assert_eq!(last_info(&lines, "depth"), "4");
    let chances = lines.iter().rev().find_map(|line| line.split_once(" wdl ")).unwrap().1;
    let chances: Vec<u32> = chances.split(' ').take(3).map(|word| word.parse().unwrap()).collect();
    assert!(chances.iter().sum::<u32>() == 1000 && !chances.contains(&1000), "{chances:?}");
    assert_eq!(lines.last(), Some(&format!("bestmove {}", last_info(&lines, "pv"))));
    let nodes = last_info(&talk(&LARGE, &["go nodes 40000"]), "nodes");
    assert!((30_000..50_000).contains(&nodes.parse().unwrap()), "{nodes}");
}

#[test]
fn a_new_game_owes_nothing_to_the_last() {
    let args = ["ugi", "--cols", "9", "--rows", "9", "--threads", "1", "--seed", "1"];
    let nodes =
        |before: &[&str]| last_info(&talk(&args, &[before, &["go depth 9"]].concat()), "nodes");
    assert_eq!(nodes(&["go depth 9", "uginewgame"]), nodes(&[]));
    assert_ne!(nodes(&["go depth 9"]), nodes(&[]));
}

#[test]
fn an_endless_search_answers_questions_until_it_is_stopped() {
    let sandbox = Sandbox::new();
    for (args, go) in
        [(&LARGE[..], "go infinite"), (&["ugi"], "go infinite"), (&LARGE, "go movetime 999999")]
    {
        let mut engine = sandbox.spawn(args);
        engine.send(go);
        engine.expect("info depth");
        engine.send("isready");
        engine.expect("readyok");
        if go == "go infinite" {
            engine.send("query gameover");
            engine.expect("response false");
        }
        engine.send("stop");
        engine.expect("bestmove");
        assert_eq!(engine.finish(), Some(0));
    }
}

#[test]
fn the_end_of_input_lets_a_search_finish_but_stops_an_endless_one() {
    assert_eq!(last_info(&talk(&LARGE, &["go depth 5"]), "depth"), "5");
    for commands in [&["go infinite"][..], &["go depth 99", "quit"]] {
        assert!(talk(&LARGE, commands).last().unwrap().starts_with("bestmove "));
    }
}

#[test]
fn wrong_commands_are_named_and_no_move_is_given_for_a_stale_board() {
    let long = "x".repeat(70_000);
    let lines = answers(&[
        "hello\x1b[2J",
        "setoption name cols value 21",
        "setoption name depth value 1",
        "position startpos moves d h",
        "go",
        "position startpos moves a b a b a b a",
        "go",
        "uginewgame",
        &long,
        "query p1turn",
        "setoption name connect value 8",
        "position startpos",
        "setoption name cols value 8",
        "query gameover",
    ]);
    let lines: Vec<_> = lines.iter().map(|line| line.replace("info string error:", "!")).collect();
    let impossible = format!("! {}", Rules::new(7, 6, 8).unwrap_err());
    assert_eq!(
        lines,
        [
            r#"! unknown command "hello\u{1b}[2J""#,
            "! cols is a number from 3 to 20",
            r#"! there is no option "depth""#,
            r#"! move 2: illegal move "h": a move is a letter from a to g"#,
            "! there is no valid position",
            "bestmove 0000",
            "! the game is over",
            "bestmove 0000",
            "! the line is longer than 64 KiB",
            "response true",
            &impossible,
            "response false",
        ]
    );
}

#[test]
fn a_manager_that_knows_no_rules_can_run_a_game() {
    let sandbox = Sandbox::new();
    let mut engine = sandbox.spawn(&["ugi"]);
    for option in
        ["cols value 5", "rows value 4", "connect value 3", "hash value 1", "threads value 1"]
    {
        engine.send(&format!("setoption name {option}"));
    }
    let mut position = Position::new(Rules::new(5, 4, 3).unwrap());
    let mut command = "position startpos moves".to_owned();
    let mut ask = |command: &str, question: &str, answer: &str| {
        engine.send(&format!("{command}\n{question}"));
        engine.expect(answer).split_once(' ').unwrap().1.to_owned()
    };
    while ask(&command, "query gameover", "response") == "false" {
        let letter = ask(&command, "go nodes 1000000", "bestmove");
        position
            .play(Column::from_index(usize::from(letter.as_bytes()[0] - b'a')).unwrap())
            .unwrap();
        command = format!("{command} {letter}");
    }
    assert_eq!(position.status().winner(), Some(Color::Red));
    assert_eq!(ask(&command, "query result", "response"), "p1win");
}
