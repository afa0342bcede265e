//! A lower bound from letter counts.
//!
//! A rule changes the counts by the same amounts wherever it applies. So nine
//! steps with six rules make at most 5,005 different changes: list them all.

use crate::Case;
use alloc::vec;
use alloc::vec::Vec;
use bibfs::{Direction, Hashed, Store};

/// All of a string's letter counts in one number: the sum of a scrambled weight
/// for each letter. If different counts ever share a tally, the bound only prunes less.
fn tally(text: &str) -> i64 {
    let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    text.chars().map(|letter| (scramble(scramble(letter as u64)) >> 16) as i64).sum()
}

pub struct Counts {
    start: i64,
    target: i64,
    change_by_rule: Vec<i64>,
    /// The changes of tally that the rules can make, in order of the steps they take.
    changes: Hashed<i64>,
    /// How many of them take at most 0 steps, at most 1, and so on.
    within: Vec<usize>,
}

impl Counts {
    pub fn new(case: &Case, limit: usize) -> Counts {
        let change_by_rule: Vec<i64> =
            case.rules.iter().map(|rule| tally(&rule.right) - tally(&rule.left)).collect();
        let (mut changes, mut within, mut extended) = (Hashed::default(), vec![1], 0);
        changes.insert(0);
        for steps in 1..limit {
            while extended < within[steps - 1] {
                let change = changes.states()[extended];
                change_by_rule.iter().for_each(|more| changes.insert(change + more));
                extended += 1;
            }
            within.push(changes.states().len());
        }
        let (start, target) = (tally(&case.start), tally(&case.target));
        Counts { start, target, change_by_rule, changes, within }
    }

    /// The numbers of the rules after which `steps` more could make the counts right.
    pub fn useful_rules(&self, text: &str, direction: Direction, steps: usize) -> Vec<usize> {
        let needed = match direction {
            Direction::Forward => self.target - tally(text),
            Direction::Backward => tally(text) - self.start,
        };
        let possible = |change| self.changes.holds_at(&change, 0..self.within[steps]);
        let rules = 0..self.change_by_rule.len();
        rules.filter(|&rule| possible(needed - self.change_by_rule[rule])).collect()
    }
}
