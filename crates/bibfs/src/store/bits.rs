use crate::{Numbered, Store};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// One bit for every number, so that millions fit in the cache. Finding a
/// position takes a scan: too slow for `run_smallest`, or for many short searches.
pub struct Bits<State> {
    /// The first `len` are stored. The rest is room to write in.
    states: Vec<State>,
    len: usize,
    /// Set while a state is absent: fresh zeros would fault twice, when read and when written.
    absent: Vec<u8>,
}

impl<State: Numbered> Default for Bits<State> {
    fn default() -> Self {
        Bits { states: Vec::new(), len: 0, absent: vec![!0; State::COUNT / 8 + 1] }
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
        self.absent[state.number() / 8] &= !(1 << (state.number() % 8));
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
            self.absent[state.number() / 8] |= 1 << (state.number() % 8);
        }
        self.len = self.len.min(len);
    }

    fn contains(&self, state: &State) -> bool {
        self.absent[state.number() / 8] & 1 << (state.number() % 8) == 0
    }

    fn holds_at(&self, state: &State, positions: Range<usize>) -> bool {
        self.contains(state) && self.states[positions].contains(state)
    }
}
