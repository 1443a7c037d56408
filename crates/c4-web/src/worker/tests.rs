//! Journeys through the worker, as a page would make them: by JSON alone.

use c4_ai::Stop;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::route::Route;
use super::{App, Memory, Thinker};

const SITE: &str = "https://c4.test/games/";

struct Visitor {
    app: App,
    thinker: Thinker,
    files: Memory,
    now: f64,
    frame: Value,
    /// Every toast and announcement so far.
    heard: Vec<String>,
}

impl Visitor {
    fn at(link: &str) -> Self {
        Self::with(link, Memory::default())
    }

    fn with(link: &str, files: Memory) -> Self {
        let url = format!("{SITE}{}", link.trim_start_matches("./"));
        let config = json!({"url": url, "server": "./", "offsetMinutes": 0, "hasTouch": true});
        let app = App::new(serde_json::from_value(config).unwrap(), files.clone()).unwrap();
        let (thinker, frame, heard) = (Thinker::new(), Value::Null, Vec::new());
        let mut visitor = Self { app, thinker, files, now: 0.0, frame, heard };
        visitor.settle();
        visitor
    }

    fn reloaded(&self) -> Self {
        Self::with(self.url(), self.files.clone())
    }

    fn settle(&mut self) {
        loop {
            self.now += 1.0;
            self.app.tick(self.now);
            if !self.thinker.think(&mut self.app, Stop::new(), |_| {}) && self.app.due().is_none() {
                break;
            }
        }
        self.frame = serde_json::to_value(self.app.frame().0).unwrap();
        let news = ["toasts", "announcements"].map(|key| self.frame[key].as_array().unwrap());
        self.heard.extend(news.into_iter().flatten().map(|text| text.as_str().unwrap().into()));
    }

    fn send(&mut self, message: Value) -> &mut Self {
        self.app.handle(serde_json::from_value(message).unwrap());
        self.settle();
        self
    }

    fn go(&mut self, link: &str) -> &mut Self {
        self.send(json!({"open": {"url": format!("{SITE}{}", link.trim_start_matches("./"))}}))
    }

    fn drop_discs(&mut self, columns: &str) -> &mut Self {
        for number in columns.bytes() {
            self.send(json!({"drop": {"col": number - b'1'}}));
        }
        self
    }

    #[track_caller]
    fn press_with(&mut self, label: &str, text: &str) -> &mut Self {
        let front = if self.frame["dialog"].is_null() { "screen" } else { "dialog" };
        let found = buttons(&self.frame[front]).into_iter().find(|button| button["label"] == label);
        let action =
            found.unwrap_or_else(|| panic!("no {label} in {:#}", self.frame))["action"].clone();
        self.send(json!({"press": {"action": action, "text": text}}))
    }

    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        self.press_with(label, "")
    }

    fn url(&self) -> &str {
        self.frame["url"].as_str().unwrap()
    }

    fn discs(&self) -> usize {
        self.frame["screen"]["board"]["discs"].as_array().unwrap().len()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.frame.to_string().contains(text), "no {text:?} in {:#}", self.frame);
        self
    }

    /// The link that the dialog Share gives, from the site's folder.
    fn shared_link(&mut self) -> String {
        let link = self.press("Share").frame["dialog"]["parts"][0]["text"].clone();
        self.press("Done");
        link.as_str().unwrap().strip_prefix(SITE).unwrap().to_owned()
    }
}

fn buttons(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) if fields.get("enabled") == Some(&json!(true)) => vec![value],
        Value::Object(fields) => fields.values().flat_map(buttons).collect(),
        Value::Array(items) => items.iter().flat_map(buttons).collect(),
        _ => Vec::new(),
    }
}

fn two_players(moves: &str) -> Visitor {
    let mut visitor = Visitor::at("#new");
    visitor.press("Friend here").press("Start").drop_discs(moves);
    visitor
}

#[test]
fn the_first_move_is_one_tap_and_survives_a_reload_and_back() {
    let mut visitor = Visitor::at("");
    visitor.sees("Play Medium").drop_discs("4").sees("Your turn");
    assert_eq!((visitor.discs(), &visitor.frame["hasMovedOn"]), (2, &json!(true)));
    assert_eq!(visitor.reloaded().frame["screen"]["board"], visitor.frame["screen"]["board"]);
    let game = visitor.url().to_owned();
    assert_eq!(visitor.go("").press("Continue").url(), game);
}

#[test]
fn a_link_holds_its_screen_whole_for_a_browser_that_has_nothing_stored() {
    let mut visitor = two_players("4455667");
    let check = |visitor: &mut Visitor| {
        let other = Visitor::at(&visitor.shared_link());
        for part in ["/screen/board", "/screen/banner/headline", "/screen/banner/note"] {
            assert_eq!(other.frame.pointer(part), visitor.frame.pointer(part), "{}", other.url());
        }
    };
    check(visitor.press("Review").press("Back"));
    check(visitor.press("Analyse").drop_discs("11").press("Back"));
    check(visitor.go("#puzzle&kind=block"));
    check(visitor.go("#lesson=2").press("Skip"));
}

#[test]
fn back_and_forward_go_through_the_modes_without_a_second_entry_in_the_history() {
    let mut visitor = two_players("1212121");
    let mut trail = vec![visitor.url().to_owned()];
    trail.push(visitor.press("Review").url().to_owned());
    trail.push(visitor.press("Analyse").drop_discs("7").url().to_owned());
    for url in trail.iter().rev().chain(&trail) {
        assert_eq!(visitor.go(url).url(), url);
        assert_eq!(visitor.frame["hasMovedOn"], false);
    }
    let parts = &visitor.go("#history").frame["screen"]["parts"];
    assert_eq!(parts[0]["games"].as_array().unwrap().len(), 2, "the game and the study");
}

#[test]
fn a_damaged_link_or_import_gets_a_message_and_changes_nothing() {
    let mut visitor = two_players("44");
    visitor.files.take_changes();
    for (link, cause) in [
        ("#game&pos=48", "That link is damaged"),
        ("#review&pos=1212121&end=time&winner=red", "`end`"),
        ("#analysis&pos=44&line=4444444", "`line`"),
        ("#lesson=99", "`lesson`"),
        ("#game&pos=4&red=boss", "`red`"),
        ("#gamez", "leads nowhere"),
        ("#review&pos=", "no moves to review"),
    ] {
        assert_eq!(visitor.go(link).sees(cause).discs(), 2, "{link}");
    }
    visitor.send(json!({"import": {"text": "{\"version\":1,\"games\":[{"}})).sees("Cannot import");
    assert_eq!(visitor.files.take_changes(), []);
}

#[test]
fn a_resigned_game_is_reviewed_and_copied_as_that() {
    let mut visitor = Visitor::at("#review&pos=4453&end=resignation&winner=yellow&at=4");
    visitor.sees("Red resigned after move 4").press("Share");
    let text = visitor.frame["dialog"]["parts"][1]["text"].as_str().unwrap();
    assert_eq!(c4_play::store::parse(text).unwrap().resigned(), Some(c4_core::Color::Red));
}

#[test]
fn each_undo_is_announced_and_the_result_says_where_the_line_is() {
    let mut visitor = two_players("121212");
    visitor.press("Undo").press("Undo").press("Redo").press("Redo").drop_discs("1");
    assert_eq!(visitor.heard.iter().filter(|text| *text == "Took back 1 move").count(), 2);
    let line = "The line is at column 1, row 1; column 1, row 2; column 1, row 3; column 1, row 4";
    assert!(visitor.heard.contains(&line.to_owned()), "{:?}", visitor.heard);
}

#[test]
fn a_search_that_gives_way_to_the_page_is_taken_up_again() {
    let mut visitor = Visitor::at("#game&pos=4&yellow=perfect");
    visitor.app.handle(serde_json::from_value(json!({"drop": {"col": 0}})).unwrap());
    assert!(visitor.thinker.think(&mut visitor.app, Stop::when(|| true), |_| {}));
    assert_eq!(visitor.app.due(), None, "the move of a search that was cut short is not played");
    visitor.settle();
    assert_eq!(visitor.sees("proven best").discs(), 4);
}

#[test]
fn a_game_is_pasted_as_text_or_as_a_link() {
    let mut visitor = Visitor::at("");
    visitor
        .press("Analysis")
        .press("Paste")
        .press_with("Analyse", "44 99")
        .sees("cannot be pasted");
    assert_eq!(visitor.press_with("Analyse", "4 4 5").discs(), 3);
    let link = "https://elsewhere.test/#analysis&pos=12345";
    assert_eq!(visitor.press("Paste").press_with("Analyse", link).discs(), 5);
}

#[test]
fn a_game_that_another_tab_has_taken_further_opens_as_it_is_now() {
    let mut visitor = two_players("44");
    visitor.reloaded().drop_discs("1234");
    assert_eq!(visitor.go("").sees("6 moves").press("Continue").discs(), 6);
}

#[test]
fn a_reload_keeps_discs_that_are_no_position_yet_and_a_lessons_practice() {
    let mut visitor = Visitor::at("");
    visitor.press("Analysis").press("Set up").drop_discs("113");
    assert_eq!(visitor.discs(), 3);
    assert_eq!(visitor.reloaded().frame["screen"]["board"], visitor.frame["screen"]["board"]);
    visitor.go("#puzzle&lesson=1").reloaded().sees("Practice 1 of 2");
}

#[test]
fn every_key_that_the_settings_name_has_its_button_in_a_game() {
    let mut visitor = two_players("44");
    for key in ["u", "h", "v", "w"] {
        visitor.sees(&format!(r#""key":"{key}""#));
    }
}

#[test]
fn a_clock_runs_out_in_the_game_and_waits_under_a_page() {
    Visitor::at("#game&pos=4&clock=30s").drop_discs("4").sees("Player 1 ran out of time");

    let mut visitor = Visitor::at("#game&pos=4&clock=30s");
    visitor.app.handle(serde_json::from_value(json!({"drop": {"col": 0}})).unwrap());
    visitor.go("").now += 100.0;
    visitor.go("").sees("Continue");
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_pressed_the_address_opens_again(picks in prop::collection::vec(0..1000_usize, 40)) {
        let mut visitor = two_players("44553");
        for pick in picks {
            let front = if visitor.frame["dialog"].is_null() { "screen" } else { "dialog" };
            // Off the standard board, the coach takes seconds.
            let is_quick = |button: &&Value| !button["label"].as_str().unwrap().contains(['3', '5', '6', ':']);
            let offered: Vec<_> = buttons(&visitor.frame[front]).into_iter().filter(is_quick).collect();
            let message = match offered.get(pick % (offered.len() + 2)) {
                Some(button) => json!({"press": {"action": button["action"], "text": "44"}}),
                None => json!({"drop": {"col": pick % 7, "row": pick % 5}}),
            };
            if let Some((_, fragment)) = visitor.send(message).url().split_once('#') {
                prop_assert_eq!(fragment.parse::<Route>().unwrap().to_string(), fragment);
            }
        }
    }
}
