//! A bound on how far a sweep may go past the first wrong letter.
//!
//! Each rewrite ends after the start of the one before. So the sweep gets back to a
//! letter that it has passed only by a chain of rewrites, each of which takes in
//! some passed letters and at least one more. Those passed letters are unchanged,
//! so they spell the beginning of a pattern. With the patterns `abc` and `bb`:
//!
//! ```text
//! goal    c c c c c c c
//! text    c c a b b c a
//! reach      0   1 2        steps; no number of them gets back over the next `c`
//! ```
//!
//! The chain must also pay the debt in letter counts, which leaves few rules to choose from.

use crate::counts::{Counts, Debt};
use crate::{sweep::View, MAX_RULES};
use alloc::{vec, vec::Vec};

pub struct Reach<'a> {
    text: &'a [u8],
    /// How much of the text agrees with the goal.
    agreed: usize,
    view: &'a View,
    counts: &'a Counts,
    /// What `owing` and `one_link` have worked out so far.
    by_debt: Vec<Option<u16>>,
    by_rule: [Vec<usize>; MAX_RULES],
}

impl<'a> Reach<'a> {
    /// Serves the debts below `debt`.
    pub fn new(text: &'a [u8], view: &'a View, counts: &'a Counts, debt: Debt) -> Self {
        let (agreed, by_debt) = (shared(text, &view.goal), vec![None; debt.into()]);
        Reach { text, agreed, view, counts, by_debt, by_rule: Default::default() }
    }

    /// The most bytes that a sweep may pass, if the steps after that must pay `debt`.
    pub fn owing(&mut self, debt: Debt) -> usize {
        if let Some(known) = self.by_debt[usize::from(debt)] {
            return known.into();
        }
        let mut reach = self.agreed;
        for (rule, rest) in self.counts.useful_rules(debt) {
            let from = self.owing(rest);
            reach = reach.max(self.one_link(rule, from));
        }
        self.by_debt[usize::from(debt)] = Some(reach as u16);
        reach
    }

    /// The farthest end of a beginning of `rule`'s pattern that starts at or before `from`.
    fn one_link(&mut self, rule: usize, from: usize) -> usize {
        let (pattern, ends) = (&self.view.patterns[rule], &mut self.by_rule[rule]);
        let (text, mut end) = (self.text, ends.last().map_or(0, |&end| end));
        ends.extend((ends.len()..from + 1).map(|at| {
            end = end.max(at + shared(&text[at..], &pattern[..pattern.len() - 1]));
            end
        }));
        ends[from]
    }
}

/// How many bytes two strings share before they differ.
fn shared(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
