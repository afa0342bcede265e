//! When to give up: well before 10 seconds and 512 MiB.
//!
//! Work is counted, not timed, so every machine gives the same result.

use core::cell::Cell;

const MEMORY: usize = 450 << 20;
/// A stored string takes 16 bytes itself, up to 14 in the table, and 48 once it has children.
/// Most strings never have any, so a search stays far below `MEMORY`.
const BYTES_PER_STRING: usize = 16 + 14 + 48;

/// The work of all searches of a case together. A unit of work is roughly a nanosecond.
const WORK: u64 = 5_000_000_000;
/// To spell a string out by replaying its steps.
const WORK_PER_REPLAY: usize = 150;
/// To set up the expansion of a string.
const WORK_PER_EXPANSION: usize = 100;
/// To scan and hash one of its letters.
const WORK_PER_LETTER: usize = 4;
/// To try one link of a chain, in `reach`.
const WORK_PER_LINK: usize = 10;
/// To look a new string up on both sides, which takes a cache miss or two.
const WORK_PER_MOVE: usize = 100;

pub struct Budget {
    /// How many strings one search may store.
    pub strings: usize,
    /// How much work is left.
    pub work: Cell<u64>,
}

impl Budget {
    pub fn full() -> Budget {
        Budget { strings: MEMORY / BYTES_PER_STRING, work: Cell::new(WORK) }
    }

    pub fn pay_for_replay(&self) {
        self.pay(WORK_PER_REPLAY);
    }

    pub fn pay_for_expanding(&self, letters: usize, links: usize, moves: usize) {
        let scan = WORK_PER_EXPANSION + letters * WORK_PER_LETTER;
        self.pay(scan + links * WORK_PER_LINK + moves * WORK_PER_MOVE);
    }

    fn pay(&self, work: usize) {
        self.work.set(self.work.get().saturating_sub(work as u64));
    }

    pub fn is_spent(&self) -> bool {
        self.work.get() == 0
    }
}
