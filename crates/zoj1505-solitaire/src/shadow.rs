//! The lower bound. A position casts two shadows: its pieces' rows, and their
//! columns. A move shifts one piece in one shadow and leaves the other alone, so
//! the fewest shifts for the rows and the fewest for the columns add up to a bound.

use crate::{Case, Moves, Position, MAX_MOVES};
use alloc::boxed::Box;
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

/// The rows and the columns of the pieces, in no particular order.
fn shadows(position: Position) -> [usize; 2] {
    // Every other digit of the list: the upper two fill the gaps between the lower two.
    let lines = [position.list >> 3 & 0o07070707, position.list & 0o07070707];
    lines.map(|digits| (digits | digits >> 9) as usize & 0o7777)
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

/// The fewest shifts from one shadow to each other, sorted or not.
type Distances = [u8; Shadow::COUNT];

/// The distances from each sorted shadow, measured when a case first needs them.
pub struct ShadowDistances {
    shifts: Shifts,
    from: Vec<Option<Box<Distances>>>,
    side: Side<Dense<Shadow>>,
}

impl Default for ShadowDistances {
    fn default() -> Self {
        let sorted = (0..Shadow::COUNT).map(|digits| Shadow(digits).sorted()).collect();
        let from = vec![None; Shadow::COUNT];
        ShadowDistances { shifts: Shifts { sorted }, from, side: Side::default() }
    }
}

impl ShadowDistances {
    fn measure(&mut self, root: Shadow) {
        if self.from[root.0].is_none() {
            let mut distances = Box::new([MAX_MOVES as u8; Shadow::COUNT]);
            distances[root.0] = 0;
            self.side.reset([root]);
            for depth in 1..MAX_MOVES as u8 {
                for shadow in self.side.grow(&self.shifts, Direction::Forward) {
                    distances[shadow.0] = depth;
                }
            }
            for (digits, sorted) in self.shifts.sorted.iter().enumerate() {
                distances[digits] = distances[sorted.0];
            }
            self.from[root.0] = Some(distances);
        }
    }
}

/// The moves, with the bound for one case.
pub struct Bounded<'a> {
    to_start: [&'a Distances; 2],
    to_goal: [&'a Distances; 2],
}

impl<'a> Bounded<'a> {
    pub fn new(case: &Case, distances: &'a mut ShadowDistances) -> Self {
        let ends = [case.start, case.goal].map(|end| shadows(end).map(|it| Shadow(it).sorted()));
        ends.iter().flatten().for_each(|&shadow| distances.measure(shadow));
        let measured = &distances.from;
        let from = |shadow: Shadow| measured[shadow.0].as_deref().expect("it was measured");
        Bounded { to_start: ends[0].map(from), to_goal: ends[1].map(from) }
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

    fn worth_trying(&self, position: &Position, _: Direction, visit: impl FnMut(Position)) {
        position.moves_in_order(visit)
    }

    fn too_far(&self, &position: &Position, direction: Direction, moves_left: usize) -> bool {
        let [by_rows, by_columns] = match direction {
            Direction::Forward => &self.to_goal,
            Direction::Backward => &self.to_start,
        };
        let [rows, columns] = shadows(position);
        usize::from(by_rows[rows] + by_columns[columns]) > moves_left
    }
}
