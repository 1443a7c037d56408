//! The analysis board: the verdicts of the board shown, and the lines of the study.

mod lines;
mod panels;

use c4_ai::coach::{Analysis, Verdict};
use c4_core::{Color, Rules, Status};
use c4_play::{AnalysisInput, Input, Verdicts, words};

use super::{KeyHelp, Screen, shortcuts};
use crate::action::{Action, Page};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::{Scene, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::board::{self, Aim};
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::content;
use crate::widgets::{hint, toast, verdicts};

#[derive(Debug, Default)]
pub(crate) struct AnalysisScreen;

impl Screen for AnalysisScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(lines) = context.view.analysis() else { return content(ui) };
        let banner = banner(context);
        let mut frame = Frame::new(ui, context.view, panels::FOOTER);
        frame.fit_note(ui, &banner);
        let to_move = context.view.game.position().to_move();
        board::draw(
            ui,
            context,
            frame.grid,
            to_move.map(|color| Aim { color, shows_landing: true }),
        );
        verdicts::draw(ui, context, &frame);
        if to_move.is_some() {
            ui.board(frame.grid);
        }
        banner.draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, context.view, lines, side),
            Panels::Bars { header, footer } => {
                panels::bars(ui, context.view, lines, header, footer);
            }
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        Some("Analysis")
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self) -> &'static [KeyHelp] {
        &[
            ("1–9", "Play that column, for either side"),
            ("← →", "Step through the line"),
            ("Home", "Go to its start; End goes to its end"),
            ("↑ ↓", "Switch lines"),
            ("P", "Make this line the main one"),
            ("Delete", "Remove this line"),
            ("H W", "Hint, threats (winning cells)"),
            ("V L", "Verdicts, best line"),
            ("E O", "Set up a position, play on from here"),
            ("Ctrl+C", "Copy the moves"),
            ("Ctrl+V", "Paste a game"),
        ]
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let lines = context.view.analysis()?;
        let (line, count) = (lines.current(), lines.lines().len());
        let input = match key {
            Key::Left => AnalysisInput::Turn(-1),
            Key::Right => AnalysisInput::Turn(1),
            Key::Home => AnalysisInput::GoTo { line, number: 0 },
            Key::End => AnalysisInput::GoTo { line, number: usize::MAX },
            Key::Up => lines::switch_to(lines, (line + count - 1) % count),
            Key::Down => lines::switch_to(lines, (line + 1) % count),
            Key::Char('p') => AnalysisInput::Promote,
            Key::Delete => AnalysisInput::Delete,
            Key::Char('e') => AnalysisInput::SetUp,
            Key::Char('o') => return context.view.can.play.then_some(Page::PlayOn.into()),
            Key::Escape => return Some(Input::Close.into()),
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn scroll(&self, down: bool, _scene: &Scene) -> Option<Action> {
        Some(AnalysisInput::Turn(if down { 1 } else { -1 }).into())
    }
}

fn banner(context: Context) -> Banner {
    let view = context.view;
    let Status::Playing(color) = view.status else {
        let detail = "Step back to try another move";
        return Banner {
            disc: view.status.winner(),
            ..Banner::new(view.status.to_string(), detail)
        };
    };
    let mut banner = match view.verdicts.as_ref().map(|found| &found.analysis) {
        Some(Some(analysis)) => {
            Banner::new(outlook(color, analysis), verdicts::line(analysis, context.numbering()))
        }
        Some(None) => Banner::new(view.status.to_string(), verdicts::WORKING),
        None => Banner::new(view.status.to_string(), words::BOTH_SIDES),
    };
    banner.disc = Some(color);
    if let Some(hint) = hint::text(context) {
        (banner.detail, banner.note) = (hint.summary, hint.why);
    } else if let Some(found) = &view.verdicts {
        banner.buttons.push(verdicts::line_button(context));
        if view.game.rules() != Rules::STANDARD {
            (banner.detail, banner.note) = (progress(found), best_lines(found, context));
        }
    }
    banner
}

/// How far the coach has got.
fn progress(found: &Verdicts) -> String {
    match found.analysis.as_ref().map(Analysis::depth) {
        None => verdicts::WORKING.to_owned(),
        Some(None) => "Every column is proved".to_owned(),
        Some(Some(depth)) if found.is_deepening => {
            format!("Estimate at depth {depth}, still thinking")
        }
        Some(Some(depth)) => format!("Estimate at depth {depth}"),
    }
}

/// Always three lines of text, so that the board keeps its size while they come and go.
fn best_lines(found: &Verdicts, context: Context) -> String {
    let lines = found.analysis.as_ref().map_or(&[][..], Analysis::lines);
    let length = if context.view.game.rules().cols() > 9 { 6 } else { 8 };
    let line = |index| lines.get(index).map(|line| words::line(line, length, context.numbering()));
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
