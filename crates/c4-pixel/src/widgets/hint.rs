//! What a banner says of a hint.

use c4_play::{Pending, words};

use crate::context::Context;

pub(crate) struct HintText {
    /// `Hint: column 4 blocks a four`.
    pub summary: String,
    /// The whole reason, which may be empty.
    pub why: String,
}

/// There is none until a hint is asked for, or while the best line is shown in its place.
pub(crate) fn text(context: Context) -> Option<HintText> {
    let numbering = context.numbering();
    Some(match context.view.hint.as_ref().filter(|_| !context.board.shows_line)? {
        Pending::Working => {
            HintText { summary: words::LOOKING_FOR_HINT.to_owned(), why: String::new() }
        }
        Pending::Ready(hint) => HintText {
            summary: words::hint(hint, numbering),
            why: hint.explanation().map(|reason| reason.why(numbering)).unwrap_or_default(),
        },
    })
}
