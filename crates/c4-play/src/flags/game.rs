//! The flags of a game, which both front ends take.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use c4_online::{Address, Audience, DEFAULT_PORT, FairOpening, Terms, TimeControl};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{NotationFlags, ProfileFlag, level_values};
use crate::desktop::Hosting;
use crate::names::{LongName, Name};
use crate::seat::{Seat, Seats};

/// Which game to play, and against whom.
#[derive(Args, Clone, Debug, Default)]
#[command(group = clap::ArgGroup::new("source").multiple(false))]
pub struct GameFlags {
    /// Who plays red, and starts [default: human]
    #[arg(long, value_name = "SEAT", value_parser = seat_parser(), ignore_case = true)]
    pub red: Option<Seat>,
    /// Who plays yellow [default: medium]
    #[arg(long, value_name = "SEAT", value_parser = seat_parser(), ignore_case = true)]
    #[arg(hide_possible_values = true)]
    pub yellow: Option<Seat>,
    /// Who is playing.
    #[command(flatten)]
    pub profile: ProfileFlag,
    /// Your name, which is remembered; "" forgets it
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub name: Option<String>,
    /// The name of the second of two people at this keyboard
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub second_name: Option<String>,
    /// Start after these moves, such as 4453, or from a position in any other form
    #[arg(long, group = "source", allow_negative_numbers = true)]
    pub moves: Option<String>,
    /// Start from a save, or a file that holds a position
    #[arg(long, value_name = "PATH", group = "source", visible_alias = "file")]
    pub load: Option<PathBuf>,
    /// Continue the last game, or game N of `c4 history`
    #[arg(long, value_name = "N", group = "source", num_args = 0..=1)]
    #[arg(value_parser = super::within(1..=u32::MAX as usize))]
    #[arg(conflicts_with_all = ["cols", "rows", "connect"])]
    pub resume: Option<Option<usize>>,
    /// Play with a clock: minutes plus seconds a move, as 5+3, or only seconds a move, as 30s
    #[arg(long, value_name = "TIME", conflicts_with = "resume")]
    pub clock: Option<TimeControl>,
    /// Take away the advantage of moving first
    #[arg(long, value_name = "KIND", value_parser = opening_parser(), conflicts_with = "resume")]
    pub opening: Option<FairOpening>,
    /// Make the computer's random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The most time for a search, in milliseconds; what is not proved by then is estimated
    #[arg(long, value_name = "N")]
    pub think_ms: Option<u64>,
    /// Host a game for the friend whom you give its secret link [default port: 8080]
    #[arg(long, value_name = "PORT", num_args = 0..=1, help_heading = "Online")]
    #[arg(conflicts_with_all = ["red", "yellow", "join"])]
    pub host: Option<Option<u16>>,
    /// When hosting, let anyone who finds the port join: the link has no secret
    #[arg(long, conflicts_with = "join", help_heading = "Online")]
    pub open: bool,
    /// Join a game at a link, HOST, HOST:PORT, or a ws:// or wss:// URL; add /ROOM to choose a
    /// room. With --red or --yellow, that level plays your seat, whichever colour it gets
    #[arg(long, value_name = "ADDRESS", group = "source", help_heading = "Online")]
    pub join: Option<Address>,
    /// With --join, open a new room there for a friend, which nobody else can find
    #[arg(long, requires = "join", group = "purpose", help_heading = "Online")]
    pub invite: bool,
    /// With --join, open a new room there, and list it on the server's front page
    #[arg(long, requires = "join", group = "purpose", help_heading = "Online")]
    pub anyone: bool,
    /// With --join, take no seat and watch
    #[arg(long, requires = "join", group = "purpose", help_heading = "Online")]
    pub watch: bool,
    /// When hosting, listen only on this address of this machine [default: all]
    #[arg(long, value_name = "ADDR", value_parser = ip_address, help_heading = "Online")]
    pub bind: Option<IpAddr>,
    /// When hosting, listen on this port; 0 takes any that is free
    #[arg(long, value_name = "N", help_heading = "Online")]
    pub port: Option<u16>,
    /// When hosting, offer guests no game against the computer
    #[arg(long, help_heading = "Online")]
    pub no_computer: bool,
    /// The board, and how a position is written.
    #[command(flatten)]
    pub notation: NotationFlags,
}

impl GameFlags {
    /// Whether the flags say anything about which game to play.
    pub fn is_given(&self) -> bool {
        let source = self.moves.is_some() || self.load.is_some() || self.resume.is_some();
        let online = self.host.is_some() || self.join.is_some();
        let table = self.names_seats() || self.notation.rules.is_given() || self.seed.is_some();
        source || online || table || self.terms() != Terms::default()
    }

    /// How a game is to be hosted.
    pub fn hosting(&self) -> Hosting {
        let port = self.host.flatten().or(self.port).unwrap_or(DEFAULT_PORT);
        let bind = SocketAddr::new(self.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port);
        Hosting { bind, is_open: self.open, no_computer: self.no_computer }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms::new(self.clock, self.opening)
    }

    /// The room to join, and what to ask for there.
    pub(crate) fn room(&self) -> Option<Address> {
        let address = self.join.clone()?.with_terms(self.terms());
        Some(match self {
            Self { invite: true, .. } => address.new_room(Audience::Friend),
            Self { anyone: true, .. } => address.new_room(Audience::Anyone),
            Self { watch: true, .. } => address.to_watch(),
            _ => address,
        })
    }

    /// `base`, changed by the seats that were given.
    pub(crate) fn seats(&self, base: Seats) -> Seats {
        Seats { red: self.red.unwrap_or(base.red), yellow: self.yellow.unwrap_or(base.yellow) }
    }

    pub(crate) const fn names_seats(&self) -> bool {
        self.red.is_some() || self.yellow.is_some()
    }
}

fn name(text: &str) -> Result<String, LongName> {
    Name::whole(text).map(|_| text.to_owned())
}

fn seat_parser() -> impl TypedValueParser<Value = Seat> {
    let value = |seat: Seat| PossibleValue::new(seat.name()).help(seat.description());
    PossibleValuesParser::new(
        [Seat::Human, Seat::MATCHED].map(value).into_iter().chain(level_values()),
    )
    .try_map(|name| name.parse::<Seat>())
}

fn opening_parser() -> impl TypedValueParser<Value = FairOpening> {
    let value = |it: FairOpening| PossibleValue::new(it.name()).help(it.description());
    PossibleValuesParser::new(FairOpening::ALL.map(value))
        .try_map(|name| name.parse::<FairOpening>())
}

/// Parses an ADDR to listen on.
///
/// # Errors
///
/// If it is neither an IP address nor `localhost`.
pub fn ip_address(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let ip = text.trim_start_matches('[').trim_end_matches(']').parse();
    ip.map_err(|_| "give an IP address without a port, such as 127.0.0.1, or 0.0.0.0 for all")
}
