//! The libraries from other languages. `cargo xtask test` runs these where it can.

mod python;
mod wasm;
