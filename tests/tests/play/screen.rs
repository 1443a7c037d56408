//! The game on a real pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use c4_tests::{Pty, Sandbox};
use insta::assert_snapshot;
use rustix::process::Signal;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const PAGE_UP: &str = "\x1b[5~";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_U: &str = "\x15";

/// The line of the columns' numbers, which each board has once.
const NUMBERS: &str = "1  2  3  4  5  6  7";
/// A game that is drawn by one more disc, in column 4.
const LONG_GAME: &str = "54712566226127126621574377157631535333444";

pub(crate) fn start(sandbox: &Sandbox, args: &str, cols: u16, rows: u16) -> Pty {
    let mut command = sandbox.c4(&args.split_whitespace().collect::<Vec<_>>());
    Pty::start(&mut command, cols, rows)
}

/// The screen, once it has `text` and waits for a new line.
#[track_caller]
pub(crate) fn settled(terminal: &mut Pty, text: &str) -> String {
    terminal.expect_that(text, |screen| screen.contains(text) && screen.ends_with("quit.\n>\n"))
}

#[test]
fn one_board_is_redrawn_and_the_last_is_left_behind() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "--yellow human", 80, 24);
    terminal.press("1\r2\r1\r2\r1\r2\r9\r");
    assert_snapshot!(settled(&mut terminal, "no column 9"));
    assert!(!terminal.is_restored());

    terminal.press("1\rquit\r");
    assert_eq!(terminal.finish().code(), Some(0));
    let screen = terminal.expect("Red wins");
    assert!(terminal.is_restored() && screen.matches(NUMBERS).count() == 1, "{screen}");
}

#[test]
fn with_scroll_each_board_is_printed_under_the_last() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "--scroll --yellow easy --seed 1", 50, 60);
    settled(&mut terminal, "Red's turn");
    terminal.press("4\r");
    assert_snapshot!(settled(&mut terminal, "Yellow played"));
    terminal.press(CTRL_D);
    assert!(terminal.finish().success() && terminal.is_restored());
}

#[test]
fn a_line_is_edited_recalled_and_completed() {
    let sandbox = Sandbox::new();
    sandbox.write("opening.txt", "4453");
    let mut terminal = start(&sandbox, "--yellow human", 80, 24);
    terminal.press(&format!("nme Ann{}a\r", LEFT.repeat(6))).expect("Red (●): Ann.");
    terminal.press("4\r").expect("Red played column 4, row 1.");
    terminal.press(UP).expect("> 4\n");
    terminal.press("\r").expect("Yellow played column 4, row 2.");

    terminal.press("re\t");
    let menu = terminal.expect("review");
    assert!(menu.contains("rematch") && !menu.contains("resign"), "{menu}");
    terminal.press(&format!("{CTRL_U}loa\t")).expect("> load\n");
    terminal.press("op\t").expect("> load opening.txt\n");
    terminal.press("\r").expect("Move 4 of 4: Yellow played column 3.");
    terminal.press("load -\r").expect("error: load needs a file");
}

#[test]
fn typing_and_its_cursor_survive_the_opponents_move() {
    for flag in ["", "--scroll"] {
        let (home, away) = (Sandbox::new(), Sandbox::new());
        let mut host = start(&home, &format!("--host 0 --bind 127.0.0.1 {flag}"), 80, 60);
        let screen = host.expect_that("the invitation", |screen| {
            screen.contains("Waiting for") && screen.ends_with(">\n")
        });
        let address = screen.split("--join ").nth(1).unwrap().split_whitespace().next().unwrap();
        let mut guest = away.spawn(&["--join", address]);
        host.expect("has joined");
        host.press(&format!("4\rbard{}", LEFT.repeat(3))).expect("> bard\n");

        guest.send("5");
        host.expect_that("the move", |screen| {
            screen.contains("Yellow played column 5") && screen.ends_with("> bard\n")
        });
        let screen = host.press("o").expect("> board\n");
        assert_eq!(screen.matches("ard\n").count(), 1, "{screen}");
    }
}

#[test]
fn a_review_of_a_full_board_fits_and_its_report_has_pages() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &format!("--yellow human --moves {LONG_GAME}"), 80, 24);
    terminal.press("4\rreview\r");
    assert_snapshot!(settled(&mut terminal, "Type report"));
    assert!(!settled(terminal.press("why\r"), "Review.").contains("-- Page"));

    terminal.press("report\r").expect("Move  Player  Column");
    terminal.press("\r").expect("-- Page 2 of");
    terminal.press(PAGE_UP).expect("-- Page 1 of");
    terminal.press("step 1\r").expect("Move 1: Red played column 5");
}

#[test]
fn an_analysis_and_a_lesson_fit() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "explore 4455", 80, 24);
    assert_snapshot!(settled(&mut terminal, "Best line"));
    terminal.press("lesson 3\r");
    assert_snapshot!(settled(&mut terminal, "Lesson 3"));
}

#[test]
fn text_is_wrapped_afresh_between_words_when_the_terminal_is_resized() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "--yellow human --moves 4455", 80, 24);
    let wide = settled(terminal.press("threats\r"), "threat");
    terminal.press("und").expect("> und\n");
    terminal.resize(33, 30);
    let wanted: Vec<_> = wide.split_whitespace().chain(["und"]).collect();
    terminal.expect_that("the same words", |screen| screen.split_whitespace().eq(wanted.clone()));
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_a_signal_and_a_failure() {
    let sandbox = Sandbox::new();
    for flag in ["", "--scroll"] {
        let mut terminal = start(&sandbox, &format!("--red easy --yellow easy {flag}"), 80, 24);
        terminal.expect("is thinking");
        assert_eq!(terminal.press(CTRL_C).finish().signal(), Some(Signal::INT.as_raw()));
        assert!(terminal.is_restored());

        let mut terminal = start(&sandbox, &format!("--yellow human {flag}"), 80, 24);
        terminal.expect(">");
        terminal.terminate();
        assert_eq!(terminal.finish().signal(), Some(Signal::TERM.as_raw()));
        assert!(terminal.is_restored());

        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let args = format!("--join {} {flag}", listener.local_addr().unwrap());
        let mut terminal = start(&sandbox, &args, 80, 24);
        terminal.expect("Connecting to");
        drop(listener);
        assert_eq!(terminal.finish().code(), Some(1));
        assert!(terminal.is_restored());
        terminal.expect("error: ");
    }
}

#[test]
fn plain_a_dumb_terminal_and_one_that_never_replies_keep_the_prompt_on_the_typed_line() {
    let sandbox = Sandbox::new();
    let args = ["--red", "human", "--yellow", "human"];
    for mut terminal in [
        Pty::start(sandbox.c4(&args).arg("--plain"), 100, 60),
        Pty::start(sandbox.c4(&args).env("TERM", "dumb"), 100, 60),
        Pty::start_mute(&mut sandbox.c4(&args), 100, 60),
    ] {
        terminal.press("4\r").expect("Red played column 4, row 1.");
        terminal.expect("undo, hint, help or quit:\n");
        assert!(terminal.is_restored());
        terminal.press("5\r").expect("help or quit: 5\nYellow played column 5, row 1.\n");
    }
}

#[test]
fn a_long_solve_shows_its_bounds_nodes_and_rate() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "solve -a --threads 1 --cols 16 --rows 9 1,2,1,2,1", 80, 24);
    let screen = terminal.expect("/s\n");
    assert!(screen.contains("\ncolumn 1: score -") && screen.contains(" nodes, "), "{screen}");
}
