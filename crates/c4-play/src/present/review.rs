//! A review.

use c4_ai::coach::{Answers, Attempt, MoveReview, Rating};
use c4_core::{Color, Column};

use super::aids;
use super::banner::{Banner, Tone, Viewer};
use super::control::{Control, Icon};
use crate::activity::Activity;
use crate::course::openings::GameOpening;
use crate::session::{Input, ReviewInput, ReviewView, Stage, View};
use crate::words::{self, FIND_BETTER_MOVE};

/// How to read the graph.
pub const GRAPH_LEGEND: &str = "Above the line red leads; below, yellow";

/// In place of a figure that is not known.
const UNKNOWN: &str = "–";

pub(super) fn banner(view: &View, open: &ReviewView, viewer: Viewer) -> Banner {
    let Some(summary) = summary(view, open) else {
        return Banner::new("Reviewing the game", format!("{:.0}% done", 100.0 * open.progress));
    };
    let mut banner = match (open.current(), &open.stage) {
        (None, _) => Banner { note: summary, ..Banner::new("The start", "") },
        (Some(judged), Stage::Looking) => judgement(view, open, judged, viewer),
        (Some(judged), &Stage::PlayingOut(shown)) => playing_out(view, open, judged, shown, viewer),
        (Some(judged), Stage::Choosing) => {
            let detail = words::played(judged.color(), judged.column(), viewer.numbering);
            asking(FIND_BETTER_MOVE.to_owned(), detail)
        }
        (Some(_), Stage::Tried(column, attempt)) => {
            tried(view, open, *column, attempt.ready(), viewer)
        }
    };
    if !matches!(open.stage, Stage::PlayingOut(_)) {
        banner.disc = open.current().map(MoveReview::color);
    }
    if let Some((summary, why)) = aids::hint(view, viewer) {
        banner.note = format!("{summary}. {why}");
    } else if let Some(found) = view.verdicts.as_ref().filter(|_| viewer.shows_line) {
        banner.note = aids::detail(found, viewer);
    }
    banner
}

/// The game in a few sentences, once it is graded.
pub fn summary(view: &View, open: &ReviewView) -> Option<String> {
    let summary = words::summary(open.review.as_ref()?);
    Some(match view.early {
        Some(end) => {
            format!("{} after move {}. {summary}", words::early_end(end, |it| it), open.last)
        }
        None => summary,
    })
}

/// Starts the refutation with its first move that is not on the board already.
pub fn play_out(open: &ReviewView) -> ReviewInput {
    let played = open.current().map(MoveReview::column);
    ReviewInput::PlayOut(if open.refutation().first().copied() == played { 2 } else { 0 })
}

fn judgement(view: &View, open: &ReviewView, judged: &MoveReview, viewer: Viewer) -> Banner {
    let estimate = if judged.is_rating_proven() { "" } else { "?" };
    let headline = if viewer.is_wide {
        judged.headline()
    } else {
        format!("Move {}: {}{estimate}", open.number, judged.rating())
    };
    let detail = words::verdict(judged.column(), judged.verdict(), viewer.numbering);

    let role = open.review.as_ref().and_then(|review| review.role(open.number));
    let opening = open.review.as_ref().and_then(|review| GameOpening::of(review.game()));
    let sentences = [
        role.map(|role| format!("This move {role}.")),
        opening
            .filter(|it| it.left_at == Some(open.number))
            .map(|it| format!("It leaves the {}.", it.opening.name())),
        judged.why(view.wording(viewer.numbering), open.answer),
        open.shows_better_moves().then(|| better_moves(judged, viewer)),
        (!judged.is_rating_proven()).then(|| "The grade is an estimate.".to_owned()),
    ];
    let note = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");

    let mut buttons = Vec::new();
    if judged.is_fault() {
        let may_play = open.answer == Answers::Shown
            || judged.explanation().is_some_and(|reason| !reason.gives_answer());
        buttons.push(if may_play {
            Control::new("Play out", play_out(open))
        } else {
            Control::new("Show me", ReviewInput::ShowAnswer)
        });
        buttons.push(Control::main("Try again", ReviewInput::Try(None)));
    }
    Banner { note, buttons, ink: Some(tone(judged.rating())), ..Banner::new(headline, detail) }
}

/// `Column 4 wins in 3.`
fn better_moves(judged: &MoveReview, viewer: Viewer) -> String {
    match judged.best() {
        &[column] => words::verdict(column, judged.best_verdict(), viewer.numbering) + ".",
        _ => format!("Each column ringed in green {}.", judged.best_verdict()),
    }
}

fn playing_out(
    view: &View,
    open: &ReviewView,
    judged: &MoveReview,
    shown: usize,
    viewer: Viewer,
) -> Banner {
    let (status, length) = (view.game.status(), open.refutation().len());
    let is_instead = open.refutation().first() != Some(&judged.column());
    let headline =
        format!("{} move {}", if is_instead { "In place of" } else { "After" }, open.number);
    let detail = if status.is_over() && viewer.has_landed {
        status.to_string()
    } else {
        format!("{shown} of {}", words::counted(length, "move"))
    };
    Banner {
        note: judged.why(view.wording(viewer.numbering), open.answer).unwrap_or_default(),
        buttons: vec![
            Control::new("Again", play_out(open)),
            Control::main("Done", ReviewInput::Turn(0)),
        ],
        ..Banner::new(headline, detail)
    }
}

/// While a better move is looked for.
fn asking(headline: String, detail: String) -> Banner {
    Banner {
        buttons: vec![
            Control::new("Hint", Input::Hint),
            Control::new("Show me", ReviewInput::ShowAnswer),
        ],
        border: Some(Tone::Accent),
        ..Banner::new(headline, detail)
    }
}

fn tried(
    view: &View,
    open: &ReviewView,
    column: Column,
    attempt: Option<&Attempt>,
    viewer: Viewer,
) -> Banner {
    let headline = format!("Column {}", viewer.numbering.number(column));
    let Some(attempt) = attempt else { return asking(headline, "Checking".to_owned()) };
    let (tone, banner) = if attempt.is_accepted() {
        let next = if open.next_mistake() == Some(open.number) {
            Control::main("Play on", ReviewInput::PlayOn).enabled(view.can.play_on)
        } else {
            Control::main("Try the next", ReviewInput::Try(None))
        };
        let buttons = vec![Control::new("Why", ReviewInput::ShowAnswer), next];
        (Tone::Good, Banner { buttons, ..Banner::new(headline, "") })
    } else {
        (Tone::Bad, asking(headline, "Choose another column".to_owned()))
    };
    let note = attempt.describe(view.wording(viewer.numbering));
    Banner { note, ink: Some(tone), border: Some(tone), ..banner }
}

/// Back, Forward, the next mistake, Verdicts, Threats, Play on and Analyse.
pub fn tools(view: &View, open: &ReviewView, is_roomy: bool) -> [Control; 7] {
    let tool =
        |label, icon, input: ReviewInput, able| Control::tool(label, icon, input).enabled(able);
    let mistake = if is_roomy { "Next mistake" } else { "Mistake" };
    let [verdicts, threats] = aids::switches(view);
    [
        tool("Back", Icon::Previous, ReviewInput::Turn(-1), open.number > open.start),
        tool("Forward", Icon::Next, ReviewInput::Turn(1), open.number < open.last),
        tool(mistake, Icon::Flag, ReviewInput::NextMistake, open.next_mistake().is_some()),
        verdicts,
        threats,
        tool("Play on", Icon::Play, ReviewInput::PlayOn, view.can.play_on),
        Control::tool("Analyse", Icon::Branch, Activity::Analysis),
    ]
}

/// Which point of the graph belongs to the board shown.
pub fn graph_step(open: &ReviewView) -> usize {
    open.number - open.start - usize::from(open.stage == Stage::Choosing)
}

/// Who is winning on the board shown.
pub fn graph_caption(open: &ReviewView) -> String {
    match (open.standing(), &open.stage) {
        (Some(standing), _) => standing.to_string(),
        (None, Stage::PlayingOut(_)) => "Playing a line out".to_owned(),
        (None, _) => String::new(),
    }
}

/// How many moves of `color` have `rating`.
pub fn count(open: &ReviewView, color: Color, rating: Rating) -> String {
    let count = open.review.as_ref().map(|review| review.totals(color).rated(rating));
    count.map_or(UNKNOWN.to_owned(), |count| count.to_string())
}

/// `94%`.
pub fn accuracy(open: &ReviewView, color: Color) -> String {
    let percent = open.review.as_ref().and_then(|review| review.accuracy(color));
    percent.map_or(UNKNOWN.to_owned(), |percent| format!("{percent}%"))
}

/// The tone of `rating`.
pub const fn tone(rating: Rating) -> Tone {
    match rating {
        Rating::Best => Tone::Good,
        Rating::Good => Tone::Plain,
        Rating::Slip => Tone::Slip,
        Rating::Mistake => Tone::Doubtful,
        Rating::Blunder => Tone::Bad,
    }
}
