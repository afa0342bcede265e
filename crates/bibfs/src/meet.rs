//! The loop of a plain solution: grow the cheaper side by a whole layer until the sides touch.
//!
//! While sides of depths `f` and `b` share no state, every path is longer than
//! `f + b`. So the first contact, one layer later, lies on a shortest path.

use crate::path::Meeting;
use crate::{Cause, Direction, Graph, Layer, Outcome, Side, Store};
use alloc::vec::Vec;

/// How many states make their moves before any is stored, so that the cache misses overlap.
const BATCH: usize = 16;

/// All of a search but its sides, so that either side can play either part.
pub struct Plan<'a, G> {
    pub graph: &'a G,
    pub limit: usize,
    pub budget: usize,
    pub one_way: bool,
    /// To choose among the shortest paths, a search must see them all.
    pub every_path: bool,
    pub layers: Vec<Layer>,
}

impl<State: Clone, G: Graph<State = State>> Plan<'_, G> {
    pub fn meet(
        &mut self,
        forward: &mut Side<impl Store<State = State>>,
        backward: &mut Side<impl Store<State = State>>,
    ) -> Result<Meeting<State>, Outcome<State>> {
        let mut meeting = Meeting::best(forward, backward).filter(|at| at.distance() <= self.limit);
        while meeting.is_none() && forward.depth() + backward.depth() < self.limit {
            self.stop_if_dry(forward).and_then(|()| self.stop_if_dry(backward))?;
            let contact = if self.one_way || forward.price() <= backward.price() {
                self.expand(forward, backward)
            } else {
                self.expand(backward, forward)
            };
            if self.is_over_budget(forward, backward) {
                return Err(Outcome::OverBudget);
            }
            let (behind, ahead) = (forward.depth(), backward.depth());
            meeting = contact.map(|state| Meeting { state, behind, ahead });
        }
        meeting.ok_or(Outcome::NoPath(Cause::Limit))
    }

    /// Adds a layer to `near`, and returns a state of it that `far` holds too.
    fn expand(
        &mut self,
        near: &mut Side<impl Store<State = State>>,
        far: &mut Side<impl Store<State = State>>,
    ) -> Option<State> {
        let (frontier, whole) = (near.frontier(), near.lasting || self.every_path);
        let (mut next, mut pruned, mut contact) = (Vec::with_capacity(8 * BATCH), 0, None);
        for first in frontier.clone().step_by(BATCH) {
            for state in &near.states()[first..frontier.end.min(first + BATCH)] {
                self.moves(state, near.direction, whole, |state| next.push(state));
            }
            pruned += self.prune(near, far, &mut next);
            let new = near.add(next.drain(..));
            contact = contact.or_else(|| new.iter().find(|new| far.holds(new)).cloned());
            if contact.is_some() && !whole || self.is_over_budget(near, far) {
                break;
            }
        }
        far.waited = far.waited.saturating_add(frontier.len());
        self.layers.push(Layer { pruned, ..near.close_layer() });
        contact
    }

    /// A whole layer skips no move: it may be the one that a later search or a smaller path needs.
    fn moves(&self, state: &State, way: Direction, whole: bool, visit: impl FnMut(State)) {
        match whole {
            true => way.neighbours(self.graph, state, visit),
            false => self.graph.worth_trying(state, way, visit),
        }
    }

    /// Drops the states that lie on no path within the limit. Returns how many were too far.
    fn prune(
        &self,
        near: &Side<impl Store>,
        far: &Side<impl Store<State = State>>,
        next: &mut Vec<State>,
    ) -> u64 {
        if near.lasting {
            return 0; // A later search has another far end.
        }
        let moves_left = self.limit - near.depth() - 1;
        // The last layer that the limit allows is never expanded, so only its contacts matter.
        if moves_left == far.depth() {
            next.retain(|state| far.holds(state));
        }
        let before = next.len();
        next.retain(|state| !self.graph.too_far(state, near.direction, moves_left));
        (before - next.len()) as u64
    }

    fn is_over_budget(&self, one: &Side<impl Store>, other: &Side<impl Store>) -> bool {
        one.states().len() + other.states().len() > self.budget
    }

    fn stop_if_dry(&self, side: &Side<impl Store>) -> Result<(), Outcome<State>> {
        let pruned = |layer: &Layer| layer.direction == side.direction && layer.pruned > 0;
        match side.frontier().len() {
            0 if self.layers.iter().any(pruned) => Err(Outcome::NoPath(Cause::Bound)),
            0 => Err(Outcome::NoPath(Cause::RanDry(side.direction))),
            _ => Ok(()),
        }
    }
}
