use super::Problem;
use crate::judges::{AOJ, MIB, POJ};

pub const PROBLEM: Problem = Problem {
    name: "poj3131-cubes",
    listings: &[POJ.problem("3131").limits(5, 64 * MIB), AOJ.problem("1268").limits(8, 64 * MIB)],
};
