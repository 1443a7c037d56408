//! What Tab offers.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, is_separator};
use std::sync::{Arc, Mutex, PoisonError};

use c4_ai::{Level, Theme};
use c4_core::Color;
use c4_online::steers_text;
use c4_play::{ModeView, Seat, View};
use reedline::{Completer, CompletionResult, Span, Suggestion};

use crate::commands::play::command;

/// The commands that mean nothing alone, and so are completed with a space.
const NEED_MORE: [&str; 7] = ["save", "load", "step", "line", "red", "yellow", "remove"];

/// Completes commands and what follows them. Clones follow one view.
#[derive(Clone, Default)]
pub(super) struct Completions {
    commands: Arc<Mutex<Vec<&'static str>>>,
}

impl Completions {
    /// From now on, offers the commands that are of use in `view`.
    pub(super) fn follow(&self, view: &View) {
        *self.commands.lock().unwrap_or_else(PoisonError::into_inner) = commands(view);
    }

    /// Where the last word of `typed` starts, and what it could be.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let Some((first, rest)) = typed.trim_start().split_once(' ') else {
            let commands = self.commands.lock().unwrap_or_else(PoisonError::into_inner);
            return last_word(typed, commands.iter().copied());
        };
        let levels = Level::ALL.iter().map(|level| level.name());
        let themes = Theme::ALL.iter().map(|theme| theme.name());
        match first.to_lowercase().as_str() {
            "level" => last_word(typed, Seat::computers().map(Seat::name)),
            "train" => last_word(typed, Color::ALL.map(Color::name).into_iter()),
            "on" => last_word(typed, Color::ALL.map(Color::name).into_iter().chain(levels)),
            "puzzle" | "puzzles" => last_word(
                typed,
                ["daily", "diagonals", "mistakes", "streak"].into_iter().chain(themes),
            ),
            "save" | "load" => {
                let path = rest.trim_start();
                let (folder, name) = path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1));
                (typed.len() - name.len(), files(&command::path(folder), name))
            }
            _ => (typed.len(), Vec::new()),
        }
    }
}

impl Completer for Completions {
    fn complete(&mut self, line: &str, cursor: usize) -> CompletionResult {
        let (start, values) = self.candidates(&line[..cursor]);
        let suggest = |value: String| Suggestion {
            append_whitespace: line[..start].trim().is_empty() && NEED_MORE.contains(&&*value),
            value,
            span: Span::new(start, cursor),
            ..Suggestion::default()
        };
        CompletionResult::fresh(values.into_iter().map(suggest).collect::<Vec<_>>())
    }
}

fn last_word<'a>(typed: &str, words: impl Iterator<Item = &'a str>) -> (usize, Vec<String>) {
    let start = typed.rfind(' ').map_or(0, |space| space + 1);
    let beginning = typed[start..].to_lowercase();
    (start, words.filter(|word| word.starts_with(&beginning)).map(str::to_owned).collect())
}

/// The names in `folder` that start with `beginning`. A hidden one has to be asked for.
fn files(folder: &Path, beginning: &str) -> Vec<String> {
    let name = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && beginning.is_empty();
        let is_offered = name.starts_with(beginning) && !is_hidden && !name.contains(steers_text);
        is_offered
            .then(|| if entry.path().is_dir() { format!("{name}{MAIN_SEPARATOR}") } else { name })
    };
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(name).collect();
    names.sort();
    names
}

fn commands(view: &View) -> Vec<&'static str> {
    let (can, is_online) = (view.can, view.online.is_some());
    let is_asked = view.play().caution.is_some()
        || view.online.as_ref().is_some_and(|online| online.question().is_some());
    let of_the_mode = match view.mode {
        ModeView::Game(_) => "board careful save simple",
        ModeView::Review(_) => "answers back board close next on report save step try why",
        ModeView::Analysis(_) => {
            "back board close comment delete end forward line lines moves on promote save setup \
             start step title"
        }
        ModeView::Setup(_) => "clear close done red remove swap yellow",
        ModeView::Exercise(_) => "back board close next why",
        ModeView::Progress(_) => "close next",
    };
    let groups = [
        (of_the_mode, true),
        ("help quit", true),
        ("explore finish lesson lessons load openings progress puzzle themes train", can.open),
        ("profile", !is_online),
        ("easier harder", view.exercise().is_some_and(|it| it.other_difficulties().is_some())),
        ("undo", can.undo),
        ("redo", can.redo),
        ("hint", can.hint),
        ("verdicts", can.verdicts),
        ("threats", can.threats),
        ("level", can.level),
        ("name", Color::ALL.into_iter().any(|color| view.can_rename(color))),
        ("new previous", can.restart),
        ("rematch", can.rematch),
        ("go pause", can.pause),
        ("review", can.review),
        ("close", view.play().origin.is_some()),
        ("resign", can.resign),
        ("leave", is_online),
        ("no yes", is_asked),
    ];
    let open = groups.into_iter().filter(|&(_, is_open)| is_open);
    let mut commands: Vec<_> = open.flat_map(|(names, _)| names.split(' ')).collect();
    commands.sort_unstable();
    commands
}

#[cfg(test)]
mod tests {
    use c4_core::Column;
    use c4_core::notation::Numbering;
    use c4_play::{Activity, AnalysisInput, Driver, Input, Opening, Options};

    use super::*;
    use crate::commands::play::command::{Command, Mistyped};

    #[test]
    fn in_every_mode_only_commands_are_offered() {
        let mut driver = Driver::new(Options::default());
        for input in [
            Input::Play(Column::from_number(4).unwrap()),
            Input::OpenReview(Opening::End),
            Activity::Lesson(0).into(),
            Activity::Analysis.into(),
            AnalysisInput::SetUp.into(),
        ] {
            driver.send(input).unwrap();
            driver.settle();
            let view = driver.view();
            for word in commands(&view) {
                let parsed = Command::parse(word, &view, Numbering::FromOne);
                assert!(!matches!(parsed, Err(Mistyped::Unknown(_))), "{word} after {input:?}");
            }
        }
    }

    #[test]
    fn arguments_are_completed_from_the_start_of_their_word() {
        let candidates = |typed| Completions::default().candidates(typed);
        assert_eq!(candidates("on yellow E"), (10, vec!["easy".to_owned(), "expert".to_owned()]));
        assert_eq!(candidates("puzzle d").1[0], "daily");
        assert_eq!(candidates("load  src/mai"), (10, vec!["main.rs".to_owned()]));
        assert_eq!(candidates("save sr"), (5, vec![format!("src{MAIN_SEPARATOR}")]));
        assert_eq!(candidates("name é"), (7, Vec::new()));
    }
}
