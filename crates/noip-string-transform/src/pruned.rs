use crate::counts::{tally, Changes};
use crate::{Case, Text};
use bibfs::{Direction, Graph};

pub struct Pruned<'a> {
    case: &'a Case,
    changes: Changes,
}

impl<'a> Pruned<'a> {
    pub fn new(case: &'a Case) -> Self {
        Pruned { case, changes: Changes::new(&case.rules) }
    }
}

impl Graph for Pruned<'_> {
    type State = Text;

    fn successors(&self, text: &Text, visit: impl FnMut(Text)) {
        self.case.successors(text, visit)
    }

    fn predecessors(&self, text: &Text, visit: impl FnMut(Text)) {
        self.case.predecessors(text, visit)
    }

    fn too_far(&self, text: &Text, direction: Direction, moves_left: usize) -> bool {
        let change = match direction {
            Direction::Forward => tally(&self.case.target) - tally(text.as_str()),
            Direction::Backward => tally(text.as_str()) - tally(&self.case.start),
        };
        !self.changes.allow(change, moves_left)
    }
}
