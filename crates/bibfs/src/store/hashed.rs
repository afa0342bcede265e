use crate::Store;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

const FEWEST_SLOTS: usize = 256;

/// A hash table with linear probing, for any state.
pub struct Hashed<State> {
    states: Vec<State>,
    /// Positions plus one, or zero where empty. A power of two, at most a quarter full.
    slots: Vec<u32>,
}

impl<State> Default for Hashed<State> {
    fn default() -> Self {
        Hashed { states: Vec::new(), slots: vec![0; FEWEST_SLOTS] }
    }
}

impl<State: Hash + Eq> Hashed<State> {
    /// The slot that holds `state`, or the empty one where it belongs.
    fn slot(&self, state: &State) -> usize {
        let mut mixer = Mixer(0);
        state.hash(&mut mixer);
        // A product's top bits are its best mixed.
        let mut slot = (mixer.finish() >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != 0 && self.states[self.slots[slot] as usize - 1] != *state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// Fits the table to the states, so a small case after a large one stays in the cache.
    fn rebuild(&mut self) {
        self.slots.clear();
        self.slots.resize((self.states.len() * 4).max(FEWEST_SLOTS).next_power_of_two(), 0);
        for position in 0..self.states.len() {
            let slot = self.slot(&self.states[position]);
            self.slots[slot] = position as u32 + 1;
        }
    }
}

impl<State: Hash + Eq + Clone> Store for Hashed<State> {
    type State = State;

    fn insert(&mut self, state: State) {
        let slot = self.slot(&state);
        if self.slots[slot] == 0 {
            self.states.push(state);
            self.slots[slot] = self.states.len() as u32;
            if self.states.len() * 4 > self.slots.len() {
                self.rebuild();
            }
        }
    }

    fn position(&self, state: &State) -> Option<usize> {
        (self.slots[self.slot(state)] as usize).checked_sub(1)
    }

    fn states(&self) -> &[State] {
        &self.states
    }

    fn truncate(&mut self, len: usize) {
        if len < self.states.len() {
            self.states.truncate(len);
            self.rebuild();
        }
    }
}

/// One multiplication per word, by 2^64 over the golden ratio.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
