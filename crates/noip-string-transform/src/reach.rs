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

use alloc::vec::Vec;

/// How many bytes two strings share before they differ.
pub fn shared(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The longest beginning of `text` that a sweep may pass, and still hope to make
/// `goal` in `steps` more rewrites. The `patterns` are what the rules replace.
pub fn reach(text: &[u8], goal: &[u8], patterns: &[Vec<u8>], steps: usize) -> usize {
    let (mut tried, mut reach) = (0, shared(text, goal));
    for _ in 0..steps {
        let starts = tried..reach + 1;
        tried = starts.end;
        for at in starts {
            for pattern in patterns {
                reach = reach.max(at + shared(&text[at..], &pattern[..pattern.len() - 1]));
            }
        }
    }
    reach
}
