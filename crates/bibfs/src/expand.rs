//! One turn of the loop: a side gains a layer.

use crate::{Graph, Layer, Side, Store};
use alloc::vec::Vec;

/// How many states make their moves before any is stored, so that the cache misses overlap.
const BATCH: usize = 16;

/// What a search was asked to do. Either side can be grown by it.
pub struct Plan<'a, G> {
    pub graph: &'a G,
    pub limit: usize,
    pub budget: usize,
    pub one_way: bool,
    /// To choose among the shortest paths, a search must see them all.
    pub every_path: bool,
}

impl<G: Graph> Plan<'_, G> {
    /// Adds a layer to `near`. Returns its figures, and a state of it that `far` holds too.
    pub fn expand<Near: Store<State = G::State>, Far: Store<State = G::State>>(
        &self,
        near: &mut Side<Near>,
        far: &mut Side<Far>,
    ) -> (Layer, Option<G::State>) {
        let (frontier, depth) = (near.frontier(), near.depth() + 1);
        let (mut next, mut pruned, mut contact) = (Vec::with_capacity(8 * BATCH), 0, None);
        for first in frontier.clone().step_by(BATCH) {
            for state in &near.states()[first..frontier.end.min(first + BATCH)] {
                self.moves(near, state, &mut next);
            }
            if !near.lasting {
                pruned += self.prune(near, far, &mut next);
            }
            let new = near.add(next.drain(..));
            contact = contact.or_else(|| new.iter().find(|new| far.store.contains(new)).cloned());
            let may_stop = contact.is_some() && !near.lasting && !self.every_path;
            if may_stop || self.is_over_budget(near, far) {
                break;
            }
        }
        near.close_layer();
        far.waited = far.waited.saturating_add(frontier.len());
        (Layer { direction: near.direction, depth, size: near.frontier().len(), pruned }, contact)
    }

    pub fn is_over_budget(&self, one: &Side<impl Store>, other: &Side<impl Store>) -> bool {
        one.states().len() + other.states().len() > self.budget
    }

    /// A skipped move may be the one that a later search needs, or that the smallest path makes.
    fn moves(&self, near: &Side<impl Store>, state: &G::State, next: &mut Vec<G::State>) {
        let visit = |state| next.push(state);
        if near.lasting || self.every_path {
            near.direction.neighbours(self.graph, state, visit)
        } else {
            self.graph.worth_trying(state, near.direction, visit)
        }
    }

    /// Drops the states that lie on no path within the limit. Returns how many were too far.
    fn prune(
        &self,
        near: &Side<impl Store>,
        far: &Side<impl Store<State = G::State>>,
        next: &mut Vec<G::State>,
    ) -> u64 {
        let moves_left = self.limit - near.depth() - 1;
        // The last layer that the limit allows is never expanded, so only its contacts matter.
        if moves_left == far.depth() {
            next.retain(|state| far.store.contains(state));
        }
        let before = next.len();
        next.retain(|state| !self.graph.too_far(state, near.direction, moves_left));
        (before - next.len()) as u64
    }
}
