//! Joins the halves. No parents are stored: a state's parent is any neighbour
//! that lies one layer nearer to the roots.

use crate::Direction::{Backward, Forward};
use crate::{Direction, Graph, Path, Side, Store};
use alloc::vec;
use alloc::vec::Vec;

const UNLINKED: &str = "successors and predecessors disagree";

/// A state that both sides hold, with its distances from the starts and to the goals.
pub struct Meeting<State> {
    pub state: State,
    pub behind: usize,
    pub ahead: usize,
}

impl<State: Clone + Eq> Meeting<State> {
    /// The best contact between sides as they stand: equal roots, or kept layers.
    pub fn best(
        forward: &Side<impl Store<State = State>>,
        backward: &Side<impl Store<State = State>>,
    ) -> Option<Self> {
        let (ours, theirs) = (forward.states(), backward.states());
        let fewer = if ours.len() < theirs.len() { ours } else { theirs };
        let shared =
            fewer.iter().filter(|s| forward.store.contains(s) && backward.store.contains(s));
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

/// Walks from the meeting down to a start, turns round, and walks down to a goal.
pub fn any<G: Graph>(
    graph: &G,
    forward: &Side<impl Store<State = G::State>>,
    backward: &Side<impl Store<State = G::State>>,
    at: Meeting<G::State>,
) -> Path<G::State> {
    let mut states = Vec::with_capacity(at.distance() + 1);
    states.push(at.state);
    descend(graph, Backward, forward, at.behind, &mut states);
    states.reverse();
    descend(graph, Forward, backward, at.ahead, &mut states);
    Path { states, meeting: at.behind }
}

/// Extends `states`, whose last lies at `depth` of `side`, to a root of that side.
fn descend<G: Graph>(
    graph: &G,
    direction: Direction,
    side: &Side<impl Store<State = G::State>>,
    depth: usize,
    states: &mut Vec<G::State>,
) {
    for layer in (0..depth).rev().map(|depth| side.layer(depth)) {
        let mut parent = None;
        direction.neighbours(graph, &states[states.len() - 1], |next| {
            if parent.is_none() && side.store.holds_at(&next, layer.clone()) {
                parent = Some(next);
            }
        });
        states.push(parent.expect(UNLINKED));
    }
}

/// The smallest first half may not join the smallest second half. So mark every
/// forward state that leads to a contact, then take the smallest step each time.
pub fn smallest<G: Graph>(
    graph: &G,
    forward: &Side<impl Store<State = G::State>>,
    backward: &Side<impl Store<State = G::State>>,
    at: Meeting<G::State>,
) -> Path<G::State>
where
    G::State: Ord,
{
    // Meet as late as possible: every path passes that layer within the backward side.
    let distance = at.distance();
    let meeting = distance.min(forward.depth());
    let ahead = |state: &G::State, moves| backward.store.holds_at(state, backward.layer(moves));
    let mut marked = vec![false; forward.layer(meeting).end];
    for position in forward.layer(meeting) {
        marked[position] = ahead(&forward.states()[position], distance - meeting);
    }
    for depth in (1..=meeting).rev() {
        let layer = forward.layer(depth);
        for position in layer.clone() {
            if marked[position] {
                graph.predecessors(&forward.states()[position], |before| {
                    if let Some(parent) = forward.store.position(&before) {
                        if parent < layer.start {
                            marked[parent] = true;
                        }
                    }
                });
            }
        }
    }

    let on_path = |state: &G::State, step: usize| match forward.store.position(state) {
        _ if step > meeting => ahead(state, distance - step),
        Some(position) => forward.layer(step).contains(&position) && marked[position],
        None => false,
    };
    let starts = forward.states()[forward.layer(0)].iter().filter(|start| on_path(start, 0));
    let mut states = vec![starts.min().expect(UNLINKED).clone()];
    for step in 1..=distance {
        let mut best: Option<G::State> = None;
        graph.successors(&states[step - 1], |next| {
            if best.iter().all(|best| next < *best) && on_path(&next, step) {
                best = Some(next);
            }
        });
        states.push(best.expect(UNLINKED));
    }
    Path { states, meeting }
}
