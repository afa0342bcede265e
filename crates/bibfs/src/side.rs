//! One end of a search: the states seen from there, in layers by depth.

use crate::{Direction, Graph, Layer, Store};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A kept side of this many states is no longer grown ahead of need.
const KEPT_ENOUGH: usize = 1 << 18;

/// The roots (starts or goals) and the layers around them. Reuse it: it holds on to its memory.
pub struct Side<S> {
    pub(crate) store: S,
    /// Layer `d` lies between positions `edges[d]` and `edges[d + 1]` of the store.
    edges: Vec<usize>,
    pub(crate) direction: Direction,
    pub(crate) kept: bool,
    /// The layers are whole and unpruned, so that they can outlast a search.
    pub(crate) lasting: bool,
    /// How many states other sides have expanded while these layers have lasted.
    pub(crate) waited: usize,
}

impl<S: Store> Default for Side<S> {
    fn default() -> Self {
        let (store, edges, direction) = (S::default(), vec![0, 0], Direction::Forward);
        Side { store, edges, direction, kept: false, lasting: false, waited: 0 }
    }
}

impl<S: Store> Side<S> {
    /// A side whose layers last from search to search, for an end that many cases share.
    /// The moves must stay the same. Used as the other end, it starts again from its roots.
    pub fn kept(roots: impl IntoIterator<Item = S::State>) -> Self {
        let mut side = Side { kept: true, ..Side::default() };
        side.reset(roots);
        side
    }

    /// Forgets everything, and starts again from `roots`.
    pub fn reset(&mut self, roots: impl IntoIterator<Item = S::State>) -> &mut Self {
        self.store.truncate(0);
        self.edges.truncate(1);
        self.waited = 0;
        self.add(roots);
        self.close_layer();
        self
    }

    /// Adds a whole layer and returns it: plain one-way search, for tables of distances. It starts
    /// again from the roots if `way` changes, and after a search unless the side is kept.
    pub fn grow<G: Graph<State = S::State>>(&mut self, graph: &G, way: Direction) -> &[S::State] {
        self.rewind(way, true);
        for position in self.frontier() {
            let state = self.states()[position].clone();
            way.neighbours(graph, &state, |next| self.store.insert(next));
        }
        self.close_layer();
        &self.states()[self.frontier()]
    }

    /// Gets ready to grow in `direction`, and drops the layers that cannot serve for that.
    pub(crate) fn rewind(&mut self, direction: Direction, lasting: bool) {
        if !(lasting && self.lasting && direction == self.direction) {
            self.edges.truncate(2);
            self.waited = 0;
        }
        self.store.truncate(self.frontier().end);
        if lasting && self.kept {
            self.store.note_depths(&self.edges);
        }
        (self.direction, self.lasting) = (direction, lasting);
    }

    /// The price of one more layer. A lasting layer serves later cases too, so
    /// it is bought once the other sides have done four times as much work.
    pub(crate) fn price(&self) -> usize {
        let invest = self.lasting && self.states().len() < KEPT_ENOUGH;
        self.frontier().len().saturating_sub(if invest { self.waited / 4 } else { 0 })
    }

    /// Stores `states`, and returns those that are new.
    pub(crate) fn add(&mut self, states: impl IntoIterator<Item = S::State>) -> &[S::State] {
        let known = self.states().len();
        states.into_iter().for_each(|state| self.store.insert(state));
        &self.states()[known..]
    }

    pub(crate) fn close_layer(&mut self) -> Layer {
        self.edges.push(self.states().len());
        let size = self.frontier().len();
        Layer { direction: self.direction, depth: self.depth(), size, pruned: 0 }
    }

    pub(crate) fn states(&self) -> &[S::State] {
        self.store.states()
    }

    pub(crate) fn depth(&self) -> usize {
        self.edges.len() - 2
    }

    pub(crate) fn holds(&self, state: &S::State) -> bool {
        self.store.contains(state)
    }

    #[inline(always)]
    pub(crate) fn holds_at(&self, state: &S::State, depth: usize) -> bool {
        match self.store.noted_depth(state) {
            Some(noted) => noted == depth,
            None => self.store.holds_at(state, self.layer(depth)),
        }
    }

    pub(crate) fn depth_of(&self, state: &S::State) -> Option<usize> {
        let layer_of = |position| self.edges.partition_point(|&edge| edge <= position) - 1;
        self.store.noted_depth(state).or_else(|| self.store.position(state).map(layer_of))
    }

    /// The position of `state`, if it lies at `depth`.
    pub(crate) fn find(&self, state: &S::State, depth: usize) -> Option<usize> {
        self.store.position(state).filter(|position| self.layer(depth).contains(position))
    }

    pub(crate) fn layer(&self, depth: usize) -> Range<usize> {
        self.edges[depth]..self.edges[depth + 1]
    }

    pub(crate) fn frontier(&self) -> Range<usize> {
        self.layer(self.depth())
    }
}
