//! The lower bound. A position casts two shadows: its pieces' rows, and their
//! columns. A move shifts one piece in one shadow and leaves the other alone, so
//! the fewest shifts for the rows and the fewest for the columns add up to a bound.

use crate::{Case, Moves, Position, MAX_MOVES};
use alloc::vec;
use alloc::vec::Vec;
use bibfs::{Dense, Direction, Graph, Numbered, Side};

/// Four octal digits: the lines that the pieces stand on. Of the 4,096, 330 are sorted.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shadow(usize);

impl Numbered for Shadow {
    const COUNT: usize = 4096;

    fn number(&self) -> usize {
        self.0
    }
}

impl Shadow {
    fn lines(self) -> [usize; 4] {
        [self.0 & 7, self.0 >> 3 & 7, self.0 >> 6 & 7, self.0 >> 9]
    }

    fn sorted(self) -> Shadow {
        let mut lines = self.lines();
        for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (lines[i], lines[j]) = (lines[i].min(lines[j]), lines[i].max(lines[j]));
        }
        Shadow(lines.iter().fold(0, |digits, line| 8 * digits + line))
    }
}

/// A piece shifts by one line, or by two if some piece stands on the line between.
struct Shifts {
    sorted: Vec<Shadow>,
}

impl Shifts {
    fn shadows(&self, position: Position) -> [Shadow; 2] {
        let (mut rows, mut columns) = (0, 0);
        for square in position.pieces() {
            rows = 8 * rows + square as usize / 8;
            columns = 8 * columns + square as usize % 8;
        }
        [Shadow(rows), self.sorted[columns]]
    }
}

impl Graph for Shifts {
    type State = Shadow;

    fn successors(&self, shadow: &Shadow, mut visit: impl FnMut(Shadow)) {
        let lines = shadow.lines();
        for (piece, &line) in lines.iter().enumerate() {
            let one_line = 1 << (3 * piece);
            let reach = |next: usize| 1 + usize::from(lines.contains(&next));
            for by in 0..reach(line + 1).min(7 - line) {
                visit(self.sorted[shadow.0 + (by + 1) * one_line]);
            }
            for by in 0..reach(line.wrapping_sub(1)).min(line) {
                visit(self.sorted[shadow.0 - (by + 1) * one_line]);
            }
        }
    }

    fn predecessors(&self, shadow: &Shadow, visit: impl FnMut(Shadow)) {
        self.successors(shadow, visit)
    }
}

/// The fewest shifts between shadows, measured when a case first needs them.
pub struct ShadowDistances {
    shifts: Shifts,
    from: Vec<Vec<u8>>,
    side: Side<Dense<Shadow>>,
}

impl Default for ShadowDistances {
    fn default() -> Self {
        let sorted = (0..Shadow::COUNT).map(|digits| Shadow(digits).sorted()).collect();
        let from = vec![Vec::new(); Shadow::COUNT];
        ShadowDistances { shifts: Shifts { sorted }, from, side: Side::default() }
    }
}

impl ShadowDistances {
    fn measure(&mut self, root: Shadow) {
        let distances = &mut self.from[root.0];
        if distances.is_empty() {
            distances.resize(Shadow::COUNT, MAX_MOVES as u8);
            distances[root.0] = 0;
            self.side.reset([root]);
            for depth in 1..MAX_MOVES as u8 {
                for shadow in self.side.grow(&self.shifts, Direction::Forward) {
                    distances[shadow.0] = depth;
                }
            }
        }
    }
}

/// The moves, with the bound for one case.
pub struct Bounded<'a> {
    shifts: &'a Shifts,
    to_start: [&'a [u8]; 2],
    to_goal: [&'a [u8]; 2],
}

impl<'a> Bounded<'a> {
    pub fn new(case: &Case, distances: &'a mut ShadowDistances) -> Self {
        let ends = [case.start, case.goal].map(|end| distances.shifts.shadows(end));
        ends.iter().flatten().for_each(|&shadow| distances.measure(shadow));
        let ShadowDistances { shifts, from, .. } = &*distances;
        let [to_start, to_goal] = ends.map(|end| end.map(|shadow| &from[shadow.0][..]));
        Bounded { shifts, to_start, to_goal }
    }
}

impl Graph for Bounded<'_> {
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
        let [rows, columns] = self.shifts.shadows(position);
        usize::from(by_rows[rows.0] + by_columns[columns.0]) > moves_left
    }
}
