//! The analysis board.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::notation::Numbering;
use c4_core::{Color, Column, Rules, Status, Variations};

use super::aids;
use super::banner::{Banner, Viewer};
use super::control::{Command, Control, Icon, Place};
use crate::course::openings::{CREDIT, GameOpening, NamedOpening};
use crate::session::{AnalysisInput, Input, Verdicts, View};
use crate::study::{Note, Study};
use crate::words;

/// Its note is a hint, or else the comment on the move shown, or else what the explorer has to say.
pub(super) fn banner(view: &View, viewer: Viewer) -> Banner {
    let banner = outlook_banner(view, viewer);
    let comment = view.study().and_then(|study| study.note(Note::Comment)).map(str::to_owned);
    let opening = || view.explorer.as_ref().and(opening_words(view, viewer.numbering));
    match comment.or_else(opening) {
        Some(note) if view.hint.is_none() => Banner { note, ..banner },
        _ => banner,
    }
}

fn outlook_banner(view: &View, viewer: Viewer) -> Banner {
    let Status::Playing(color) = view.status else {
        let banner = Banner::new(view.status.to_string(), "Step back to try another move");
        return Banner { disc: view.status.winner(), ..banner };
    };
    let mut banner = match view.verdicts.as_ref().map(|found| &found.analysis) {
        Some(Some(analysis)) => {
            Banner::new(outlook(color, analysis), aids::line(analysis, viewer.numbering))
        }
        Some(None) => Banner::new(view.status.to_string(), aids::WORKING),
        None => Banner::new(view.status.to_string(), words::BOTH_SIDES),
    };
    banner.disc = Some(color);
    if let Some(hint) = aids::hint(view, viewer) {
        (banner.detail, banner.note) = hint;
    } else if let Some(found) = &view.verdicts {
        banner.buttons.push(aids::line_switch(viewer));
        let rules = view.game.rules();
        if rules != Rules::STANDARD {
            (banner.detail, banner.note) = (progress(found), best_lines(found, rules, viewer));
        }
    }
    banner
}

/// How far the coach has got.
fn progress(found: &Verdicts) -> String {
    match found.analysis.as_ref().map(Analysis::depth) {
        None => aids::WORKING.to_owned(),
        Some(None) => "Every column is proved".to_owned(),
        Some(Some(depth)) if found.is_deepening => {
            format!("Estimate at depth {depth}, still thinking")
        }
        Some(Some(depth)) => format!("Estimate at depth {depth}"),
    }
}

/// Always three lines of text, so that the board keeps its size while they come and go.
fn best_lines(found: &Verdicts, rules: Rules, viewer: Viewer) -> String {
    let lines = found.analysis.as_ref().map_or(&[][..], Analysis::lines);
    let length = if rules.cols() > 9 { 6 } else { 8 };
    let line = |index| lines.get(index).map(|line| words::line(line, length, viewer.numbering));
    [0, 1, 2].map(|index| line(index).unwrap_or_default()).join("\n")
}

/// What best play leads to, with `color` to move.
fn outlook(color: Color, analysis: &Analysis) -> String {
    let best = analysis.best_columns().first().and_then(|&column| analysis.verdict(column));
    match best {
        Some(Verdict::Draw) => "Best play draws".to_owned(),
        Some(verdict) if verdict.is_proven() => format!("{color} {verdict}"),
        Some(Verdict::Estimate(chances)) => chances.describe(color),
        _ => Status::Playing(color).to_string(),
    }
}

/// Back, Forward, Hint, Verdicts, Threats and Play on.
pub fn board_tools(view: &View) -> [Control; 6] {
    let [verdicts, threats] = aids::switches(view);
    [
        Control::tool("Back", Icon::Previous, AnalysisInput::Turn(-1)).enabled(view.can.undo),
        Control::tool("Forward", Icon::Next, AnalysisInput::Turn(1)).enabled(view.can.redo),
        aids::hint_tool(view),
        verdicts,
        threats,
        Control::tool("Play on", Icon::Play, Place::PlayOn).enabled(view.can.play),
    ]
}

/// The title of `study`, or `Analysis`.
pub fn title(study: &Study) -> &str {
    study.note(Note::Title).unwrap_or("Analysis")
}

/// Openings, Comment and Title.
pub fn study_tools(view: &View) -> [Control; 3] {
    let explorer = Control::tool("Openings", Icon::Book, Input::Explorer(!view.switches.explorer));
    [
        explorer.enabled(view.can.explorer).lit(view.explorer.is_some()),
        Control::tool("Comment", Icon::Pencil, Place::Note(Note::Comment)),
        Control::tool("Title", Icon::Flag, Place::Note(Note::Title)),
    ]
}

/// The title of the dialog in which `note` is written.
pub fn note_title(note: Note, view: &View) -> String {
    match (note, view.game.moves()) {
        (Note::Title, _) => "The study's title".to_owned(),
        (Note::Comment, []) => "Comment on the start".to_owned(),
        (Note::Comment, _) => format!("Comment on move {}", view.game.position().ply()),
    }
}

/// The explorer's heading: the name of the opening, or of the last one on the way here.
pub fn opening_title(view: &View) -> String {
    match (NamedOpening::of(view.game.position()), GameOpening::of(&view.game)) {
        (Some(here), _) => here.name().to_owned(),
        (None, Some(earlier)) => format!("After the {}", earlier.opening.name()),
        (None, None) => "Opening moves".to_owned(),
    }
}

/// The plan and the trap of the opening that is on the board, if it has a name.
pub fn opening_words(view: &View, numbering: Numbering) -> Option<String> {
    let opening = NamedOpening::of(view.game.position())?;
    let credit = if opening.is_traditional() { CREDIT } else { "" };
    Some(
        format!("{} {} {credit}", opening.plan(numbering), opening.trap(numbering))
            .trim_end()
            .to_owned(),
    )
}

/// For a study of more than one line.
pub fn line_tools(lines: &Variations) -> [Control; 2] {
    [
        Control::tool("Promote", Icon::Promote, AnalysisInput::Promote)
            .enabled(lines.current() > 0),
        Control::tool("Delete", Icon::Bin, AnalysisInput::Delete),
    ]
}

/// Set up, Copy and Paste.
pub fn position_tools() -> [Control; 3] {
    [
        Control::tool("Set up", Icon::Pencil, AnalysisInput::SetUp),
        Control::tool("Copy", Icon::Copy, Command::Copy),
        Control::tool("Paste", Icon::Paste, Command::Paste),
    ]
}

/// One move in the list of a study's lines.
#[derive(Clone, Copy, Debug)]
pub struct ListedMove {
    /// Counted from the first disc on the board.
    pub number: usize,
    /// Where it was played.
    pub column: Column,
    /// Whether it is a move of the current line too.
    pub is_current: bool,
    /// Whether it is the last move on the board.
    pub is_shown: bool,
    /// Whether it has a comment.
    pub has_comment: bool,
    /// Goes to it.
    pub input: AnalysisInput,
}

/// The move at `index` of `line`.
///
/// # Panics
///
/// If there is none.
pub fn listed(study: &Study, line: usize, index: usize) -> ListedMove {
    let lines = &study.lines;
    let up_to = |line| lines.lines().nth(line).and_then(|moves: &[_]| moves.get(..=index));
    let column = up_to(line).expect("the line has that move")[index];
    let is_current = up_to(line) == up_to(lines.current());
    let number = lines.game().start().ply() + index + 1;
    ListedMove {
        number,
        column,
        is_current,
        is_shown: is_current && index + 1 == lines.game().moves().len(),
        has_comment: up_to(line).is_some_and(|moves| study.has_comment(moves)),
        input: AnalysisInput::GoTo {
            line: if is_current { lines.current() } else { line },
            number,
        },
    }
}
