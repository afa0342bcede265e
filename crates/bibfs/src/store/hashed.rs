use crate::Store;
use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};

const FEWEST_SLOTS: usize = 256;

/// A hash table with linear probing, for any state. A large one adds 8 to 16 bytes per state.
pub struct Hashed<State> {
    states: Vec<State>,
    /// Zero where empty, or else a position plus one. The high bits, which no position needs,
    /// hold a tag from the hash. That rules out most wrong states without a look at them.
    slots: Vec<u32>,
}

impl<State> Default for Hashed<State> {
    fn default() -> Self {
        Hashed { states: Vec::new(), slots: vec![0; FEWEST_SLOTS] }
    }
}

impl<State: Hash + Eq> Hashed<State> {
    /// The position of `state`, or else the empty slot where it belongs, and its tag.
    #[inline(always)]
    fn find(&self, state: &State) -> Result<usize, (usize, u32)> {
        let mut mixer = Mixer(0);
        state.hash(&mut mixer);
        // A product's top bits are its best mixed: they give the slot, and the next ones the tag.
        let (scaled, mask) = ((mixer.0 >> 32) * self.slots.len() as u64, self.slots.len() - 1);
        let (mut slot, tag) = ((scaled >> 32) as usize, scaled as u32);
        while self.slots[slot] != 0 {
            // Under another tag, this lies beyond all the states.
            let position = (self.slots[slot] ^ tag).wrapping_sub(1) as usize;
            if self.states.get(position) == Some(state) {
                return Ok(position);
            }
            slot = (slot + 1) & mask;
        }
        Err((slot, tag))
    }

    #[cold]
    fn rebuild(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, 0);
        for (position, state) in self.states.iter().enumerate() {
            if let Err((slot, tag)) = self.find(state) {
                self.slots[slot] = tag | (position as u32 + 1);
            }
        }
    }
}

impl<State: Hash + Eq + Clone> Store for Hashed<State> {
    type State = State;

    #[inline(always)]
    fn insert(&mut self, state: State) {
        if let Err((slot, tag)) = self.find(&state) {
            self.states.push(state);
            let len = self.states.len();
            self.slots[slot] = tag | len as u32;
            // An emptier table is faster, while it fits the cache.
            if (8 * len).min(2 * len + (1 << 15)) > self.slots.len() {
                self.rebuild(2 * self.slots.len());
            }
        }
    }

    #[inline]
    fn position(&self, state: &State) -> Option<usize> {
        self.find(state).ok()
    }

    fn states(&self) -> &[State] {
        &self.states
    }

    fn truncate(&mut self, len: usize) {
        if len < self.states.len() {
            // The next case may be as large as this one, so shrink only what was far too large.
            let slots =
                self.slots.len() / if self.slots.len() / 64 > self.states.len() { 8 } else { 1 };
            self.states.truncate(len);
            self.rebuild(slots.max(FEWEST_SLOTS));
        }
    }
}

/// One multiplication per word, by 2^64 over the golden ratio.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let tail = words.remainder();
        let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |n, &byte| n << 8 | u64::from(byte));
        for word in words.map(number).chain((!tail.is_empty()).then(|| number(tail))) {
            self.write_u64(word);
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
