use crate::{Numbered, Store};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// One bit for every state, so that millions fit in the cache. Finding a
/// position takes a scan, which suits long searches for a single path.
pub struct Bits<State> {
    states: Vec<State>,
    /// Set while a state is absent: fresh zeros would fault twice, when read and when written.
    absent: Vec<u8>,
}

impl<State: Numbered> Default for Bits<State> {
    fn default() -> Self {
        Bits { states: Vec::new(), absent: vec![!0; State::COUNT / 8 + 1] }
    }
}

impl<State: Numbered> Store for Bits<State> {
    type State = State;

    fn insert(&mut self, state: State) {
        // Pushing and taking back is faster than a branch that cannot be predicted.
        let len = self.states.len() + usize::from(!self.contains(&state));
        self.absent[state.number() / 8] &= !(1 << (state.number() % 8));
        self.states.push(state);
        self.states.truncate(len);
    }

    fn position(&self, state: &State) -> Option<usize> {
        self.states.iter().position(|stored| stored == state)
    }

    fn states(&self) -> &[State] {
        &self.states
    }

    fn truncate(&mut self, len: usize) {
        for state in self.states.iter().skip(len) {
            self.absent[state.number() / 8] |= 1 << (state.number() % 8);
        }
        self.states.truncate(len);
    }

    fn contains(&self, state: &State) -> bool {
        self.absent[state.number() / 8] & 1 << (state.number() % 8) == 0
    }

    fn holds_at(&self, state: &State, positions: Range<usize>) -> bool {
        self.contains(state) && self.states[positions].contains(state)
    }
}
