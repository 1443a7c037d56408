//! The moves to know in the opening. `cargo xtask repertoire` computes the file, which has a line for
//! each position: the moves that lead to it, and then the one to play. Red's come first, and each
//! side's likeliest first.

use std::sync::LazyLock;

use c4_core::{Color, Column, Game, Position};

const FILE: &str = include_str!("../../lessons/repertoire.txt");

/// A position, and the move to play there.
#[derive(Debug)]
pub struct Line {
    /// What the player's progress knows it by: the moves that lead to it.
    pub key: &'static str,
    /// The same as a game.
    pub game: Game,
    /// The move to play.
    pub answer: Column,
}

/// The positions in which `color` is to move, the likeliest first; or both sides' in turn.
pub fn of(color: Option<Color>) -> impl Iterator<Item = &'static Line> {
    static LINES: LazyLock<[Vec<Line>; 2]> = LazyLock::new(|| {
        let read = |text: &'static str| {
            let mut game: Game = text.parse().expect("a test reads the repertoire");
            let answer = game.undo().expect("each line has a move");
            Line { key: &text[..text.len() - 1], game, answer }
        };
        let is_of = |color: Color| move |text: &&str| text.len() % 2 != color.index();
        Color::ALL.map(|color| FILE.lines().filter(is_of(color)).map(read).collect())
    });
    let ranks = 0..LINES[0].len().max(LINES[1].len());
    let in_turn = ranks.flat_map(|rank| LINES.iter().filter_map(move |lines| lines.get(rank)));
    in_turn.filter(move |line| color.is_none_or(|_| line.game.position().to_move() == color))
}

/// The line of `position`, or of its mirror image.
pub(crate) fn at(position: &Position) -> Option<&'static Line> {
    let mirrored = position.mirrored();
    of(None).find(|line| [position, &mirrored].contains(&line.game.position()))
}
