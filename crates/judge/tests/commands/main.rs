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
mod own_problem;
mod runner;
mod stress;

const EIGHT: &str = "eight-puzzle";
const LOCK: &str = "hdu1195-lock";
const STRINGS: &str = "noip-string-transform";
const SOLITAIRE: &str = "zoj1505-solitaire";
const KNIGHT: &str = "zoj3467-knight";
const CUBES: &str = "poj3131-cubes";

const PROBLEMS: [&str; 6] = [EIGHT, LOCK, STRINGS, SOLITAIRE, KNIGHT, CUBES];
