//! The same bytes are a manager's commands to `c4 ugi`, and a bot's answers to `c4 match`.
//!
//! Both parsers are private to the program, so their source is compiled here, under the module
//! names that it expects.
#![no_main]

mod commands;
mod referee;

#[path = "../../../../../crates/c4-cli/src"]
#[allow(dead_code)]
mod cli {
    pub(crate) mod search;
    pub(crate) mod ugi;
}

use cli::{search, ugi};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    commands::check(data);
    referee::check(data);
});
