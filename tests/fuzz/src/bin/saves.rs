//! A stored file is refused in printable words, or reads the same after it is written again.
#![no_main]

use std::fmt::Debug;
use std::fs;
use std::path::Path;

use c4_core::Color;
use c4_fuzz::assert_printable;
use c4_play::store::{self, StoreError};
use c4_play::{Ladder, SavedGame, Session, Store};
use serde::Serialize;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    check_file(&home.path().join("settings.json"), data, || store.settings());
    check_file(&home.path().join("progress.json"), data, || store.progress());
    match store::parse(&String::from_utf8_lossy(data)) {
        Ok(saved) => check_save(&home.path().join("save.json"), saved),
        Err(error) => assert_printable(error),
    }
});

fn check_file<T: Serialize + PartialEq + Debug>(
    path: &Path,
    data: &[u8],
    read: impl Fn() -> Result<T, StoreError>,
) {
    fs::write(path, data).unwrap();
    match read() {
        Ok(first) => {
            let mut fields = serde_json::to_value(&first).unwrap();
            fields["version"] = 1.into();
            fs::write(path, fields.to_string()).unwrap();
            assert_eq!(read().unwrap(), first);
        }
        Err(error) => assert_printable(error),
    }
}

fn check_save(path: &Path, saved: SavedGame) {
    for color in Color::ALL {
        assert_printable(saved.player(color));
    }
    store::save_as(path, &saved).unwrap();
    let text = fs::read_to_string(path).unwrap();
    assert!(store::is_save(&text), "{text}");
    assert_eq!(store::parse(&text).as_ref(), Ok(&saved), "{text}");

    let mut session = Session::default();
    session.open(saved.clone(), Ladder::default());
    assert_eq!(session.view().game, saved.game);
}
