//! A lower bound from letter counts.
//!
//! A rule changes the counts by the same amounts wherever it applies. Ten steps
//! with six rules can therefore make only 8,008 different changes: list them.

use crate::{Rule, LIMIT};
use alloc::vec::Vec;
use bibfs::{Hashed, Store};

/// All of a string's letter counts in one number: the sum of a scrambled weight
/// per letter. If different counts ever share a tally, the bound only prunes less.
pub fn tally(text: &str) -> i64 {
    let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    text.chars().map(|letter| (scramble(scramble(letter as u64)) >> 16) as i64).sum()
}

/// The changes of tally that the rules can make, in order of the steps they take.
pub struct Changes {
    changes: Hashed<i64>,
    /// How many of them take at most 0 steps, at most 1, and so on.
    within: [usize; LIMIT],
}

impl Changes {
    pub fn new(rules: &[Rule]) -> Self {
        let by_rule: Vec<i64> = rules.iter().map(|r| tally(&r.right) - tally(&r.left)).collect();
        let (mut changes, mut within) = (Hashed::default(), [1; LIMIT]);
        changes.insert(0);
        for steps in 1..LIMIT {
            for known in 0..within[steps - 1] {
                for change in &by_rule {
                    changes.insert(changes.states()[known] + change);
                }
            }
            within[steps] = changes.states().len();
        }
        Changes { changes, within }
    }

    pub fn allow(&self, change: i64, steps: usize) -> bool {
        self.changes.holds_at(&change, 0..self.within[steps])
    }
}
