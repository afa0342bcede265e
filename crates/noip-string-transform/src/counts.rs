//! A lower bound from letter counts.
//!
//! A string's *debt* is the change in counts that it still needs to match the other end, together
//! with the exact number of steps that are left. A rule changes the counts by the same amounts
//! wherever it applies, so up to ten steps with six rules can pay at most 8,008 different debts.
//! List them all, and try only the rules that leave a debt which can still be paid.

use crate::{Case, MAX_RULES, MAX_STEPS};
use alloc::{vec, vec::Vec};
use bibfs::{Hashed, Store};

/// The number of a debt that can be paid. Debt 0 has nothing to change and no steps.
pub type Debt = u16;

pub struct Counts {
    /// Each debt, as the tally of its change and its steps.
    debts: Hashed<(i64, usize)>,
    /// The tally of the change from start to target.
    needed: i64,
    /// For each debt and rule, the debt that is left, if that can be paid.
    after: Vec<[Option<Debt>; MAX_RULES]>,
}

impl Counts {
    /// Builds up from "nothing owed", a step at a time.
    pub fn new(case: &Case) -> Counts {
        let changes: Vec<i64> =
            case.rules.iter().map(|rule| tally(&rule.right) - tally(&rule.left)).collect();
        let (mut debts, mut after) = (Hashed::default(), vec![[None; MAX_RULES]]);
        debts.insert((0, 0));
        for rest in 0.. {
            let (owed, steps) = match debts.states().get(usize::from(rest)) {
                Some(&(owed, steps)) if steps < MAX_STEPS => (owed, steps),
                _ => break,
            };
            changes.iter().for_each(|change| debts.insert((owed + change, steps + 1)));
            after.resize(debts.states().len(), [None; MAX_RULES]);
            for (rule, change) in changes.iter().enumerate() {
                if let Some(debt) = debts.position(&(owed + change, steps + 1)) {
                    after[debt][rule] = Some(rest);
                }
            }
        }
        Counts { debts, needed: tally(&case.target) - tally(&case.start), after }
    }

    pub fn debts(&self) -> usize {
        self.after.len()
    }

    /// What either end owes. If exactly `steps` steps cannot pay that, debt 0: it allows no move.
    pub fn whole(&self, steps: usize) -> Debt {
        self.debts.position(&(self.needed, steps)).unwrap_or(0) as Debt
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
    /// 2^64 over the golden ratio: multiplying by it scrambles a number.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let scramble = |n: u64| (n ^ n >> 29).wrapping_mul(GOLDEN);
    text.chars().map(|letter| (scramble(scramble(letter as u64)) >> 16) as i64).sum()
}
