//! What the network sees of a position and of each move.
//!
//! An *input* is a few yes-or-no facts and small counts, packed into a number that picks one row of
//! the weights. No fact names a cell, so the same weights serve every board and line length.

use super::prospects::Prospects;
use crate::bitboard::{Bits, Board, Geometry, Vector, Word};
use crate::solver::follow_up::Shares;
use crate::solver::node::Node;

/// Every input is below this.
pub const VALUES: usize = 128;

/// How many inputs all the moves of a position share.
pub const POSITION_INPUTS: usize = 4;

/// How many inputs are one move's own.
pub const MOVE_INPUTS: usize = 10;

/// An input in each lane, put together from the low bits up.
#[derive(Clone, Copy)]
struct Input<V> {
    value: V,
    bits: u32,
}

impl<V: Vector> Input<V> {
    #[inline(always)]
    fn new() -> Self {
        Self { value: V::none(), bits: 0 }
    }

    /// Adds a bit for whether there are any `cells`.
    #[inline(always)]
    fn any<B: Bits<Limb = V>>(self, cells: B) -> Self {
        debug_assert!(2 << self.bits <= VALUES);
        Self { value: cells.add_if_any(self.value, 1 << self.bits), bits: self.bits + 1 }
    }

    /// Adds `bits` bits for `number`, or for the most that they hold.
    #[inline(always)]
    fn number(self, number: V, bits: u32) -> Self {
        debug_assert!(1 << (self.bits + bits) <= VALUES);
        let capped = (number >> bits).select(V::from((1 << bits) - 1), number);
        Self { value: self.value | capped << self.bits, bits: self.bits + bits }
    }

    #[inline(always)]
    fn count<B: Bits<Limb = V>>(self, cells: B, bits: u32) -> Self {
        self.number(cells.count(), bits)
    }

    /// Adds three bits for the grade of `cell`.
    #[inline(always)]
    fn grade<B: Bits<Limb = V>>(self, [ones, twos, fours]: [B::Word; 3], cell: B) -> Self {
        self.any(cell & B::splat(ones)).any(cell & B::splat(twos)).any(cell & B::splat(fours))
    }

    /// Five bits for whether there are `threats`, and how soon they may tell.
    #[inline(always)]
    fn threat<B: Bits<Limb = V>>(threats: B, playable: B, own_rows: B, unshaded: B) -> Self {
        let input = Self::new().any(threats).any(threats & playable).any(threats & playable << 1);
        input.any(threats & own_rows).any(threats & unshaded)
    }
}

/// What is worked out once for a node, to give the inputs of all its moves.
pub(in crate::solver) struct View<W> {
    mine: Prospects<W>,
    theirs: Prospects<W>,
}

/// A move, or one in each lane.
pub(in crate::solver) struct Move<B: Bits> {
    /// The position after it.
    pub(in crate::solver) child: Board<B>,
    /// The opponent's lines that following up would leave open.
    pub(in crate::solver) leader_lines: B,
    /// How many columns lie between it and the nearer side.
    pub(in crate::solver) margin: B::Limb,
}

/// The [`Move::margin`] of `column`.
pub(in crate::solver) fn margin<G: Geometry>(geometry: &G, column: usize) -> u64 {
    column.min(geometry.cols() - 1 - column) as u64
}

impl<B: Bits> Move<B> {
    /// The move from `node` to `child`.
    #[inline(always)]
    pub(in crate::solver) fn new<G: Geometry<Word = B::Word>>(
        geometry: &G,
        node: &Node<B::Word>,
        child: Board<B>,
        margin: B::Limb,
    ) -> Self {
        let shares = Shares::of(geometry, &child, node.empty_count - 1);
        Self { child, leader_lines: shares.leader_lines(geometry, &child), margin }
    }
}

impl<W: Word> Move<W> {
    /// The legal move in `column`.
    pub(in crate::solver) fn in_column<G: Geometry<Word = W>>(
        geometry: &G,
        node: &Node<W>,
        column: usize,
    ) -> Self {
        let cell = node.board.moves(geometry) & geometry.column(column);
        Self::new(geometry, node, node.board.after(geometry, cell), margin(geometry, column))
    }
}

impl<W: Word> View<W> {
    #[inline(always)]
    pub(in crate::solver) fn new<G: Geometry<Word = W>>(geometry: &G, board: &Board<W>) -> Self {
        let empty = board.empty(geometry);
        Self {
            mine: Prospects::new(geometry, board.mine, board.my_threats, empty),
            theirs: Prospects::new(geometry, board.theirs(), board.their_threats, empty),
        }
    }

    /// Six bits for what `cell` promises each side.
    #[inline(always)]
    fn grades<B: Bits<Word = W>>(&self, cell: B) -> Input<B::Limb> {
        Input::new().grade(self.mine.grades(), cell).grade(self.theirs.grades(), cell)
    }

    #[inline(always)]
    pub(in crate::solver) fn position_inputs<G: Geometry<Word = W>>(
        geometry: &G,
        node: &Node<W>,
    ) -> [u64; POSITION_INPUTS] {
        let Board { my_threats, their_threats, .. } = node.board;
        let (moves, own_rows) = (node.board.moves(geometry), node.own_rows(geometry));
        // A threat above one of the opponent's may never be reached.
        let my_low = my_threats & geometry.up_to_lowest(their_threats);
        let their_low = their_threats & geometry.up_to_lowest(my_threats);
        let [must_win, moves_last] = role(node);
        let role = Input::new().any(must_win).any(moves_last);
        let spare_moves = node.empty_count - node.horizon();
        [
            role.number(node.horizon().max(0) as u64 / 2, 4).value,
            role.number(spare_moves as u64 / 2, 3).number(geometry.connect() as u64 - 3, 2).value,
            Input::new()
                .any(must_win)
                .count(my_low & own_rows, 2)
                .count(their_low & !own_rows, 2)
                .any(my_low & !own_rows)
                .any(their_low & own_rows)
                .value,
            Input::new().count(moves & own_rows, 3).count(moves & !own_rows, 3).value,
        ]
    }

    #[inline(always)]
    pub(in crate::solver) fn move_inputs<G: Geometry<Word = W>, B: Bits<Word = W>>(
        &self,
        geometry: &G,
        node: &Node<W>,
        Move { child, leader_lines, margin }: &Move<B>,
    ) -> [B::Limb; MOVE_INPUTS] {
        let (board, own_rows) = (B::splat(geometry.board()), B::splat(node.own_rows(geometry)));
        let cell = child.filled ^ B::splat(node.board.filled);
        // Adding the cell to a full column clears it and all above it.
        let above = board & !(cell.wrapping_add(board) | cell);
        let playable = child.moves(geometry);
        let low = playable | playable << 1;
        // The cells that no threat of the opponent's lies under.
        let unshaded = geometry.up_to_lowest(child.my_threats);

        let before = self.mine.splat::<B>();
        let after =
            Prospects::new(geometry, child.theirs(), child.their_threats, child.empty(geometry));
        let threats = after.threats & !before.threats;
        let threatening = after.threatening & !before.threatening;
        let threatening_twice = after.threatening_twice & !before.threatening_twice;
        let building =
            after.building & !before.building | after.building_twice & !before.building_twice;
        let lasting = threatening & unshaded & !playable;
        let stacked = after.threatening >> 1 | after.threatening << 1;
        let [must_win, moves_last] = role(node);

        let input = Input::new();
        let inputs = [
            self.grades(cell).any(cell & own_rows),
            self.grades(cell << 1 & above).any(cell & own_rows),
            self.grades(cell << 2 & above).any(cell & own_rows),
            Input::threat(threats.lowest(), playable, own_rows, unshaded)
                .any(threats & before.threatening >> 1)
                .any(threats & before.threatening << 1),
            Input::threat(threats.without_lowest(), playable, own_rows, unshaded)
                .count(child.safe_moves(geometry) ^ playable, 2),
            input.count(*leader_lines, 4).number(must_win.into(), 1).number(moves_last.into(), 1),
            input.number(*margin, 2).count(above, 3).any(cell & B::splat(geometry.bottom())),
            input
                .count(threatening & playable, 2)
                .count(lasting & own_rows, 2)
                .count(lasting & !own_rows, 2),
            input
                .count(threatening_twice & playable, 2)
                .count(threatening_twice & playable << 1, 2)
                .count(threatening & stacked, 2),
            input.count(building & low, 3).count(building & !low, 3),
        ];
        std::array::from_fn(
            #[inline(always)]
            |index| inputs[index].value,
        )
    }
}

/// Whether the mover must win, and whether it would make the last move, each as 0 or 1.
#[inline(always)]
fn role<W>(node: &Node<W>) -> [u64; 2] {
    [u64::from(node.beta > 0), node.empty_count as u64 % 2]
}
