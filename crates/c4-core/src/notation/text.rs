//! Lines, fields and comments, as every form has them.

/// A line that holds something, without its comment and outer spaces.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1, or `None` if the whole text is this one line.
    pub(crate) number: Option<usize>,
    pub(crate) text: &'a str,
}

/// Every line of `text`, however the lines end.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The lines of `text` that hold something.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let numbered = text.contains(['\n', '\r']);
    raw_lines(text)
        .zip(1..)
        .map(move |(line, n)| Line { number: numbered.then_some(n), text: strip_comment(line) })
        .filter(|line| !line.text.is_empty())
}

/// A line without its `#` comment, and without the spaces and byte order marks around it.
///
/// A `#` inside a word or a quoted string, as in a link or in JSON, starts no comment. A Markdown
/// code fence is a comment too.
///
/// ```
/// assert_eq!(c4_core::notation::strip_comment("  4453 # the main line\r"), "4453");
/// ```
pub fn strip_comment(line: &str) -> &str {
    let (mut previous, mut quoted) = (' ', false);
    let comment = line.char_indices().find(|&(_, c)| {
        quoted ^= c == '"' && previous != '\\';
        let after_field = is_separator(previous) || previous.is_ascii_digit();
        previous = c;
        c == '#' && after_field && !quoted
    });
    let line = line[..comment.map_or(line.len(), |(start, _)| start)].trim_matches(is_space);
    let is_fence = line.strip_prefix("```").is_some_and(|tag| tag.chars().all(char::is_alphabetic));
    if is_fence { "" } else { line }
}

/// White space, with the invisible characters that editors and web pages leave behind.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

/// What may stand between or around moves and cells.
pub(crate) fn is_separator(c: char) -> bool {
    is_space(c) || ",;|\"'`‘’“”„«»[]()<>".contains(c)
}

/// The pieces of `line` between separators.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// What follows `word` at the start of `text`, in any case.
pub(crate) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    (head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}
