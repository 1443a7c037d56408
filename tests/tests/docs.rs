//! The manual says what the programs do, and its links lead somewhere.

use std::fs;
use std::path::PathBuf;

use c4_tests::{Sandbox, c4_path, root};

/// As `trycmd` has it, a blank line ends each output, and `[..]` stands for any text.
#[test]
fn each_console_block_shows_what_its_commands_print() {
    let sandbox = Sandbox::new();
    trycmd::TestCases::new()
        .register_bin("c4", c4_path())
        .env("C4_HOME", sandbox.home().to_str().unwrap())
        .case(root().join("docs/commands.md"))
        .run();
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "CHANGELOG.md"].map(|name| root().join(name)));
    let mut broken = Vec::new();
    for page in pages.filter(|page| page.is_file()) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !anchor.is_empty() && !has_heading(target, anchor) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn has_heading(page: PathBuf, anchor: &str) -> bool {
    let is_dropped = |letter: char| !letter.is_alphanumeric() && letter != '-';
    fs::read_to_string(page).unwrap().lines().filter(|line| line.starts_with('#')).any(|line| {
        let heading = line.trim_start_matches(['#', ' ']).to_lowercase();
        heading.replace(' ', "-").replace(is_dropped, "") == anchor
    })
}
