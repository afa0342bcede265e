//! A position, and its moves.
//!
//! Two moves that do not depend on each other can be made in either order, and a plain search
//! tries both. Ours tries only the order in which the earlier piece of the list goes first. That
//! loses no position: if one parent skips it, another parent of it was found sooner.

use bibfs::Graph;
use core::hash::{Hash, Hasher};

/// Two are equal if their squares are, however they were reached.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Position {
    /// Bit `8 * row + column` is set where a piece stands, both counted from 0.
    squares: u64,
    /// The same as a list, with two octal digits per piece: its row and its column.
    pub(crate) list: u32,
    /// The list before the last move.
    before: u32,
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.squares == other.squares
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.squares);
    }
}

impl Position {
    /// Takes four pairs of a row and a column, counted from 1. Fails if two are the same.
    pub(crate) fn new(numbers: [i32; 8]) -> Option<Position> {
        let list = numbers.iter().fold(0, |list, &number| list << 3 | (number as u32 - 1));
        let squares = (0..4).fold(0_u64, |squares, piece| squares | 1 << square(list, piece));
        (squares.count_ones() == 4).then_some(Position { squares, list, before: list })
    }

    /// The pieces' squares, as `8 * row + column`, in ascending order.
    pub fn pieces(self) -> impl Iterator<Item = u32> {
        members(self.squares)
    }

    /// The same squares, in the order of the list.
    pub(crate) fn list(self) -> [u32; 4] {
        [0, 1, 2, 3].map(|piece| square(self.list, piece))
    }

    /// Makes the moves that could not have come before the last one, and do not undo it.
    pub(crate) fn moves_in_order(&self, mut visit: impl FnMut(Position)) {
        // A root has made no move: there, this takes piece 0 to have stayed where it is.
        let last = (self.list ^ self.before).trailing_zeros() % 32 / 6;
        let (from, to) = (square(self.before, last), square(self.list, last));
        let affected = IN_REACH[from as usize] | BESIDE[to as usize];
        for piece in 0..4 {
            let at = square(self.list, piece);
            let targets = if piece > last {
                !0
            } else if piece == last {
                !(1 << from)
            } else if affected & 1 << at == 0 {
                continue; // Any move of this piece could have come first.
            } else if 2 * at == from + to {
                !0 // It was jumped over.
            } else {
                // It may take the square that was left, or jump over the piece that came.
                1 << from | behind(at, to)
            };
            self.move_piece(piece, targets, &mut visit);
        }
    }

    /// Makes those moves of `piece` that end on one of the squares `targets`.
    #[inline(always)]
    fn move_piece(&self, piece: u32, targets: u64, visit: &mut impl FnMut(Position)) {
        let (taken, at) = (self.squares, square(self.list, piece));
        let mut reach = BESIDE[at as usize];
        for over in members(reach & taken) {
            reach |= BESIDE[over as usize] & behind(at, over);
        }
        for to in members(reach & targets & !taken) {
            let (squares, list) = (taken ^ 1 << at ^ 1 << to, self.list ^ (at ^ to) << (6 * piece));
            visit(Position { squares, list, before: self.list });
        }
    }
}

/// For each square, the set of the squares that a step from it can reach.
const BESIDE: [u64; 64] = in_line_within(1);
/// The same for a step or a jump.
const IN_REACH: [u64; 64] = in_line_within(2);

/// For each square, the others of its row and its column that are at most `distance` away.
const fn in_line_within(distance: usize) -> [u64; 64] {
    let (mut sets, mut pair) = ([0; 64], 0_usize);
    while pair < 64 * 64 {
        let (a, b) = (pair / 64, pair % 64);
        let (rows, columns) = ((a / 8).abs_diff(b / 8), (a % 8).abs_diff(b % 8));
        if (rows == 0) != (columns == 0) && rows + columns <= distance {
            sets[a] |= 1 << b;
        }
        pair += 1;
    }
    sets
}

/// Where a jump from `at` across `over` lands, as a set. Off the board, that is some far square.
fn behind(at: u32, over: u32) -> u64 {
    1 << ((64 + 2 * over - at) % 64)
}

/// The squares of a set, in ascending order.
fn members(mut set: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn square(list: u32, piece: u32) -> u32 {
    list >> (6 * piece) & 0o77
}

pub struct Moves;

impl Graph for Moves {
    type State = Position;

    fn successors(&self, position: &Position, mut visit: impl FnMut(Position)) {
        (0..4).for_each(|piece| position.move_piece(piece, !0, &mut visit))
    }

    /// A step can be stepped back, and a jump jumped back over the same piece.
    fn predecessors(&self, position: &Position, visit: impl FnMut(Position)) {
        self.successors(position, visit)
    }
}
