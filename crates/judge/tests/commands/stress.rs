//! `cargo judge stress`

use crate::desk::{attempt, unruly, Desk, Expect};
use crate::{CUBES, EIGHT, KNIGHT, LOCK, SOLITAIRE, STRINGS};

#[test]
fn a_right_solution_passes() {
    for (problem, rounds) in
        [(LOCK, "100"), (STRINGS, "60"), (SOLITAIRE, "30"), (KNIGHT, "30"), (CUBES, "5")]
    {
        let desk = Desk::new();
        let mut stress =
            desk.judge(&["stress", problem, "--solution", attempt(), "--rounds", rounds]);
        let said = stress.env("PROBLEM", problem).expect(0, &[]);
        assert_eq!(said, format!("AC   no failure in {rounds} rounds of seed 1\n"));
        desk.assert_tidy();
    }
}

#[test]
fn state_that_leaks_is_shown_with_two_cases_and_can_be_run_again() {
    let desk = Desk::new();
    let mistake = [("PROBLEM", LOCK), ("MISTAKE", "best kept from the last case")];
    let shown = "input:\n2\n1111\n1111\n\n1111\n2111\n\nexpected:\n0\n1\n\nyour output:\n0\n0\n";
    let mut stress = desk.judge(&["stress", LOCK, "--solution", attempt(), "--for", "zoj"]);
    let said = stress.envs(mistake).expect(1, &["WA ", "line 2", shown]);

    let again = said.lines().last().unwrap();
    assert!(again.ends_with("--for zoj"), "{again}");
    let mut shell = desk.command("bash");
    shell.args(["-c", again]).envs(mistake).expect(1, &["WA ", "0 passed, 1 failed"]);
    shell.env_remove("MISTAKE").expect(0, &["1 passed, 0 failed"]);
}

#[test]
fn the_seed_decides_the_run() {
    let desk = Desk::new();
    let run = |seed| {
        let mut stress = desk.judge(&["stress", LOCK, "--solution", attempt(), "--seed", seed]);
        stress.env("PROBLEM", LOCK).env("MISTAKE", "ends swapped as neighbours");
        stress.expect(1, &[]).replace(&format!("seed {seed}"), "")
    };
    assert_eq!(run("7"), run("7"));
    assert_ne!(run("7"), run("8"));
}

#[test]
fn a_detour_fails_only_where_the_judge_wants_a_shortest_path() {
    let desk = Desk::new();
    for (judge, code, phrase) in [("acwing", 1, "input:\n1 2 3 4 5 6 7 8 x\n"), ("poj", 0, "AC")] {
        let mut stress = desk.judge(&["stress", EIGHT, "--solution", unruly(), "--rounds=1"]);
        stress.args(["--for", judge]).env("MISTAKE", "prints").env("OUTPUT", "ud");
        stress.expect(code, &[phrase]);
    }
}

#[test]
fn a_flood_of_output_is_cut_short() {
    let desk = Desk::new();
    let mut stress = desk.judge(&["stress", LOCK, "--solution", unruly()]);
    let said = stress.env("MISTAKE", "prints without end").expect(1, &["OLE ", "more lines"]);
    assert!(said.len() < 4000);
    desk.assert_tidy();
}
