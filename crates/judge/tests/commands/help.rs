//! `--help`, `list`, and what a wrong command line is told.

use crate::desk::{Desk, Expect};
use crate::{CUBES, LOCK, PROBLEMS};

#[test]
fn every_command_has_a_short_help() {
    let desk = Desk::new();
    let overview =
        desk.judge(&["--help"]).expect(0, &["list", "bundle", "stress", "check", "bench"]);
    for row in overview.lines().filter(|line| line.starts_with("  ")) {
        let name = row.split_whitespace().next().unwrap();
        let help =
            desk.judge(&[name, "--help"]).expect(0, &[&format!("usage: cargo judge {name}")]);
        assert!(help.lines().count() <= 20, "{help}");
        assert!(help.lines().chain([row]).all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn list_shows_judges_limits_and_languages() {
    let desk = Desk::new();
    desk.judge(&["list"]).expect(0, &PROBLEMS);
    let table = desk.judge(&["list", CUBES]).expect(0, &[]);
    assert_eq!(
        Vec::from_iter(table.split_whitespace()).join(" "),
        "problem judge --for cases limits language \
         poj3131-cubes POJ 3131 poj many 5 s, 64 MiB C AOJ 1268 aoj many 8 s, 64 MiB Rust"
    );
}

#[test]
fn a_wrong_command_line_is_told_what_would_be_right() {
    let desk = Desk::new();
    for (arguments, phrase) in [
        (&["test"][..], "choose from: list, "),
        (&["list", "lock"], "choose from: eight-puzzle, "),
        (&["stress"], "PROBLEM is missing"),
        (&["stress", LOCK], "needs --solution FILE"),
        (&["stress", LOCK, "a.c"], "unexpected \"a.c\""),
        (&["stress", LOCK, "--for", "luogu"], "choose from: hdu, zoj"),
        (&["stress", LOCK, "--solution=a.c", "--rounds=0"], "at least 1"),
        (&["bench", "--fast"], "choose from: --seed, "),
        (&["bench", "--seed"], "needs a value"),
        (&["bench", "--seed", "-1"], "needs a whole number"),
        (&["bench", "--seed=1", "--seed=2"], "given twice"),
        (&["bench", "--solution=a.c"], "exactly one PROBLEM"),
    ] {
        desk.judge(arguments).expect(2, &[phrase]);
    }
}
