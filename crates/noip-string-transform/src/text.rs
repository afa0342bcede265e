//! A string on the way, and its moves.
//!
//! Positions count bytes. That suits any alphabet, since in UTF-8 one string
//! can occur in another only as whole characters.

use crate::Case;
use alloc::boxed::Box;
use alloc::string::String;
use bibfs::{Direction, Graph};
use core::hash::{Hash, Hasher};

/// Two are equal if their letters are, however they were reached.
#[derive(Clone, Debug)]
pub struct Text {
    letters: Box<str>,
    /// How much the sweep had passed when it made this string.
    pub(crate) cursor: usize,
}

impl Text {
    pub fn new(letters: &str) -> Text {
        Text { letters: letters.into(), cursor: 0 }
    }

    pub fn as_str(&self) -> &str {
        &self.letters
    }

    /// Puts `new` in place of the `old` that starts at `at`.
    pub(crate) fn rewrite(&self, at: usize, (old, new): (&str, &str)) -> Text {
        let mut letters = String::with_capacity(self.letters.len() - old.len() + new.len());
        letters.push_str(&self.letters[..at]);
        letters.push_str(new);
        letters.push_str(&self.letters[at + old.len()..]);
        Text { letters: letters.into(), cursor: 0 }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        self.letters == other.letters
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.letters.as_bytes());
    }
}

impl Case {
    /// Tries every position, as occurrences may overlap.
    fn rewrites(&self, text: &Text, direction: Direction, visit: &mut dyn FnMut(Text)) {
        for rule in &self.rules {
            let (old, new) = rule.sides(direction);
            for (at, part) in text.letters.as_bytes().windows(old.len()).enumerate() {
                if part == old.as_bytes() {
                    visit(text.rewrite(at, (old, new)));
                }
            }
        }
    }
}

impl Graph for Case {
    type State = Text;

    fn successors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.rewrites(text, Direction::Forward, &mut visit)
    }

    fn predecessors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.rewrites(text, Direction::Backward, &mut visit)
    }
}
