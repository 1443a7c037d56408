//! What the banner says during a review.

use c4_ai::coach::{Answers, Attempt, MoveReview, Rating};
use c4_core::Column;
use c4_play::words::{self, FIND_BETTER_MOVE};
use c4_play::{Input, ReviewInput, ReviewView, Stage};

use super::rating_color;
use crate::context::Context;
use crate::theme::Palette;
use crate::ui::{Button, Kind};
use crate::widgets::banner::Banner;
use crate::widgets::{hint, verdicts};

/// A banner at least this wide has room to name a slip in its headline.
const WIDE: f32 = 560.0;

pub(super) fn banner(context: Context, view: &ReviewView, palette: &Palette, width: f32) -> Banner {
    let Some(review) = &view.review else {
        return Banner::new("Reviewing the game", format!("{:.0}% done", 100.0 * view.progress));
    };
    let mut banner = match (view.current(), &view.stage) {
        (None, _) => Banner { note: review.summary(), ..Banner::new("The start", "") },
        (Some(judged), Stage::Looking) => judgement(context, view, judged, palette, width),
        (Some(judged), Stage::PlayingOut(shown)) => playing_out(context, view, judged, *shown),
        (Some(judged), Stage::Choosing) => choosing(context, judged, palette),
        (Some(_), Stage::Tried(column, attempt)) => {
            tried(context, view, *column, attempt.ready(), palette)
        }
    };
    if !matches!(view.stage, Stage::PlayingOut(_)) {
        banner.disc = view.current().map(MoveReview::color);
    }
    if let Some(hint) = hint::text(context) {
        banner.note = format!("{}. {}", hint.summary, hint.why);
    } else if let Some(found) = context.view.verdicts.as_ref().filter(|_| context.board.shows_line)
    {
        banner.note = verdicts::detail(context, found);
    }
    banner
}

/// Starts the refutation with its first move that is not on the board already.
pub(super) fn play_out(view: &ReviewView) -> ReviewInput {
    let played = view.current().map(MoveReview::column);
    ReviewInput::PlayOut(if view.refutation().first().copied() == played { 2 } else { 0 })
}

fn judgement(
    context: Context,
    view: &ReviewView,
    judged: &MoveReview,
    palette: &Palette,
    width: f32,
) -> Banner {
    let estimate = if judged.is_rating_proven() { "" } else { "?" };
    let headline = if width >= WIDE {
        judged.headline()
    } else {
        format!("Move {}: {}{estimate}", view.number, judged.rating())
    };
    let detail = words::verdict(judged.column(), judged.verdict(), context.numbering());

    let role = view.review.as_ref().and_then(|review| review.role(view.number));
    let may_compare = view.answer == Answers::Shown || !judged.is_fault();
    let sentences = [
        role.map(|role| format!("This move {role}.")),
        judged.why(context.numbering(), view.answer),
        (may_compare && judged.rating() != Rating::Best).then(|| better_moves(context, judged)),
        (!judged.is_rating_proven()).then(|| "The grade is an estimate.".to_owned()),
    ];
    let note = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");

    let mut buttons = Vec::new();
    if judged.is_fault() {
        let may_play = view.answer == Answers::Shown
            || judged.explanation().is_some_and(|reason| !reason.gives_answer());
        buttons.push(if may_play {
            Button::new("Play out", play_out(view))
        } else {
            Button::new("Show me", ReviewInput::ShowAnswer)
        });
        buttons.push(Button::new("Try again", ReviewInput::Try(None)).kind(Kind::Main));
    }
    let ink = Some(rating_color(judged.rating(), palette));
    Banner { note, buttons, ink, ..Banner::new(headline, detail) }
}

/// `Column 4 wins in 3.`
fn better_moves(context: Context, judged: &MoveReview) -> String {
    match judged.best() {
        &[column] => words::verdict(column, judged.best_verdict(), context.numbering()) + ".",
        _ => format!("Each column ringed in green {}.", judged.best_verdict()),
    }
}

fn playing_out(context: Context, view: &ReviewView, judged: &MoveReview, shown: usize) -> Banner {
    let (status, length) = (context.view.game.status(), view.refutation().len());
    let is_instead = view.refutation().first() != Some(&judged.column());
    let headline =
        format!("{} move {}", if is_instead { "In place of" } else { "After" }, view.number);
    let detail = if status.is_over() && context.board.motion.has_landed(context.now) {
        status.to_string()
    } else {
        format!("{shown} of {}", words::counted(length, "move"))
    };
    let again = Button::new("Again", play_out(view));
    let back = Button::new("Done", ReviewInput::Turn(0)).kind(Kind::Main);
    Banner {
        note: judged.why(context.numbering(), view.answer).unwrap_or_default(),
        buttons: vec![again, back],
        ..Banner::new(headline, detail)
    }
}

fn choosing(context: Context, judged: &MoveReview, palette: &Palette) -> Banner {
    let detail = words::played(judged.color(), judged.column(), context.numbering());
    Banner {
        buttons: vec![
            Button::new("Hint", Input::Hint),
            Button::new("Show me", ReviewInput::ShowAnswer),
        ],
        border: Some(palette.accent),
        ..Banner::new(FIND_BETTER_MOVE, detail)
    }
}

fn tried(
    context: Context,
    view: &ReviewView,
    column: Column,
    attempt: Option<&Attempt>,
    palette: &Palette,
) -> Banner {
    let headline = format!("Column {}", context.numbering().number(column));
    let help =
        vec![Button::new("Hint", Input::Hint), Button::new("Show me", ReviewInput::ShowAnswer)];
    let Some(attempt) = attempt else {
        return Banner {
            buttons: help,
            border: Some(palette.accent),
            ..Banner::new(headline, "Checking")
        };
    };
    let (ink, detail, buttons) = if attempt.is_accepted() {
        let next = if view.next_mistake() == Some(view.number) {
            Button::new("Play on", ReviewInput::PlayOn).enabled(context.view.can.play_on)
        } else {
            Button::new("Try the next", ReviewInput::Try(None))
        };
        (palette.good, "", vec![Button::new("Why", ReviewInput::ShowAnswer), next.kind(Kind::Main)])
    } else {
        (palette.bad, "Choose another column", help)
    };
    Banner {
        note: attempt.describe(context.numbering()),
        buttons,
        ink: Some(ink),
        border: Some(ink),
        ..Banner::new(headline, detail)
    }
}
