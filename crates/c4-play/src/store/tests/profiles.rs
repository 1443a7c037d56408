//! Several people in one home.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::text::TextError;
use crate::{Activity, Driver, Experience, Input, Name, Options};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn names(store: &Store) -> Vec<String> {
    store.profiles().list.iter().map(|profile| profile.name.as_str().to_owned()).collect()
}

/// A home as release 1.1 leaves it.
fn old_home() -> (TempDir, Store) {
    let (folder, store) = scratch();
    fs::write(store.settings_file(), SETTINGS_1).unwrap();
    fs::write(store.progress_file(), PROGRESS_1).unwrap();
    for sample in [SAVE_1, STUDY_1] {
        keep(&store, &parse(sample).unwrap());
    }
    (folder, store)
}

fn contents(store: &Store) -> (Settings, Progress, Vec<Entry>) {
    (store.settings().unwrap(), store.progress().unwrap(), store.history().entries)
}

fn driver(store: &Store) -> Driver {
    Driver::new(Options { store: Some(store.clone()), interactive: true, ..Options::default() })
}

/// The disk of a program that is killed after so many writes.
#[derive(Debug)]
struct Mortal(AtomicUsize);

impl Files for Mortal {
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        Disk.list(folder)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn read(&self, path: &Path) -> Result<String, TextError> {
        Disk.read(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let left =
            self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |it| it.checked_sub(1));
        left.map_err(|_| io::Error::other("killed")).and_then(|_| Disk.write(path, text))
    }

    fn rename(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        unreachable!("nothing moves when a second person comes")
    }

    fn remove(&self, _path: &Path) -> io::Result<()> {
        unreachable!("nor is anything removed")
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        Disk.lock(path)
    }
}

#[test]
fn an_old_home_is_the_first_profile_wherever_the_making_of_a_second_is_cut_short() {
    for writes in 0..=4 {
        let (folder, store) = old_home();
        let (before, first) = (contents(&store), name(&names(&store)[0]));
        let mortal = Store::new(Arc::new(Mortal(writes.into())), folder.path());
        let is_made = mortal.add_profile(&name("Ben")).is_ok_and(|ben| ben.choose().is_ok());
        assert_eq!(is_made, writes == 4);
        assert_eq!(contents(&store.find_profile(&first).unwrap()), before);
        assert_eq!(store.chosen().profile() == store.profile(), !is_made, "after {writes} writes");
    }
}

#[test]
fn a_name_is_never_a_path() {
    let (folder, store) = old_home();
    for text in ["../x", "/", "..", "CON", "a\\b", "first"] {
        let other = store.add_profile(&name(text)).unwrap();
        assert_eq!(other.home().parent(), Some(&*folder.path().join("profiles")));
        assert_eq!(store.find_profile(&name(text)).unwrap().profile(), other.profile());
    }
    assert!(matches!(store.add_profile(&name("con")), Err(ProfileError::Taken(_))));
}

#[test]
fn a_damaged_profile_is_reported_and_left_alone_and_harms_no_other() {
    let (folder, store) = old_home();
    let before = contents(&store);
    let ben = store.add_profile(&name("Ben")).unwrap();
    let label = ben.home().with_extension("json");
    assert!(label.starts_with(folder.path()));
    fs::write(&label, "{\"version\": 1, \"na").unwrap();

    assert_eq!((names(&store).len(), store.profiles().problems.len()), (1, 1));
    assert!(matches!(store.find_profile(&name("Ben")), Err(ProfileError::Damaged(_))));
    store.add_profile(&name("Cy")).unwrap().delete_profile().unwrap();
    assert_eq!(contents(&store), before);
    assert!(fs::read_to_string(label).unwrap().ends_with("na"));
}

#[test]
fn deleting_the_first_profile_leaves_the_others() {
    let (_folder, store) = old_home();
    let ben = store.add_profile(&name("Ben")).unwrap();
    keep(&ben, &saved("44", Seats::HUMANS));
    store.delete_profile().unwrap();
    assert_eq!((names(&store), games(&store.chosen())), (vec!["Ben".into()], vec!["44".into()]));
    assert_eq!(contents(&store), Default::default());
}

#[test]
fn a_game_between_two_profiles_is_in_both_histories() {
    let (_folder, store) = scratch();
    let [ann, ben, cy] = ["Ann", "Ben", "Cy"].map(|it| store.add_profile(&name(it)).unwrap());
    let mut driver = driver(&ann);
    driver.open(saved("121212", Seats::HUMANS));
    driver.seat_profile(Color::Yellow, ben.profile()).unwrap();
    driver.send(Input::Play(Column::from_number(1).unwrap())).unwrap();
    assert_eq!([&ann, &ben, &cy].map(|store| games(store).len()), [1, 1, 0]);
    assert_eq!(ben.history().entries[0].saved.names.get(Color::Red), Some("Ann"));
}

#[test]
fn nobody_plays_the_computer_under_the_name_of_another_profile() {
    let (_folder, store) = scratch();
    let [ann, ben] = ["Ann", "Ben"].map(|it| store.add_profile(&name(it)).unwrap());
    let mut driver = driver(&ann);
    driver.open(saved("", Seats::HUMANS));
    driver.seat_profile(Color::Red, ben.profile()).unwrap();
    driver.open(saved("", Seats::human_as(Color::Red, Level::Easy.into())));
    assert_eq!(driver.view().names.get(Color::Red), Some("Ann"));
}

#[test]
fn the_game_under_a_lesson_knows_the_players_opponent_and_rating() {
    let (_folder, store) = scratch();
    driver(&store).introduce(Some(Experience::Strong));
    let mut driver = driver(&store);
    driver.send(Activity::Lesson(0)).unwrap();
    driver.send(Input::Close).unwrap();
    assert_eq!(driver.view().seats.yellow, Level::Hard.into());
    driver.send(Activity::MatchedGame).unwrap();
    assert_eq!(driver.view().seats.yellow.rating(), Some(Experience::Strong.rating()));
}

#[test]
fn a_loss_that_is_taken_back_still_counts_in_the_rating_shown() {
    let (_folder, store) = scratch();
    let mut driver = driver(&store);
    let seats = Seats::human_as(Color::Red, Level::Easy.into());
    driver.open(SavedGame { counts: true, ..saved("1212327", seats) });
    driver.settle();
    let after_loss = driver.view().play().rating;
    assert!(after_loss.is_some());
    driver.send(Input::Undo).unwrap();
    driver.send(Input::Restart).unwrap();
    assert_eq!(driver.view().play().rating, after_loss);
}

#[test]
fn each_profile_has_its_own_first_start_settings_and_game() {
    let (_folder, store) = scratch();
    let mut driver = driver(&store);
    assert!(driver.is_newcomer());
    driver.introduce(Some(Experience::Strong));
    driver.send(Input::Play(Column::from_number(4).unwrap())).unwrap();
    driver.settle();

    driver.add_profile("Ben").unwrap();
    assert!(driver.is_newcomer() && driver.view().game.moves().is_empty());
    driver.introduce(Some(Experience::New));
    let start = |driver: &mut Driver| {
        let view = driver.view();
        (view.seats.yellow, view.switches.simple, driver.learner().progress.next_lesson())
    };
    assert_eq!(start(&mut driver), (Level::Starter.into(), true, Some(0)));

    driver.switch_profile(store.profile()).unwrap();
    assert_eq!(start(&mut driver), (Level::Hard.into(), false, Some(5)));
    assert_eq!((driver.view().game.moves().len(), driver.is_newcomer()), (2, false));
}
