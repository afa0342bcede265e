use crate::{Numbered, Store};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// One bit for every number, so that millions fit in the cache. Finding a position takes a scan:
/// too slow for `run_smallest`. On a kept side that is often used, it adds a byte per number.
pub struct Bits<State> {
    /// The first `len` are stored. The rest is room to write in.
    states: Vec<State>,
    len: usize,
    present: Vec<u8>,
    /// The depth of each state in the first `noted` layers. Other numbers have 255.
    depths: Vec<u8>,
    noted: usize,
    /// The most states that all searches so far may have had to scan.
    scanned: usize,
}

impl<State: Numbered> Default for Bits<State> {
    fn default() -> Self {
        let present = vec![0; State::COUNT / 8 + 1];
        Bits { states: vec![], len: 0, present, depths: vec![], noted: 0, scanned: 0 }
    }
}

impl<State: Numbered> Store for Bits<State> {
    type State = State;

    #[inline(always)]
    fn insert(&mut self, state: State) {
        if self.len == self.states.len() {
            self.states.resize(self.len + 1024, state.clone());
        }
        // Writing a state that may not count beats a branch that cannot be predicted.
        let is_new = !self.contains(&state);
        self.present[state.number() / 8] |= 1 << (state.number() % 8);
        self.states[self.len] = state;
        self.len += usize::from(is_new);
    }

    fn position(&self, state: &State) -> Option<usize> {
        self.states().iter().position(|stored| stored == state)
    }

    fn states(&self) -> &[State] {
        &self.states[..self.len]
    }

    fn truncate(&mut self, len: usize) {
        for state in self.states[..self.len].iter().skip(len) {
            self.present[state.number() / 8] &= !(1 << (state.number() % 8));
        }
        if len < self.len {
            (self.depths, self.noted, self.scanned) = (vec![], 0, 0);
        }
        self.len = self.len.min(len);
    }

    fn contains(&self, state: &State) -> bool {
        self.present[state.number() / 8] & 1 << (state.number() % 8) != 0
    }

    #[cold]
    fn holds_at(&self, state: &State, positions: Range<usize>) -> bool {
        self.contains(state) && self.states[positions].contains(state)
    }

    fn note_depths(&mut self, edges: &[usize]) {
        // The table is worth filling once the scans have cost more, unless it would be all gaps.
        self.scanned = self.scanned.saturating_add(self.len);
        if self.scanned / 2 > State::COUNT && self.len > State::COUNT / 256 {
            self.depths.resize(State::COUNT, u8::MAX);
            while self.noted < (edges.len() - 1).min(255) {
                for state in &self.states[edges[self.noted]..edges[self.noted + 1]] {
                    self.depths[state.number()] = self.noted as u8;
                }
                self.noted += 1;
            }
        }
    }

    fn noted_depth(&self, state: &State) -> Option<usize> {
        self.depths.get(state.number()).filter(|&&depth| depth < 255).map(|&depth| depth.into())
    }
}
