//! The upper bound: how many moves are enough without any jump.
//!
//! Pair each piece with a square of the goal, and let it walk there. Nothing can block it:
//! the pieces are alike, so the one that stands in the way takes over the rest of the walk.

use crate::Case;

/// The fewest steps, over the 24 ways to pair the pieces.
pub fn steps(case: &Case) -> u32 {
    let apart = |a: u32, b: u32| (a / 8).abs_diff(b / 8) + (a % 8).abs_diff(b % 8);
    let goals = case.goal.list();
    let [a, b, c, d] = case.start.list().map(|piece| goals.map(|goal| apart(piece, goal)));
    // The first two pieces share two goals, and the last two share the others.
    let share = |p: [u32; 4], q: [u32; 4], i: usize, j: usize| (p[i] + q[j]).min(p[j] + q[i]);
    let splits =
        [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];
    splits
        .iter()
        .fold(u32::MAX, |least, &[i, j, k, l]| least.min(share(a, b, i, j) + share(c, d, k, l)))
}
