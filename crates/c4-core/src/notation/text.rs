//! Lines, fields and comments, as every form has them.

/// A line of the text that is being read.
#[derive(Clone, Copy)]
pub(crate) struct SourceLine<'a> {
    /// From 1, or `None` if the whole text is this one line.
    pub(crate) number: Option<usize>,
    pub(crate) text: &'a str,
}

/// Every line of `text`, however the lines end.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The lines of `text` that hold something, without their comments and outer spaces.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    lines_with_comments(text)
        .map(|line| SourceLine { text: strip_comment(line.text), ..line })
        .filter(|line| !line.text.is_empty())
}

/// The comments in `text`, each with its `#`.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    lines_with_comments(text)
        .map(|line| SourceLine { text: comment(line.text), ..line })
        .filter(|line| !line.text.is_empty())
}

/// What [`strip_comment`] takes off the end of `line`.
pub(crate) fn comment(line: &str) -> &str {
    line.split_once(strip_comment(line)).map_or("", |(_, after)| after.trim_matches(is_space))
}

/// Every line of `text` as it was written.
pub(crate) fn lines_with_comments(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    let numbered = text.contains(['\n', '\r']);
    let line = move |(text, number)| SourceLine { number: numbered.then_some(number), text };
    raw_lines(text).zip(1..).map(line)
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
    let (mut previous, mut quoted, mut escaped) = (' ', false, false);
    let comment = line.char_indices().find(|&(_, c)| {
        quoted ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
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

/// Whether `line` is a border or a rule, rather than words or numbers.
pub(crate) fn is_wordless(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// How many ASCII digits `text` begins with.
pub(crate) fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether `text` has nothing but ASCII digits.
pub(crate) fn is_digits(text: &str) -> bool {
    leading_digits(text) == text.len()
}

/// What follows `word` at the start of `text`, in any case.
pub(crate) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    (head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}
