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

const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const PICTURE: &str = "image/svg+xml";

macro_rules! embed {
    ($media_type:expr, $name:literal) => {
        ($name, File { media_type: $media_type, text: include_str!(concat!("../../page/", $name)) })
    };
}

/// The other files, by their names under `_c4/`.
const FILES: &[(&str, File)] = &[
    embed!(STYLE, "base.css"),
    embed!(STYLE, "board.css"),
    embed!(STYLE, "front.css"),
    embed!(STYLE, "play.css"),
    embed!(SCRIPT, "banner.js"),
    embed!(SCRIPT, "board.js"),
    embed!(SCRIPT, "columns.js"),
    embed!(SCRIPT, "connection.js"),
    embed!(SCRIPT, "dialogs.js"),
    embed!(SCRIPT, "dom.js"),
    embed!(SCRIPT, "front.js"),
    embed!(SCRIPT, "game.js"),
    embed!(SCRIPT, "lobby.js"),
    embed!(SCRIPT, "main.js"),
    embed!(SCRIPT, "motion.js"),
    embed!(SCRIPT, "new-game.js"),
    embed!(SCRIPT, "panels.js"),
    embed!(SCRIPT, "play.js"),
    embed!(SCRIPT, "rules.js"),
    embed!(SCRIPT, "settings.js"),
    embed!(SCRIPT, "status.js"),
    embed!(SCRIPT, "storage.js"),
    embed!(SCRIPT, "words.js"),
    embed!(PICTURE, "logo.svg"),
    embed!(PICTURE, "red.svg"),
    embed!(PICTURE, "yellow.svg"),
];

pub(super) fn file(name: &str) -> Option<File> {
    FILES.iter().find(|&&(known, _)| known == name).map(|&(_, file)| file)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_file_of_the_folder_is_served_but_the_types() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap();
        let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut others: Vec<_> = names.filter(|name| file(name).is_none()).collect();
        others.sort();
        assert_eq!(others, ["index.html", "protocol.d.ts"]);
    }
}
