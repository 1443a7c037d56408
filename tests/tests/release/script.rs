//! The text of a script, and of a recording, which is a script with its output.

use std::fmt;

/// Steps that share a scratch folder.
pub(crate) struct Case {
    pub(crate) title: String,
    pub(crate) steps: Vec<Step>,
}

pub(crate) struct Step {
    /// Its line in the file.
    pub(crate) line: usize,
    /// A verb and its arguments, quoted as in a shell.
    pub(crate) command: String,
    input: Vec<String>,
    pub(crate) output: Vec<String>,
}

impl Step {
    /// The text of its `<` lines, in which `\n`, `\r` and `\t` stand for those characters.
    pub(crate) fn input(&self) -> String {
        let text: String = self.input.iter().map(|line| format!("{line}\n")).collect();
        text.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.command)?;
        for (mark, lines) in [('<', &self.input), ('>', &self.output)] {
            for line in lines {
                let space = if line.is_empty() { "" } else { " " };
                writeln!(f, "{mark}{space}{line}")?;
            }
        }
        Ok(())
    }
}

pub(crate) fn parse(text: &str) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        match mark {
            "" | "#" => {}
            "==" => cases.push(Case { title: rest.to_owned(), steps: Vec::new() }),
            "<" => last_step(&mut cases).input.push(rest.to_owned()),
            ">" => last_step(&mut cases).output.push(rest.to_owned()),
            _ => last_case(&mut cases).steps.push(Step {
                line: number,
                command: line.to_owned(),
                input: Vec::new(),
                output: Vec::new(),
            }),
        }
    }
    cases
}

fn last_case(cases: &mut [Case]) -> &mut Case {
    cases.last_mut().expect("a step follows a title")
}

fn last_step(cases: &mut [Case]) -> &mut Step {
    last_case(cases).steps.last_mut().expect("input and output follow a step")
}
