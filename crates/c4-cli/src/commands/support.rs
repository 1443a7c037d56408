//! `c4 completions` and `c4 man`: files that an installation puts beside the program.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};

use super::Cli;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  c4 completions bash > ~/.local/share/bash-completion/completions/c4
  c4 completions fish > ~/.config/fish/completions/c4.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  c4 man > ~/.local/share/man/man1/c4.1";

/// Print a script that completes c4's commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub(crate) struct Completions {
    /// The shell to write for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "c4", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Print the manual page, in roff
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub(crate) struct Man {}

impl Man {
    pub(crate) fn run(self) -> Result<()> {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        let (page, out) = (clap_mangen::Man::new(cli.clone()), &mut io::stdout());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        let mut roff = Roff::new();
        roff.control("SH", ["COMMANDS"]);
        for command in cli.get_subcommands() {
            roff.control("SS", ["c4", command.get_name()]);
            verbatim(&mut roff, &command.clone().term_width(72).render_help().to_string());
        }
        roff.control("SH", ["EXAMPLES"]);
        let examples = cli.get_after_help().map(ToString::to_string).unwrap_or_default();
        verbatim(&mut roff, examples.trim_start_matches("Examples:\n"));
        roff.control("SH", ["ENVIRONMENT"]);
        verbatim(&mut roff, "C4_HOME   The folder for settings, the autosave and records.");
        verbatim(&mut roff, "NO_COLOR  If set, the board is drawn without colours.");
        Ok(roff.to_writer(out)?)
    }
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", []).text([roman(text.trim_end())]).control("fi", []);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_line_is_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        let cli = Cli::command();
        for command in cli.get_subcommands().chain([&cli]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> =
                help.lines().filter_map(|line| line.strip_prefix("  c4")).collect();
            assert!(!examples.is_empty(), "{} has no examples", command.get_name());
            for example in examples {
                // What follows two spaces is a description, and a pipe or a redirection is not ours.
                let example = example.split("  ").next().unwrap().split(['>', '<', '|']).next();
                let words = shlex::split(&format!("c4{}", example.unwrap())).unwrap();
                if let Err(error) = cli.clone().try_get_matches_from(words) {
                    panic!("c4{}: {error}", example.unwrap());
                }
            }
        }
    }
}
