//! A student's attempt at the problem named in `PROBLEM`: right, but for the mistake named in
//! `MISTAKE`. It shares no code with the solutions.

mod cubes;
mod knight;
mod lock;
mod search;
mod solitaire;
mod strings;

use std::{env, io};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<_> = input.split_whitespace().collect();
    match env::var("PROBLEM").unwrap().as_str() {
        "hdu1195-lock" => lock::solve(&words),
        "noip-string-transform" => strings::solve(&words),
        "zoj1505-solitaire" => solitaire::solve(&words),
        "zoj3467-knight" => knight::solve(&words),
        "poj3131-cubes" => cubes::solve(&words),
        other => panic!("no attempt at {other}"),
    }
}

fn makes(mistake: &str) -> bool {
    env::var("MISTAKE").is_ok_and(|made| made == mistake)
}

fn limit(stated: usize) -> usize {
    stated + usize::from(makes("limit one too high")) - usize::from(makes("limit one too low"))
}

fn numbers(words: &[&str]) -> Vec<i32> {
    words.iter().map(|word| word.parse().unwrap()).collect()
}
