use super::Problem;
use crate::judges::{ACWING, LUOGU, MB, MIB, VIJOS};

pub const PROBLEM: Problem = Problem {
    name: "noip-string-transform",
    listings: &[
        LUOGU.problem("P1032").limits(1, 125 * MIB).one_case_per_run(),
        ACWING.problem("190").limits(1, 64 * MB).one_case_per_run(),
        VIJOS.problem("1124").one_case_per_run(),
    ],
};
