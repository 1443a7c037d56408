//! Each kind of 7×6 position, driven through its public interface as its user would.

use c4_core::{Column, Connect4, Position};

/// What a Monte Carlo player and perft ask of a position. Columns count from 0.
pub(super) trait Contender: Clone {
    fn empty() -> Self;
    fn is_over(&self) -> bool;

    /// Plays `column` in a game that is not over, unless it is full.
    fn try_play(&mut self, column: usize) -> bool;

    /// Plays the legal move that `pick` chooses, given how many there are.
    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize);

    /// The number of move sequences of length `depth`, at least 1. The last move is only counted.
    fn perft(&self, depth: usize) -> u64;
}

impl Contender for Connect4 {
    fn empty() -> Self {
        Self::new()
    }

    fn is_over(&self) -> bool {
        Self::is_over(*self)
    }

    fn try_play(&mut self, column: usize) -> bool {
        Column::from_index(column).is_some_and(|column| self.play(column).is_ok())
    }

    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) {
        let legal = self.legal_columns();
        self.play(legal.get(pick(legal.len())).expect("a move")).expect("a legal move");
    }

    fn perft(&self, depth: usize) -> u64 {
        if depth == 1 {
            return self.legal_columns().len() as u64;
        }
        let children = Self::RULES.columns().filter_map(|column| self.after(column).ok());
        children.map(|child| child.perft(depth - 1)).sum()
    }
}

/// Through the methods that release 1.0 had.
impl Contender for Position {
    fn empty() -> Self {
        Self::default()
    }

    fn is_over(&self) -> bool {
        self.status().is_over()
    }

    fn try_play(&mut self, column: usize) -> bool {
        Column::from_index(column).is_some_and(|column| self.play(column).is_ok())
    }

    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) {
        let column = self.legal_columns().iter().nth(pick(self.legal_columns().len()));
        self.play(column.expect("a move")).expect("a legal move");
    }

    fn perft(&self, depth: usize) -> u64 {
        c4_core::perft::sequences(self, depth)
    }
}

/// What an author writes instead of taking a crate: seven bits to a column, and no checks.
#[derive(Clone, Copy)]
pub(super) struct Bare {
    last: u64,
    filled: u64,
}

impl Bare {
    const BOTTOM: u64 = 0x0408_1020_4081;
    const BOARD: u64 = Self::BOTTOM * 0b11_1111;

    fn is_won(self) -> bool {
        let fours = |step: u32| {
            let pairs = self.last & self.last >> step;
            pairs & pairs >> (2 * step)
        };
        fours(1) | fours(6) | fours(7) | fours(8) != 0
    }

    const fn moves(self) -> u64 {
        (self.filled + Self::BOTTOM) & Self::BOARD
    }

    const fn after(self, disc: u64) -> Self {
        Self { last: self.last ^ self.filled ^ disc, filled: self.filled | disc }
    }

    fn child(self, column: usize) -> Option<Self> {
        let disc = self.moves() & 0b11_1111 << (7 * column);
        (disc != 0).then(|| self.after(disc))
    }
}

impl Contender for Bare {
    fn empty() -> Self {
        Self { last: 0, filled: 0 }
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.filled == Self::BOARD
    }

    fn try_play(&mut self, column: usize) -> bool {
        self.child(column).map(|child| *self = child).is_some()
    }

    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) {
        let mut moves = self.moves();
        for _ in 0..pick(moves.count_ones() as usize) {
            moves &= moves - 1;
        }
        *self = self.after(moves & moves.wrapping_neg());
    }

    fn perft(&self, depth: usize) -> u64 {
        if self.is_won() {
            0
        } else if depth == 1 {
            self.moves().count_ones().into()
        } else {
            (0..7).filter_map(|column| self.child(column)).map(|child| child.perft(depth - 1)).sum()
        }
    }
}

impl Contender for connect_four_ai::Position {
    fn empty() -> Self {
        Self::new()
    }

    fn is_over(&self) -> bool {
        self.is_won_position() || self.get_moves() == 42
    }

    fn try_play(&mut self, column: usize) -> bool {
        self.is_playable(column).then(|| self.play(column)).is_some()
    }

    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) {
        let index = pick(self.possible().count_ones() as usize);
        let column = (0..7).filter(|&column| self.is_playable(column)).nth(index);
        self.play(column.expect("a move"));
    }

    fn perft(&self, depth: usize) -> u64 {
        if depth == 1 {
            return self.possible().count_ones().into();
        }
        let goes_on = |&column: &usize| self.is_playable(column) && !self.is_winning_move(column);
        let below = |column| {
            let mut child = *self;
            child.play(column);
            child.perft(depth - 1)
        };
        (0..7).filter(goes_on).map(below).sum()
    }
}

#[cfg(feature = "board-game")]
impl Contender for board_game::games::connect4::Connect4 {
    fn empty() -> Self {
        Self::default()
    }

    fn is_over(&self) -> bool {
        board_game::board::Board::is_done(self)
    }

    fn try_play(&mut self, column: usize) -> bool {
        board_game::board::Board::play(self, column as u8).is_ok()
    }

    fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) {
        use board_game::board::Board;

        let legal = (0..7).filter(|&column| self.is_available_move(column) == Ok(true));
        let column = legal.clone().nth(pick(legal.count()));
        self.play(column.expect("a move")).expect("a legal move");
    }

    fn perft(&self, depth: usize) -> u64 {
        use board_game::board::Board;

        let legal = (0..7).filter(|&column| self.is_available_move(column) == Ok(true));
        if depth == 1 {
            return legal.count() as u64;
        }
        let children = legal.filter_map(|column| self.clone_and_play(column).ok());
        children.map(|child| child.perft(depth - 1)).sum()
    }
}
