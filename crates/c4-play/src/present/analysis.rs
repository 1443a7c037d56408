//! The analysis board.

use c4_ai::coach::{Analysis, Verdict};
use c4_core::{Color, Column, Rules, Status, Variations};

use super::aids;
use super::banner::{Banner, Viewer};
use super::control::{Command, Control, Icon, Place};
use crate::session::{AnalysisInput, Verdicts, View};
use crate::words;

pub(super) fn banner(view: &View, viewer: Viewer) -> Banner {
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
    /// Goes to it.
    pub input: AnalysisInput,
}

/// The move at `index` of `line`.
///
/// # Panics
///
/// If there is none.
pub fn listed(lines: &Variations, line: usize, index: usize) -> ListedMove {
    let up_to = |line| lines.lines().nth(line).and_then(|moves: &[_]| moves.get(..=index));
    let column = up_to(line).expect("the line has that move")[index];
    let is_current = up_to(line) == up_to(lines.current());
    let number = lines.game().start().ply() + index + 1;
    ListedMove {
        number,
        column,
        is_current,
        is_shown: is_current && index + 1 == lines.game().moves().len(),
        input: AnalysisInput::GoTo {
            line: if is_current { lines.current() } else { line },
            number,
        },
    }
}
