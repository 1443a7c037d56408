//! What only the page remembers, in a file beside the store's.

use std::path::Path;

use c4_play::Theme;
use c4_play::store::{Files, Tag};
use serde::{Deserialize, Serialize};

const FILE: &str = "page.json";
/// More seats than anyone holds at once.
const MOST_SEATS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memo {
    /// Without one, the system's applies.
    pub(super) theme: Option<Theme>,
    /// The latest first. A save drops its seat at the end of the game, but a reload needs it then too.
    seats: Vec<HeldSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HeldSeat {
    pub(super) link: String,
    pub(super) token: String,
    /// Of the last game that was played from it.
    pub(super) tag: Tag,
}

impl Memo {
    pub(super) fn read(files: &(dyn Files + 'static)) -> Self {
        files.load_or_default(Path::new(FILE)).unwrap_or_default()
    }

    /// One that cannot be read is left as it is.
    pub(super) fn update(files: &(dyn Files + 'static), change: impl FnOnce(&mut Self)) {
        let Ok(old) = files.load_or_default::<Self>(Path::new(FILE)) else { return };
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            files.keep(Path::new(FILE), &new).expect("memory takes any file");
        }
    }

    pub(super) fn seat(&self, link: &str) -> Option<&HeldSeat> {
        self.seats.iter().find(|seat| seat.link == link)
    }

    pub(super) fn seat_for(&self, tag: Option<Tag>) -> Option<&HeldSeat> {
        self.seats.iter().find(|seat| Some(seat.tag) == tag)
    }

    pub(super) fn hold(&mut self, seat: HeldSeat) {
        self.release(&seat.link);
        self.seats.insert(0, seat);
        self.seats.truncate(MOST_SEATS);
    }

    pub(super) fn release(&mut self, link: &str) {
        self.seats.retain(|seat| seat.link != link);
    }
}
