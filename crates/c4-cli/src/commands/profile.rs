//! `c4 profile`: the people who play here.

use std::io::{self, Write};

use anyhow::{Context, Result};
use c4_play::flags::ProfileFlag;
use c4_play::present::profiles;
use c4_play::store::NO_HOME;
use c4_play::text::printable;
use c4_play::{Name, Store};

use super::play;
use crate::{output, wrap};

const EXAMPLES: &str = "\
Examples:
  c4 profile                      List the profiles
  c4 profile Ann --add
  c4 profile Ann                  Be Ann from now on
  c4 --profile Ann                Be Ann for this run
  c4 profile Ann --rename Anna
  c4 profile Anna --delete";

/// Give each person their own games, rating, progress and settings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("change").requires("name"))]
pub(crate) struct Args {
    /// The profile to use from now on, or to change
    #[arg(value_parser = ProfileFlag::name)]
    name: Option<Name>,
    /// Make it, and use it from now on
    #[arg(long, group = "change")]
    add: bool,
    /// Give it another name
    #[arg(long, group = "change", value_name = "NEW", value_parser = ProfileFlag::name)]
    rename: Option<Name>,
    /// Delete it, after a question on standard input that offers an export
    #[arg(long, group = "change")]
    delete: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let store = Store::locate().context(NO_HOME)?;
        match (&self.name, &self.rename) {
            (None, _) => {}
            (Some(name), _) if self.add => store.add_profile(name)?.choose()?,
            (Some(name), _) if self.delete => return delete(&store.find_profile(name)?, name),
            (Some(name), Some(new)) => store.find_profile(name)?.rename_profile(new)?,
            (Some(name), None) => store.find_profile(name)?.choose()?,
        }
        let profiles = store.profiles();
        profiles.problems.iter().for_each(output::warning);
        Ok(writeln!(io::stdout(), "{}", play::players(&profiles, store.chosen().profile()))?)
    }
}

fn delete(store: &Store, name: &Name) -> Result<()> {
    let question = format!("{} {}", profiles::delete_question(name), profiles::CONSEQUENCE);
    writeln!(io::stderr(), "{}", wrap::paragraph(&question, ""))?;
    write!(io::stderr(), "Type export to make one and delete, yes to delete, or no: ")?;
    match super::answer()?.as_str() {
        "e" | "export" => {
            let path = store.export_path();
            // A game that the export lacks must not be deleted in the belief that it is safe.
            if let Some(problem) = store.export_file(&path)?.pop() {
                return Err(problem).context("the export is not whole, so nothing was deleted");
            }
            writeln!(io::stdout(), "Exported to {}.", printable(&path.to_string_lossy()))?;
        }
        "y" | "yes" => {}
        _ => return Ok(writeln!(io::stdout(), "Nothing was deleted.")?),
    }
    store.delete_profile()?;
    Ok(writeln!(io::stdout(), "Deleted {}.", name.as_str())?)
}
