//! Every screen in a telling state, for the tests that look at them all.
//!
//! The coach is only asked about positions that it proves at once, so its words never vary.

use std::fs;
use std::path::Path;

use c4_ai::{Level, Theme};
use c4_core::{Color, Game, Rules};
use c4_online::{ClientEvent, FairOpening, Offer, Presence, Terms};
use c4_play::present::Place;
use c4_play::{
    Activity, AnalysisInput, Driver, ExerciseInput, Guest, Options, Phase, PuzzleKind, ReviewInput,
    SavedGame, Seat, Seats, Session, Store,
};
use serde_json::json;

use super::{USUAL, rules, two_players, window};
use crate::Headless;
use crate::action::{Action, Edit, ProfileAction, ScreenAction, Setting, Venue};

const MIDDLE_GAME: &str = "4453326525";
const ENDGAME: &str = "54712566226127126621574377";
const THREATS: &str = "5471256622612712662157";
const WON: &str = "76654554244";
/// All but the last move of a game that fills the board.
pub(super) const LONG: &str = "21113141657234567765432765432234567765432";
/// On five columns and four rows, with errors by both sides.
pub(super) const REVIEWED: &str = "13232141334152544";

type Open = fn() -> Headless;

pub(super) const SCREENS: [(&str, Open); 54] = [
    ("game", || after(against(Level::Hard, MIDDLE_GAME), "")),
    ("won", || after(two_players(&WON[..10]), &WON[10..])),
    ("first_sight", || against(Level::Medium, "")),
    ("you_win", you_win),
    ("you_lose", || after(against(Level::Hard, "142454"), "7")),
    ("more", more),
    ("looking_back", || after(two_players(LONG), "jjjjjjjjjjjj")),
    ("long_game", || after(two_players(LONG), "")),
    ("verdicts", || after(against(Level::Perfect, ENDGAME), "vh")),
    ("best_line", || after(against(Level::Perfect, ENDGAME), "l")),
    ("review", review),
    ("try_again", || after(review(), "t")),
    ("open_three", || after(two_players("14152673"), "e")),
    ("following_up", following_up),
    ("played_out", played_out),
    ("wrong_try", || after(after(two_players("14152673"), "e"), "t7")),
    ("winning_try", winning_try),
    ("threats", || after(against(Level::Hard, THREATS), "w")),
    ("careful", careful),
    ("level", || after(against(Level::Hard, MIDDLE_GAME), "c")),
    ("level_offer", level_offer),
    ("name", naming),
    ("new_game", || after(against(Level::Hard, ""), "n")),
    ("join", join),
    ("history", history),
    ("deleting", deleting),
    ("help", || after(two_players(MIDDLE_GAME), "?")),
    ("settings", || after(two_players(MIDDLE_GAME), "s")),
    ("hosting", || online("", Presence::Waiting, None)),
    ("undo_request", || online(MIDDLE_GAME, Presence::Here, Some(Offer::Undo))),
    ("leave", leaving),
    ("claim", || online(MIDDLE_GAME, Presence::Away, None)),
    ("pick", || under_terms()),
    ("largest_board", || after(window(rules(20, 20, 10), "5665778", Seats::HUMANS), "12")),
    ("analysis", analysis),
    ("analysis_start", || after(two_players(""), "x")),
    ("analysis_help", || after(analysis(), "?")),
    ("play_on", || after(analysis(), "o")),
    ("setup", || after(after(two_players(MIDDLE_GAME), "xe"), "77")),
    ("puzzles", puzzles),
    ("puzzle", || after(puzzle(Theme::StackedThreats), "h")),
    ("wrong_answer", wrong_answer),
    ("solved", solved),
    ("lessons", || after(two_players(""), "i")),
    ("lesson", || lesson(6, 0)),
    ("lesson_task", || after(lesson(5, 3), "h")),
    ("explorer", || after(two_players("44444"), "xm")),
    ("comment", || after(after(two_players("4365"), "x"), "cThe hills")),
    ("trainer", trainer),
    ("progress", || after(family(), "a")),
    ("profiles", || at(family(), Place::Profiles)),
    ("who", || at(family(), Place::Name(Color::Red))),
    ("deleting_profile", || {
        at(at(family(), Place::Profiles), ProfileAction::AskToDelete(Default::default()))
    }),
    ("welcome", welcome),
];

pub(super) fn against(level: Level, moves: &str) -> Headless {
    window(Rules::STANDARD, moves, Seats::human_as(Color::Red, Seat::Computer(level)))
}

fn after(mut window: Headless, keys: &str) -> Headless {
    window.type_keys(keys);
    window.rest();
    window
}

/// With a clock and a swap opening.
fn under_terms() -> Headless {
    let terms = Terms::new("5+3".parse().ok(), Some(FairOpening::Swap));
    let saved = SavedGame { terms, ..SavedGame::from_game("445".parse().unwrap(), Seats::HUMANS) };
    let mut driver = Driver::new(Options::default());
    driver.open(saved);
    after(Headless::new(driver, USUAL), "")
}

pub(super) fn review() -> Headless {
    after(window(rules(5, 4, 4), REVIEWED, Seats::HUMANS), "e")
}

/// With the confetti in the air.
fn you_win() -> Headless {
    let mut window = against(Level::Hard, &WON[..10]);
    window.type_keys(&WON[10..]);
    window.pass(1.0);
    window
}

fn more() -> Headless {
    let mut window = after(against(Level::Hard, THREATS), "w");
    window.app.perform(Place::More.into());
    window
}

fn following_up() -> Headless {
    let mut window = after(two_players("344475"), "e");
    window.app.perform(ReviewInput::Step(5).into());
    after(window, "")
}

/// A second try that wins, where the move that was played only drew.
fn winning_try() -> Headless {
    let mut window = after(two_players("444544553"), "e");
    window.app.perform(ReviewInput::Try(Some(9)).into());
    after(window, "1")
}

pub(super) fn played_out() -> Headless {
    let mut window = after(after(two_players("14152673"), "e"), "p");
    for _ in 0..4 {
        window.rest();
    }
    window
}

pub(super) fn careful() -> Headless {
    let mut window = two_players("12121");
    window.app.perform(Setting::Careful(true).into());
    after(window, "5")
}

/// The end of the third game in a row that the player throws away.
pub(super) fn level_offer() -> Headless {
    let mut window = against(Level::Medium, "");
    for _ in 0..3 {
        window.type_keys("r");
        while !window.view().status.is_over() {
            let column = window.view().game.position().legal_columns().iter().next().unwrap();
            window = after(window, &column.to_string());
        }
    }
    window
}

pub(super) fn naming() -> Headless {
    let mut window = two_players(MIDDLE_GAME);
    window.click(Place::Name(Color::Yellow));
    window.send(crate::Event::Left);
    after(window, "Zoë Q")
}

/// A study of three lines, in the last of them. That has a win at once, and so one best line.
pub(super) fn analysis() -> Headless {
    let mut window = after(two_players(THREATS), "x");
    for (back, moves) in [(4, "345"), (13, "4141")] {
        window.app.perform(AnalysisInput::Turn(-back).into());
        window.type_keys(moves);
    }
    after(window, "")
}

fn puzzles() -> Headless {
    let mut window = solved();
    window.app.perform(Place::Puzzles.into());
    window
}

pub(super) fn puzzle(theme: Theme) -> Headless {
    let mut window = two_players("");
    window.app.perform(Activity::Puzzles(PuzzleKind::Theme(theme)).into());
    after(window, "")
}

/// The move that two hints name.
pub(super) fn answer(window: &mut Headless) -> usize {
    window.type_keys("hh");
    window.rest();
    window.view().exercise().unwrap().answer.unwrap().number()
}

fn wrong_answer() -> Headless {
    let mut window = puzzle(Theme::Defence);
    let wrong = if answer(&mut window) == 1 { "2" } else { "1" };
    after(window, wrong)
}

fn solved() -> Headless {
    let mut window = puzzle(Theme::OddAndEven);
    while !matches!(window.view().exercise().unwrap().phase, Phase::Solved(_)) {
        let column = answer(&mut window);
        window = after(window, &column.to_string());
    }
    window
}

pub(super) fn lesson(index: usize, step: usize) -> Headless {
    let mut window = two_players("");
    window.app.perform(Activity::Lesson(index).into());
    for _ in 0..step {
        window.app.perform(ExerciseInput::Next.into());
    }
    after(window, "")
}

fn leaving() -> Headless {
    let mut window = online(MIDDLE_GAME, Presence::Here, None);
    window.app.perform(Place::Leave.into());
    window
}

fn join() -> Headless {
    let mut window = after(two_players(""), "n");
    window.click(Edit::Venue(Venue::Join));
    window.send(crate::Event::Left);
    after(window, "192.0.2.7:8080")
}

fn deleting() -> Headless {
    let mut window = history();
    window.click(ScreenAction::AskToDelete(1));
    window.send(crate::Event::Left);
    window
}

pub(super) fn history() -> Headless {
    history_in(tempfile::tempdir().unwrap().path())
}

pub(super) fn history_in(home: &Path) -> Headless {
    let folder = home.join("history");
    fs::create_dir(&folder).unwrap();
    for index in 0..14 {
        let moves = [WON, MIDDLE_GAME, "21317141"][index % 3].chars().map(String::from);
        let save = format!(
            r#"{{"version": 1, "saved": "2027-01-15T08:00:{}Z", "counts": {}, "assisted": {},
                "seats": {{"red": "human", "yellow": "{}"}},
                "cols": 7, "rows": 6, "connect": 4, "moves": [{}]}}"#,
            59 - index,
            index != 2,
            index % 4 == 3,
            Level::ALL[index % Level::ALL.len()],
            moves.collect::<Vec<_>>().join(","),
        );
        fs::write(folder.join(format!("{index}.json")), save).unwrap();
    }
    let options = Options { store: Some(Store::at(home)), ..Options::default() };
    after(Headless::new(Driver::new(options), USUAL), "g")
}

/// The window of a host whose server has said this, and which has a known address to show.
pub(super) fn online(moves: &str, opponent: Presence, offer: Option<Offer>) -> Headless {
    let game: Game = moves.parse().unwrap();
    let moves: Vec<_> = game.moves().iter().map(|column| column.index()).collect();
    let assign = json!({
        "type": "assign", "protocol": 2, "color": "red", "token": "token", "moves": moves,
        "cols": 7, "rows": 6, "connect": 4, "round": 0, "tally": {"red": 0, "yellow": 0, "draws": 0},
        "opponent": opponent, "opponent_name": (opponent == Presence::Here).then_some("Zoë"),
        "claim_in": (opponent == Presence::Away).then_some(0),
        "offer": offer.map(|what| json!({"what": what, "by": "yellow"})),
    });
    let guest = Guest {
        address: "127.0.0.1".parse().unwrap(),
        invitations: vec!["192.0.2.7".parse().unwrap()],
        level: None,
        name: None,
    };
    let mut session = Session::default();
    session.join(SavedGame::default(), guest);
    session.hear(ClientEvent::Message(serde_json::from_value(assign).unwrap()));
    after(Headless::new(Driver::with_session(session, Options::default()), USUAL), "")
}

fn at(mut window: Headless, action: impl Into<Action>) -> Headless {
    window.app.perform(action.into());
    after(window, "")
}

/// A wrong answer to the centre.
fn trainer() -> Headless {
    after(at(two_players(""), Activity::Trainer(Some(Color::Red))), "3")
}

fn welcome() -> Headless {
    let mut window = at_home(&Store::at(tempfile::tempdir().unwrap().path()));
    window.app.welcome();
    window
}

fn at_home(store: &Store) -> Headless {
    let options = Options {
        store: Some(store.clone()),
        interactive: true,
        seed: Some(1),
        ..Options::default()
    };
    let mut driver = Driver::new(options);
    driver.open(SavedGame::new(Rules::STANDARD, Seats::default()));
    Headless::new(driver, USUAL)
}

/// Ann has played some games, and Ben none.
pub(super) fn family() -> Headless {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    for name in ["Ann", "Ben"] {
        store.add_profile(&c4_play::Name::new(name).unwrap()).unwrap();
    }
    fs::create_dir(home.path().join("history")).unwrap();
    let games = ["12244433374", "4455667", "12244433374", WON, "12244433374", "4455667"];
    for (index, moves) in games.into_iter().enumerate() {
        let seats = Seats::human_as(Color::ALL[1 - index % 2], Level::Novice.into());
        let saved =
            SavedGame { counts: true, ..SavedGame::from_game(moves.parse().unwrap(), seats) };
        let name = format!("history/20260101-120000.00000{index}-0000000{index}.json");
        fs::write(home.path().join(name), c4_play::store::to_save(&saved)).unwrap();
    }
    let mut window = at_home(&store);
    window.home = Some(home);
    window
}
