use super::Problem;
use crate::judges::{ACWING, HDU, MB, MIB, POJ, ZOJ};

pub const PROBLEM: Problem = Problem {
    name: "eight-puzzle",
    listings: &[
        ACWING.problem("179").limits(1, 64 * MB).one_case_per_run(),
        POJ.problem("1077").limits(1, 64 * MIB).one_case_per_run().takes_any_path(),
        HDU.problem("1043").limits(5, 32 * MIB).takes_any_path(),
        ZOJ.problem("1217"),
    ],
};
