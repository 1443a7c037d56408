//! The address of each screen. It holds the screen whole, so it serves as a link, and for Back,
//! Forward and a reload.
//!
//! ```text
//! #game&pos=4453&red=human&yellow=hard&id=8f3a1c2e     `id` finds it in this browser's history
//! #review&pos=4453&end=resignation&winner=red&at=3
//! #analysis&pos=4453&line=4434&shown=443
//! #puzzle&pos=4453&kind=mixed
//! #setup&pos=&discs=xx--o----
//! #lesson=3&step=2
//! #progress
//! ```

use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;

use c4_core::notation::{ParseError, move_list};
use c4_core::{Cell, Color, Column, Game, Row, Variations};
use c4_online::{Ending, GameEnd, Terms};
use c4_play::course::lessons;
use c4_play::store::Tag;
use c4_play::{Activity, MOST_LINES, PuzzleKind, SavedGame, Seat, Seats};
use url::form_urlencoded::{self, Serializer};

/// A screen without a session's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Front,
    NewGame,
    History,
    Lessons,
    Puzzles,
    Profiles,
}

const PAGES: [(Page, &str); 6] = [
    (Page::Front, ""),
    (Page::NewGame, "new"),
    (Page::History, "history"),
    (Page::Lessons, "lessons"),
    (Page::Puzzles, "puzzles"),
    (Page::Profiles, "players"),
];

const ACTIVITIES: [(Activity, &str); 6] = [
    (Activity::Progress, "progress"),
    (Activity::Explorer, "openings"),
    (Activity::Trainer(None), "train"),
    (Activity::Trainer(Some(Color::Red)), "train-red"),
    (Activity::Trainer(Some(Color::Yellow)), "train-yellow"),
    (Activity::Endings, "finish"),
];

const KINDS: [(PuzzleKind, &str); 5] = [
    (PuzzleKind::Mixed, "mixed"),
    (PuzzleKind::Daily, "daily"),
    (PuzzleKind::Mistakes, "mistakes"),
    (PuzzleKind::Streak, "streak"),
    (PuzzleKind::Diagonals, "diagonals"),
];

const ENDINGS: [(Ending, &str); 5] = [
    (Ending::Agreement, "agreement"),
    (Ending::Resignation, "resignation"),
    (Ending::Time, "time"),
    (Ending::Abandonment, "abandonment"),
    (Ending::Abort, "abort"),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Route {
    Page(Page),
    Game(SavedGame, Option<Tag>),
    /// With the move shown, if it is not to be the key moment.
    Review(SavedGame, Option<Tag>, Option<usize>),
    Analysis(Variations, Option<Tag>),
    /// With the discs on its empty board, while those are no position.
    Setup(Game, Vec<(Cell, Color)>),
    /// With the puzzle to begin with.
    Puzzle(PuzzleKind, Option<Game>),
    Lesson {
        index: usize,
        step: usize,
    },
    /// One that follows from the player's progress, and so needs no more than its name.
    Activity(Activity),
    /// Its name on the server, which a query may follow.
    Room(String),
}

/// Why an address is that of no screen.
#[derive(Debug, thiserror::Error)]
pub(super) enum LinkError {
    #[error("that link leads nowhere")]
    Unknown,
    #[error("that link is damaged: its `{0}` is missing or wrong")]
    Field(&'static str),
    #[error("that link is damaged: {0}")]
    Game(#[from] ParseError),
}

impl Route {
    /// Whether both are the same kind of screen, between which Back does not step.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Page(own), Self::Page(others)) => own == others,
            (Self::Activity(own), Self::Activity(others)) => {
                discriminant(own) == discriminant(others)
            }
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Whether both show the same thing, if perhaps at different moments.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        let is_tagged_alike = self.tag().is_some() && self.tag() == other.tag();
        self.is_like(other) && (is_tagged_alike || self.to_string() == other.to_string())
    }

    pub(super) const fn tag(&self) -> Option<Tag> {
        match self {
            Self::Game(_, tag) | Self::Review(_, tag, _) | Self::Analysis(_, tag) => *tag,
            _ => None,
        }
    }
}

/// What follows the `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Serializer::new(String::new());
        let mut add = |key, value: &dyn ToString| _ = fields.append_pair(key, &value.to_string());
        let name = match self {
            Self::Page(page) => name_in(&PAGES, page).unwrap_or_default(),
            Self::Activity(activity) => name_in(&ACTIVITIES, activity).unwrap_or_default(),
            Self::Game(saved, _) | Self::Review(saved, ..) => {
                add("pos", &saved.game);
                if saved.seats != Seats::HUMANS {
                    add("red", &saved.seats.red);
                    add("yellow", &saved.seats.yellow);
                }
                saved.terms.clock.iter().for_each(|clock| add("clock", &clock.control()));
                saved.terms.opening.iter().for_each(|opening| add("opening", opening));
                if let Some(GameEnd { winner, reason }) = saved.early {
                    add("end", &name_in(&ENDINGS, &reason).unwrap_or_default());
                    winner.iter().for_each(|color| add("winner", &color.name()));
                }
                let Self::Review(.., at) = self else { return self.finish("game", fields, f) };
                at.iter().for_each(|number| add("at", number));
                "review"
            }
            Self::Analysis(lines, _) => {
                let (game, main_line) = (lines.game(), lines.main_line());
                add("pos", &main_line);
                lines.lines().skip(1).for_each(|line| add("line", &move_list(game.rules(), line)));
                if game.moves() != main_line.moves() {
                    add("shown", &move_list(game.rules(), game.moves()));
                }
                "analysis"
            }
            Self::Setup(game, discs) => {
                add("pos", game);
                if !discs.is_empty() {
                    let stack = |column| {
                        let stack = discs.iter().filter(|(cell, _)| cell.column() == column);
                        stack.map(|&(_, color)| letter(color)).collect::<String>()
                    };
                    add("discs", &Vec::from_iter(game.rules().columns().map(stack)).join("-"));
                }
                "setup"
            }
            Self::Puzzle(kind, start) => {
                start.iter().for_each(|game| add("pos", game));
                match kind {
                    PuzzleKind::Theme(theme) => add("kind", &theme.name()),
                    PuzzleKind::Practice(themes) => {
                        let index = lessons().iter().position(|it| it.practice == *themes);
                        index.iter().for_each(|index| add("lesson", &(index + 1)));
                    }
                    PuzzleKind::Mixed => {}
                    _ => add("kind", &name_in(&KINDS, kind).unwrap_or_default()),
                }
                "puzzle"
            }
            Self::Lesson { index, step } => {
                return write!(f, "lesson={}&step={}", index + 1, step + 1);
            }
            Self::Room(room) => return f.write_str(&fields.append_pair("room", room).finish()),
        };
        self.finish(name, fields, f)
    }
}

impl Route {
    fn finish(
        &self,
        name: &str,
        mut fields: Serializer<String>,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        fields.extend_pairs(self.tag().map(|tag| ("id", tag.to_string())));
        let fields = fields.finish();
        write!(f, "{name}{}{fields}", if fields.is_empty() { "" } else { "&" })
    }
}

impl FromStr for Route {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let fields = Fields(form_urlencoded::parse(text.as_bytes()).into_owned().collect());
        let name = fields.0.first().map_or("", |(name, _)| name);
        let tag = fields.optional("id")?;
        Ok(match name {
            "game" => Self::Game(fields.saved()?, tag),
            "review" => Self::Review(fields.saved()?, tag, fields.optional("at")?),
            "analysis" => Self::Analysis(fields.lines()?, tag),
            "setup" => Self::Setup(fields.game()?, fields.discs()?),
            "puzzle" => {
                let kind = match named(&KINDS, fields.text("kind").unwrap_or("mixed")) {
                    _ if fields.text("lesson").is_some() => {
                        let lesson = &lessons()[fields.index("lesson", lessons().len())?];
                        PuzzleKind::Practice(&lesson.practice)
                    }
                    Some(kind) => kind,
                    None => PuzzleKind::Theme(fields.required("kind")?),
                };
                Self::Puzzle(kind, fields.text("pos").map(str::parse).transpose()?)
            }
            "lesson" => {
                let index = fields.index("lesson", lessons().len())?;
                Self::Lesson { index, step: fields.index("step", lessons()[index].steps.len())? }
            }
            "room" => Self::Room(fields.required("room")?),
            name if let Some(activity) = named(&ACTIVITIES, name) => Self::Activity(activity),
            name => Self::Page(named(&PAGES, name).ok_or(LinkError::Unknown)?),
        })
    }
}

const fn letter(color: Color) -> char {
    match color {
        Color::Red => 'x',
        Color::Yellow => 'o',
    }
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, known)| *known == name).map(|(value, _)| *value)
}

fn name_in<T: PartialEq>(names: &[(T, &'static str)], value: &T) -> Option<&'static str> {
    names.iter().find(|(known, _)| known == value).map(|(_, name)| *name)
}

struct Fields(Vec<(String, String)>);

impl Fields {
    fn all(&self, key: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    fn text(&self, key: &'static str) -> Option<&str> {
        self.all(key).next()
    }

    fn optional<T: FromStr>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        self.text(key).map(str::parse).transpose().or(Err(LinkError::Field(key)))
    }

    fn required<T: FromStr>(&self, key: &'static str) -> Result<T, LinkError> {
        self.optional(key)?.ok_or(LinkError::Field(key))
    }

    /// The index of one of `count` things, which are numbered from 1. It is the first by default.
    fn index(&self, key: &'static str, count: usize) -> Result<usize, LinkError> {
        let index = self.optional::<usize>(key)?.unwrap_or(1).checked_sub(1);
        index.filter(|&index| index < count).ok_or(LinkError::Field(key))
    }

    fn game(&self) -> Result<Game, LinkError> {
        Ok(self.text("pos").ok_or(LinkError::Field("pos"))?.parse()?)
    }

    fn saved(&self) -> Result<SavedGame, LinkError> {
        let seat = |key| match self.text(key) {
            None | Some("remote") => Ok(Seat::Human),
            Some(_) => self.required(key),
        };
        let saved = SavedGame::from_game(
            self.game()?,
            Seats { red: seat("red")?, yellow: seat("yellow")? },
        );
        let early = self.text("end").map(|reason| {
            let winner = Color::ALL.into_iter().find(|it| Some(it.name()) == self.text("winner"));
            let end = named(&ENDINGS, reason).map(|reason| GameEnd { winner, reason });
            let fits = |end: &GameEnd| end.fits(&saved.game) && !saved.status().is_over();
            end.filter(fits).ok_or(LinkError::Field("end"))
        });
        let terms = Terms::new(self.optional("clock")?, self.optional("opening")?);
        Ok(SavedGame { early: early.transpose()?, terms, ..saved })
    }

    /// The stacks are given from the bottom, with a dash between two.
    fn discs(&self) -> Result<Vec<(Cell, Color)>, LinkError> {
        let stacks = self.text("discs").unwrap_or_default().split('-').enumerate();
        let discs = stacks.flat_map(|(col, stack)| {
            stack.chars().enumerate().map(move |(row, mark)| {
                let cell = Cell::new(Column::from_index(col)?, Row::from_index(row)?);
                Some((cell, Color::ALL.into_iter().find(|&color| letter(color) == mark)?))
            })
        });
        discs.collect::<Option<_>>().ok_or(LinkError::Field("discs"))
    }

    fn lines(&self) -> Result<Variations, LinkError> {
        let main_line = self.game()?;
        let mut lines = Variations::new(main_line.clone());
        for key in ["line", "shown"] {
            for (count, text) in self.all(key).enumerate() {
                let is_played = count + 1 < MOST_LINES && play(&mut lines, text).is_some();
                is_played.then_some(()).ok_or(LinkError::Field(key))?;
            }
        }
        if self.text("shown").is_none() {
            lines.go_to(0, main_line.moves().len());
        }
        Ok(lines)
    }
}

/// Plays a [`move_list`] from the start of `lines`.
fn play(lines: &mut Variations, list: &str) -> Option<()> {
    let numbers: Vec<_> = match lines.game().rules().cols() {
        ..10 => list.split("").collect(),
        _ => list.split(',').collect(),
    };
    lines.go_to(0, 0);
    for number in numbers.into_iter().filter(|number| !number.is_empty()) {
        lines.play(Column::from_number(number.parse().ok()?)?).ok()?;
    }
    Some(())
}
