//! What a client asks for in its URL.

use std::borrow::Cow;

use c4_core::Rules;
use tokio_tungstenite::tungstenite::http::Uri;
use url::Url;

use super::room::Dismissal;
use crate::protocol::rules_from;

#[derive(Debug)]
pub(super) struct Request(Url);

impl Request {
    pub(super) fn new(target: &Uri) -> Option<Self> {
        let url = format!("ws://server{}", target.path_and_query()?);
        url.parse().ok().map(Self)
    }

    pub(super) fn room(&self) -> &str {
        self.0.path().trim_matches('/')
    }

    pub(super) fn token(&self) -> Option<Cow<'_, str>> {
        self.value("token")
    }

    pub(super) fn rules(&self) -> Result<Rules, Dismissal> {
        Ok(rules_from(self.number("cols")?, self.number("rows")?, self.number("connect")?)?)
    }

    fn number(&self, key: &str) -> Result<Option<usize>, Dismissal> {
        self.value(key).map(|value| value.parse()).transpose().or(Err(Dismissal::NotANumber))
    }

    /// The last value that the query gives for `key`.
    fn value(&self, key: &str) -> Option<Cow<'_, str>> {
        self.0.query_pairs().filter(|(name, _)| name == key).map(|(_, value)| value).last()
    }
}
