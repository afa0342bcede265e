use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use crate::makes;

/// Two-way search. `neighbours` is told the side: 0 from the start, 1 from the goals.
pub fn distance<S: Clone + Eq + Hash>(
    start: S,
    goals: Vec<S>,
    limit: usize,
    neighbours: impl Fn(&S, usize) -> Vec<S>,
) -> Option<usize> {
    if goals.contains(&start) {
        return Some(0);
    }
    let node_by_node = makes("alternating node by node");
    let least_visited = usize::from(makes("distance 0 taken as not visited"));
    let mut queues = [vec![start], goals].map(VecDeque::from);
    let mut depths = queues.clone().map(|roots| roots.into_iter().map(|root| (root, 0)).collect());
    let visited = |depths: &HashMap<S, usize>, state: &S| {
        depths.get(state).copied().filter(|&depth| depth >= least_visited)
    };

    for turn in 0.. {
        let fronts = [queues[0].front()?, queues[1].front()?];
        if [0, 1]
            .map(|side| visited(&depths[side], fronts[side]).unwrap_or(0))
            .iter()
            .sum::<usize>()
            >= limit
        {
            break;
        }
        let side =
            if node_by_node { turn % 2 } else { usize::from(queues[1].len() < queues[0].len()) };
        for _ in 0..if node_by_node { 1 } else { queues[side].len() } {
            let state = queues[side].pop_front()?;
            let depth = depths[side][&state] + 1;
            for next in neighbours(&state, side) {
                if let Some(rest) = visited(&depths[1 - side], &next) {
                    return Some(depth + rest).filter(|&length| length <= limit);
                }
                if visited(&depths[side], &next).is_none() {
                    depths[side].insert(next.clone(), depth);
                    queues[side].push_back(next);
                }
            }
        }
    }
    None
}
