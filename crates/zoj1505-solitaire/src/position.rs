//! A position in one integer, and its moves.

use bibfs::Graph;

/// Bit `8 * row + column` is set where a piece stands, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

const TOP: u64 = 0xff;
const LEFT: u64 = 0x0101_0101_0101_0101;
/// Up, down, left and right: the edge that stops a piece, and the rotation that moves it.
const WAYS: [(u64, u32); 4] = [(TOP, 56), (TOP << 56, 8), (LEFT, 63), (LEFT << 7, 1)];

impl Position {
    pub(crate) fn new(squares: u64) -> Option<Position> {
        Some(Position(squares)).filter(|_| squares.count_ones() == 4)
    }

    /// The pieces' squares, as `8 * row + column`, in ascending order.
    pub fn pieces(self) -> impl Iterator<Item = u32> {
        (0..4).scan(self.0, |rest, _| {
            let square = rest.trailing_zeros();
            *rest &= *rest - 1;
            Some(square)
        })
    }
}

pub struct Moves;

impl Graph for Moves {
    type State = Position;

    fn successors(&self, &position: &Position, mut visit: impl FnMut(Position)) {
        let Position(taken) = position;
        for &(edge, turn) in &WAYS {
            // Beyond the edge there is no square: the set is empty.
            let beyond = |square: u64| (square & !edge).rotate_left(turn);
            for from in position.pieces().map(|square| 1 << square) {
                let to = (beyond(from) | beyond(beyond(from) & taken)) & !taken;
                if to != 0 {
                    visit(Position(taken ^ from ^ to));
                }
            }
        }
    }

    /// A step can be stepped back, and a jump jumped back over the same piece.
    fn predecessors(&self, position: &Position, visit: impl FnMut(Position)) {
        self.successors(position, visit)
    }
}
