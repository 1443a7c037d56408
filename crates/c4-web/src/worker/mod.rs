//! The page's side of the session: it takes [`Message`](message::Message)s, and gives
//! [`Frame`](frame::Frame)s that say all that the page shows. It has no browser in it, so tests run
//! it natively.

mod action;
mod app;
mod browser;
mod frame;
mod memo;
mod memory;
mod message;
mod news;
mod route;
mod screens;
#[cfg(test)]
mod tests;
mod thinker;

pub(crate) use app::App;
pub(crate) use memory::Memory;
pub(crate) use thinker::Thinker;
