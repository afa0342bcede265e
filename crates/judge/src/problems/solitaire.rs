use super::Problem;
use crate::judges::{HDU, MIB, POJ, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "zoj1505-solitaire",
    listings: &[
        ZOJ.problem("1505"),
        HDU.problem("1401").limits(1, 32 * MIB),
        POJ.problem("1198").limits(1, 64 * MIB).one_case_per_run(),
    ],
};
