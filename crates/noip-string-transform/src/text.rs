//! The state: a string.

use alloc::boxed::Box;
use alloc::string::String;
use core::hash::{Hash, Hasher};

/// A string on the way. Two are equal if their letters are.
#[derive(Clone, Debug)]
pub struct Text {
    letters: Box<str>,
}

impl Text {
    pub fn new(letters: &str) -> Self {
        Text { letters: letters.into() }
    }

    pub fn as_str(&self) -> &str {
        &self.letters
    }

    /// Puts `new` in place of `old`, which starts at byte `at`.
    pub(crate) fn replace(&self, at: usize, old: &str, new: &str) -> Text {
        let mut letters = String::with_capacity(self.letters.len() - old.len() + new.len());
        letters.push_str(&self.letters[..at]);
        letters.push_str(new);
        letters.push_str(&self.letters[at + old.len()..]);
        Text { letters: letters.into_boxed_str() }
    }

    /// Replaces each occurrence in turn, overlapping ones too.
    pub(crate) fn rewrites(&self, old: &str, new: &str, visit: &mut dyn FnMut(Text)) {
        for at in 0..self.letters.len() {
            if self.letters.as_bytes()[at..].starts_with(old.as_bytes()) {
                visit(self.replace(at, old, new));
            }
        }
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
