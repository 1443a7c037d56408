//! The players, which are kept until the options change.

use std::io;

use c4_ai::{AlphaBeta, Player};

use super::info::{self, say};
use super::options::Options;

pub(super) struct Engine {
    options: Options,
    pub(super) level: Box<dyn Player + Send>,
    /// Stands in where the level would take too long to start.
    pub(super) hurried: AlphaBeta,
}

impl Engine {
    pub(super) fn for_options(kept: &mut Option<Self>, options: Options) -> io::Result<&mut Self> {
        let engine = match kept.take().filter(|engine| engine.options == options) {
            Some(engine) => engine,
            None => Self::new(options)?,
        };
        Ok(kept.insert(engine))
    }

    fn new(options: Options) -> io::Result<Self> {
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let level = match options.level.player_with(seed, options.solver.builder()) {
            Ok(player) => player,
            Err(error) => {
                say(info::error(format_args!("{error}; it has the default size instead")))?;
                options.level.player(seed)
            }
        };
        Ok(Self { options, level, hurried: AlphaBeta::new(seed) })
    }
}
