//! What a judge does: it builds a program, runs it, and gives a verdict.

pub mod checker;
pub mod judges;
pub mod solution;
pub mod trial;
pub mod verdict;
