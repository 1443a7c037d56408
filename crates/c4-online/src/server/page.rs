//! The files of the page, embedded in the program.

use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// What every path gives that does not name one of the files.
pub(super) const INDEX: &str = "index.html";

/// The media type and the text of the file of this name.
pub(super) fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((media_type, PAGE.get_file(name)?.contents_utf8()?))
}
