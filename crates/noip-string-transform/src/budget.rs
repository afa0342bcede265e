//! When to give up: well before 10 seconds and 512 MiB.

use crate::{Case, Text, MAX_STEPS};
use core::cell::Cell;

const MEMORY: usize = 400 << 20;
/// What a stored string takes in the table and the allocator, besides its letters.
const BYTES_PER_TEXT: usize = 100;
/// In rough nanoseconds. Work is counted, not timed, so every machine gives the same result.
const WORK: u64 = 4_000_000_000;

pub struct Budget {
    pub texts: usize,
    pub work: Cell<u64>,
}

impl Budget {
    pub fn new(case: &Case) -> Budget {
        let sides = case.rules.iter().map(|rule| rule.left.len().max(rule.right.len()));
        let word = sides.fold(case.start.len().max(case.target.len()), usize::max);
        // A string that grew for over half of the steps could not shrink back.
        let longest = word * (1 + MAX_STEPS / 2);
        Budget { texts: MEMORY / (BYTES_PER_TEXT + longest), work: Cell::new(WORK) }
    }

    /// Pays for a scan of `text`, and a few cache misses for each move.
    pub fn pay_for(&self, text: &Text, moves: usize) {
        let length = text.as_str().len();
        let work = 40 * length + usize::from(text.debt) / 8 + moves * (400 + length);
        self.work.set(self.work.get().saturating_sub(work as u64));
    }

    pub fn is_spent(&self) -> bool {
        self.work.get() == 0
    }
}
