//! The search itself: grow the cheaper side by a whole layer until the sides touch.
//!
//! While sides of depths `f` and `b` share no state, every path is longer than
//! `f + b`. So the first contact, one layer later, lies on a shortest path.

use crate::path::{self, Meeting};
use crate::Direction::{Backward, Forward};
use crate::{Cause, Direction, Graph, Layer, Outcome, Path, Report, Side, Store};
use alloc::vec::Vec;

/// Parents expanded between checks for contact, so that the cache misses overlap.
const BATCH: usize = 16;

/// A search from any root of one side to any root of the other.
///
/// ```
/// use bibfs::{Cause, Graph, Hashed, Outcome, Search, Side};
///
/// /// A move goes 3 or 5 to the right.
/// struct Hops;
///
/// impl Graph for Hops {
///     type State = i32;
///     fn successors(&self, at: &i32, visit: impl FnMut(i32)) {
///         [at + 5, at + 3].into_iter().for_each(visit)
///     }
///     fn predecessors(&self, at: &i32, visit: impl FnMut(i32)) {
///         [at - 5, at - 3].into_iter().for_each(visit)
///     }
/// }
///
/// let mut start = Side::<Hashed<i32>>::kept([0]);
/// let mut goals = Side::<Hashed<i32>>::default();
///
/// let report = Search::new(&Hops, &mut start, goals.reset([11, 30])).run_smallest();
/// assert_eq!(report.path().unwrap(), [0, 3, 6, 11]);
///
/// let report = Search::new(&Hops, &mut start, goals.reset([7])).limit(9).run();
/// assert_eq!(report.outcome, Outcome::NoPath(Cause::Limit));
/// ```
pub struct Search<'a, G, F, B> {
    forward: &'a mut Side<F>,
    backward: &'a mut Side<B>,
    plan: Plan<'a, G>,
}

/// All of a search but its sides, so that either side can play either part.
struct Plan<'a, G> {
    graph: &'a G,
    limit: usize,
    budget: usize,
    one_way: bool,
    every_contact: bool,
    layers: Vec<Layer>,
}

impl<'a, G: Graph, F: Store<State = G::State>, B: Store<State = G::State>> Search<'a, G, F, B> {
    pub fn new(graph: &'a G, forward: &'a mut Side<F>, backward: &'a mut Side<B>) -> Self {
        let (limit, budget, layers) = (usize::MAX, usize::MAX, Vec::new());
        let plan = Plan { graph, limit, budget, one_way: false, every_contact: false, layers };
        Search { forward, backward, plan }
    }

    /// Accepts only paths of at most `moves` moves.
    pub fn limit(mut self, moves: usize) -> Self {
        self.plan.limit = moves;
        self
    }

    /// Gives up once the sides hold more than `states` states.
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
    pub fn run(mut self) -> Report<G::State> {
        let path =
            self.meet().map(|at| path::any(self.plan.graph, self.forward, self.backward, at));
        self.report(path)
    }

    /// Finds the shortest path that is smallest, compared state by state from the start.
    pub fn run_smallest(mut self) -> Report<G::State>
    where
        G::State: Ord,
    {
        self.plan.every_contact = true;
        let path =
            self.meet().map(|at| path::smallest(self.plan.graph, self.forward, self.backward, at));
        self.report(path)
    }

    fn meet(&mut self) -> Result<Meeting<G::State>, Outcome<G::State>> {
        let (forward, backward, plan) = (&mut *self.forward, &mut *self.backward, &mut self.plan);
        forward.rewind();
        backward.rewind();
        // The sides may touch already: by equal roots, or in kept layers.
        let (ours, theirs) = (forward.states(), backward.states());
        let shared = (if ours.len() < theirs.len() { ours } else { theirs })
            .iter()
            .filter(|state| forward.store.contains(state) && backward.store.contains(state))
            .map(|state| Meeting {
                state: state.clone(),
                behind: forward.depth_of(state),
                ahead: backward.depth_of(state),
            });
        match shared.min_by_key(|at| at.behind + at.ahead) {
            Some(at) if at.behind + at.ahead <= plan.limit => return Ok(at),
            Some(_) => return Err(Outcome::NoPath(Cause::Limit)),
            None => {}
        }
        loop {
            if forward.frontier().is_empty() {
                return Err(Outcome::NoPath(plan.why_empty(Forward)));
            } else if backward.frontier().is_empty() {
                return Err(Outcome::NoPath(plan.why_empty(Backward)));
            } else if forward.depth() + backward.depth() >= plan.limit {
                return Err(Outcome::NoPath(Cause::Limit));
            }
            let contact = if plan.one_way || forward.price() <= backward.price() {
                plan.expand(Forward, forward, backward)?
            } else {
                plan.expand(Backward, backward, forward)?
            };
            if let Some(state) = contact {
                return Ok(Meeting { state, behind: forward.depth(), ahead: backward.depth() });
            }
        }
    }

    fn report(self, path: Result<Path<G::State>, Outcome<G::State>>) -> Report<G::State> {
        Report {
            outcome: path.map_or_else(|outcome| outcome, Outcome::Found),
            starts: self.forward.layer(0).len(),
            goals: self.backward.layer(0).len(),
            layers: self.plan.layers,
            stored: self.forward.states().len() + self.backward.states().len(),
        }
    }
}

impl<G: Graph> Plan<'_, G> {
    /// Adds a layer to `near`, and returns a state of it that `far` holds too.
    fn expand(
        &mut self,
        direction: Direction,
        near: &mut Side<impl Store<State = G::State>>,
        far: &mut Side<impl Store<State = G::State>>,
    ) -> Result<Option<G::State>, Outcome<G::State>> {
        let (graph, kept, parents) = (self.graph, near.kept, near.frontier());
        let mut layer = Layer { direction, depth: near.depth() + 1, size: 0, pruned: 0 };
        let moves_left = self.limit - layer.depth;
        // The last layer that the limit allows is never expanded: only contacts matter.
        let last = !kept && moves_left == far.depth();
        let room = self.budget.saturating_sub(far.states().len());
        let whole = kept || self.every_contact;
        let mut contact = None;
        far.waited = far.waited.saturating_add(parents.len());

        for first in parents.clone().step_by(BATCH) {
            let known = near.states().len();
            for position in first..parents.end.min(first + BATCH) {
                let parent = near.states()[position].clone();
                let visit = |next| {
                    if last && !far.store.contains(&next) {
                        return;
                    }
                    if !kept && graph.too_far(&next, direction, moves_left) {
                        layer.pruned += 1;
                    } else {
                        near.store.insert(next);
                    }
                };
                if kept {
                    direction.neighbours(graph, &parent, visit);
                } else {
                    graph.worth_trying(&parent, direction, visit);
                }
            }
            if !whole {
                contact = far.first_held(&near.states()[known..]);
            }
            if contact.is_some() || near.states().len() > room {
                break;
            }
        }

        layer.size = near.states().len() - parents.end;
        self.layers.push(layer);
        if near.states().len() > room {
            return Err(Outcome::OverBudget);
        }
        near.close_layer();
        if whole {
            contact = near.first_held(&far.states()[far.frontier()]);
        }
        match contact {
            None if last => Err(Outcome::NoPath(Cause::Limit)),
            _ => Ok(contact),
        }
    }

    fn why_empty(&self, direction: Direction) -> Cause {
        if self.layers.iter().any(|layer| layer.direction == direction && layer.pruned > 0) {
            Cause::Bound
        } else {
            Cause::RanDry(direction)
        }
    }
}
