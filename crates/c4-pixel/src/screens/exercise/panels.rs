//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_core::notation::Numbering;
use c4_play::{Activity, ExerciseInput, ExerciseView, Input, Phase, Subject};

use crate::action::Page;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::page::{TOOLS, caption, cut_heading, heading, is_roomy};

/// `Lesson 3`, `Puzzles`.
fn name(view: &ExerciseView) -> String {
    match view.subject {
        Subject::Lesson(place) => format!("Lesson {}", place.index + 1),
        Subject::Puzzle(_) => "Puzzles".to_owned(),
    }
}

/// What is said now: of the last move if there was one, and else the task with any hint.
pub(super) fn sentences(view: &ExerciseView, numbering: Numbering) -> Vec<String> {
    match (view.remark(numbering), &view.phase) {
        (Some(remark), Phase::Replied(_)) => vec![view.task(numbering), remark],
        (Some(remark), _) => vec![remark],
        (None, _) => [view.task(numbering)].into_iter().chain(view.hint(numbering)).collect(),
    }
}

pub(super) fn side(ui: &mut Ui, view: &ExerciseView, mut side: Rect) {
    let roomy = is_roomy(side);
    let title = cut_heading(&mut side);
    let tools_row = side.cut_bottom(TOOLS);
    let card = side.inset(0.0, GAP);
    ui.card(card);
    let mut inner = card.inset(16.0, 12.0);
    let subtitle = match view.subject {
        Subject::Lesson(place) => place.lesson().title.clone(),
        Subject::Puzzle(_) => view.title(),
    };
    ui.text(inner.cut_top(28.0), &subtitle, Style::bold(17.0, ui.palette.text));
    standing(ui, view, &mut inner);
    let size = if roomy { 16.0 } else { 14.0 };
    for (sentence, ink) in
        sentences(view, ui.numbering).iter().zip([ui.palette.text, ui.palette.good])
    {
        inner.cut_top(0.7 * size);
        ui.passage(&mut inner, sentence, Style::regular(size, ink));
    }
    ui.buttons(tools_row, 6.0, &tools(view));
    heading(ui, title, &name(view), Input::Close.into());
}

pub(super) fn bars(ui: &mut Ui, view: &ExerciseView, header: Rect, footer: Rect) {
    ui.buttons(footer, 6.0, &tools(view));
    heading(ui, header.inset(0.0, 5.0), &view.title(), Input::Close.into());
}

/// How far the player has come, at the foot of `room`.
fn standing(ui: &mut Ui, view: &ExerciseView, room: &mut Rect) {
    match &view.subject {
        Subject::Lesson(place) => {
            let bar = room.cut_bottom(14.0).centered(room.w, 6.0);
            for (rect, step) in bar.columns(place.lesson().steps.len(), 4.0).zip(0..) {
                ui.panel(
                    rect,
                    3.0,
                    if step <= place.step { ui.palette.accent } else { ui.palette.line },
                );
            }
        }
        Subject::Puzzle(puzzle) => {
            if !puzzle.is_practice() {
                caption(ui, room.cut_bottom(20.0), &puzzle.standing);
            }
            if let Some((theme, score)) = puzzle.theme {
                caption(ui, room.cut_bottom(20.0), &format!("{theme}: {score}"));
            }
        }
    }
}

fn tools(view: &ExerciseView) -> Vec<Button<'static>> {
    let skip = Button::new("Skip", ExerciseInput::Next).icon(Icon::Next);
    let mut tools = vec![
        skip.enabled(view.phase.awaits_move()),
        Button::new("Analyse", Activity::Analysis).icon(Icon::Branch).enabled(view.has_board()),
    ];
    match &view.subject {
        Subject::Lesson(place) => {
            let back = Button::new("Back", ExerciseInput::Back).icon(Icon::Previous);
            tools.insert(0, back.enabled(place.step > 0));
            tools.push(Button::new("Lessons", Page::Lessons).icon(Icon::Book));
        }
        Subject::Puzzle(puzzle) if puzzle.is_practice() => {
            tools.push(Button::new("Lessons", Page::Lessons).icon(Icon::Book));
        }
        Subject::Puzzle(_) => tools.push(Button::new("Themes", Page::Puzzles).icon(Icon::Star)),
    }
    tools
}
