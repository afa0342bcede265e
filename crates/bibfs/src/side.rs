//! One end of a search: the states seen from there, in layers by depth.

use crate::{Direction, Graph, Store};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// A kept side of this many states is no longer grown ahead of need.
const KEPT_ENOUGH: usize = 1 << 18;

/// The roots (starts or goals) and the layers around them.
/// Use one side for many searches: it holds on to its memory.
pub struct Side<S> {
    pub(crate) store: S,
    /// Layer `d` lies between positions `edges[d]` and `edges[d + 1]` of the store.
    edges: Vec<usize>,
    pub(crate) kept: bool,
    /// How many states other sides have expanded since this one last grew.
    pub(crate) waited: usize,
}

impl<S: Store> Default for Side<S> {
    fn default() -> Self {
        Side { store: S::default(), edges: vec![0, 0], kept: false, waited: 0 }
    }
}

impl<S: Store> Side<S> {
    /// A side whose layers last from search to search, for an end that many
    /// cases share. The moves must stay the same. No lower bound prunes it.
    pub fn kept(roots: impl IntoIterator<Item = S::State>) -> Self {
        let mut side = Side { kept: true, ..Side::default() };
        side.reset(roots);
        side
    }

    /// Forgets everything, and starts again from `roots`.
    pub fn reset(&mut self, roots: impl IntoIterator<Item = S::State>) -> &mut Self {
        self.store.truncate(0);
        self.edges.truncate(1);
        for root in roots {
            self.store.insert(root);
        }
        self.close_layer();
        self
    }

    /// Adds a whole layer and returns it: plain one-way search, for tables of distances.
    pub fn grow<G: Graph<State = S::State>>(&mut self, graph: &G, way: Direction) -> &[S::State] {
        for position in self.frontier() {
            let state = self.states()[position].clone();
            way.neighbours(graph, &state, |next| self.store.insert(next));
        }
        self.close_layer();
        &self.states()[self.frontier()]
    }

    pub(crate) fn first_held(&self, states: &[S::State]) -> Option<S::State> {
        states.iter().find(|state| self.store.contains(state)).cloned()
    }

    /// The position of `state`, if it lies at `depth`.
    pub(crate) fn find(&self, state: &S::State, depth: usize) -> Option<usize> {
        self.store.position(state).filter(|position| self.layer(depth).contains(position))
    }

    pub(crate) fn states(&self) -> &[S::State] {
        self.store.states()
    }

    pub(crate) fn depth(&self) -> usize {
        self.edges.len() - 2
    }

    pub(crate) fn depth_of(&self, state: &S::State) -> usize {
        let position = self.store.position(state);
        self.edges.partition_point(|&edge| Some(edge) <= position) - 1
    }

    pub(crate) fn layer(&self, depth: usize) -> Range<usize> {
        self.edges[depth]..self.edges[depth + 1]
    }

    pub(crate) fn frontier(&self) -> Range<usize> {
        self.layer(self.depth())
    }

    pub(crate) fn close_layer(&mut self) {
        self.edges.push(self.states().len());
        self.waited = 0;
    }

    /// Drops what the next search cannot use.
    pub(crate) fn rewind(&mut self) {
        if !self.kept {
            self.edges.truncate(2);
        }
        self.store.truncate(self.frontier().end);
    }

    /// The price of one more layer. A kept layer serves later cases too, so
    /// it is bought once the work of doing without it has come to twice as much.
    pub(crate) fn price(&self) -> usize {
        let invest = self.kept && self.states().len() < KEPT_ENOUGH;
        self.frontier().len().saturating_sub(if invest { self.waited / 2 } else { 0 })
    }
}
