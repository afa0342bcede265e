use super::Problem;
use crate::judges::{HDU, MIB, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "hdu1195-lock",
    listings: &[HDU.problem("1195").limits(1, 32 * MIB), ZOJ.problem("2416")],
};
