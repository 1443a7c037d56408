//! The name that a player gives.

/// The most characters in a name.
pub const LONGEST_NAME: usize = 24;

/// `text` as a name that is safe to show anywhere: on one line, with nothing that could move the
/// text around it, and cut to [`LONGEST_NAME`]. There is none if nothing is left.
pub fn clean_name(text: &str) -> Option<String> {
    let plain = text.replace(|letter: char| steers_text(letter) && !letter.is_whitespace(), "");
    let words = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let name: String = words.chars().take(LONGEST_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Whether `letter` is a control character, or changes the direction of the text after it.
pub fn steers_text(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_of_plain_text() {
        for (text, name) in [
            ("  Zoë \t de\nWit ", Some("Zoë de Wit")),
            ("a\u{1b}[2J\u{202e}b", Some("a[2Jb")),
            (&"é".repeat(99), Some(&"é".repeat(LONGEST_NAME)[..])),
            ("a \u{7} b", Some("a b")),
            (" \u{7} ", None),
        ] {
            assert_eq!(clean_name(text).as_deref(), name);
        }
    }
}
