//! What a judge does: it builds a program, runs it, and gives a verdict.

pub mod checker;
mod crash;
pub mod diagnosis;
pub mod judges;
pub mod languages;
pub mod program;
pub mod rules;
pub mod trial;
pub mod verdict;
