//! `c4 match` against engines that misbehave, which are shell scripts.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use c4_tests::{Output, PATIENCE, Pty, Sandbox};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

const MATCH: [&str; 7] = ["match", "ugi:sh bot.sh", "easy", "--games", "2", "--seed", "1"];
/// So that on a slow machine nothing else is taken for silence.
const PATIENT: [&str; 4] = ["--grace-ms", "60000", "--startup-ms", "60000"];
/// Plays the leftmost column that has room.
const LEGAL: &str = r#"for c in a b c d e f g; do
    case "$moves " in *" $c "*"$c "*"$c "*"$c "*"$c "*"$c "*) ;; *) echo "bestmove $c"; break;; esac
  done"#;

/// A sandbox with an engine that runs `first` at its start, and `on_go` for a move.
fn with_bot(first: &str, on_go: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script = format!(
        r#"{first}
while read -r command rest; do
  case $command in
    ugi) echo ugiok;;
    isready) echo readyok;;
    position) moves=$rest;;
    go) {on_go};;
  esac
done"#
    );
    sandbox.write("bot.sh", script);
    sandbox
}

fn play(sandbox: &Sandbox, flags: &[&str]) -> Output {
    sandbox.run(&[&MATCH, flags].concat(), "")
}

#[track_caller]
fn assert_both_forfeited(output: Output, kind: &str, reason: &str) {
    assert!(output.stderr.contains("game 2: ugi:sh bot.sh loses as Yellow: "), "{output}");
    let result = output.json();
    assert_eq!(result["losses"], 2);
    for (forfeit, game) in [0, 1].map(|index| (&result["forfeits"][index], index + 1)) {
        assert_eq!(
            [&forfeit["game"], &forfeit["player"], &forfeit["kind"]],
            [&json!(game), &json!("first"), &json!(kind)]
        );
        assert!(forfeit["reason"].as_str().unwrap().contains(reason), "{forfeit}");
    }
}

#[test]
fn an_illegal_move_a_crash_and_a_flood_each_lose_a_game() {
    for (first, on_go, kind, reason) in [
        ("", "echo bestmove h", "illegal", "\"h\": a move is a letter from a to g"),
        ("", "echo bestmove", "illegal", "illegal move \"\""),
        ("", "echo bestmove 0000", "illegal", "\"0000\""),
        ("", "exit 3", "crash", "ended before its bestmove (exit status: 3)"),
        ("", "kill -9 $$", "crash", "ended before its bestmove (signal: 9"),
        ("", "exec >&-", "crash", "closed its output"),
        ("", "yes info", "flood", "more than 20,000 lines"),
        ("", "yes >&2", "flood", "more than 20,000 lines"),
        ("", "yes $(printf %01000d 0)", "flood", "more than 4 MiB"),
        ("", "yes | tr -d '\\n'", "flood", "a line longer than 64 KiB"),
    ] {
        let output = play(&with_bot(first, on_go), &[&PATIENT[..], &["--json"]].concat());
        assert_both_forfeited(output, kind, reason);
    }
    let sandbox = with_bot("", "echo bestmove a");
    sandbox.write("full", "111111\n");
    let output = play(&sandbox, &[&PATIENT[..], &["--json", "--openings", "full"]].concat());
    assert_both_forfeited(output, "illegal", "column a is full");
}

#[test]
fn silence_loses_a_game() {
    let output = play(&with_bot("", ":"), &["--json", "--think-ms", "10", "--grace-ms", "40"]);
    assert!(output.stderr.contains("note: an engine must flush"), "{output}");
    assert_both_forfeited(output, "silence", "came within 50 ms");
}

#[test]
fn an_engine_that_does_not_start_stops_the_match_with_the_cause() {
    let crashed = play(&with_bot("echo 'No module named torch' >&2; exit 3", ":"), &PATIENT);
    assert_eq!(crashed.stdout, "");
    assert_eq!(
        crashed.failure(1),
        "error: ugi:sh bot.sh did not start: it ended before its ugiok (exit status: 3)\n  \
         | No module named torch\n"
    );
    let silent = play(&with_bot("sleep 100", ":"), &["--startup-ms", "50"]).failure(1);
    assert!(silent.contains("no ugiok came within 50 ms\nnote: an engine must flush"), "{silent}");

    for flags in [&[][..], &["--games", "4"], &["--games", "12", "--jobs", "6"]] {
        let never_moves = with_bot("", "exit").run(&[&MATCH[..3], &PATIENT, flags].concat(), "");
        assert!(never_moves.stdout.contains("0 won, 0 drawn, 4 lost"), "{never_moves}");
        assert!(never_moves.failure(1).contains("has lost 4 games without making a move"));
    }
    let moves_once = with_bot("", &format!("mkdir moved || exit; {LEGAL}"));
    let output = moves_once.run(&[&MATCH[..3], &PATIENT, &["--games", "6"]].concat(), "");
    assert!(output.success().contains("6 lost by forfeit"));
}

#[test]
fn a_clock_is_told_and_runs_out() {
    let flags = [&PATIENT[..], &["--trace", "--clock", "60+0.5", "--opening-moves", "0"]].concat();
    let trace = play(&with_bot("", LEGAL), &flags).stderr;
    assert!(trace.contains("1< go p1time 60000 p2time 60000 p1inc 500 p2inc 500\n"), "{trace}");
    assert_eq!(trace.matches("p1time 60000 p2time 60000").count(), 1, "{trace}");

    let output = play(&with_bot("", ":"), &["--json", "--clock", "0.1", "--grace-ms", "400"]);
    assert_both_forfeited(output, "time", "its clock ran out");
}

#[test]
fn moves_that_come_late_but_within_the_grace_are_counted() {
    let sandbox = with_bot("", &format!("sleep 0.03; {LEGAL}"));
    let flags = [&PATIENT[..], &["--think-ms", "10"]].concat();
    let output = play(&sandbox, &[&flags[..], &["--json", "--trace"]].concat());
    let moves = output.stderr.matches("1> bestmove").count();
    let overruns = &output.json()["overruns"];
    assert_eq!([&overruns["first"]["count"], &overruns["second"]["count"]], [moves, 0]);
    assert!(overruns["first"]["longest_ms"].as_u64().unwrap() >= 20);
    assert!(play(&sandbox, &flags).success().contains(&format!("sh: {moves} overruns, by up to ")));
}

#[test]
fn options_reach_an_engine_in_its_own_spelling_each_time_that_it_starts() {
    let sandbox = with_bot("echo 'option name Search Depth type spin default 1'", "exit");
    let with =
        |option| play(&sandbox, &[&PATIENT[..], &["--trace", "--player-option", option]].concat());
    let output = with("search depth=6");
    assert_eq!(output.stderr.matches("1< setoption name Search Depth value 6\n").count(), 2);
    assert!(output.success().starts_with("ugi:sh bot.sh [search depth=6] against easy"));
    assert!(with("dept=6").failure(1).contains("no option \"dept\"; it declares Search Depth"));
}

#[test]
fn a_value_that_an_engine_does_not_declare_is_refused() {
    let declare = "printf 'option name %s\\n' 'Book type check default false' \
        'Hash type spin default 1 min 1 max 64' 'Style type combo default Calm var Calm var All In'";
    let sandbox = with_bot(declare, "exit");
    let with =
        |option| play(&sandbox, &[&PATIENT[..], &["--trace", "--player-option", option]].concat());
    for (option, sent) in [("style=all in", "Style value All In"), ("hash=64", "Hash value 64")] {
        assert!(with(option).stderr.contains(&format!("1< setoption name {sent}\n")));
    }
    for (option, reason) in [
        ("style=clam", "style must be one of Calm, All In"),
        ("hash=65", "hash must be a whole number from 1 to 64"),
        ("hash=8MB", "hash must be a whole number from 1 to 64"),
        ("book=yes", "book must be one of true, false"),
    ] {
        assert!(with(option).failure(1).contains(reason), "{option}");
    }
}

#[test]
fn ctrl_c_prints_the_result_so_far_without_waiting_for_a_move() {
    // Each opening has one position with three moves.
    let count = r#"case $moves in *moves\ ?\ ?\ ?) echo >>openings;; esac"#;
    let hang = "if [ \"$(cat openings | wc -l)\" -eq 3 ]; then echo thinking >&3; sleep 100; fi";
    let (sandbox, lines) = with_family(&format!("{count}; {hang}; {LEGAL}"));
    let mut terminal = Pty::start(&mut sandbox.c4(&[&MATCH[..3], &PATIENT].concat()), 80, 24);
    while lines.recv_timeout(PATIENCE).unwrap() != "thinking" {}
    terminal.press("\x03").expect("against easy: 0 won, 0 drawn, 4 lost");
    assert_eq!(terminal.finish().signal(), Some(Signal::INT.as_raw()));
    assert_all_ended(&lines);
}

#[test]
fn a_match_that_is_cut_short_reports_its_games() {
    let sandbox = with_bot("rmdir out", LEGAL);
    let output = play(&sandbox, &[&PATIENT[..], &["--save", "out"]].concat());
    assert!(output.stdout.contains("against easy: 0 won, 0 drawn, 1 lost"), "{output}");
    assert!(output.code == Some(1) && output.stderr.contains("cannot write out"), "{output}");
}

#[test]
fn an_engine_is_started_afresh_and_its_text_stays_text() {
    let crash = r"printf 'oops\033[2J\n' >&2; printf 'bestmove \033]0;x\007\n'";
    let on_go = format!("if [ -e crashed ]; then {LEGAL}; else : >crashed; {crash}; fi");
    let sandbox = with_bot(r"printf 'id name \033[31mRed\n'", &on_go);
    let output = play(&sandbox, &[&PATIENT[..], &["--trace", "--save", "out"]].concat());
    assert!(output.stderr.contains(r"  | oops\u{1b}[2J"), "{output}");
    assert!(!output.to_string().contains(['\x1b', '\x07']));
    assert!(output.success().ends_with("ugi:sh bot.sh: 1 lost by forfeit (1 illegal)\n"));

    let shown = |path| sandbox.run(&["show", "--json", "--file", path], "").json();
    assert_eq!(shown("out/game-1.json")["resigned"], "red");
    assert!(shown("out/game-2.json")["resigned"].is_null());
    sandbox.run(&["review", "--file", "out/game-1.json"], "").success();
}

#[test]
fn a_stray_move_is_not_taken_for_the_next() {
    let sandbox = with_bot("", &format!("{LEGAL}; echo bestmove z"));
    assert_eq!(play(&sandbox, &[&PATIENT[..], &["--json"]].concat()).json()["forfeits"], json!([]));
}

#[test]
fn rules_that_an_engine_cannot_be_told_need_the_users_word() {
    let (sandbox, flags) = (with_bot("", LEGAL), [&PATIENT[..], &["--rows", "7"]].concat());
    let refused = play(&sandbox, &flags);
    assert_eq!(refused.stdout, "");
    let error = refused.failure(1);
    assert!(error.contains("no option to set rows 7;") && error.contains("--engine-knows-rules"));
    play(&sandbox, &[&flags[..], &["--engine-knows-rules"]].concat()).success();
}

#[test]
fn an_engine_gets_some_time_and_is_waited_for_after_each_position() {
    let flags = [&PATIENT[..], &["--trace", "--think-ms", "0", "--opening-moves", "0"]].concat();
    let trace = play(&with_bot("", LEGAL), &flags).stderr;
    let first_move = "1< position startpos\n1< isready\n1> readyok\n1< go movetime 1\n";
    assert!(trace.contains(first_move), "{trace}");
}

/// An engine with a grandchild, both deaf to polite signals. They hold a named pipe open, whose
/// lines come on the channel until the last of them has ended.
fn with_family(on_go: &str) -> (Sandbox, Receiver<String>) {
    let family = "trap '' HUP INT TERM; exec 3>alive; (sleep 100 &); echo born >&3";
    let sandbox = with_bot(family, on_go);
    let path = sandbox.path("alive");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let pipe = BufReader::new(File::open(path).unwrap());
        pipe.lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    (sandbox, lines)
}

#[track_caller]
fn assert_all_ended(lines: &Receiver<String>) {
    assert_eq!(lines.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
}

#[test]
fn no_process_outlives_a_match_or_a_forfeit() {
    for (on_go, said) in
        [(LEGAL, " against "), ("echo bestmove z", "1 illegal"), ("exit", "1 crash")]
    {
        let (sandbox, lines) = with_family(on_go);
        let output = sandbox.run(&["match", "ugi:sh bot.sh", "easy", "--games", "1"], "").success();
        assert!(output.contains(said), "{output}");
        assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "born");
        assert_all_ended(&lines);
    }
}

#[test]
fn no_process_outlives_a_match_that_is_interrupted_or_killed() {
    for signal in [None, Some(Signal::TERM), Some(Signal::KILL)] {
        let (sandbox, lines) = with_family("echo thinking >&3; sleep 100");
        let mut command = sandbox.c4(&[&MATCH[..], &PATIENT].concat());
        let wait_for_go = || {
            assert_eq!(
                [(); 2].map(|()| lines.recv_timeout(PATIENCE).unwrap()),
                ["born", "thinking"]
            );
        };
        if let Some(signal) = signal {
            let mut referee = command.stdout(Stdio::null()).spawn().unwrap();
            wait_for_go();
            kill_process(Pid::from_child(&referee), signal).unwrap();
            assert!(!referee.wait().unwrap().success());
        } else {
            let mut terminal = Pty::start(&mut command, 80, 24);
            wait_for_go();
            assert!(!terminal.press("\x03").finish().success());
        }
        assert_all_ended(&lines);
    }
}
