//! A board in one integer, and its moves.

use bibfs::{Graph, Numbered};

/// In octal: the blank's square, then the tiles less one, last first, with the
/// blank left out. A sideways move changes the blank's square and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(u32);

const ONE_SQUARE: u32 = 1 << 24;

impl Board {
    pub const GOAL: Board = Board(8 * ONE_SQUARE + 0o76543210);

    /// Takes 0 to 8, each once, row by row. 0 is the blank.
    pub(crate) fn new(squares: [u8; 9]) -> Board {
        let (mut blank, mut tiles) = (0, 0);
        for (square, &tile) in squares.iter().enumerate().rev() {
            match tile {
                0 => blank = square as u32,
                _ => tiles = tiles << 3 | u32::from(tile - 1),
            }
        }
        Board(blank * ONE_SQUARE + tiles)
    }

    /// The blank's square: 0 to 8, row by row.
    pub fn blank(self) -> u32 {
        self.0 / ONE_SQUARE
    }

    /// The tiles in reading order, with the blank left out.
    pub fn tiles(self) -> impl Iterator<Item = u32> {
        (0..8).map(move |place| (self.0 >> (3 * place) & 7) + 1)
    }

    /// For each tile, how many smaller ones follow it.
    fn inversions(self) -> impl Iterator<Item = u32> {
        // Octal digit `t` counts the tiles below `t + 1` that are still to come.
        self.tiles().scan(0o76543210_u32, |smaller, tile| {
            let count = *smaller >> (3 * (tile - 1)) & 7;
            *smaller -= 0o11111111 << (3 * tile) & 0o77777777;
            Some(count)
        })
    }

    /// A vertical move takes a tile past two others, so this never changes.
    pub(crate) fn is_even(self) -> bool {
        self.inversions().sum::<u32>() & 1 == 0
    }

    /// Moves the tile at place `first` behind the next two, or the third before them.
    fn rotate(self, first: u32, bits: u32) -> u32 {
        let three = self.0 >> (3 * first) & 0o777;
        let rotated = (three >> bits | three << (9 - bits)) & 0o777;
        self.0 ^ (three ^ rotated) << (3 * first)
    }
}

impl Numbered for Board {
    const COUNT: usize = 181_440;

    /// The inversion counts are digits in bases 8, 7, ... 3. Parity fixes the last two tiles.
    fn number(&self) -> usize {
        let digits = self.inversions().zip((3..9).rev());
        let order = digits.fold(0, |number, (digit, base)| number * base + digit);
        (9 * order + self.blank()) as usize
    }
}

pub struct Slides;

impl Graph for Slides {
    type State = Board;

    fn successors(&self, &board: &Board, mut visit: impl FnMut(Board)) {
        let blank = board.blank();
        if blank >= 3 {
            visit(Board(board.rotate(blank - 3, 3) - 3 * ONE_SQUARE));
        }
        if blank < 6 {
            visit(Board(board.rotate(blank, 6) + 3 * ONE_SQUARE));
        }
        if blank % 3 > 0 {
            visit(Board(board.0 - ONE_SQUARE));
        }
        if blank % 3 < 2 {
            visit(Board(board.0 + ONE_SQUARE));
        }
    }

    /// Every slide can be slid back.
    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}
