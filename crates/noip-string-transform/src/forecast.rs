//! Guesses what a sweep will cost, since one order can be many times cheaper than the other.
//!
//! The guess acts out the search on a small sample of each layer. If the sample has 20 children
//! per string, so does the layer, roughly. A bad guess costs time, but cannot give a wrong answer.

use crate::sweep::Sweep;
use alloc::vec;
use bibfs::Direction::{Backward, Forward};
use bibfs::{Graph, Hashed, Store};

/// A sample has one string in 200 of its layer, within these bounds.
const SAMPLE_ONE_IN: u64 = 200;
const LEAST_SAMPLE: u64 = 100;
const MOST_SAMPLE: u64 = 1000;
/// To expand a string takes about as long as to make this many.
const COST_OF_EXPANDING: u64 = 3;
/// Far beyond any budget. It keeps the products below from overflowing.
const MOST_LAYER: u64 = 1 << 40;

/// The cost of a search for a path of `steps` steps, counted in strings made.
pub fn cost(sweep: &Sweep<'_>, steps: usize) -> u64 {
    let mut sides = [Forward, Backward].map(|way| (way, 1, vec![sweep.root(way, steps)]));
    let mut cost = 0;
    for _ in 0..steps {
        // Like the search, grow the side with the smaller layer.
        let smaller = usize::from(sides[1].1 < sides[0].1);
        let (direction, layer, sample) = &mut sides[smaller];
        let mut children = Hashed::default();
        for trail in sample.iter() {
            sweep.worth_trying(trail, *direction, |child| children.insert(child));
        }
        let children = children.states();
        if children.is_empty() {
            return cost + COST_OF_EXPANDING * *layer;
        }
        let next = (*layer * children.len() as u64 / sample.len() as u64).min(MOST_LAYER);
        cost += COST_OF_EXPANDING * *layer + next;
        let wanted = (next / SAMPLE_ONE_IN).clamp(LEAST_SAMPLE, MOST_SAMPLE) as usize;
        *sample = children.iter().step_by(children.len() / wanted + 1).cloned().collect();
        *layer = next;
    }
    cost
}
