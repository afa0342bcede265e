//! A string on the way, and its moves.
//!
//! Positions count bytes. That suits any alphabet, since in UTF-8 one string
//! can occur in another only as whole characters.

use crate::counts::Debt;
use crate::{Case, GOLDEN};
use alloc::boxed::Box;
use alloc::string::String;
use bibfs::{Direction, Graph};
use core::convert::TryFrom;
use core::hash::{Hash, Hasher};

/// Two are equal if their letters are, however they were reached.
#[derive(Clone, Debug)]
pub struct Text {
    letters: Box<str>,
    /// Spares most look-ups a cache miss on the letters.
    hash: u32,
    /// How much the sweep had passed when it made this string.
    pub(crate) cursor: u16,
    pub(crate) debt: Debt,
}

impl Text {
    pub fn new(letters: impl Into<String>) -> Text {
        let letters = letters.into().into_boxed_str();
        Text { hash: hash(letters.as_bytes()), letters, cursor: 0, debt: 0 }
    }

    pub fn as_str(&self) -> &str {
        &self.letters
    }

    pub(crate) fn rewrite(&self, at: usize, old: &str, new: &str) -> Text {
        let letters = String::with_capacity(self.letters.len() - old.len() + new.len());
        Text::new(letters + &self.letters[..at] + new + &self.letters[at + old.len()..])
    }
}

/// One multiplication for every eight bytes.
fn hash(bytes: &[u8]) -> u32 {
    let mix = |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(GOLDEN);
    let words = bytes.chunks_exact(8);
    let tail = words.remainder().iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let words = words.flat_map(<[u8; 8]>::try_from).map(u64::from_le_bytes);
    (words.fold(mix(0, tail), mix) >> 32) as u32
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        self.hash == other.hash && self.letters == other.letters
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.hash);
    }
}

/// `case.rules[rule]`, applied at byte `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: usize,
    pub at: usize,
}

impl Case {
    /// The first step that turns `text` into `next`, as between neighbours on a path.
    pub fn step(&self, text: &Text, next: &Text) -> Option<Step> {
        let mut found = None;
        self.steps(text, Direction::Forward, |step, made| {
            found = found.or((made == *next).then_some(step));
        });
        found
    }

    /// Every step from `text`, with the string it makes. Occurrences may overlap.
    pub fn steps(&self, text: &Text, direction: Direction, mut visit: impl FnMut(Step, Text)) {
        for (rule, (old, new)) in self.rules.iter().map(|rule| rule.sides(direction)).enumerate() {
            for (at, part) in text.letters.as_bytes().windows(old.len()).enumerate() {
                if part == old.as_bytes() {
                    visit(Step { rule, at }, text.rewrite(at, old, new));
                }
            }
        }
    }
}

impl Graph for Case {
    type State = Text;

    fn successors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.steps(text, Direction::Forward, |_, next| visit(next))
    }

    fn predecessors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.steps(text, Direction::Backward, |_, next| visit(next))
    }
}
