//! Each line is a frame, which both a server and a client are sent.
#![no_main]

mod client;
mod server;

// The server's parser is private to its crate, so its source is compiled here.
#[path = "../../../../../crates/c4-online/src/protocol.rs"]
#[allow(dead_code, unreachable_pub, unfulfilled_lint_expectations)]
mod protocol;

// What that source and the referee's take from their other modules is public.
use c4_online::{self as clock, self as terms};

libfuzzer_sys::fuzz_target!(|text: &str| {
    server::check(text.lines());
    client::check(text.lines());
});
