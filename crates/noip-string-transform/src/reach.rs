//! A bound on how far a sweep may go past the first wrong letter: its *reach*.
//!
//! Each rewrite ends after the start of the one before. So the sweep gets back to a letter that
//! it has passed only by a chain of rewrites. Each *link* of the chain takes in some passed
//! letters and at least one more. Those passed letters are unchanged, so they spell the beginning
//! of a pattern. With the patterns `abc` and `bb`:
//!
//! ```text
//! goal    c c c c c c c
//! text    c c a b b c a
//! reach      0   1 2        steps; no number of them gets back over the next `c`
//! ```
//!
//! Two more facts shorten the chains. The letter right after the passed ones is the first that
//! some earlier rewrite wrote, so the pattern must go on with such a letter. And the chain must
//! pay the debt in letter counts, which leaves few rules to choose from.

use crate::alphabet::Letter;
use crate::counts::{Counts, Debt};
use crate::view::{Beginnings, View};
use alloc::{vec, vec::Vec};

/// Works on one text at a time, and keeps its memory for the next.
pub struct Reach {
    /// What `View::scan` finds in the text.
    beginnings: Vec<Beginnings>,
    /// How much of the text agrees with the goal.
    agreed: usize,
    /// For each debt, the number of the text for which it was last worked out, and its reach.
    known: Vec<(u32, u32)>,
    /// How many texts have been read, which is the number of this one.
    texts: u32,
    /// How many links have been tried on this text.
    pub links: usize,
}

impl Reach {
    pub fn new(counts: &Counts) -> Reach {
        let known = vec![(0, 0); counts.debts()];
        Reach { beginnings: Vec::new(), agreed: 0, known, texts: 0, links: 0 }
    }

    /// Turns to `text`, which is in reading order.
    pub fn read(&mut self, text: &[Letter], view: &View) {
        view.scan(text, &mut self.beginnings);
        self.agreed = text.iter().zip(&view.goal).take_while(|(ours, its)| ours == its).count();
        self.texts += 1;
        self.links = 0;
    }

    /// Whether `rule`'s pattern, of `length` letters, stands in the text at `at`.
    pub fn occurs(&self, rule: usize, at: usize, length: usize) -> bool {
        matches!(self.beginnings.get(at + length), Some(ending) if ending[rule] >> length != 0)
    }

    /// The most letters that a sweep may pass, if the steps after that must pay `debt`.
    #[inline(always)]
    pub fn owing(&mut self, debt: Debt, view: &View, counts: &Counts) -> usize {
        if self.known[usize::from(debt)].0 != self.texts {
            self.known[usize::from(debt)] = (self.texts, self.work_out(debt, view, counts) as u32);
        }
        self.known[usize::from(debt)].1 as usize
    }

    /// The next step must get back to where the steps after it can take over.
    fn work_out(&mut self, debt: Debt, view: &View, counts: &Counts) -> usize {
        let mut reach = self.agreed;
        for (rule, rest) in counts.useful_rules(debt) {
            let from = self.owing(rest, view, counts);
            reach = reach.max(from);
            // Look for a link that starts at or before `from`, and ends beyond `reach`.
            for end in reach + 1..self.beginnings.len().min(from + view.edits[rule].old.len()) {
                let long_enough = self.beginnings[end][rule] & !0 << (end - from);
                if long_enough == 0 {
                    break;
                } else if long_enough & view.open[rule] != 0 {
                    reach = end;
                }
            }
            self.links += 1;
        }
        reach
    }
}
