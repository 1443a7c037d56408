//! The two palettes.

use c4_core::Color;
use c4_play::present::Tone;

/// A colour as minifb wants it: `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub u32);

impl Rgb {
    pub(crate) const WHITE: Self = Self(0xff_ffff);
    pub(crate) const BLACK: Self = Self(0);

    pub(crate) fn channels(self) -> [f32; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue].map(f32::from)
    }

    /// The colour `amount` of the way from this one to `other`.
    pub(crate) fn mix(self, other: Self, amount: f32) -> Self {
        let (from, to) = (self.channels(), other.channels());
        let channel = |i: usize| (from[i] + (to[i] - from[i]) * amount + 0.5) as u8;
        Self(u32::from_be_bytes([0, channel(0), channel(1), channel(2)]))
    }

    /// The colour of a player's discs, which is the same in both themes.
    pub(crate) const fn of(color: Color) -> Self {
        match color {
            Color::Red => Self(0xe9_4560),
            Color::Yellow => Self(0xf5_c542),
        }
    }
}

/// Every colour of the window, named by its use.
#[derive(Debug)]
pub(crate) struct Palette {
    pub background: Rgb,
    /// Cards and dialogs.
    pub surface: Rgb,
    /// A button at rest.
    pub control: Rgb,
    /// Outlines and rules.
    pub line: Rgb,
    pub text: Rgb,
    /// Secondary text.
    pub muted: Rgb,
    /// The text of a disabled control.
    pub faint: Rgb,
    /// The main button.
    pub accent: Rgb,
    /// The border of whatever is chosen.
    pub chosen: Rgb,
    pub focus: Rgb,
    pub board: Rgb,
    /// The column numbers.
    pub on_board: Rgb,
    /// What is seen through an empty cell.
    pub hole: Rgb,
    /// The ring round the last disc played. It must not look like a hole.
    pub last_move: Rgb,
    pub good: Rgb,
    pub slip: Rgb,
    pub doubtful: Rgb,
    pub bad: Rgb,
}

impl Palette {
    pub(crate) const fn of(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain => self.text,
            Tone::Muted => self.muted,
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Slip => self.slip,
            Tone::Doubtful => self.doubtful,
            Tone::Bad => self.bad,
            Tone::Red => Rgb::of(Color::Red),
            Tone::Yellow => Rgb::of(Color::Yellow),
        }
    }

    pub(crate) const DARK: Self = Self {
        background: Rgb(0x1a_1a2e),
        surface: Rgb(0x24_2540),
        control: Rgb(0x31_3356),
        line: Rgb(0x3a_3c60),
        text: Rgb(0xf3_f4fb),
        muted: Rgb(0xb0_b4d4),
        faint: Rgb(0x8c_90b3),
        accent: Rgb(0x42_63eb),
        chosen: Rgb(0x7b_93ff),
        focus: Rgb(0x9d_d6ff),
        board: Rgb(0x2a_4198),
        on_board: Rgb(0xc9_d5ff),
        hole: Rgb(0x12_1428),
        last_move: Rgb::WHITE,
        good: Rgb(0x5f_dca4),
        slip: Rgb(0xcf_b0ff),
        doubtful: Rgb(0xff_b266),
        bad: Rgb(0xff_8fa0),
    };

    pub(crate) const LIGHT: Self = Self {
        background: Rgb(0xf1_f2f8),
        surface: Rgb(0xff_ffff),
        control: Rgb(0xdf_e3f2),
        line: Rgb(0xcf_d4e6),
        text: Rgb(0x1a_1a2e),
        muted: Rgb(0x4d_5273),
        faint: Rgb(0x66_6b89),
        accent: Rgb(0x2f_54d6),
        chosen: Rgb(0x2f_54d6),
        focus: Rgb(0x10_1c57),
        board: Rgb(0x33_5cd6),
        on_board: Rgb(0xf0_f4ff),
        hole: Rgb(0xe6_eaf7),
        last_move: Rgb(0x08_0814),
        good: Rgb(0x08_6640),
        slip: Rgb(0x6a_35b8),
        doubtful: Rgb(0x8f_4700),
        bad: Rgb(0xb0_1636),
    };
}
