//! All that the page shows at one moment. `page/frame.d.ts` has the same types.

use c4_core::{Cell, Color};
use c4_online::ClientMessage;
use c4_play::Theme;
use c4_play::present::progress::Chart;
use c4_play::present::{Banner, Emphasis, Icon, Tone};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// The address that opens this screen again, from the site's folder.
    pub(super) url: String,
    /// Whether the player has gone to another screen, so that Back should return to the last.
    pub(super) has_moved_on: bool,
    pub(super) theme: Option<Theme>,
    pub(super) screen: Screen,
    pub(super) dialog: Option<Sheet>,
    /// What to ask now and then who is in the server's own room, while that is shown.
    pub(super) lobby: Option<String>,
    /// News to show in passing.
    pub(super) toasts: Vec<String>,
    /// Whether the last input was refused.
    pub(super) is_refusal: bool,
    /// What a screen reader is told.
    pub(super) announcements: Vec<String>,
    pub(super) orders: Vec<Order>,
}

/// Something that only the page can do.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Order {
    Connect { number: u32, url: String, protocols: Vec<String> },
    Send { message: ClientMessage },
    Leave,
    Download { name: String, text: String },
}

#[derive(Debug, Default, Serialize)]
pub(super) struct Screen {
    pub(super) title: String,
    pub(super) subtitle: String,
    /// Beside the title.
    pub(super) corner: Vec<Button>,
    /// Before the banner.
    pub(super) top: Vec<Part>,
    pub(super) banner: Option<Banner<Button>>,
    pub(super) board: Option<Board>,
    /// After the board.
    pub(super) parts: Vec<Part>,
    /// Always in reach.
    pub(super) tools: Vec<Button>,
}

/// A dialog.
#[derive(Debug, Serialize)]
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Button {
    pub(super) label: String,
    /// What a screen reader calls it, where the label is too short.
    pub(super) name: Option<String>,
    /// A second line.
    pub(super) detail: Option<String>,
    /// What the page sends when it is pressed.
    pub(super) action: usize,
    pub(super) icon: Option<Icon>,
    pub(super) emphasis: Emphasis,
    pub(super) enabled: bool,
    /// The key that presses it.
    pub(super) key: Option<&'static str>,
    /// Whether it is meant to be pressed many times over, so that a double tap counts twice.
    pub(super) repeats: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Part {
    Text {
        text: String,
        tone: Tone,
    },
    Card {
        title: Option<String>,
        parts: Vec<Self>,
    },
    Buttons {
        buttons: Vec<Button>,
    },
    /// Buttons with two lines, in a list.
    Tiles {
        buttons: Vec<Button>,
    },
    /// Buttons of which one is on.
    Choices {
        label: &'static str,
        buttons: Vec<Button>,
    },
    Stepper {
        label: &'static str,
        value: usize,
        buttons: [Button; 2],
    },
    /// A text that is typed. Enter presses the button of `action`.
    Field {
        label: &'static str,
        value: String,
        longest: usize,
        action: usize,
    },
    /// A text that can be copied.
    Copyable {
        label: &'static str,
        text: String,
        copy: &'static str,
        done: &'static str,
    },
    /// The choice of a file, of which so many bytes are read.
    File {
        label: &'static str,
        limit: usize,
    },
    Players {
        players: [Player; 2],
    },
    Moves {
        label: String,
        moves: Vec<Counter>,
    },
    Graph {
        label: String,
        points: Vec<Point>,
        shown: usize,
        legend: &'static str,
    },
    Chart(Chart),
    Table {
        label: &'static str,
        head: Vec<String>,
        rows: Vec<Row>,
    },
    Progress {
        label: String,
        share: f32,
    },
    Games {
        games: Vec<PastGame>,
    },
}

impl Part {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text { text: text.to_string(), tone: Tone::Plain }
    }

    pub(super) fn aside(text: impl ToString) -> Self {
        Self::Text { text: text.to_string(), tone: Tone::Muted }
    }

    pub(super) const fn card(parts: Vec<Self>) -> Self {
        Self::Card { title: None, parts }
    }

    pub(super) fn titled(title: impl ToString, parts: Vec<Self>) -> Self {
        Self::Card { title: Some(title.to_string()), parts }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Player {
    pub(super) color: Color,
    pub(super) name: String,
    pub(super) doing: String,
    /// Its time, and whether that is nearly out.
    pub(super) clock: Option<(String, bool)>,
    pub(super) wins: u32,
    pub(super) wins_label: &'static str,
    pub(super) is_to_move: bool,
    pub(super) button: Option<Button>,
}

/// A move in a list.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Counter {
    pub(super) color: Color,
    pub(super) label: String,
    pub(super) name: String,
    pub(super) action: Option<usize>,
    pub(super) is_hollow: bool,
    pub(super) is_shown: bool,
    pub(super) has_comment: bool,
}

/// A position on a review's graph.
#[derive(Debug, Serialize)]
pub(super) struct Point {
    /// From −1, where yellow wins, to 1.
    pub(super) advantage: f32,
    /// If a fault has led to it.
    pub(super) tone: Option<Tone>,
    pub(super) action: usize,
}

#[derive(Debug, Serialize)]
pub(super) struct Row {
    pub(super) label: String,
    pub(super) tone: Tone,
    pub(super) cells: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(super) struct PastGame {
    pub(super) size: [usize; 2],
    pub(super) discs: Vec<Disc>,
    /// As RFC 3339, for the page to write as its user does.
    pub(super) time: String,
    pub(super) result: String,
    pub(super) tone: Tone,
    pub(super) remark: Option<&'static str>,
    pub(super) open: Button,
    pub(super) buttons: Vec<Button>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board {
    pub(super) columns: Vec<ColumnState>,
    /// What a screen reader says of each cell, by rows from the top.
    pub(super) cells: Vec<Vec<String>>,
    /// In the order of play.
    pub(super) discs: Vec<Disc>,
    pub(super) last: Option<Spot>,
    pub(super) winning: Vec<Spot>,
    /// The disc that can be dropped now.
    pub(super) aim: Option<Color>,
    pub(super) marks: Vec<Mark>,
    /// Whether the columns have room for verdicts.
    pub(super) has_verdicts: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ColumnState {
    pub(super) name: String,
    pub(super) is_full: bool,
    /// The row in which to show where a disc would land.
    pub(super) landing: Option<usize>,
    pub(super) verdict: Option<Chip>,
}

/// A verdict: as a word and a figure, and for a narrow column as a letter.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Chip {
    pub(super) word: &'static str,
    pub(super) initial: char,
    pub(super) figure: String,
    pub(super) tone: Tone,
    pub(super) is_best: bool,
}

/// A cell, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Spot {
    col: usize,
    row: usize,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { col: cell.column().index(), row: cell.row().index() }
    }
}

#[derive(Debug, Serialize)]
pub(super) struct Disc {
    pub(super) at: Spot,
    pub(super) color: Color,
}

/// A [mark](c4_play::present::Mark) of the coach's.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Mark {
    SetAside { at: Spot },
    Line { from: Spot, to: Spot },
    Claimed { at: Spot, color: Color },
    WinningCell { at: Spot, color: Color },
    Threats { at: Spot, colors: Vec<Color>, parity: &'static str },
    Counter { at: Spot, color: Color, number: usize },
    Shining { at: Spot },
    Recommended { at: Spot, icon: Option<Icon> },
    Pointed { at: Spot },
    RowNumbers,
}
