use alloc::string::{String, ToString};
use core::fmt;

/// Text that could have been meant as part of a position or its rules, and was not used.
///
/// It displays without its line number, and is safe to print.
///
/// ```
/// use c4_core::notation::{Reader, WarningKind};
///
/// let (game, warnings) = Reader::new().with_connect(4).examine("Connect 3\n33")?;
/// assert_eq!(game.rules().connect(), 4);
/// assert_eq!((warnings[0].kind(), warnings[0].line()), (WarningKind::Overruled, Some(1)));
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    message: String,
    line: Option<usize>,
}

/// What sort of thing a [`Warning`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// A title or a comment gives rules, but the reader or the position gives others.
    Overruled,
    /// A title or a comment may give rules, but not clearly. The message says which hold.
    UnclearRules,
    /// A title, a note or a field of JSON holds what could be moves or rules.
    Unread,
    /// The reader counts columns from 0, but the form always counts from 1.
    Numbering,
    /// A title or a comment says that columns count from 0, but the reader counts them from 1.
    ZeroBased,
    /// The position was read, but its shape suggests that another was meant.
    Doubtful,
    /// A legend gives a board's discs to the other sides than the reader does.
    Legend,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, line: Option<usize>, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string(), line }
    }

    /// What sort of warning this is.
    pub const fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The line that it is about, from 1, if the text has a line break.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
