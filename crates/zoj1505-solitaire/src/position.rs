//! A position in one integer, and its moves.

use bibfs::Graph;

/// Bit `8 * row + column` is set where a piece stands, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

impl Position {
    pub(crate) fn new(squares: u64) -> Option<Position> {
        Some(Position(squares)).filter(|_| squares.count_ones() == 4)
    }

    /// The pieces' squares, as `8 * row + column`, in ascending order.
    pub fn pieces(self) -> [u8; 4] {
        let mut rest = self.0;
        [(); 4].map(|()| {
            let square = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            square
        })
    }
}

pub struct Moves;

impl Graph for Moves {
    type State = Position;

    fn successors(&self, &position: &Position, mut visit: impl FnMut(Position)) {
        // The four squares around one. Beyond the edge there is none: the set is empty.
        let around = |at: u64| [at >> 8, at << 8, (at & !LEFT_EDGE) >> 1, (at & !RIGHT_EDGE) << 1];
        let Position(taken) = position;
        for square in position.pieces() {
            let from = 1 << square;
            for (way, &next) in around(from).iter().enumerate() {
                let to = if next & taken == 0 { next } else { around(next)[way] };
                if to & !taken != 0 {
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
