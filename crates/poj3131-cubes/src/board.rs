//! A board, and its moves.
//!
//! Opposite faces match, so a cube lies in one of six ways. Rolls along a row (-)
//! and along a column (=) link them in a ring, and the top is the way modulo 3:
//!
//! ```text
//! way:  0 - 1 = 2 - 3 = 4 - 5 = 0
//! top:  W   B   R   W   B   R   W
//! ```
//!
//! Every roll flips the lowest bit of the way, and also that of the square. So a cube
//! is stored as its way, with that bit flipped on odd squares. Then its lowest bit
//! never changes, and a roll along a row changes nothing but the empty square.

use crate::numbering::{self, LOW_BITS};
use alloc::vec;
use alloc::vec::Vec;
use bibfs::{Graph, Numbered};

/// The way a cube lies after a roll along a column.
const ROLLED: [u32; 8] = [5, 2, 1, 4, 3, 0, 0, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Blue,
    Red,
}

/// The tops, row by row, with `None` for the one empty square.
pub type View = [Option<Colour>; 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// An octal digit per cube, in reading order, first cube lowest.
    cubes: u32,
    /// Nine times the number of `cubes`, plus the empty square.
    number: u32,
}

/// Turns a way into what is stored for it on `square`, and back.
fn flip(way: u32, square: u32) -> u32 {
    way ^ (square & 1)
}

impl Board {
    fn new(cubes: u32, empty: u32) -> Board {
        Board { cubes, number: 9 * numbering::number(cubes) + empty }
    }

    /// Every cube lies in way 0.
    pub fn start(empty: usize) -> Board {
        let squares = (0..9).rev().filter(|&square| square != empty as u32);
        Board::new(squares.fold(0, |cubes, square| cubes << 3 | flip(0, square)), empty as u32)
    }

    /// The 256 boards that show `view`: each cube lies in its colour's way, or three on.
    pub fn showing(view: &View) -> Vec<Board> {
        let (mut choices, mut empty) = (vec![0], 0);
        for square in (0..9).rev() {
            match view[square as usize] {
                None => empty = square,
                Some(colour) => {
                    for known in 0..choices.len() {
                        choices.push(choices[known] << 3 | flip(colour as u32 + 3, square));
                        choices[known] = choices[known] << 3 | flip(colour as u32, square);
                    }
                }
            }
        }
        choices.iter().map(|&cubes| Board::new(cubes, empty)).collect()
    }

    /// The empty square: 0 to 8, row by row.
    pub fn empty(self) -> u32 {
        self.number % 9
    }

    pub fn top(self, square: u32) -> Option<Colour> {
        let place = square - u32::from(square > self.empty());
        let way = flip(self.cubes >> (3 * place) & 7, square);
        let colour = [Colour::White, Colour::Blue, Colour::Red][way as usize % 3];
        Some(colour).filter(|_| square != self.empty())
    }

    /// No roll changes this.
    pub(crate) fn invariant(self) -> u32 {
        (self.cubes & LOW_BITS).count_ones()
    }

    /// A cube rolls up or down, which takes it past the two cubes on the way.
    fn climb(self, from: u32, to: u32) -> Board {
        let rolled = |cube: u32| flip(ROLLED[flip(cube, from) as usize], to);
        let shift = 3 * from.min(to);
        let three = self.cubes >> shift & 0o777;
        let rotated = if from < to {
            three >> 3 | rolled(three & 7) << 6
        } else {
            three << 3 & 0o777 | rolled(three >> 6)
        };
        Board::new(self.cubes ^ (three ^ rotated) << shift, from)
    }
}

impl Numbered for Board {
    const COUNT: usize = 9 * numbering::COUNT as usize;

    fn number(&self) -> usize {
        self.number as usize
    }
}

pub struct Rolls;

impl Graph for Rolls {
    type State = Board;

    fn successors(&self, &board: &Board, mut visit: impl FnMut(Board)) {
        let empty = board.empty();
        if empty >= 3 {
            visit(board.climb(empty - 3, empty));
        }
        if empty < 6 {
            visit(board.climb(empty + 3, empty));
        }
        if empty % 3 > 0 {
            visit(Board { number: board.number - 1, ..board });
        }
        if empty % 3 < 2 {
            visit(Board { number: board.number + 1, ..board });
        }
    }

    /// Every roll can be rolled back.
    fn predecessors(&self, board: &Board, visit: impl FnMut(Board)) {
        self.successors(board, visit)
    }
}
