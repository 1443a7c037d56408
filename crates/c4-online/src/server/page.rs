//! The files of the page, embedded in the program.

/// One of the page's files.
#[derive(Clone, Copy, Debug)]
pub(super) struct File {
    pub(super) media_type: &'static str,
    pub(super) text: &'static str,
}

/// What every path gives that is not one of the other files.
pub(super) const INDEX: File =
    File { media_type: "text/html; charset=utf-8", text: include_str!("../../page/index.html") };

/// The other files, by their names under `_c4/`.
const FILES: &[(&str, File)] = &[];

pub(super) fn file(name: &str) -> Option<File> {
    FILES.iter().find(|&&(known, _)| known == name).map(|&(_, file)| file)
}
