//! A board in one integer, and its moves.
//!
//! Opposite faces match, so a cube lies in one of six ways. Rolls along a row (-)
//! and along a column (=) link them in a ring, and the top is the number modulo 3:
//!
//! ```text
//! way:  0 - 1 = 2 - 3 = 4 - 5 = 0
//! top:  W   B   R   W   B   R   W
//! ```

use bibfs::{Graph, Numbered};

const ALONG_ROW: [u32; 8] = [1, 0, 3, 2, 5, 4, 0, 0];
const ALONG_COLUMN: [u32; 8] = [5, 2, 1, 4, 3, 0, 0, 0];
const ONE_SQUARE: u32 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Blue,
    Red,
}

/// The tops, row by row, with `None` for the one empty square.
pub type View = [Option<Colour>; 9];

/// In octal: the empty square, then the way each cube lies, last first, with the
/// empty square left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(u32);

impl Board {
    pub fn start(empty: usize) -> Board {
        Board(empty as u32 * ONE_SQUARE)
    }

    /// The 256 boards that show `view`: each cube lies in its colour's way, or three on.
    pub fn showing(view: &View) -> impl Iterator<Item = Board> {
        let empty = view.iter().take_while(|top| top.is_some()).count();
        let ways = view.iter().rev().flatten().fold(0, |ways, &top| ways << 3 | top as u32);
        (0..256_u32).map(move |turned| {
            let threes: u32 = (0..8).map(|cube| (3 * (turned >> cube & 1)) << (3 * cube)).sum();
            Board(Board::start(empty).0 + ways + threes)
        })
    }

    /// The empty square: 0 to 8, row by row.
    pub fn empty(self) -> u32 {
        self.0 / ONE_SQUARE
    }

    fn way(self, cube: u32) -> u32 {
        self.0 >> (3 * cube) & 7
    }

    /// A roll flips the parity of a cube's way and that of its square. So the
    /// number of cubes on which the two agree never changes.
    pub(crate) fn agreeing(self) -> usize {
        let square = |cube: u32| cube + u32::from(cube >= self.empty());
        (0..8).filter(|&cube| self.way(cube) & 1 == square(cube) & 1).count()
    }

    fn roll(self, cube: u32, rolled: &[u32; 8]) -> Board {
        Board(self.0 ^ (self.way(cube) ^ rolled[self.way(cube) as usize]) << (3 * cube))
    }

    /// Moves the cube at place `first` behind the next two, or the third before them.
    fn rotate(self, first: u32, bits: u32) -> u32 {
        let three = self.0 >> (3 * first) & 0o777;
        let rotated = (three >> bits | three << (9 - bits)) & 0o777;
        self.0 ^ (three ^ rotated) << (3 * first)
    }
}

impl Numbered for Board {
    const COUNT: usize = 9 * 6_usize.pow(8) / 2;

    /// Reads the ways in base 6, joining pairs, then fours, then all.
    /// The invariant fixes the lowest bit, so that is dropped.
    fn number(&self) -> usize {
        let pairs = (self.0 & 0o07070707) + 6 * (self.0 >> 3 & 0o07070707);
        let fours = (pairs & 0o00770077) + 36 * (pairs >> 6 & 0o00770077);
        let all = (fours & 0o7777) + 1296 * (fours >> 12);
        (self.empty() * 6_u32.pow(8) + all) as usize / 2
    }
}

pub struct Rolls;

impl Graph for Rolls {
    type State = Board;

    fn successors(&self, &board: &Board, mut visit: impl FnMut(Board)) {
        let empty = board.empty();
        if empty >= 3 {
            visit(Board(
                board.roll(empty - 3, &ALONG_COLUMN).rotate(empty - 3, 3) - 3 * ONE_SQUARE,
            ));
        }
        if empty < 6 {
            visit(Board(board.roll(empty + 2, &ALONG_COLUMN).rotate(empty, 6) + 3 * ONE_SQUARE));
        }
        if empty % 3 > 0 {
            visit(Board(board.roll(empty - 1, &ALONG_ROW).0 - ONE_SQUARE));
        }
        if empty % 3 < 2 {
            visit(Board(board.roll(empty, &ALONG_ROW).0 + ONE_SQUARE));
        }
    }

    /// Every roll can be rolled back.
    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}
