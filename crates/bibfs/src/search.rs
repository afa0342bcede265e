//! The search itself: grow the cheaper side by a whole layer until the sides touch.
//!
//! While sides of depths `f` and `b` share no state, every path is longer than
//! `f + b`. So the first contact, one layer later, lies on a shortest path.

use crate::expand::Plan;
use crate::path::{self, Meeting};
use crate::Direction::{Backward, Forward};
use crate::{Cause, Direction, Graph, Layer, Outcome, Path, Report, Side, Store};
use alloc::vec::Vec;
use core::cmp::Ordering;

/// A search from any root of one side to any root of the other.
///
/// ```
/// # struct Hops;
/// # impl bibfs::Graph for Hops {
/// #     type State = i32;
/// #     fn successors(&self, n: &i32, mut to: impl FnMut(i32)) { to(n + 5); to(n + 3) }
/// #     fn predecessors(&self, n: &i32, mut to: impl FnMut(i32)) { to(n - 5); to(n - 3) }
/// # }
/// use bibfs::{Cause, Hashed, Outcome, Search, Side};
///
/// // A move of `Hops` adds 5, or else 3.
/// let (mut start, mut goals) = (Side::<Hashed<_>>::kept([0]), Side::<Hashed<_>>::default());
/// let report = Search::new(&Hops, &mut start, goals.reset([11, 30])).run_smallest();
/// assert_eq!(report.path().unwrap(), [0, 3, 6, 11]);
/// let report = Search::new(&Hops, &mut start, goals.reset([11, 30])).run_earliest();
/// assert_eq!(report.path().unwrap(), [0, 5, 8, 11]);
/// let report = Search::new(&Hops, &mut start, goals.reset([7])).limit(9).run();
/// assert_eq!(report.outcome, Outcome::NoPath(Cause::Limit));
/// ```
pub struct Search<'a, G, F, B> {
    forward: &'a mut Side<F>,
    backward: &'a mut Side<B>,
    plan: Plan<'a, G>,
    layers: Vec<Layer>,
}

impl<'a, G: Graph, F: Store<State = G::State>, B: Store<State = G::State>> Search<'a, G, F, B> {
    pub fn new(graph: &'a G, forward: &'a mut Side<F>, backward: &'a mut Side<B>) -> Self {
        let (limit, budget) = (usize::MAX, usize::MAX);
        let plan = Plan { graph, limit, budget, one_way: false, every_path: false };
        Search { forward, backward, plan, layers: Vec::new() }
    }

    /// The loop of a plain solution.
    fn meet(&mut self) -> Result<Meeting<G::State>, Outcome<G::State>> {
        let mut meeting = Meeting::best(self.forward, self.backward);
        loop {
            match meeting {
                Some(at) if at.distance() <= self.plan.limit => return Ok(at),
                Some(_) => return Err(Outcome::NoPath(Cause::Limit)),
                None => self.may_go_on().map_err(Outcome::NoPath)?,
            }
            let (forward, backward) = (&mut *self.forward, &mut *self.backward);
            let (layer, contact) = if self.plan.one_way || forward.price() <= backward.price() {
                self.plan.expand(forward, backward)
            } else {
                self.plan.expand(backward, forward)
            };
            self.layers.push(layer);
            if self.plan.is_over_budget(forward, backward) {
                return Err(Outcome::OverBudget);
            }
            let (behind, ahead) = (forward.depth(), backward.depth());
            meeting = contact.map(|state| Meeting { state, behind, ahead });
        }
    }

    /// Accepts only paths of at most `moves` moves.
    pub fn limit(mut self, moves: usize) -> Self {
        self.plan.limit = moves;
        self
    }

    /// Gives up once the sides hold more than `states` states. Kept layers are never the
    /// cause: the search first drops them and starts again, as if no side were kept.
    pub fn budget(mut self, states: usize) -> Self {
        self.plan.budget = states;
        self
    }

    /// Grows the forward side only, to see what the other side saves.
    pub fn one_way(mut self) -> Self {
        self.plan.one_way = true;
        self
    }

    /// Finds a shortest path.
    pub fn run(self) -> Report<G::State> {
        self.finish(path::any)
    }

    /// Finds the shortest path with the smallest *states*, compared one by one from the start.
    pub fn run_smallest(self) -> Report<G::State>
    where
        G::State: Ord,
    {
        self.choose(Ord::cmp)
    }

    /// Finds the shortest path with the earliest *moves*: it takes the first start, and then
    /// each time the first of `successors`, that lies on a shortest path.
    pub fn run_earliest(self) -> Report<G::State> {
        self.choose(|_, _| Ordering::Equal)
    }

    fn choose(mut self, order: impl Fn(&G::State, &G::State) -> Ordering) -> Report<G::State> {
        self.plan.every_path = true;
        self.finish(|graph, forward, backward, at| {
            path::smallest(graph, forward, backward, at, order)
        })
    }

    fn finish(
        mut self,
        join: impl FnOnce(&G, &Side<F>, &Side<B>, Meeting<G::State>) -> Path<G::State>,
    ) -> Report<G::State> {
        let mut keep = self.forward.kept || self.backward.kept;
        let outcome = loop {
            self.layers.clear();
            self.forward.rewind(Forward, keep && self.forward.kept);
            self.backward.rewind(Backward, keep && self.backward.kept);
            match self.meet() {
                Ok(at) => {
                    break Outcome::Found(join(self.plan.graph, self.forward, self.backward, at))
                }
                Err(Outcome::OverBudget) if keep => keep = false,
                Err(outcome) => break outcome,
            }
        };
        let (starts, goals) = (self.forward.layer(0).len(), self.backward.layer(0).len());
        let stored = self.forward.states().len() + self.backward.states().len();
        Report { outcome, starts, goals, layers: self.layers, stored }
    }

    /// Fails if sides that do not touch prove that there is no path.
    fn may_go_on(&self) -> Result<(), Cause> {
        let ran_dry = |side: Direction| {
            let pruned = self.layers.iter().any(|it| it.direction == side && it.pruned > 0);
            Err(if pruned { Cause::Bound } else { Cause::RanDry(side) })
        };
        if self.forward.depth() + self.backward.depth() >= self.plan.limit {
            Err(Cause::Limit)
        } else if self.forward.frontier().is_empty() {
            ran_dry(Forward)
        } else if self.backward.frontier().is_empty() {
            ran_dry(Backward)
        } else {
            Ok(())
        }
    }
}
