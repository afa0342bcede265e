//! `cargo judge bench`

use crate::desk::{attempt, shared_target, Desk, Expect};
use crate::LOCK;

#[test]
fn the_same_seed_stores_the_same_states() {
    let desk = Desk::new();
    let states = |seed| {
        let mut bench = shared_target(desk.judge(&["bench", LOCK, "--runs=1", "--seed", seed]));
        let table = bench.expect(0, &["Time", "Peak", "States", "Plain", LOCK]);
        let cells = table.lines().last().unwrap().split('|');
        let figures: Vec<f64> = cells.flat_map(|cell| cell.trim().parse()).collect();
        assert!(figures.len() == 5 && figures.iter().all(|&figure| figure > 0.0), "{table}");
        figures[2]
    };
    let first = states("1");
    assert_eq!(first, states("1"));
    assert_ne!(first, states("2"));
}

#[test]
fn a_wrong_solution_gets_no_figures() {
    let desk = Desk::new();
    let mut bench = desk.judge(&["bench", LOCK, "--solution", attempt()]);
    bench.env("MISTAKE", "wrong at 2");
    bench.expect(1, &["WA   hdu1195-lock, 5,000 cases"]);
}
