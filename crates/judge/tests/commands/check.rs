//! `cargo judge check`

use crate::desk::{Desk, Expect};
use crate::{EIGHT, LOCK, STRINGS};

const AC: i32 = 0;
const WA: i32 = 1;
const PE: i32 = 2;
const CANNOT_TELL: i32 = 3;

#[track_caller]
fn check(rules: &[&str], [input, actual, expected]: [&str; 3], code: i32, phrase: &str) {
    let desk = Desk::new();
    desk.write("input", input);
    desk.write("actual", actual);
    desk.write("expected", expected);
    desk.judge(&["check"])
        .args(rules)
        .args(["input", "actual", "expected"])
        .expect(code, &[phrase]);
}

#[test]
fn only_line_endings_are_forgiven() {
    for (code, outputs) in [
        (AC, &["1\n2\n", "1\n2", "1\r\n2\r\n", "1\r2\r"][..]),
        (PE, &["1 \n2\n", " 1\n2\n", "1 2\n", "1\n\n2\n", "1\n2\n\n"]),
        (WA, &["", "1\n", "2\n1\n", "12\n", "1\n2\n3\n", "1\n02\n"]),
    ] {
        for actual in outputs {
            check(&[LOCK], ["", actual, "1\n2\n"], code, "");
        }
    }
    check(&[LOCK], ["", "1\n2\n", "\u{feff}1\r\n2"], AC, "AC");
    check(&[STRINGS], ["", "NO  ANSWER!", "NO ANSWER!"], PE, "PE");
    check(&[STRINGS], ["", "NO ANSWER", "NO ANSWER!"], WA, "line 1");
}

#[test]
fn paths_are_replayed() {
    // Six moves round the last four squares solve this board, in either direction.
    for (actual, code, phrase) in [
        ("rdlurd", AC, "AC"),
        ("drulDR", WA, "move 5, 'D', is none of"),
        ("druldr", AC, "AC"),
        ("d r u l d r", PE, "PE"),
        ("druldrud", WA, "length 8, but the shortest has length 6"),
        ("drulrd", WA, "not at the goal"),
        ("dd", WA, "move 2, 'd', takes the blank off"),
        ("unsolvable", WA, "can be solved"),
    ] {
        check(&[EIGHT], ["1234x8765", actual, "rdlurd"], code, phrase);
    }
    check(&[EIGHT], ["21345678x", "", "unsolvable"], WA, "end of the output");
    check(&[EIGHT], ["21345678x", "ud", "unsolvable"], WA, "no path solves");
    check(&[EIGHT], ["12345678x", "", "\n"], AC, "AC");
    check(&[EIGHT], ["12345678x\n1234567x8", "\nr\n", "\nr\n"], AC, "AC");
    check(&[EIGHT, "--for", "acwing"], ["12345678x", "ud", "\n"], WA, "length 2");
    check(&[EIGHT, "--for", "poj"], ["12345678x", "ud", "\n"], AC, "AC");
    check(&[EIGHT, "--for", "poj"], ["12345678x", "u", "\n"], WA, "not at the goal");
}

#[test]
fn a_faulty_case_is_not_blamed_on_the_solution() {
    check(&[EIGHT], ["1234567x8", "r", "rud"], CANNOT_TELL, "not a shortest path");
    check(&[EIGHT], ["1234567x8", "r", "unsolvable"], CANNOT_TELL, "this path solves");
    check(&[EIGHT], ["1234567x8", "", ""], CANNOT_TELL, "does not solve");
    check(&[EIGHT], ["1234567x8", "r", "r\nr"], CANNOT_TELL, "more expected answers");
    check(&[EIGHT], ["1134567x8", "r", "r"], CANNOT_TELL, "the input is invalid");
    check(&["lock"], ["", "", ""], CANNOT_TELL, "unknown problem");
    Desk::new().judge(&["check", LOCK, "a", "b", "c"]).expect(CANNOT_TELL, &["cannot read a"]);
    Desk::new().judge(&["check", LOCK]).expect(CANNOT_TELL, &["INPUT is missing"]);
}
