//! What a client asks for, in its URL and its headers.

use std::borrow::Cow;

use c4_ai::Level;
use c4_core::Rules;
use hyper::{HeaderMap, Uri};
use percent_encoding::percent_decode_str;
use url::Url;

use super::dismissal::Dismissal;
use crate::address::{Audience, room_at};
use crate::handshake;
use crate::name::clean_name;
use crate::terms::Terms;

/// When a client watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Watch {
    Never,
    IfFull,
    Only,
}

#[derive(Debug)]
pub(super) struct Request {
    url: Url,
    path: String,
    token: Option<String>,
}

impl Request {
    pub(super) fn new(target: &Uri, headers: &HeaderMap) -> Option<Self> {
        let url: Url = format!("ws://server{}", target.path_and_query()?).parse().ok()?;
        let path = percent_decode_str(url.path()).decode_utf8_lossy().into_owned();
        let token = handshake::token(headers).map(Cow::from).or_else(|| value(&url, "token"));
        Some(Self { path, token: token.map(Cow::into_owned), url })
    }

    /// The path, decoded.
    pub(super) fn path(&self) -> &str {
        &self.path
    }

    pub(super) fn room(&self) -> &str {
        room_at(&self.path)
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

    pub(super) fn terms(&self) -> Result<Terms, Dismissal> {
        let control = value(&self.url, "clock").map(|text| text.parse()).transpose()?;
        Ok(Terms::new(control, value(&self.url, "opening").map(|text| text.parse()).transpose()?))
    }

    pub(super) fn audience(&self) -> Option<Audience> {
        let name = value(&self.url, "for")?;
        [Audience::Friend, Audience::Anyone].into_iter().find(|audience| audience.name() == name)
    }

    pub(super) fn watch(&self) -> Watch {
        match value(&self.url, "watch").as_deref() {
            Some("only") => Watch::Only,
            Some("full") => Watch::IfFull,
            _ => Watch::Never,
        }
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
