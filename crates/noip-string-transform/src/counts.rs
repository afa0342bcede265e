//! A lower bound from letter counts.
//!
//! A rule changes the counts by the same amounts wherever it applies. So ten
//! steps with six rules make at most 8,008 different changes: list them all.

use crate::{Case, GOLDEN, MAX_RULES};
use alloc::{vec, vec::Vec};
use bibfs::{Hashed, Store};

/// The number of a pair: a change of counts still to make, and steps enough to make it.
/// Fewer steps have lower numbers. Debt 0 has no steps.
pub type Debt = u16;

pub struct Counts {
    /// What either end owes, or 0 if the limit is too short for that.
    pub whole: Debt,
    after: Vec<[Option<Debt>; MAX_RULES]>,
}

impl Counts {
    /// Builds up from "nothing owed", a step at a time.
    pub fn new(case: &Case, limit: usize) -> Counts {
        let changes: Vec<i64> =
            case.rules.iter().map(|rule| tally(&rule.right) - tally(&rule.left)).collect();
        let (mut debts, mut after) = (Hashed::default(), vec![[None; MAX_RULES]]);
        debts.insert((0, 0));
        for rest in 0.. {
            let (owed, steps) = debts.states()[usize::from(rest)];
            if steps == limit {
                break;
            }
            // A step may go unused.
            debts.insert((owed, steps + 1));
            changes.iter().for_each(|change| debts.insert((owed + change, steps + 1)));
            after.resize(debts.states().len(), [None; MAX_RULES]);
            for (rule, change) in changes.iter().enumerate() {
                if let Some(debt) = debts.position(&(owed + change, steps + 1)) {
                    after[debt][rule] = Some(rest);
                }
            }
        }
        let whole = debts.position(&(tally(&case.target) - tally(&case.start), limit));
        Counts { whole: whole.unwrap_or(0) as Debt, after }
    }

    /// The rules that can start to pay `debt`, each with what it leaves.
    pub fn useful_rules(&self, debt: Debt) -> impl Iterator<Item = (usize, Debt)> + '_ {
        let after = self.after[usize::from(debt)].iter().enumerate();
        after.filter_map(|(rule, rest)| rest.map(|rest| (rule, rest)))
    }
}

/// All of a string's letter counts in one number: the sum of a scrambled weight
/// for each letter. If different counts ever share a tally, the bound only prunes less.
fn tally(text: &str) -> i64 {
    let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(GOLDEN);
    text.chars().map(|letter| (scramble(scramble(letter as u64)) >> 16) as i64).sum()
}
