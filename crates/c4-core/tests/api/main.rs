//! Tests of the public API.

mod compact;
mod decorated;
mod forms;
mod generate;
#[cfg(feature = "serde")]
mod json;
mod notation;
mod properties;
mod round_trip;
mod rules;
mod setup;
mod variations;
