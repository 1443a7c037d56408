//! Which yes-or-no question to ask next, to close in on a score.

use super::span::Span;

/// Scores beyond this, either way, are quick wins, and are looked for before asking who wins.
const QUICK: i32 = 8;

/// After a question of fewer nodes than this, the next looks two moves further, and otherwise one.
const CHEAP: u64 = 30_000;

/// The next threshold to test, or `None` if `span` says all that `window` asks. The last question
/// took `last_nodes`.
///
/// Quick wins come first, for each side in turn, looking a little further every time: the work
/// grows so fast with the distance that all the nearer questions together cost little. Then the
/// search finds out who wins, and asks for an ever faster win until there is none. A win is cheaper
/// to find than to rule out, and each proof leaves the table ready for the next.
pub(super) fn next_threshold(
    span: Span,
    window: Span,
    empty_count: i32,
    last_nodes: u64,
) -> Option<i32> {
    let asked = span.intersect(window);
    if asked.lower >= asked.upper {
        return None;
    }
    // A win within a third of the moves left is worth looking for, whatever is asked.
    let is_early = span.upper.max(-span.lower) > QUICK.max(empty_count / 3);
    let Span { lower, upper } = if is_early { span } else { asked };
    let step = if last_nodes < CHEAP { 2 } else { 1 };
    Some(if upper > QUICK && upper >= -lower {
        (upper + 1 - step).max(lower + 1)
    } else if lower < -QUICK {
        (lower + step).min(upper)
    } else if upper > 0 {
        lower.max(0) + 1
    } else {
        upper
    })
}
