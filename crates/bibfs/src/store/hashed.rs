use crate::Store;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// A bucket has eight slots, but the table grows once the average bucket holds this many.
const LOAD: usize = 6;
const FEWEST_BUCKETS: usize = 16;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = LOW_BITS << 7;

/// A hash table for any state. It takes 7 to 14 bytes per state, besides the state itself.
pub struct Hashed<State> {
    states: Vec<State>,
    /// A word per bucket, and in it a byte per slot: zero if empty, else the high bit and seven
    /// bits of the hash. So one look at a small table rules out nearly every wrong slot.
    tags: Vec<u64>,
    positions: Vec<[u32; 8]>,
}

impl<State> Default for Hashed<State> {
    fn default() -> Self {
        let (tags, positions) = (vec![0; FEWEST_BUCKETS], vec![[0; 8]; FEWEST_BUCKETS]);
        Hashed { states: Vec::new(), tags, positions }
    }
}

impl<State: Hash + Eq> Hashed<State> {
    /// The position of `state`, or else the bucket that has room for it, and its tag.
    #[inline(always)]
    fn find(&self, state: &State) -> Result<usize, (usize, u64)> {
        let mut mixer = Mixer(0);
        state.hash(&mut mixer);
        // A product's top bits are its best mixed.
        let top = mixer.finish() >> (57 - self.tags.len().trailing_zeros());
        let (mut bucket, tag) = ((top >> 7) as usize, top & 0x7f | 0x80);
        loop {
            // A byte that equals the tag becomes zero, and taking one from it sets its high bit.
            let differences = self.tags[bucket] ^ (tag * LOW_BITS);
            let mut alike = differences.wrapping_sub(LOW_BITS) & !differences & HIGH_BITS;
            while alike != 0 {
                let position = self.positions[bucket][alike.trailing_zeros() as usize / 8] as usize;
                if self.states[position] == *state {
                    return Ok(position);
                }
                alike &= alike - 1;
            }
            if self.tags[bucket] & HIGH_BITS != HIGH_BITS {
                return Err((bucket, tag));
            }
            bucket = (bucket + 1) & (self.tags.len() - 1);
        }
    }

    fn occupy(&mut self, (bucket, tag): (usize, u64), position: usize) {
        let slot = (!self.tags[bucket] & HIGH_BITS).trailing_zeros() as usize / 8;
        self.tags[bucket] |= tag << (8 * slot);
        self.positions[bucket][slot] = position as u32;
    }

    fn rebuild(&mut self, buckets: usize) {
        self.tags.clear();
        self.tags.resize(buckets, 0);
        self.positions.resize(buckets, [0; 8]);
        for position in 0..self.states.len() {
            if let Err(room) = self.find(&self.states[position]) {
                self.occupy(room, position);
            }
        }
    }
}

impl<State: Hash + Eq + Clone> Store for Hashed<State> {
    type State = State;

    #[inline]
    fn insert(&mut self, state: State) {
        if let Err(room) = self.find(&state) {
            self.occupy(room, self.states.len());
            self.states.push(state);
            if self.states.len() > LOAD * self.tags.len() {
                self.rebuild(2 * self.tags.len());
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
            // The next case may well be as large, so the table shrinks only if it was too large.
            let shrinks = self.tags.len() > self.states.len().max(FEWEST_BUCKETS);
            self.states.truncate(len);
            self.rebuild(self.tags.len() >> u32::from(shrinks));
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
