use c4_tests::c4;

#[test]
fn easy_and_above_block_and_win() {
    for level in ["easy", "medium", "hard", "perfect"] {
        for seed in ["1", "2", "3"] {
            let best = |moves| c4(&["best", moves, "--level", level, "--seed", seed]).success();
            assert_eq!(best("454445465676677"), "3\n", "{level}");
            assert!(["2\n", "6\n"].contains(&best("334455").as_str()), "{level}");
        }
    }
}

#[test]
fn best_answers_in_the_numbering_it_was_asked_in() {
    assert_eq!(c4(&["best", "01010", "--zero-based", "--level", "easy"]).success(), "0\n");
    assert_eq!(c4(&["best", "10,1,10,1,10", "--cols", "12", "--level", "easy"]).success(), "10\n");
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert_eq!(c4(&["best", "1122334"]).failure(1), "error: the game is already over\n");
}

#[test]
fn perft_counts() {
    assert_eq!(c4(&["perft", "7"]).success(), "823536\n");
    assert_eq!(c4(&["perft", "7", "--distinct"]).success(), "54859\n");
    assert_eq!(c4(&["perft", "1", "--moves", "444444"]).success(), "6\n");
    assert_eq!(c4(&["perft", "43"]).success(), "0\n");
}

#[test]
fn a_seeded_match_repeats_and_counts_for_the_first_level() {
    let play =
        || c4(&["match", "medium", "beginner", "--games", "10", "--seed", "1", "--json"]).json();
    let result = play();
    let [wins, draws, losses] =
        ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap());
    assert_eq!(wins + draws + losses, 10);
    assert!(wins > losses);
    assert_eq!(result, play());
}

#[test]
fn wrong_usage_is_status_2() {
    let cases: [&[&str]; 7] = [
        &["show"],
        &["show", "4", "--file", "x"],
        &["best", "4", "--level", "master"],
        &["match", "easy", "easy", "--games", "0"],
        &["perft", "1", "--cols", "3", "--rows", "3"],
        &["solve", "--timeout", "nan"],
        &["solve", "--hash", "0"],
    ];
    for args in cases {
        assert!(c4(args).failure(2).starts_with("error: "), "{args:?}");
    }
}

#[test]
fn completions_and_the_manual_know_the_flags() {
    assert!(c4(&["completions", "bash"]).success().contains("--no-book"));
    assert!(c4(&["man"]).success().contains(r"\-\-no\-book"));
}

#[test]
fn every_command_with_a_solver_takes_its_threads_and_memory() {
    let commands: [&[&str]; 4] = [
        &["best", "1"],
        &["analyze", "1"],
        &["review", "1"],
        &["match", "easy", "perfect", "--games", "1"],
    ];
    for command in commands {
        let run = |flags: &[&str]| c4(&[command, &["--cols", "4", "--rows", "4"], flags].concat());
        run(&["--threads", "1", "--hash", "1"]).success();
        let stderr = run(&["--hash", "999999999999"]).failure(1);
        assert!(stderr.contains("--hash: cannot get 999999999999 MB"), "{stderr}");
    }
}
