//! What stands for the loudspeaker on a target that miniaudio has no bindings for.

use crate::sound::Sound;

#[derive(Debug)]
pub(super) struct Speaker;

impl Speaker {
    pub(super) const fn spawn() -> Self {
        Self
    }

    pub(super) const fn play(&self, _: Sound) {}
}
