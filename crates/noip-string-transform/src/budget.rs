//! When to give up: well before 10 seconds and 512 MiB.

use crate::{Case, Text, MAX_STEPS};
use alloc::vec::Vec;
use core::cell::Cell;

const MEMORY: usize = 400 << 20;
/// What a stored string takes in the table and the allocator, besides its letters.
const BYTES_PER_TEXT: usize = 100;

/// Work is counted in bytes compared, and not timed, so every machine gives the same result.
const WORK: u64 = 8_000_000_000;
/// Looking a string up takes a few cache misses.
const WORK_PER_TEXT: usize = 1000;

pub struct Budget {
    /// How many strings may be stored.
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

    pub fn pay_for_scan(&self, text: &Text, patterns: &[Vec<u8>]) {
        let per_byte: usize = patterns.iter().map(Vec::len).sum();
        self.pay(text.as_str().len() * per_byte + usize::from(text.debt));
    }

    /// A new string is copied, hashed and compared, and later counted.
    pub fn pay_for_text(&self, text: &Text) {
        self.pay(WORK_PER_TEXT + 4 * text.as_str().len());
    }

    fn pay(&self, work: usize) {
        self.work.set(self.work.get().saturating_sub(work as u64));
    }

    pub fn is_spent(&self) -> bool {
        self.work.get() == 0
    }
}
