//! A board, its number, and its moves.
//!
//! The tiles are kept in reading order with the blank left out. So a sideways move
//! changes only the blank's square, and a vertical one takes a tile past two others.

use bibfs::{Graph, Numbered};

/// An order of the tiles is known by how many smaller ones follow each tile. These counts
/// are digits, with this weight for each tile. Tile 2 needs none, as parity fixes its digit.
const WEIGHTS: [i16; 8] = [0, 0, 1, 3, 12, 60, 360, 2520];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// An octal digit per tile, first tile lowest. Tile 1 is digit 0.
    tiles: u32,
    /// Nine times the number of the tiles' order, plus the blank's square.
    /// A move adjusts it, which beats counting afresh.
    number: u32,
}

impl Board {
    pub const GOAL: Board = Board { tiles: 0o76543210, number: 8 };

    /// Takes 0 to 8, each once, row by row. 0 is the blank.
    pub(crate) fn new(squares: [u8; 9]) -> Board {
        let (mut blank, mut tiles) = (0, 0);
        for (square, &tile) in squares.iter().enumerate().rev() {
            match tile {
                0 => blank = square as u32,
                _ => tiles = tiles << 3 | u32::from(tile - 1),
            }
        }
        let order = inversions(tiles).map(|(tile, count)| WEIGHTS[tile] * count).sum::<i16>();
        Board { tiles, number: 9 * order as u32 + blank }
    }

    /// The blank's square: 0 to 8, row by row.
    pub fn blank(self) -> u32 {
        self.number % 9
    }

    /// The tiles in reading order, with the blank left out.
    pub fn tiles(self) -> impl Iterator<Item = u32> {
        (0..8).map(move |place| (self.tiles >> (3 * place) & 7) + 1)
    }

    /// A tile that passes two others makes or mends two inversions, so this never changes.
    pub(crate) fn is_even(self) -> bool {
        inversions(self.tiles).map(|(_, count)| count).sum::<i16>() & 1 == 0
    }

    /// The blank goes up or down, which rotates the three tiles on the way.
    fn climb(self, from: u32, to: u32) -> Board {
        let shift = 3 * from.min(to);
        let three = self.tiles >> shift & 0o777;
        let [a, b, c] = [three & 7, three >> 3 & 7, three >> 6];
        let (rotated, change) = if to < from {
            (three >> 3 | a << 6, exchange(a, b) + exchange(a, c))
        } else {
            (three << 3 & 0o777 | c, exchange(b, c) + exchange(a, c))
        };
        let number = (self.number - from + to) as i32 + 9 * i32::from(change);
        Board { tiles: self.tiles ^ (three ^ rotated) << shift, number: number as u32 }
    }
}

/// What the order's number gains when two tiles that are next in line change places.
fn exchange(first: u32, second: u32) -> i16 {
    const GAINS: [[i16; 8]; 8] = {
        let (mut gains, mut pair) = ([[0; 8]; 8], 0);
        while pair < 64 {
            let (a, b) = (pair / 8, pair % 8);
            gains[a][b] = if a < b { WEIGHTS[b] } else { -WEIGHTS[a] };
            pair += 1;
        }
        gains
    };
    GAINS[first as usize][second as usize]
}

/// Each tile, and how many smaller ones follow it.
fn inversions(tiles: u32) -> impl Iterator<Item = (usize, i16)> {
    // Octal digit `t` of `smaller` counts the tiles below `t` that are still to come.
    (0..8).scan(0o76543210_u32, move |smaller, place| {
        let tile = tiles >> (3 * place) & 7;
        let count = *smaller >> (3 * tile) & 7;
        *smaller -= 0o11111110 << (3 * tile) & 0o77777777;
        Some((tile as usize, count as i16))
    })
}

impl Numbered for Board {
    const COUNT: usize = 181_440;

    fn number(&self) -> usize {
        self.number as usize
    }
}

pub struct Slides;

impl Graph for Slides {
    type State = Board;

    fn successors(&self, &board: &Board, mut visit: impl FnMut(Board)) {
        let blank = board.blank();
        if blank % 3 > 0 {
            visit(Board { number: board.number - 1, ..board });
        }
        if blank % 3 < 2 {
            visit(Board { number: board.number + 1, ..board });
        }
        if blank >= 3 {
            visit(board.climb(blank, blank - 3));
        }
        if blank < 6 {
            visit(board.climb(blank, blank + 3));
        }
    }

    /// Every slide can be slid back.
    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}
