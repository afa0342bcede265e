//! Joins the halves. No parents are stored: a parent is any neighbour in the layer before.

use crate::{Direction, Graph, Hashed, Side, Store};
use alloc::{vec, vec::Vec};
use core::cmp::{min_by_key, Ordering};

const UNLINKED: &str = "the graph breaks a rule of `Graph`: a state has no parent";

/// A state that both sides hold, with its distances from the starts and to the goals.
pub struct Meeting<State> {
    pub state: State,
    pub behind: usize,
    pub ahead: usize,
}

impl<State: Clone> Meeting<State> {
    /// The best contact between sides as they stand: in equal roots, or in kept layers.
    pub fn best(
        forward: &Side<impl Store<State = State>>,
        backward: &Side<impl Store<State = State>>,
    ) -> Option<Self> {
        let fewer = min_by_key(forward.states(), backward.states(), |states| states.len());
        let shared = fewer.iter().filter(|it| forward.holds(it) && backward.holds(it));
        let meetings = shared.filter_map(|state| {
            let (behind, ahead) = (forward.depth_of(state)?, backward.depth_of(state)?);
            Some(Meeting { state: state.clone(), behind, ahead })
        });
        meetings.min_by_key(Meeting::distance)
    }

    pub fn distance(&self) -> usize {
        self.behind + self.ahead
    }
}

/// Two sides that have met.
pub struct Halves<'a, G: Graph, F, B> {
    pub graph: &'a G,
    pub forward: &'a Side<F>,
    pub backward: &'a Side<B>,
    pub at: Meeting<G::State>,
}

impl<G: Graph, F: Store<State = G::State>, B: Store<State = G::State>> Halves<'_, G, F, B> {
    /// Walks from the meeting down to a start, turns round, and walks down to a goal.
    pub fn any(&self) -> Vec<G::State> {
        let mut path = Vec::with_capacity(self.at.distance() + 1);
        path.push(self.at.state.clone());
        self.descend(self.forward, Direction::Backward, self.at.behind, &mut path);
        path.reverse();
        self.descend(self.backward, Direction::Forward, self.at.ahead, &mut path);
        path
    }

    /// Extends `path` from the meeting, which lies at `depth` of `side`, to a root of that side.
    fn descend<S>(&self, side: &Side<S>, way: Direction, depth: usize, path: &mut Vec<G::State>)
    where
        S: Store<State = G::State>,
    {
        let mut state = self.at.state.clone();
        for depth in (0..depth).rev() {
            let mut parent = None;
            way.neighbours(self.graph, &state, |next| {
                if parent.is_none() && side.holds_at(&next, depth) {
                    parent = Some(next);
                }
            });
            state = parent.expect(UNLINKED);
            path.push(state.clone());
        }
    }

    /// Walks from a start, and takes the smallest step that stays on a shortest path.
    /// Of steps that `order` finds equal, it takes the earliest.
    pub fn smallest(&self, order: impl Fn(&G::State, &G::State) -> Ordering) -> Vec<G::State> {
        let (marked, states) = (self.mark(), self.forward.states());
        let on_path = |state: &G::State, step: usize| match step < self.at.behind {
            true => self.forward.find(state, step).iter().any(|it| marked.contains(it)),
            false => self.backward.holds_at(state, self.at.distance() - step),
        };
        let starts = marked.states().iter().filter(|it| self.forward.layer(0).contains(it));
        let start = starts.min_by(|&&a, &&b| order(&states[a], &states[b]).then(a.cmp(&b)));
        let mut path = vec![states[*start.expect(UNLINKED)].clone()];
        for step in 1..=self.at.distance() {
            let mut best = None;
            self.graph.successors(&path[step - 1], |next| {
                if best.iter().all(|best| order(&next, best).is_lt()) && on_path(&next, step) {
                    best = Some(next);
                }
            });
            path.push(best.expect(UNLINKED));
        }
        path
    }

    /// The positions of the forward states that lead to a contact. The others are dead ends.
    fn mark(&self) -> Hashed<usize> {
        let Halves { graph, forward, backward, at } = self;
        let ours = &forward.states()[forward.layer(at.behind)];
        let theirs = &backward.states()[backward.layer(at.ahead)];
        let fewer = min_by_key(ours, theirs, |states| states.len());
        let (mut marked, mut done) = (Hashed::default(), 0);
        for state in fewer.iter().filter(|state| backward.holds_at(state, at.ahead)) {
            forward.find(state, at.behind).into_iter().for_each(|contact| marked.insert(contact));
        }
        for depth in (0..at.behind).rev() {
            let children = done..marked.states().len();
            done = children.end;
            for child in children {
                graph.predecessors(&forward.states()[marked.states()[child]], |state| {
                    forward.find(&state, depth).into_iter().for_each(|parent| marked.insert(parent))
                });
            }
        }
        marked
    }
}
