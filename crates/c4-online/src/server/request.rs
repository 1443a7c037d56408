//! What a client asks for, in its URL and its headers.

use std::borrow::Cow;

use c4_ai::Level;
use c4_core::Rules;
use hyper::{HeaderMap, Uri};
use percent_encoding::percent_decode_str;
use url::Url;

use super::dismissal::Dismissal;
use crate::handshake;
use crate::name::clean_name;

#[derive(Debug)]
pub(super) struct Request {
    url: Url,
    room: String,
    token: Option<String>,
}

impl Request {
    pub(super) fn new(target: &Uri, headers: &HeaderMap) -> Option<Self> {
        let url: Url = format!("ws://server{}", target.path_and_query()?).parse().ok()?;
        let room = percent_decode_str(url.path()).decode_utf8_lossy().trim_matches('/').to_owned();
        let token = handshake::token(headers).map(Cow::from).or_else(|| value(&url, "token"));
        Some(Self { room, token: token.map(Cow::into_owned), url })
    }

    /// The path, decoded and without its outer slashes.
    pub(super) fn room(&self) -> &str {
        &self.room
    }

    pub(super) fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    pub(super) fn name(&self) -> Option<String> {
        clean_name(&value(&self.url, "name")?)
    }

    /// The rules, which are the standard ones where nothing else is said.
    pub(super) fn rules(&self) -> Result<Rules, Dismissal> {
        Ok(Rules::new(
            self.number("cols")?.unwrap_or(Rules::STANDARD.cols()),
            self.number("rows")?.unwrap_or(Rules::STANDARD.rows()),
            self.number("connect")?.unwrap_or(Rules::STANDARD.connect()),
        )?)
    }

    /// The level that is to sit opposite.
    pub(super) fn computer(&self) -> Result<Option<Level>, Dismissal> {
        let level = value(&self.url, "computer").map(|name| name.parse());
        level.transpose().or(Err(Dismissal::NoSuchLevel))
    }

    fn number(&self, key: &str) -> Result<Option<usize>, Dismissal> {
        value(&self.url, key).map(|value| value.parse()).transpose().or(Err(Dismissal::NotANumber))
    }
}

/// The last value that the query gives for `key`.
fn value<'a>(url: &'a Url, key: &str) -> Option<Cow<'a, str>> {
    url.query_pairs().filter(|(name, _)| name == key).map(|(_, value)| value).last()
}
