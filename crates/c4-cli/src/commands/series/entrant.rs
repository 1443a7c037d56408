//! A player as the command line names it. Nothing else can make an [`EngineCommand`].

use std::ffi::OsStr;
use std::fmt;
use std::process::Command;
use std::str::FromStr;

use c4_ai::Level;
use c4_core::Rules;
use clap::builder::{PossibleValue, TypedValueParser};

use crate::ugi::rule_options;

const PREFIX: &str = "ugi:";

/// It displays as it was given, and then an engine's options.
#[derive(Clone, Debug)]
pub(super) enum Entrant {
    Level(Level),
    Engine(EngineCommand),
}

#[derive(Clone, Debug)]
pub(super) struct EngineCommand {
    text: String,
    program: String,
    arguments: Vec<String>,
    options: Vec<EngineOption>,
}

/// `NAME=VALUE`, to be set in an engine.
#[derive(Clone, Debug)]
pub(super) struct EngineOption {
    pub(super) name: String,
    pub(super) value: String,
}

impl FromStr for EngineOption {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("an option is NAME=VALUE")?;
        let (name, value) = (name.trim().to_owned(), value.trim().to_owned());
        if text.contains(char::is_control) {
            Err("an option is one line of text")
        } else if rule_options(Rules::STANDARD)
            .iter()
            .any(|(rule, _)| rule.eq_ignore_ascii_case(&name))
        {
            Err("the rules are set for both sides, by --cols, --rows and --connect")
        } else {
            Ok(Self { name, value })
        }
    }
}

impl Entrant {
    /// With these `options`, unless it is a level and so has none.
    pub(super) fn with_options(&self, options: &[EngineOption]) -> Option<Self> {
        match self.clone() {
            Self::Engine(command) => {
                Some(Self::Engine(EngineCommand { options: options.to_vec(), ..command }))
            }
            level => options.is_empty().then_some(level),
        }
    }
}

impl EngineCommand {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn options(&self) -> &[EngineOption] {
        &self.options
    }

    pub(super) fn program(&self) -> &str {
        &self.program
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(text) = text.strip_prefix(PREFIX) else {
            let level = text.parse().map(Self::Level);
            return level.map_err(|error| format!("{error}; an engine is {PREFIX}COMMAND"));
        };
        let words = shlex::split(text).ok_or("the command has an open quote or ends in \\")?;
        let (program, arguments) = words.split_first().ok_or("the command is empty")?;
        let (program, arguments) = (program.clone(), arguments.to_vec());
        Ok(Self::Engine(EngineCommand {
            text: text.to_owned(),
            program,
            arguments,
            options: Vec::new(),
        }))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Engine(command) => command.fmt(f),
        }
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", self.text)?;
        self.options.iter().try_for_each(|option| write!(f, " [{}={}]", option.name, option.value))
    }
}

/// Parses an [`Entrant`], and lists the levels in help and completions.
#[derive(Clone)]
pub(super) struct EntrantParser;

impl TypedValueParser for EntrantParser {
    type Value = Entrant;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Entrant, clap::Error> {
        Entrant::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let levels = Level::ALL.iter().map(|level| PossibleValue::new(level.name()));
        Some(Box::new(levels.chain([PossibleValue::new(PREFIX)])))
    }
}
