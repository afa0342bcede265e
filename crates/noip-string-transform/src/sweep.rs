//! Makes the rewrites in order along the string.
//!
//! If a rewrite lies wholly left of the one before it, the two can swap, and the result is the
//! same. Call a path *in order* if it has no such pair. A string's *cursor* is the position where
//! its last rewrite began; the letters before it are *passed*. The sweep keeps its paths in order:
//! it skips every rewrite that lies wholly in the passed letters. Played backwards, a path in
//! order runs from right to left, so the other side does the same in a mirror.
//!
//! # Why no answer is lost
//!
//! Two things could go wrong. A string keeps the cursor that it was first reached with, though
//! another path might bring a better one. And the two sides might each keep a different path.
//!
//! 1. Compare paths of one length by the position of their first rewrite, then of their second,
//!    and so on. A swap makes a path earlier, so the earliest path to a string is in order.
//! 2. Each side expands strings in order of arrival, and tries positions in order. So it first
//!    reaches a string by the earliest path, and the cursor that it keeps is that path's.
//! 3. Take the earliest of the shortest paths from start to target, and cut it where the sides
//!    stop. Its first half is the earliest path to the cut. Replace its second half by the other
//!    side's earliest path to the cut. Both halves are in order.
//! 4. A swap across the cut would make the first half earlier, and so give an earlier path than
//!    the earliest. So the whole path is in order. The bounds (`counts` and `reach`) spare every
//!    such path, and each side finds its half.

use crate::alphabet::{Alphabet, Letter};
use crate::budget::Budget;
use crate::counts::{Counts, Debt};
use crate::reach::Reach;
use crate::trail::{Parent, Trail};
use crate::view::{read, View};
use crate::{Case, MAX_LENGTH};
use alloc::vec::Vec;
use bibfs::Direction::{self, Backward, Forward};
use bibfs::Graph;
use core::cell::RefCell;

/// The way that the start's side sweeps. The target's side goes the other way.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    LeftToRight,
    RightToLeft,
}

/// The case's graph, of which a search tries only the moves from cursor to reach.
pub struct Sweep<'a> {
    start: Vec<Letter>,
    target: Vec<Letter>,
    forward: View,
    backward: View,
    counts: &'a Counts,
    pub budget: &'a Budget,
    reach: RefCell<Reach>,
}

impl<'a> Sweep<'a> {
    pub fn new(case: &Case, order: Order, counts: &'a Counts, budget: &'a Budget) -> Self {
        let alphabet = Alphabet::new(case);
        Sweep {
            start: alphabet.numbers(&case.start),
            target: alphabet.numbers(&case.target),
            forward: View::new(case, &alphabet, Forward, order == Order::RightToLeft),
            backward: View::new(case, &alphabet, Backward, order == Order::LeftToRight),
            counts,
            budget,
            reach: RefCell::new(Reach::new(counts)),
        }
    }

    /// Where a side begins, with nothing passed, and everything to be paid in `steps` steps.
    pub fn root(&self, direction: Direction, steps: usize) -> Trail<'_> {
        let letters = if direction == Forward { &self.start } else { &self.target };
        Trail::end(letters, self.counts.whole(steps), self.budget)
    }

    fn view(&self, direction: Direction) -> &View {
        if direction == Forward {
            &self.forward
        } else {
            &self.backward
        }
    }

    /// The position, rule and remaining debt of each move from cursor to reach, in order.
    fn moves(&self, trail: &Trail<'_>, text: &[Letter], view: &View) -> Vec<(usize, usize, Debt)> {
        let cursor = trail.written().map_or(0, |(at, length)| view.place(text, at, length));
        let mut reach = self.reach.borrow_mut();
        reach.read(text, view);
        let (mut windows, mut end) = (Vec::new(), 0);
        for (rule, rest) in self.counts.useful_rules(trail.debt) {
            let length = view.edits[rule].old.len();
            let earliest = (cursor + 1).saturating_sub(length);
            // The reach is costly, so work it out only if the pattern occurs at all.
            if let Some(first) = (earliest..text.len()).find(|&at| reach.occurs(rule, at, length)) {
                let window = first..reach.owing(rest, view, self.counts) + 1;
                end = end.max(window.end);
                windows.push((window, rule, length, rest));
            }
        }
        // Not rule by rule: a string must first be reached by its earliest path.
        let mut moves = Vec::new();
        for at in cursor.saturating_sub(MAX_LENGTH)..end {
            for (window, rule, length, rest) in &windows {
                if window.contains(&at) && reach.occurs(*rule, at, *length) {
                    moves.push((at, *rule, *rest));
                }
            }
        }
        self.budget.pay_for_expanding(text.len(), reach.links, moves.len());
        moves
    }

    /// Every move, with no prune. The search asks for these only to rebuild the path.
    fn neighbours<'s>(
        &'s self,
        trail: &Trail<'s>,
        way: Direction,
        mut visit: impl FnMut(Trail<'s>),
    ) {
        let (edits, letters) = (&self.view(way).edits, trail.letters());
        let parent = Parent::new(trail, &letters, edits);
        for (rule, edit) in edits.iter().enumerate() {
            for at in (0..letters.len()).filter(|&at| letters[at..].starts_with(&edit.old)) {
                visit(parent.child(at, rule, 0));
            }
        }
    }
}

/// For a reference, since a trail borrows the rules from the sweep.
impl<'s> Graph for &'s Sweep<'_> {
    type State = Trail<'s>;

    fn successors(&self, trail: &Trail<'s>, visit: impl FnMut(Trail<'s>)) {
        self.neighbours(trail, Forward, visit)
    }

    fn predecessors(&self, trail: &Trail<'s>, visit: impl FnMut(Trail<'s>)) {
        self.neighbours(trail, Backward, visit)
    }

    fn worth_trying(&self, trail: &Trail<'s>, way: Direction, mut visit: impl FnMut(Trail<'s>)) {
        if self.budget.is_spent() {
            return;
        }
        let view = self.view(way);
        let text = read(trail.letters(), view.mirrored);
        let moves = self.moves(trail, &text, view);
        if moves.is_empty() {
            return;
        }
        let letters = read(text, view.mirrored);
        let parent = Parent::new(trail, &letters, &view.edits);
        for (at, rule, debt) in moves {
            visit(parent.child(view.place(&letters, at, view.edits[rule].old.len()), rule, debt));
        }
    }
}
