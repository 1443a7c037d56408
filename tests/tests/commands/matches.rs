//! What a match reports and saves, and where its games start.

use c4_tests::{Sandbox, c4, c4_path};
use serde_json::{Value, json};

fn run(sandbox: &Sandbox, command: &str) -> c4_tests::Output {
    sandbox.run(&command.split(' ').collect::<Vec<_>>(), "")
}

/// The moves of a saved game.
fn moves(sandbox: &Sandbox, path: &str) -> String {
    run(sandbox, &format!("show --format moves --file {path}")).success().trim().to_owned()
}

#[test]
fn elo_and_its_interval_are_reported() {
    let sandbox = Sandbox::new();
    let result = run(&sandbox, "match easy beginner --seed 2 --json").json();
    assert_eq!((&result["wins"], &result["draws"]), (&json!(92), &json!(1)));
    assert_eq!((&result["elo"], &result["elo_interval"]), (&json!(436.4), &json!([304.6, 582.3])));

    let sweep = "match beginner medium --games 5 --seed 3";
    let result = run(&sandbox, &format!("{sweep} --json")).json();
    assert_eq!((&result["elo"], &result["elo_interval"]), (&Value::Null, &json!([null, -45.8])));
    assert!(run(&sandbox, sweep).success().ends_with("\nElo -inf (95% interval: -inf to -46)\n"));
}

#[test]
fn a_test_ends_when_it_is_decided_however_many_jobs_play_it() {
    let sandbox = Sandbox::new();
    let test =
        |players: &str, flags: &str| run(&sandbox, &format!("match {players} --seed 1 {flags}"));
    let result = test("easy novice", "--sprt -5 50 --json").json();
    assert_eq!(test("easy novice", "--sprt -5 50 --json --jobs 3").json(), result);
    let pairs = result["sprt"]["pairs"].as_array().unwrap().iter().map(|n| n.as_u64().unwrap());
    assert_eq!(
        (&result["sprt"]["accepted"], &result["games"]),
        (&json!("H1"), &json!(2 * pairs.sum::<u64>()))
    );
    assert!(result["games"].as_u64().unwrap() < 200);

    let words = test("novice easy", "--sprt 0 50").success();
    assert!(words.contains("\nSPRT: H0 accepted, +0 Elo rather than +50 (LLR -"), "{words}");
    assert!(test("easy easy", "--sprt 0 5 --games 7").success().contains("SPRT: undecided"));

    // Red wins at once, whoever that is.
    sandbox.write("won", "121212\n");
    let repeated = test("hard easy", "--sprt 0 50 --openings won --json").json();
    assert_eq!(
        (&repeated["sprt"]["pairs"], &repeated["games"]),
        (&json!([0, 0, 1, 0, 0]), &json!(102))
    );
}

#[test]
fn balanced_openings_are_drawn_and_accuracy_is_that_of_the_reviews() {
    let sandbox = Sandbox::new();
    let flags = "--games 4 --seed 1 --balanced --opening-moves 16 --accuracy --save out --json";
    let result = run(&sandbox, &format!("match perfect beginner {flags}")).json();
    let (mut judged, mut slips) = (0, 0);
    for (number, beginner) in [(1, "yellow"), (2, "red"), (3, "yellow"), (4, "red")] {
        let path = format!("out/game-{number}.json");
        let opening = &moves(&sandbox, &path)[..16];
        assert_eq!(c4(&["solve", opening]).success(), format!("{opening} 0\n"));
        let review = run(&sandbox, &format!("review --json --file {path}")).json();
        for judgement in &review["moves"].as_array().unwrap()[16..] {
            if judgement["color"] == beginner {
                judged += 1;
                slips += usize::from(!judgement["slip"].is_null());
            }
        }
    }
    let Value::Object(sides) = &result["accuracy"] else { panic!("{result}") };
    assert_eq!((&sides["first"]["percent"], &sides["first"]["faults"]), (&json!(100), &json!(0)));
    assert_eq!(
        (&sides["second"]["moves"], &sides["second"]["slips"]),
        (&json!(judged), &json!(slips))
    );
    assert!(slips > 0);
}

#[test]
fn openings_from_a_file_reach_an_engine_with_their_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "# 9x7 connect 5\n1,9,1,9\n9/9/9/9/9/9/4r4 y 1\n");
    let engine =
        format!("ugi:{} ugi --level easy", shlex::try_quote(c4_path().to_str().unwrap()).unwrap());
    let args = ["match", &engine, "novice", "--openings", "list.txt", "--save", "out", "--trace"];
    let output = sandbox.run(&[&args[..], &["--json", "--grace-ms", "60000"]].concat(), "");
    for line in [
        "1< setoption name connect value 5\n",
        "1< position startpos moves a i a i\n1< isready\n",
        "1< position fen 9/9/9/9/9/9/4r4 y 1\n",
        "1< quit\n",
    ] {
        assert!(output.stderr.contains(line), "{line}");
    }
    let result = output.json();
    assert_eq!(
        [&result["games"], &result["cols"], &result["forfeits"]],
        [&json!(4), &json!(9), &json!([])]
    );
    let review = run(&sandbox, "review --think-ms 1 --file out/game-2.json").success();
    assert!(review.starts_with("Red: novice. Yellow: c4 "), "{review}");
    assert!(moves(&sandbox, "out/game-2.json").contains("1919"));
    assert!(!std::fs::read_to_string(sandbox.path("out/game-1.json")).unwrap().contains("--level"));
}

#[test]
fn an_engine_without_randomness_ties_with_itself_and_its_saves_tell_the_two_apart() {
    let sandbox = Sandbox::new();
    // A seed is taken afresh for each game.
    let engine =
        format!("ugi:{} ugi --seed 1", shlex::try_quote(c4_path().to_str().unwrap()).unwrap());
    let options = ["--player-option", "level=easy", "--opponent-option", "LEVEL=easy"];
    let args = ["match", &engine, &engine, "--save", "out", "--json", "--grace-ms", "60000"];
    let result = sandbox.run(&[&args[..], &options, &["--think-ms", "60000"]].concat(), "").json();
    assert_eq!((&result["elo"], &result["elo_interval"]), (&json!(0.0), &json!([-12.9, 12.9])));

    let review = run(&sandbox, "review --file out/game-002.json").success();
    let players = review.lines().next().unwrap();
    assert!(players.contains("(2). Yellow: c4 ") && players.ends_with("(1)."), "{players}");
}

#[test]
fn repeated_games_are_pointed_out() {
    let output = run(&Sandbox::new(), "match easy easy --cols 3 --rows 3 --connect 3 --seed 1");
    assert!(output.stderr.contains("repeated an earlier one"), "{output}");
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    for (name, text) in [("over", "44\n1212121\n"), ("bad", "48\n"), ("none", "# no\n")] {
        sandbox.write(name, text);
    }
    sandbox.write("mixed", "44\n9x7 connect 5: 55\n");
    run(&sandbox, "match easy easy --games 1 --save out").success();
    for (flags, status, cause) in [
        ("easy --openings over", 1, "over: line 2: the game is already over"),
        ("easy --openings bad", 1, "bad: line 1: "),
        ("easy --openings none", 1, "none: it holds no opening"),
        ("easy --openings mixed", 1, "mixed: line 2: this opening is 9"),
        ("easy --openings over --balanced", 2, "cannot be used with"),
        ("easy --opening-moves 42", 1, "do not last that long"),
        ("easy --balanced --opening-moves 0", 1, "no drawn position"),
        ("easy --balanced --hash 99999999999999", 1, "--hash: "),
        ("easy --accuracy --cols 8", 2, "needs the standard board"),
        ("easy --sprt 5 0", 2, "the lower first"),
        ("easy --save out", 1, "out holds games already"),
        ("easy --save over", 1, "cannot use over as a folder"),
        ("easy --clock 0+1", 2, "10+0.1"),
        ("easy --clock 1+-1", 2, "10+0.1"),
        ("easy --clock 1 --think-ms 5", 2, "cannot be used with"),
        ("easy --opponent-option a=1", 2, "the opponent is a level"),
        ("ugi:bot --opponent-option a", 2, "NAME=VALUE"),
        ("ugi:bot --opponent-option Cols=9", 2, "set for both sides"),
        ("./bot", 2, "an engine is ugi:COMMAND"),
        ("ugi:", 2, "the command is empty"),
        ("ugi:'bot", 2, "an open quote"),
        ("ugi:over", 1, "a program in this folder is ugi:./NAME"),
        ("ugi:./missing", 1, "cannot run \"./missing\""),
    ] {
        let error = run(&sandbox, &format!("match easy {flags}")).failure(status);
        assert!(error.contains(cause), "{flags}: {error}");
    }
}
