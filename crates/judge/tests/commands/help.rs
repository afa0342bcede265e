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
        (&["try"][..], "choose from: list, "),
        (&["list", "lock"], "choose from: eight-puzzle, "),
        (&["stress"], "PROBLEM is missing"),
        (&["stress", LOCK], "needs --solution FILE"),
        (&["stress", LOCK, "a.c"], "unexpected \"a.c\""),
        (&["stress", LOCK, "--for", "luogu"], "choose from: hdu, zoj"),
        (&["stress", LOCK, "--solution=a.c", "--rounds=0"], "at least 1"),
        (&["bench", "--fast"], "choose from: --seed, "),
        (&["bench", "--seed"], "needs a value"),
        (&["bench", "--seed", "-1"], "needs a whole number"),
        (&["stress", "hdu1195", "--for", "zoj"], "the name says HDU 1195"),
        (&["stress", LOCK, "--time-limit", "0"], "0.001 to 3600 seconds"),
        (&["stress", LOCK, "--memory-limit", "32M"], "1 to 65536 MiB"),
        (&["stress", LOCK, "--hard=no"], "takes no value"),
        (&["bench", "--solution=a.c"], "exactly one PROBLEM"),
    ] {
        desk.judge(arguments).expect(2, &[phrase]);
    }
}

#[test]
fn a_judges_number_names_the_problem_and_the_judge() {
    for (name, row) in [
        ("hdu1043", "eight-puzzle HDU 1043"),
        ("POJ-1077", "eight-puzzle POJ 1077"),
        ("p1032", "noip-string-transform Luogu P1032"),
        ("LuoguP1032", "noip-string-transform Luogu P1032"),
        ("Poj3131", "poj3131-cubes POJ 3131"),
    ] {
        let table = Desk::new().judge(&["list", name]).expect(0, &[]);
        let words = Vec::from_iter(table.lines().skip(1).flat_map(str::split_whitespace));
        assert!(words[..3].join(" ") == row && table.lines().count() == 2, "{table}");
    }
    Desk::new().judge(&["list", "1043"]).expect(2, &["unknown problem"]);
}
