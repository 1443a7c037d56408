//! The name of a game's file: its time, so that names sort by that, and then its tag.

use std::fmt;
use std::num::ParseIntError;
use std::path::Path;
use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A time in a name. It is ISO 8601 with a dash for the `T`, which spares the page `strftime`.
const SOME_TIME: &str = "20260314-150926.535897";

/// How many tags are kin to each other.
const KIN: u32 = 16;

/// A random number that a game keeps from its first move on, also on another device. No two games
/// of a store share one: if a game has gone two ways on two devices, they get tags that are kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tag(u32);

impl Tag {
    pub(super) fn fresh() -> Self {
        Self(fastrand::u32(..))
    }

    /// This tag, and then the others that are kin to it.
    pub(super) fn kin(self) -> impl Iterator<Item = Self> {
        (0..KIN).map(move |low_bits| Self(self.0 ^ low_bits))
    }

    pub(super) const fn is_kin_to(self, other: Self) -> bool {
        self.0 ^ other.0 < KIN
    }

    /// The tag of the file at `path`, unless a person has given that another name.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let (time, tag) = path.file_stem()?.to_str()?.rsplit_once('-')?;
        let shape = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "0");
        tag.parse().ok().filter(|_| shape(time) == shape(SOME_TIME))
    }

    pub(super) fn file_name(self, time: Timestamp) -> String {
        let time = format!("{time:.6}").replace(['-', ':', 'Z'], "").replace('T', "-");
        format!("{time}-{self}.json")
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for Tag {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text, 16).map(Self)
    }
}
