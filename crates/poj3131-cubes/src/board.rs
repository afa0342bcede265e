//! A board in one integer, and its moves.
//!
//! Opposite faces match, so a cube lies in one of six ways. Rolls along a row (-)
//! and along a column (=) link them in a ring, and the top is the number modulo 3:
//!
//! ```text
//! way:  0 - 1 = 2 - 3 = 4 - 5 = 0
//! top:  W   B   R   W   B   R   W
//! ```

use alloc::vec;
use alloc::vec::Vec;
use bibfs::{Graph, Numbered};

/// The way a cube lies after a roll along a row, and after one along a column.
const ROLLED: [[u32; 8]; 2] = [[1, 0, 3, 2, 5, 4, 0, 0], [5, 2, 1, 4, 3, 0, 0, 0]];
const NEIGHBOURS: [&[u32]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];
const EMPTY_SHIFT: u32 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Blue,
    Red,
}

/// The tops, row by row, with `None` for the one empty square.
pub type View = [Option<Colour>; 9];

/// In octal: the empty square, then the way the cube on each square lies, last
/// square first. The empty square's own digit is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(u32);

impl Board {
    pub fn start(empty: usize) -> Board {
        Board((empty as u32) << EMPTY_SHIFT)
    }

    /// The 256 boards that show `view`: each cube lies in its colour's way, or three on.
    pub fn showing(view: &View) -> Vec<Board> {
        let mut boards = vec![Board::start(view.iter().take_while(|top| top.is_some()).count())];
        for (square, top) in view.iter().enumerate() {
            if let Some(colour) = *top {
                for known in 0..boards.len() {
                    boards[known].0 += (colour as u32) << (3 * square);
                    boards.push(Board(boards[known].0 + (3 << (3 * square))));
                }
            }
        }
        boards
    }

    /// The empty square: 0 to 8, row by row.
    pub fn empty(self) -> u32 {
        self.0 >> EMPTY_SHIFT
    }

    pub fn top(self, square: u32) -> Option<Colour> {
        let way = self.0 >> (3 * square) & 7;
        let colour = [Colour::White, Colour::Blue, Colour::Red][way as usize % 3];
        Some(colour).filter(|_| square != self.empty())
    }

    /// A roll flips the parity of a cube's way and that of its square. So the
    /// number of cubes on which the two differ never changes.
    pub(crate) fn invariant(self) -> u32 {
        let cubes = 0o111111111 ^ 1 << (3 * self.empty());
        ((self.0 ^ 0o010101010) & cubes).count_ones()
    }
}

impl Numbered for Board {
    const COUNT: usize = 9 * 6_usize.pow(8) / 2;

    /// Closes the gap and reads the ways in base 6, joining pairs, then fours, then
    /// all. The invariant fixes the lowest bit, so that is dropped.
    fn number(&self) -> usize {
        let before_gap = (1 << (3 * self.empty())) - 1;
        let ways = self.0 & before_gap | self.0 >> 3 & !before_gap;
        let pairs = (ways & 0o07070707) + 6 * (ways >> 3 & 0o07070707);
        let fours = (pairs & 0o00770077) + 36 * (pairs >> 6 & 0o00770077);
        let all = (fours & 0o7777) + 1296 * (fours >> 12);
        (self.empty() * 6_u32.pow(8) + all) as usize / 2
    }
}

pub struct Rolls;

impl Graph for Rolls {
    type State = Board;

    fn successors(&self, &board: &Board, mut visit: impl FnMut(Board)) {
        let to = board.empty();
        for &from in NEIGHBOURS[to as usize] {
            let way = board.0 >> (3 * from) & 7;
            let rolled = ROLLED[usize::from(from.abs_diff(to) == 3)][way as usize];
            let changes = way << (3 * from) | rolled << (3 * to) | (from ^ to) << EMPTY_SHIFT;
            visit(Board(board.0 ^ changes));
        }
    }

    /// Every roll can be rolled back.
    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}
