//! c4 in a browser. It is internal: the supported libraries are `c4-core` and `c4-ai`.
//!
//! Built for WebAssembly, it is the worker that runs the session and says what the page shows.
//! Built for anything else, it holds the files of the site, that worker among them.

#[cfg(target_family = "wasm")]
mod bindings;
#[cfg(not(target_family = "wasm"))]
pub mod site;
#[cfg(any(test, target_family = "wasm"))]
#[cfg_attr(test, allow(dead_code, reason = "the bindings use the rest"))]
mod worker;
