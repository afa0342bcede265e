use crate::{Numbered, Store};
use alloc::vec;
use alloc::vec::Vec;

/// A table with a slot for every state: no hashing and no collisions, at four bytes per number.
pub struct Dense<State> {
    states: Vec<State>,
    /// Each state's position plus one, or zero if it is absent.
    slots: Vec<u32>,
}

impl<State: Numbered> Default for Dense<State> {
    fn default() -> Self {
        Dense { states: Vec::new(), slots: vec![0; State::COUNT] }
    }
}

impl<State: Numbered> Store for Dense<State> {
    type State = State;

    fn insert(&mut self, state: State) {
        let slot = &mut self.slots[state.number()];
        if *slot == 0 {
            self.states.push(state);
            *slot = self.states.len() as u32;
        }
    }

    fn position(&self, state: &State) -> Option<usize> {
        (self.slots[state.number()] as usize).checked_sub(1)
    }

    fn states(&self) -> &[State] {
        &self.states
    }

    fn truncate(&mut self, len: usize) {
        for state in self.states.iter().skip(len) {
            self.slots[state.number()] = 0;
        }
        self.states.truncate(len);
    }
}
