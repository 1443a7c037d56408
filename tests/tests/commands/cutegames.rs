//! `c4 ugi` under a manager that knows no rules, and so asks the engines, as cutegames does.

use c4_core::{Game, Status};
use c4_tests::{Running, Sandbox};

/// Starts an engine, and sends the options of cutegames' sample settings, some of which c4 lacks.
fn start(sandbox: &Sandbox, level: &str) -> Running {
    let mut engine = sandbox.spawn(&["ugi", "--seed", "1"]);
    engine.send("ugi");
    engine.expect("ugiok");
    let options = [("debug", "false"), ("threads", "1"), ("hash", "128"), ("level", level)];
    for (name, value) in options {
        engine.send(&format!("setoption name {name} value {value}"));
    }
    engine
}

/// The manager takes only an answer of exactly two words.
fn ask(engine: &mut Running, position: &str, command: &str, awaited: &str) -> String {
    engine.send("isready");
    engine.expect("readyok");
    engine.send(position);
    engine.send(command);
    let line = engine.expect(&format!("{awaited} "));
    let [_, answer] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
    answer.to_owned()
}

#[test]
fn games_are_played_to_a_result_on_which_both_engines_agree() {
    let sandbox = Sandbox::new();
    let mut engines = ["hard", "easy"].map(|level| start(&sandbox, level));
    for (start, go) in [
        ("startpos", "go p1time 1000 p2time 1000 p1inc 10 p2inc 10"),
        ("fen 7/7/7/7/7/3r3 y 1", "go movetime 10"),
        ("fen 7/7/7/7/3y3/2yrr2 r 3", "go depth 2"),
        ("startpos", "go nodes 100"),
    ] {
        engines.iter_mut().for_each(|engine| engine.send("uginewgame"));
        let mut position = format!("position {start}");
        let query = |engine: &mut Running, position: &str, question: &str| {
            ask(engine, position, &format!("query {question}"), "response")
        };
        loop {
            let side = usize::from(query(&mut engines[0], &position, "p1turn") != "true");
            if query(&mut engines[side], &position, "gameover") == "true" {
                break;
            }
            let column = ask(&mut engines[side], &position, go, "bestmove");
            position += if position.contains("moves") { " " } else { " moves " };
            position += &column;
        }
        let expected = match position.parse::<Game>().unwrap().status() {
            Status::Won(winner) => ["p1win", "p2win"][winner.index()],
            Status::Draw => "draw",
            Status::Playing(_) => panic!("{position} is not over"),
        };
        for engine in &mut engines {
            assert_eq!(query(engine, &position, "gameover"), "true");
            assert_eq!(query(engine, &position, "result"), expected);
        }
        engines.reverse();
    }
    for mut engine in engines {
        engine.send("quit");
        assert_eq!(engine.finish(), Some(0));
    }
}
