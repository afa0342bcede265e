//! The lower bound. A position casts two shadows: its pieces' rows, and their
//! columns. A move shifts one piece in one shadow and leaves the other alone, so
//! the fewest shifts for the rows and the fewest for the columns add up to a bound.

use crate::{Case, Moves, Position, MAX_MOVES};
use alloc::vec::Vec;
use bibfs::{Dense, Direction, Graph, Numbered, Side};

/// The lines that the pieces stand on, 0 to 7, in ascending order.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shadow([u8; 4]);

impl Shadow {
    fn new(mut lines: [u8; 4]) -> Shadow {
        // A sorting network: no branches to mispredict.
        for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (lines[i], lines[j]) = (lines[i].min(lines[j]), lines[i].max(lines[j]));
        }
        Shadow(lines)
    }

    fn both(position: Position) -> [Shadow; 2] {
        let pieces = position.pieces();
        [Shadow(pieces.map(|square| square / 8)), Shadow::new(pieces.map(|square| square % 8))]
    }
}

impl Numbered for Shadow {
    const COUNT: usize = 330;

    /// Counts the shadows that come first when compared from the last line down.
    fn number(&self) -> usize {
        let [a, b, c, d] = self.0.map(usize::from);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }
}

/// A piece shifts by one line, or by two if some piece stands on the line between.
struct Shifts;

impl Graph for Shifts {
    type State = Shadow;

    fn successors(&self, &Shadow(lines): &Shadow, mut visit: impl FnMut(Shadow)) {
        for piece in 0..4 {
            let mut shift_to = |line: u8| {
                let mut lines = lines;
                lines[piece] = line;
                if line < 8 {
                    visit(Shadow::new(lines));
                }
            };
            for way in [1, u8::MAX] {
                let next = lines[piece].wrapping_add(way);
                shift_to(next);
                if lines.contains(&next) {
                    shift_to(next.wrapping_add(way));
                }
            }
        }
    }

    fn predecessors(&self, shadow: &Shadow, visit: impl FnMut(Shadow)) {
        self.successors(shadow, visit)
    }
}

/// The fewest shifts from one shadow to each, capped just above the limit.
type Distances = [u8; Shadow::COUNT];

/// The distances from each shadow that a case has needed so far.
#[derive(Default)]
pub struct ShadowDistances {
    from: Vec<Option<Distances>>,
    side: Side<Dense<Shadow>>,
}

impl ShadowDistances {
    fn from(&mut self, root: Shadow) -> Distances {
        let side = &mut self.side;
        self.from.resize(Shadow::COUNT, None);
        *self.from[root.number()].get_or_insert_with(|| {
            let mut distances = [MAX_MOVES as u8 + 1; Shadow::COUNT];
            distances[root.number()] = 0;
            side.reset([root]);
            for depth in 1..=MAX_MOVES as u8 {
                for shadow in side.grow(&Shifts, Direction::Forward) {
                    distances[shadow.number()] = depth;
                }
            }
            distances
        })
    }
}

/// The moves, with the bound for one case.
pub struct Bounded {
    to_start: [Distances; 2],
    to_goal: [Distances; 2],
}

impl Bounded {
    pub fn new(case: &Case, distances: &mut ShadowDistances) -> Self {
        let mut to = |end| Shadow::both(end).map(|shadow| distances.from(shadow));
        Bounded { to_start: to(case.start), to_goal: to(case.goal) }
    }
}

impl Graph for Bounded {
    type State = Position;

    fn successors(&self, position: &Position, visit: impl FnMut(Position)) {
        Moves.successors(position, visit)
    }

    fn predecessors(&self, position: &Position, visit: impl FnMut(Position)) {
        Moves.predecessors(position, visit)
    }

    fn too_far(&self, &position: &Position, direction: Direction, moves_left: usize) -> bool {
        let [by_rows, by_columns] = match direction {
            Direction::Forward => &self.to_goal,
            Direction::Backward => &self.to_start,
        };
        let [rows, columns] = Shadow::both(position);
        usize::from(by_rows[rows.number()] + by_columns[columns.number()]) > moves_left
    }
}
