//! The files of the site.
//!
//! ```text
//! index.html
//! service-worker.js
//! _c4/VERSION/         page/, module/, and the engine's book/ and networks/
//! ```
//!
//! The version is a hash of everything. So a file in that folder never changes, and a page never
//! meets the files of another version.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::LazyLock;

use c4_ai::lab::data_files;
use c4_online::{Address, SiteFile};
use flate2::Compression;
use flate2::read::GzEncoder;
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");
/// Made by `cargo xtask module`.
static MODULE: Dir = include_dir!("$CARGO_MANIFEST_DIR/module");

const INDEX: &str = "index.html";
/// It looks after only what lies beside it or below, so it cannot be in the version's folder.
const SERVICE_WORKER: &str = "service-worker.js";
const FOLDER: &str = "_c4/";

/// The page and its workers may load only what comes from their own origin.
macro_rules! policy {
    () => {
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
        img-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
        connect-src 'self' blob:"
    };
}

/// Where the site's online games are played.
#[derive(Clone, Copy, Debug)]
pub enum Server<'a> {
    /// Nowhere: it has none.
    None,
    /// On the server that it comes from.
    Own,
    /// On this one.
    At(&'a Address),
}

/// Every file of the site, under its path.
#[derive(Debug)]
pub struct Files {
    /// [`INDEX`] and [`SERVICE_WORKER`].
    top: [(&'static str, String); 2],
    versioned: Vec<(String, &'static [u8])>,
}

impl Files {
    /// Those of a site that plays online on `server`.
    pub fn new(server: Server) -> Self {
        let embedded = PAGE.files().chain(MODULE.files());
        let embedded = embedded.filter_map(|file| Some((file.path().to_str()?, file.contents())));
        let data = data_files().filter_map(|file| Some((file.name(), file.bytes()?)));
        let all: Vec<_> = embedded.chain(data).filter(|(name, _)| !name.ends_with(".ts")).collect();
        let (link, socket) = match server {
            Server::None => (String::new(), String::new()),
            Server::Own => ("./".to_owned(), String::new()),
            Server::At(address) => {
                (address.link(), format!("{} {}", address.origin(), address.page_origin()))
            }
        };
        let mut hasher = DefaultHasher::new();
        (&all, &link).hash(&mut hasher);
        let folder = format!("{FOLDER}{:016x}", hasher.finish());

        let inner = all.iter().filter(|(name, _)| ![INDEX, SERVICE_WORKER].contains(name));
        let versioned: Vec<_> =
            inner.map(|&(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
        let paths: Vec<_> = versioned.iter().map(|(path, _)| path.as_str()).collect();
        let filled = |name| {
            let text = PAGE.get_file(name).and_then(|file| file.contents_utf8());
            let text = text.expect("the page has that file").replace("$FOLDER", &folder);
            let text =
                text.replace("$FILES", &paths.join(" ")).replace("$SERVER", &attribute(&link));
            (name, text.replace("$POLICY", &format!("{} {}", policy!(), attribute(&socket))))
        };
        Self { top: [INDEX, SERVICE_WORKER].map(filled), versioned }
    }

    /// Each path, with its file.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let versioned = self.versioned.iter().map(|(path, bytes)| (path.as_str(), *bytes));
        versioned.chain(self.top.iter().map(|(name, text)| (*name, text.as_bytes())))
    }
}

/// The [`Site`](c4_online::Site) of a c4 server. It is under every path, since that may have a
/// prefix, and a path that names no file is a room's.
pub fn file(path: &str, accepts_gzip: bool) -> Option<SiteFile> {
    static SERVED: LazyLock<Files> = LazyLock::new(|| Files::new(Server::Own));
    static GZIPPED: LazyLock<HashMap<&str, Vec<u8>>> = LazyLock::new(|| {
        let texts = SERVED.iter().filter(|(name, _)| media_type(name).starts_with("text/"));
        texts.map(|(name, text)| (name, gzipped(text))).collect()
    });
    let (name, caching) = match path.rfind(FOLDER) {
        Some(start) => (&path[start..], "max-age=31536000, immutable"),
        None if path.rsplit('/').next() == Some(SERVICE_WORKER) => (SERVICE_WORKER, "no-cache"),
        None => (INDEX, "no-cache"),
    };
    let (_, mut bytes) = SERVED.iter().find(|&(known, _)| known == name)?;
    let mut headers = vec![
        ("content-type", media_type(name)),
        ("cache-control", caching),
        ("vary", "accept-encoding"),
    ];
    // A policy binds only a document or a worker.
    if name == INDEX || name.ends_with("worker.js") {
        headers.push(("content-security-policy", concat!(policy!(), "; frame-ancestors 'none'")));
    }
    if let Some(smaller) = GZIPPED.get(name).filter(|_| accepts_gzip) {
        bytes = smaller;
        headers.push(("content-encoding", "gzip"));
    }
    Some(SiteFile { headers, bytes })
}

fn gzipped(text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzEncoder::new(text, Compression::best()).read_to_end(&mut bytes).expect("it is all in memory");
    bytes
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

/// `text` as the value of an HTML attribute.
fn attribute(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_that_the_index_names_is_served_under_any_prefix() {
        let index = str::from_utf8(file("games/c4/den", false).unwrap().bytes).unwrap();
        let named: Vec<_> = index.split('"').filter(|text| text.starts_with(FOLDER)).collect();
        assert!(named.len() > 5 && !index.contains('$'), "{index}");
        for path in named {
            assert!(file(&format!("games/c4/{path}"), true).is_some(), "{path}");
        }
        assert!(file("_c4/0/main.js", true).is_none());
    }

    #[test]
    fn a_static_copy_may_talk_to_its_server_and_to_no_other() {
        let address = "https://c4.test/rooms/".parse().unwrap();
        let files = Files::new(Server::At(&address));
        let index = &files.top[0].1;
        assert!(
            index.contains("connect-src 'self' blob: wss://c4.test https://c4.test\""),
            "{index}"
        );
        assert!(index.contains("content=\"https://c4.test/rooms/\""), "{index}");
    }
}
