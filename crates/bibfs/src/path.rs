//! Joins the halves. No parents are stored: a state's parent is any neighbour
//! that lies one layer nearer to the roots.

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

/// Walks from the meeting down to a start, turns round, and walks down to a goal.
pub fn any<State>(
    graph: &impl Graph<State = State>,
    forward: &Side<impl Store<State = State>>,
    backward: &Side<impl Store<State = State>>,
    at: Meeting<State>,
) -> Path<State> {
    let mut states = Vec::with_capacity(at.behind + at.ahead + 1);
    states.push(at.state);
    descend(graph, Direction::Backward, forward, at.behind, &mut states);
    states.reverse();
    descend(graph, Direction::Forward, backward, at.ahead, &mut states);
    Path { states, meeting: at.behind }
}

/// Extends `states`, whose last lies at `depth` of `side`, to a root of that side.
fn descend<State>(
    graph: &impl Graph<State = State>,
    direction: Direction,
    side: &Side<impl Store<State = State>>,
    depth: usize,
    states: &mut Vec<State>,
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
pub fn smallest<State: Clone + Ord>(
    graph: &impl Graph<State = State>,
    forward: &Side<impl Store<State = State>>,
    backward: &Side<impl Store<State = State>>,
    at: Meeting<State>,
) -> Path<State> {
    // Meet as late as possible: every path passes that layer within the backward side.
    let distance = at.behind + at.ahead;
    let meeting = distance.min(forward.depth());
    let ahead =
        |state: &State, step| backward.store.holds_at(state, backward.layer(distance - step));
    let mut marked = vec![false; forward.states().len()];
    for step in (0..=meeting).rev() {
        for position in forward.layer(step) {
            let state = &forward.states()[position];
            marked[position] |= step == meeting && ahead(state, step);
            if marked[position] && step > 0 {
                graph.predecessors(state, |before| {
                    forward.find(&before, step - 1).into_iter().for_each(|at| marked[at] = true)
                });
            }
        }
    }

    let mut states = vec![];
    for step in 0..=distance {
        let mut best = None;
        let offer = |next: State| {
            let is_marked = || matches!(forward.find(&next, step), Some(at) if marked[at]);
            let smaller = best.iter().all(|best| next < *best);
            if smaller && if step < meeting { is_marked() } else { ahead(&next, step) } {
                best = Some(next);
            }
        };
        match states.last() {
            None => forward.states()[forward.layer(0)].iter().cloned().for_each(offer),
            Some(state) => graph.successors(state, offer),
        }
        states.push(best.expect(UNLINKED));
    }
    Path { states, meeting }
}
