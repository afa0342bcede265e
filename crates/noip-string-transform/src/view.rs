//! The case as one side of the search sees it.
//!
//! A rule's *pattern* is what this side replaces: the left side of the rule on the way forward,
//! and its right side on the way back. A side that sweeps from right to left reads every string
//! in a mirror, so that the code need only know of left to right.

use crate::alphabet::{Alphabet, Letter};
use crate::edit::Edit;
use crate::{Case, MAX_RULES};
use alloc::{vec, vec::Vec};
use bibfs::Direction;

/// A set of beginnings of each rule's pattern. Bit `n` stands for the first `n` letters.
pub type Beginnings = [u32; MAX_RULES];

pub struct View {
    pub mirrored: bool,
    /// The other end, in reading order.
    pub goal: Vec<Letter>,
    /// The rules. These are not mirrored, since both sides must store a string alike.
    pub edits: Vec<Edit>,
    /// The beginnings after which the pattern goes on with a letter that some rule writes first.
    pub open: Beginnings,
    /// For each letter, the beginnings that end with it, in reading order.
    ending_with: Vec<Beginnings>,
}

impl View {
    pub fn new(case: &Case, alphabet: &Alphabet, direction: Direction, mirrored: bool) -> View {
        let goal = if direction == Direction::Forward { &case.target } else { &case.start };
        let mut view = View {
            mirrored,
            goal: read(alphabet.numbers(goal), mirrored),
            edits: Vec::new(),
            open: [0; MAX_RULES],
            ending_with: vec![[0; MAX_RULES]; alphabet.size()],
        };
        let rules = || case.rules.iter().map(|rule| rule.sides(direction));
        let firsts: Vec<_> =
            rules().map(|(_, new)| read(alphabet.numbers(new), mirrored)[0]).collect();
        for (rule, (old, new)) in rules().enumerate() {
            let pattern = read(alphabet.numbers(old), mirrored);
            for (before, letter) in pattern.iter().enumerate() {
                view.ending_with[usize::from(*letter)][rule] |= 1 << (before + 1);
                view.open[rule] |= u32::from(firsts.contains(letter)) << before;
            }
            view.edits.push(Edit::new(alphabet.numbers(old), alphabet.numbers(new)));
        }
        view
    }

    /// Where `length` letters at `at` of `text` stand in the mirror, if this side uses one.
    pub fn place(&self, text: &[Letter], at: usize, length: usize) -> usize {
        if self.mirrored {
            text.len() - at - length
        } else {
            at
        }
    }

    /// Lists the beginnings that end at each position of `text`, from 0 to its length.
    ///
    /// This is shift-and matching: a beginning ends here if the one that is a letter shorter
    /// ended a letter ago, and this letter fits. The empty beginning ends everywhere.
    pub fn scan(&self, text: &[Letter], found: &mut Vec<Beginnings>) {
        let mut ending = [1; MAX_RULES];
        found.clear();
        found.push(ending);
        found.extend(text.iter().map(|&letter| {
            let fitting = self.ending_with[usize::from(letter)];
            for rule in 0..MAX_RULES {
                ending[rule] = ending[rule] << 1 & fitting[rule] | 1;
            }
            ending
        }));
    }
}

/// Puts `letters` in reading order, or back again.
pub fn read(mut letters: Vec<Letter>, mirrored: bool) -> Vec<Letter> {
    if mirrored {
        letters.reverse();
    }
    letters
}
