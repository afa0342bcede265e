//! `run_tests.sh` and the commands of `cargo judge`, used as a student uses them.
#![cfg(unix)]

mod bench;
mod check;
mod conduct;
mod desk;
mod diagnosis;
mod dialects;
mod docs;
mod explain;
mod help;
mod languages;
mod names;
mod own_problem;
mod runner;
mod stress;

use names::{CUBES, EIGHT, KNIGHT, LOCK, PROBLEMS, SOLITAIRE, STRINGS};
