//! The state of the search: a string, stored as its *trail*, the steps that made it.
//!
//! A string on the way can have over 100 letters, and most strings are stored and never looked at
//! again. So each holds only its last step and a pointer to the string before: 16 bytes. Its
//! letters are spelled out when it is expanded, or when it meets a string with the same hash.

use crate::alphabet::Letter;
use crate::budget::Budget;
use crate::counts::Debt;
use crate::edit::{hash, prefixes, Edit, Prefix};
use crate::{MAX_LENGTH, MAX_STEPS};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// No string on the way is longer, so a position fits in a byte.
const LONGEST: usize = MAX_LENGTH * (1 + MAX_STEPS);

/// Two are equal if their letters are, however they were reached.
#[derive(Clone)]
pub struct Trail<'a> {
    source: Rc<Source<'a>>,
    hash: u32,
    /// The last step.
    at: u8,
    rule: u8,
    pub debt: Debt,
}

enum Source<'a> {
    /// The start or the target: no step has been made. Every replay begins here, and pays here.
    End(&'a [Letter], &'a Budget),
    /// The string before, and the rules that were used on it. All its children share this.
    Parent(Trail<'a>, &'a [Edit]),
}

impl<'a> Trail<'a> {
    pub fn end(letters: &'a [Letter], debt: Debt, budget: &'a Budget) -> Self {
        let source = Rc::new(Source::End(letters, budget));
        Trail { source, hash: hash(letters), at: 0, rule: 0, debt }
    }

    /// Replays the steps.
    pub fn letters(&self) -> Vec<Letter> {
        match &*self.source {
            Source::End(end, budget) => {
                budget.pay_for_replay();
                let mut letters = Vec::with_capacity(LONGEST);
                letters.extend_from_slice(end);
                letters
            }
            Source::Parent(parent, edits) => {
                let mut letters = parent.letters();
                edits[usize::from(self.rule)].apply(&mut letters, self.at.into());
                letters
            }
        }
    }

    /// Where the last step began, and how many letters it wrote.
    pub fn written(&self) -> Option<(usize, usize)> {
        match &*self.source {
            Source::End(..) => None,
            Source::Parent(_, edits) => {
                Some((self.at.into(), edits[usize::from(self.rule)].new.len()))
            }
        }
    }
}

impl PartialEq for Trail<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.letters() == other.letters()
    }
}

impl Eq for Trail<'_> {}

impl Hash for Trail<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.hash);
    }
}

/// A string that is being expanded.
pub struct Parent<'a> {
    source: Rc<Source<'a>>,
    edits: &'a [Edit],
    prefixes: Vec<Prefix>,
}

impl<'a> Parent<'a> {
    pub fn new(trail: &Trail<'a>, letters: &[Letter], edits: &'a [Edit]) -> Self {
        let source = Rc::new(Source::Parent(trail.clone(), edits));
        Parent { source, edits, prefixes: prefixes(letters) }
    }

    pub fn child(&self, at: usize, rule: usize, debt: Debt) -> Trail<'a> {
        let hash = self.edits[rule].hash_after(&self.prefixes, at);
        Trail { source: self.source.clone(), hash, at: at as u8, rule: rule as u8, debt }
    }
}
