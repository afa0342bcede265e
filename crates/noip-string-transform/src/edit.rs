//! A rule as one side uses it, and what it does to a string's letters and to its hash.
//!
//! The hash is the usual polynomial one: the sum of `(letter + 1) * BASE^position`, modulo 2^32.
//! It gives the hash of a rewritten string without the work of writing that string down.

use crate::alphabet::Letter;
use alloc::vec::Vec;
use core::num::Wrapping;

const BASE: u32 = 0x9e37_79b5;

/// The hash of some first letters of a string, and the power of `BASE` for the letter after them.
#[derive(Clone, Copy)]
pub struct Prefix {
    hash: Wrapping<u32>,
    power: Wrapping<u32>,
}

/// Every prefix of `letters`, from the empty one to the whole.
pub fn prefixes(letters: &[Letter]) -> Vec<Prefix> {
    let mut prefix = Prefix { hash: Wrapping(0), power: Wrapping(1) };
    let mut all = Vec::with_capacity(letters.len() + 1);
    all.push(prefix);
    all.extend(letters.iter().map(|&letter| {
        prefix.hash += prefix.power * Wrapping(u32::from(letter) + 1);
        prefix.power *= Wrapping(BASE);
        prefix
    }));
    all
}

pub fn hash(letters: &[Letter]) -> u32 {
    prefixes(letters)[letters.len()].hash.0
}

/// Takes `old` out of a string, and puts `new` in its place.
pub struct Edit {
    pub old: Vec<Letter>,
    pub new: Vec<Letter>,
    hash_of_new: Wrapping<u32>,
    /// `BASE` to the power of the change in length: the letters that follow move by that much.
    shift: Wrapping<u32>,
}

impl Edit {
    pub fn new(old: Vec<Letter>, new: Vec<Letter>) -> Edit {
        // A negative change may wrap around, since an odd number to the power 2^32 is 1 here.
        let shift = Wrapping(BASE.wrapping_pow(new.len().wrapping_sub(old.len()) as u32));
        Edit { old, hash_of_new: Wrapping(hash(&new)), new, shift }
    }

    pub fn apply(&self, letters: &mut Vec<Letter>, at: usize) {
        let (length, end) = (letters.len(), at + self.new.len());
        letters.resize(length + self.new.len(), 0);
        letters.copy_within(at + self.old.len()..length, end);
        letters[at..end].copy_from_slice(&self.new);
        letters.truncate(length + self.new.len() - self.old.len());
    }

    /// The hash of what `apply` would make of the string that has these prefixes.
    pub fn hash_after(&self, prefixes: &[Prefix], at: usize) -> u32 {
        let tail = prefixes[prefixes.len() - 1].hash - prefixes[at + self.old.len()].hash;
        (prefixes[at].hash + prefixes[at].power * self.hash_of_new + tail * self.shift).0
    }
}
