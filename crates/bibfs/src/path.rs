//! Joins the halves. No parents are stored: a state's parent is any neighbour
//! that lies one layer nearer to the roots.

use crate::{Direction, Graph, Hashed, Path, Side, Store};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem::replace;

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
        let shared =
            |state: &&State| forward.store.contains(state) && backward.store.contains(state);
        let meeting = |state: &State| {
            let (behind, ahead) = (forward.depth_of(state)?, backward.depth_of(state)?);
            Some(Meeting { state: state.clone(), behind, ahead })
        };
        let states = shorter(forward.states(), backward.states());
        states.iter().filter(shared).filter_map(meeting).min_by_key(Meeting::distance)
    }

    pub fn distance(&self) -> usize {
        self.behind + self.ahead
    }
}

fn shorter<'a, State>(one: &'a [State], other: &'a [State]) -> &'a [State] {
    if one.len() < other.len() {
        one
    } else {
        other
    }
}

/// Walks from the meeting down to a start, turns round, and walks down to a goal.
pub fn any<State: Clone>(
    graph: &impl Graph<State = State>,
    forward: &Side<impl Store<State = State>>,
    backward: &Side<impl Store<State = State>>,
    at: Meeting<State>,
) -> Path<State> {
    let mut states = Vec::with_capacity(at.distance() + 1);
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

/// Goes from the start, and takes the smallest step that stays on a shortest path.
/// Of steps that `order` finds equal, it takes the earliest.
pub fn smallest<State: Clone>(
    graph: &impl Graph<State = State>,
    forward: &Side<impl Store<State = State>>,
    backward: &Side<impl Store<State = State>>,
    at: Meeting<State>,
    order: impl Fn(&State, &State) -> Ordering,
) -> Path<State> {
    let marked = mark(graph, forward, backward, &at);
    let on_path = |state: &State, step: usize| match step.checked_sub(at.behind) {
        Some(past) => backward.store.holds_at(state, backward.layer(at.ahead - past)),
        None => forward.find(state, step).filter(|position| marked.contains(position)).is_some(),
    };
    let state = |position: u32| &forward.states()[position as usize];
    let starts = marked.states().iter().filter(|&&position| forward.layer(0).end > position as _);
    let start = starts.min_by(|&&a, &&b| order(state(a), state(b)).then(a.cmp(&b)));
    let mut states = vec![state(*start.expect(UNLINKED)).clone()];
    for step in 1..=at.distance() {
        let mut best = None;
        graph.successors(&states[step - 1], |next| {
            if best.iter().all(|best| order(&next, best).is_lt()) && on_path(&next, step) {
                best = Some(next);
            }
        });
        states.push(best.expect(UNLINKED));
    }
    Path { states, meeting: at.behind }
}

/// The positions of the forward states that lead to a contact. The others are dead ends.
fn mark<State>(
    graph: &impl Graph<State = State>,
    forward: &Side<impl Store<State = State>>,
    backward: &Side<impl Store<State = State>>,
    at: &Meeting<State>,
) -> Hashed<u32> {
    let (ours, theirs) = (forward.layer(at.behind), backward.layer(at.ahead));
    let (mut marked, mut done) = (Hashed::default(), 0);
    for state in shorter(&forward.states()[ours], &backward.states()[theirs.clone()]) {
        if backward.store.holds_at(state, theirs.clone()) {
            forward.find(state, at.behind).into_iter().for_each(|contact| marked.insert(contact));
        }
    }
    for depth in (0..at.behind).rev() {
        for child in replace(&mut done, marked.states().len())..marked.states().len() {
            graph.predecessors(&forward.states()[marked.states()[child] as usize], |state| {
                forward.find(&state, depth).into_iter().for_each(|parent| marked.insert(parent))
            });
        }
    }
    marked
}
