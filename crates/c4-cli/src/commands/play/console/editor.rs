//! A terminal on which lines are edited, recalled and completed, by `reedline`.
//!
//! The editor blocks until a line is finished. The driver's bell makes it return early, with what
//! was typed kept for the next call. On a screen, all that stands above the line is its prompt.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use c4_play::Driver;
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::{cursor, execute};
use reedline::{
    Color, ColumnarMenu, EditMode, Emacs, ExternalOutput, Keybindings, MenuBuilder, Prompt,
    PromptEditMode, PromptHistorySearch, Reedline, ReedlineEvent, ReedlineMenu, ReedlineRawEvent,
    Signal, SimpleMatchHighlighter,
};

use super::completion::Completions;
use super::takeover::{self, Takeover};
use super::{Console, Form, LineOrEnd, Passage};
use crate::commands::play::prompt::standing_prompt;
use crate::commands::play::scene::Scene;
use crate::commands::play::screen::Screen;
use crate::render::Style;
use crate::wrap::{self, Size};

/// How often the editor looks at the bell: too often for anyone to notice a delay.
const POLL: Duration = Duration::from_millis(25);
const MARKER: &str = "> ";
const MENU: &str = "completions";
/// What the keys that the editor leaves to us are called.
const PAGE_UP: &str = "page up";
const PAGE_DOWN: &str = "page down";
const SUSPEND: &str = "suspend";

pub(super) struct Editor {
    reedline: Reedline,
    style: Style,
    completions: Completions,
    /// Without one, text scrolls.
    screen: Option<Screen>,
    unprinted: Unprinted,
    lines: VecDeque<LineOrEnd>,
    /// Whether the cursor has been left in a line that is not finished.
    is_mid_line: bool,
    /// The terminal is taken when the first line is asked for.
    takeover: Option<Takeover>,
}

impl Editor {
    pub(super) fn new(driver: &Driver, style: Style, screen: Option<Screen>) -> Self {
        let (completions, unprinted) = (Completions::default(), Unprinted::default());
        let menu = ColumnarMenu::default().with_name(MENU).with_marker(MARKER).with_columns(6);
        let menu = menu.with_text_style(Color::Default.normal());
        let reedline = Reedline::create()
            .with_edit_mode(Box::new(Keys { emacs: Emacs::new(bindings()), bell: driver.bell() }))
            .with_completer(Box::new(completions.clone()))
            .with_menu(ReedlineMenu::EngineCompleter(Box::new(menu)))
            .with_quick_completions(true)
            .with_partial_completions(true)
            .with_highlighter(Box::new(SimpleMatchHighlighter::default()))
            .with_ansi_colors(style == Style::Color)
            .with_external_printer(unprinted.clone())
            .with_break_signal(driver.bell())
            .with_poll_interval(POLL);
        let lines = VecDeque::new();
        Self {
            reedline,
            style,
            completions,
            screen,
            unprinted,
            lines,
            is_mid_line: false,
            takeover: None,
        }
    }

    /// Shows `scene`, and lets the player type until there is something to do.
    fn read(&mut self, scene: Scene) -> io::Result<Signal> {
        let takeover = match &self.takeover {
            Some(takeover) => takeover,
            None => self.takeover.insert(Takeover::begin(self.screen.is_some())?),
        };
        let size = Size::now();
        let above = match &mut self.screen {
            Some(screen) => {
                execute!(io::stdout(), cursor::Hide, cursor::MoveTo(0, 0))?;
                screen.draw(scene, size)
            }
            None => wrap::lines(&standing_prompt(scene), size.text_width()),
        };
        self.completions.follow(scene.view);
        let signal = self.reedline.read_line(&Above(above.join("\n") + "\n"))?;
        // The editor has let the terminal echo again, which would scatter what is typed ahead.
        takeover.hold()?;
        self.is_mid_line = matches!(signal, Signal::ExternalBreak(_) | Signal::HostCommand(_));
        Ok(signal)
    }

    fn press(&mut self, key: &str) -> io::Result<()> {
        match (key, &mut self.screen) {
            (PAGE_UP, Some(screen)) => screen.turn_page(-1),
            (PAGE_DOWN, Some(screen)) => screen.turn_page(1),
            #[cfg(unix)]
            (SUSPEND, _) => return self.takeover.iter().try_for_each(Takeover::suspend),
            _ => {}
        }
        Ok(())
    }
}

impl Console for Editor {
    fn form(&self) -> Form {
        if self.screen.is_some() { Form::InPlace } else { Form::Scrolling }
    }

    fn peek(&mut self) -> Option<&LineOrEnd> {
        self.lines.front()
    }

    fn take(&mut self, _: bool) {
        self.lines.pop_front();
        self.screen.iter_mut().for_each(Screen::forget);
    }

    fn write(&mut self, passage: Passage, text: &str) -> io::Result<()> {
        let text = match passage {
            Passage::Complaint(label) => label.attach(text, self.style),
            _ => text.to_owned(),
        };
        match &mut self.screen {
            Some(screen) if passage == Passage::List => screen.list(text),
            Some(screen) => screen.remark(text),
            None => self.unprinted.lock().extend(wrap::lines(&text, Size::now().text_width())),
        }
        Ok(())
    }

    fn wait(&mut self, driver: &mut Driver, scene: Scene) -> io::Result<()> {
        match self.read(scene)? {
            Signal::Success(line) => match &mut self.screen {
                Some(screen) if line.trim().is_empty() => screen.go_on(),
                _ => self.lines.push_back(Some(Ok(line))),
            },
            Signal::CtrlD => self.lines.push_back(None),
            Signal::CtrlC(_) => {
                self.close(scene)?;
                takeover::interrupt();
            }
            Signal::HostCommand(key) => self.press(&key)?,
            _ => {}
        }
        driver.catch_up();
        Ok(())
    }

    fn close(&mut self, scene: Scene) -> io::Result<()> {
        self.takeover = None;
        let mut out = io::stdout();
        let last = match &self.screen {
            Some(screen) => screen.keepsake(scene, Size::now()),
            None => {
                out.write_all(if self.is_mid_line { b"\n" } else { b"" })?;
                self.unprinted.drain()?
            }
        };
        last.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// The text among the keys that have been read from the terminal, and not by an editor.
pub(super) fn typed_so_far() -> io::Result<String> {
    let mut text = String::new();
    while event::poll(Duration::ZERO)? {
        let key = event::read()?.as_key_press_event();
        match key.map(|key| (key.code, key.modifiers.contains(KeyModifiers::CONTROL))) {
            Some((KeyCode::Enter, _) | (KeyCode::Char('j'), true)) => text.push('\n'),
            Some((KeyCode::Char(letter), false)) => text.push(letter),
            _ => {}
        }
    }
    Ok(text)
}

fn bindings() -> Keybindings {
    let mut keys = reedline::default_emacs_keybindings();
    let complete = vec![ReedlineEvent::Menu(MENU.to_owned()), ReedlineEvent::MenuNext];
    keys.add_binding(KeyModifiers::NONE, KeyCode::Tab, ReedlineEvent::UntilFound(complete));
    keys.add_binding(KeyModifiers::SHIFT, KeyCode::BackTab, ReedlineEvent::MenuPrevious);
    for (modifiers, code, name) in [
        (KeyModifiers::NONE, KeyCode::PageUp, PAGE_UP),
        (KeyModifiers::NONE, KeyCode::PageDown, PAGE_DOWN),
        (KeyModifiers::CONTROL, KeyCode::Char('z'), SUSPEND),
    ] {
        keys.add_binding(modifiers, code, ReedlineEvent::ExecuteHostCommand(name.to_owned()));
    }
    // A command has one line.
    for modifiers in [KeyModifiers::ALT, KeyModifiers::SHIFT] {
        keys.add_binding(modifiers, KeyCode::Enter, ReedlineEvent::Enter);
    }
    keys
}

/// The usual keys. A change of size rings the bell, so that the text is laid out afresh.
struct Keys {
    emacs: Emacs,
    bell: Arc<AtomicBool>,
}

impl EditMode for Keys {
    fn parse_event(&mut self, event: ReedlineRawEvent) -> ReedlineEvent {
        let event = self.emacs.parse_event(event);
        if let ReedlineEvent::Resize(..) = event {
            self.bell.store(true, Ordering::Relaxed);
        }
        event
    }

    fn edit_mode(&self) -> PromptEditMode {
        self.emacs.edit_mode()
    }
}

/// Lines that the editor is to print above its prompt, where they scroll away.
#[derive(Clone, Default)]
struct Unprinted(Arc<Mutex<Vec<String>>>);

impl Unprinted {
    fn lock(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ExternalOutput for Unprinted {
    fn drain(&mut self) -> io::Result<Vec<String>> {
        Ok(mem::take(&mut self.lock()))
    }
}

/// The lines that stand above the one being typed.
struct Above(String);

impl Prompt for Above {
    fn render_prompt_left(&self) -> Cow<'_, str> {
        Cow::from(&self.0)
    }

    fn render_prompt_right(&self) -> Cow<'_, str> {
        Cow::default()
    }

    fn render_prompt_indicator(&self, _: PromptEditMode) -> Cow<'_, str> {
        MARKER.into()
    }

    fn render_prompt_multiline_indicator(&self) -> Cow<'_, str> {
        MARKER.into()
    }

    fn render_prompt_history_search_indicator(&self, search: PromptHistorySearch) -> Cow<'_, str> {
        format!("(search: {}) ", search.term).into()
    }

    fn get_prompt_color(&self) -> Color {
        Color::Default
    }

    fn get_indicator_color(&self) -> Color {
        Color::Default
    }
}
