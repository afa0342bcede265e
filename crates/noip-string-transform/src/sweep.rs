//! Makes the rewrites in order along the string.
//!
//! If a rewrite lies wholly left of the one before it, the two can swap. So some
//! shortest path has no such pair, and a side may skip every rewrite that ends
//! at or before its cursor, the start of the last one. Played backwards, that
//! path runs from right to left: the other side does the same in a mirror.
//!
//! A string keeps the cursor that it was first reached with. That loses nothing: with
//! positions tried in order, it came by the earliest path, which has no pair to swap.

use crate::counts::{Counts, Debt};
use crate::reach::Reach;
use crate::{Budget, Case, Text};
use alloc::vec::Vec;
use bibfs::Direction::{self, Backward, Forward};
use bibfs::Graph;

/// The way that the start's side sweeps. The target's side goes the other way.
#[derive(PartialEq)]
pub enum Order {
    LeftToRight,
    RightToLeft,
}

/// The case as one side sees it, so that its sweep goes from left to right.
pub struct View {
    mirrored: bool,
    pub goal: Vec<u8>,
    /// What each rule replaces.
    pub patterns: Vec<Vec<u8>>,
}

impl View {
    fn new(case: &Case, direction: Direction, goal: &str, mirrored: bool) -> View {
        let patterns = case.rules.iter().map(|rule| read(rule.sides(direction).0, mirrored));
        View { mirrored, goal: read(goal, mirrored), patterns: patterns.collect() }
    }

    /// The position, rule and remaining debt of each move from cursor to reach, in order.
    fn moves(&self, text: &Text, counts: &Counts) -> Vec<(usize, usize, Debt)> {
        let bytes = read(text.as_str(), self.mirrored);
        let mut reach = Reach::new(&bytes, self, counts, text.debt);
        let mut moves = Vec::new();
        for (rule, debt) in counts.useful_rules(text.debt) {
            let pattern = &self.patterns[rule];
            let first = (usize::from(text.cursor) + 1).saturating_sub(pattern.len());
            let places = (first..bytes.len()).filter(|&at| bytes[at..].starts_with(pattern));
            let in_reach = places.take_while(|&at| at <= reach.owing(debt));
            moves.extend(in_reach.map(|at| (at, rule, debt)));
        }
        // Not rule by rule: a string must first be reached by its earliest path.
        moves.sort_unstable();
        moves
    }
}

fn read(text: &str, mirrored: bool) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    if mirrored {
        bytes.reverse();
    }
    bytes
}

pub struct Sweep<'a> {
    case: &'a Case,
    forward: View,
    backward: View,
    counts: Counts,
    budget: &'a Budget,
}

impl<'a> Sweep<'a> {
    pub fn new(case: &'a Case, order: Order, limit: usize, budget: &'a Budget) -> Self {
        let forward = View::new(case, Forward, &case.target, order == Order::RightToLeft);
        let backward = View::new(case, Backward, &case.start, !forward.mirrored);
        Sweep { case, forward, backward, counts: Counts::new(case, limit), budget }
    }

    /// Either end, with nothing passed and everything owed.
    pub fn root(&self, letters: &str) -> Text {
        let mut root = Text::new(letters);
        root.debt = self.counts.whole;
        root
    }
}

impl Graph for Sweep<'_> {
    type State = Text;

    fn successors(&self, text: &Text, visit: impl FnMut(Text)) {
        self.case.successors(text, visit)
    }

    fn predecessors(&self, text: &Text, visit: impl FnMut(Text)) {
        self.case.predecessors(text, visit)
    }

    fn worth_trying(&self, text: &Text, way: Direction, mut visit: impl FnMut(Text)) {
        if self.budget.is_spent() {
            return;
        }
        let view = if way == Forward { &self.forward } else { &self.backward };
        let moves = view.moves(text, &self.counts);
        self.budget.pay_for(text, moves.len());
        for (at, rule, debt) in moves {
            let (old, new) = self.case.rules[rule].sides(way);
            let place = if view.mirrored { text.as_str().len() - at - old.len() } else { at };
            let mut next = text.rewrite(place, old, new);
            (next.cursor, next.debt) = (at as u16, debt);
            visit(next);
        }
    }
}
