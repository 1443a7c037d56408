//! Past games, the record against each level, and taking it all to another device.

use c4_play::present::menus;
use c4_play::present::{Icon, Tone};
use c4_play::store::{BoardRecord, Export};
use c4_play::words::sentence_case;
use c4_play::{Entry, Record, Results, Seat};

use super::board;
use super::context::{Context, Listing};
use crate::worker::action::Action;
use crate::worker::frame::{Button, Disc, Part, PastGame, Row, Screen};

pub(super) fn screen(context: Context, listing: &Listing) -> Screen {
    let entries = &listing.history.entries;
    let games = entries.iter().take(listing.games).filter_map(|entry| game(context, entry));
    let mut parts = Vec::from_iter(listing.records.iter().map(record));
    parts.push(if entries.is_empty() {
        Part::card(vec![Part::aside(menus::NO_GAMES)])
    } else {
        Part::Games { games: games.collect() }
    });
    if entries.len() > listing.games {
        parts.push(Part::Buttons { buttons: vec![context.button("Show more", Action::ListMore)] });
    }
    let transfer = vec![
        Part::aside(
            "Your games, studies and progress are kept in this browser alone. Export them as a \
            backup, or to import them on another device or in the c4 programs.",
        ),
        Part::Buttons {
            buttons: vec![context.button("Export", Action::Export(context.store.profile()))],
        },
        Part::File { label: "Import", limit: Export::MAX_SIZE + 1 },
    ];
    parts.push(Part::card(transfer));
    context.page("Past games", "", parts)
}

/// A row for each level that has been played.
fn record(BoardRecord { rules, opponents }: &BoardRecord) -> Part {
    let row = |&(seat, Record { alone, assisted }): &(Seat, Record)| Row {
        label: sentence_case(seat.name()),
        tone: Tone::Plain,
        cells: [alone, assisted].map(Results::brief).into(),
    };
    let rows = opponents.iter().filter(|(_, record)| !record.total().is_empty()).map(row).collect();
    let head = vec!["By yourself".into(), "Assisted".into()];
    Part::card(vec![
        Part::aside(menus::about_record(*rules)),
        Part::Table { label: "Level", head, rows },
    ])
}

fn game(context: Context, entry: &Entry) -> Option<PastGame> {
    let (saved, tag) = (&entry.saved, entry.tag()?);
    let title = menus::game_title(saved);
    let tool = |label: &str, icon, action| Button {
        name: Some(format!("{label}: {title}")),
        ..context.button(label, action).with_icon(icon)
    };
    let analyse =
        saved.study.is_none().then(|| tool("Analyse", Icon::Branch, Action::AnalyzeEntry(tag)));
    let discs = board::discs(&saved.game).into_iter();
    Some(PastGame {
        size: [saved.game.rules().cols(), saved.game.rules().rows()],
        discs: discs.map(|(cell, color)| Disc { at: cell.into(), color }).collect(),
        time: entry.time.to_string(),
        result: entry.result(),
        tone: menus::result_tone(saved),
        remark: menus::result_remark(saved),
        open: context
            .button(&title, Action::Reopen(tag))
            .with_detail(menus::game_facts(saved).join(" · ")),
        buttons: analyse
            .into_iter()
            .chain([tool("Delete", Icon::Bin, Action::AskToDelete(tag))])
            .collect(),
    })
}
