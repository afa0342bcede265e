//! `cargo judge stress`

use crate::desk::{attempt, unruly, Desk, Expect};
use crate::{EIGHT, LOCK, STRINGS};

#[test]
fn a_right_solution_passes() {
    let desk = Desk::new();
    let said =
        desk.judge(&["stress", LOCK, "--solution", attempt(), "--rounds=100"]).expect(0, &[]);
    assert_eq!(said, "AC   no failure in 100 rounds of seed 1\n");
    desk.assert_tidy();
}

#[test]
fn open_points_count_only_with_hard() {
    let desk = Desk::new();
    // The simplest input of all is `a a`.
    let mut stress = desk.judge(&["stress", STRINGS, "--solution", unruly(), "--rounds=1"]);
    stress.env("MISTAKE", "prints").env("OUTPUT", "NO ANSWER!").expect(0, &["1 case left out"]);
    stress.arg("--hard").expect(1, &["input:\na a\n", " --hard"]);
}

#[test]
fn a_timeout_is_announced_before_it_is_shrunk() {
    let desk = Desk::new();
    let mut stress = desk.judge(&["stress", LOCK, "--solution", attempt(), "--time-limit=0.2"]);
    stress.env("MISTAKE", "loops at 2");
    stress.expect(1, &["looking for a smaller input", "TLE ", "--time-limit 0.2"]);
}

#[test]
fn state_that_leaks_is_shown_with_two_cases_and_can_be_run_again() {
    let desk = Desk::new();
    let mistake = [("MISTAKE", "best kept from the last case")];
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
        stress.env("MISTAKE", "wrong at 2");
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
