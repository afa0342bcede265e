use super::Problem;
use crate::judges::{MIB, ZOJ};

pub const PROBLEM: Problem =
    Problem { name: "zoj3467-knight", listings: &[ZOJ.problem("3467").limits(10, 64 * MIB)] };
