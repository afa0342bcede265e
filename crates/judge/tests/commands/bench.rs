//! `cargo judge bench`

use crate::desk::{attempt, Desk, Expect};
use crate::KNIGHT;

#[test]
fn the_same_seed_stores_the_same_states() {
    let desk = Desk::new();
    desk.install(KNIGHT, attempt());
    let states = |seed| {
        let mut bench = desk.judge(&["bench", KNIGHT, "--runs=1", "--seed", seed]);
        let table = bench.env("PROBLEM", KNIGHT).expect(0, &["Time", "Peak", "States", KNIGHT]);
        let cells = table.lines().last().unwrap().split('|');
        let figures: Vec<f64> = cells.flat_map(|cell| cell.trim().parse()).collect();
        assert!(figures.len() == 3 && figures.iter().all(|&figure| figure > 0.0), "{table}");
        figures[2]
    };
    let first = states("1");
    assert_eq!(first, states("1"));
    assert_ne!(first, states("2"));
}

#[test]
fn a_wrong_solution_gets_no_figures() {
    let desk = Desk::new();
    let mut bench = desk.judge(&["bench", KNIGHT, "--solution", attempt()]);
    bench.env("PROBLEM", KNIGHT).env("MISTAKE", "limit one too low");
    bench.expect(1, &["WA   zoj3467-knight, 100 cases"]);
}
