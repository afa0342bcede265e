//! `cargo judge check`

use std::fs;

use crate::desk::{Desk, Expect};
use crate::{EIGHT, LOCK, STRINGS};

const AC: i32 = 0;
const WA: i32 = 1;
const PE: i32 = 2;
const CANNOT_TELL: i32 = 3;

const TWO_LOCKS: &str = "2 1111 1112 1111 1113";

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
            check(&[LOCK], [TWO_LOCKS, actual, "1\n2\n"], code, "");
        }
    }
    check(&[LOCK], [TWO_LOCKS, "1\n2\n", "\u{feff}1\r\n2"], AC, "AC");
    check(&[STRINGS], ["a b", "NO  ANSWER!", "NO ANSWER!"], PE, "PE");
    check(&[STRINGS], ["a b", "NO ANSWER", "NO ANSWER!"], WA, "line 1");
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
    check(&["ZOJ1217"], ["12345678x", "ud", "\n"], AC, "AC");
    check(&[EIGHT, "--for", "poj"], ["12345678x", "u", "\n"], WA, "not at the goal");
}

#[test]
fn a_faulty_case_is_not_blamed_on_the_solution() {
    check(&[EIGHT], ["1234567x8", "r", "rud"], CANNOT_TELL, "not a shortest path");
    check(&[EIGHT], ["1234567x8", "r", "unsolvable"], CANNOT_TELL, "this path solves");
    check(&[EIGHT], ["1234567x8", "", ""], CANNOT_TELL, "does not solve");
    check(&[EIGHT], ["1234567x8", "r", "r\nr"], CANNOT_TELL, "more expected answers");
    check(&[EIGHT], ["1134567x8", "r", "r"], CANNOT_TELL, "the input is invalid");
    check(&[LOCK], ["1 1110 1111", "1", "1"], CANNOT_TELL, "the input is invalid: line 1");
    check(&[LOCK], [TWO_LOCKS, "1\n2", "1"], CANNOT_TELL, "fewer expected answers");
    check(&["lock"], ["", "", ""], CANNOT_TELL, "unknown problem");
    Desk::new().judge(&["check", LOCK, "a", "b", "c"]).expect(CANNOT_TELL, &["cannot read a"]);
    Desk::new().judge(&["check", LOCK]).expect(CANNOT_TELL, &["INPUT is missing"]);
}

#[test]
fn two_judges_forgive_blanks_at_the_ends() {
    for (judge, code) in [("luogu", AC), ("vijos", AC), ("acwing", PE)] {
        check(
            &[STRINGS, "--for", judge],
            ["a b", "NO ANSWER! \t\r\n\n \n", "NO ANSWER!"],
            code,
            "",
        );
        check(&[STRINGS, "--for", judge], ["a b", " NO ANSWER!", "NO ANSWER!"], PE, "");
        check(&[STRINGS, "--for", judge], ["a b", "\n", "NO ANSWER!"], WA, "");
    }
}

#[test]
fn it_can_stand_in_for_a_testlib_checker() {
    check(&[LOCK], [TWO_LOCKS, "\u{feff}1\n2\n", "1\n2\n"], AC, "AC");
    let desk = Desk::new();
    desk.write("in", TWO_LOCKS);
    desk.write("right", "1\n2\n");
    desk.write("wrong", "1\n<字&\n");
    let report = |words: &[&str], code| {
        desk.judge(&["check", LOCK, "in"]).args(words).expect(code, &[]);
        fs::read_to_string(desk.path("report")).unwrap()
    };
    assert_eq!(report(&["right", "right", "report"], AC), "AC\n");
    assert!(report(&["missing", "right", "report"], PE).starts_with("PE\ncannot read missing"));
    assert!(report(&["right", "missing", "report"], CANNOT_TELL).starts_with("FAIL\n"));
    let xml = report(&["wrong", "right", "report", "-appes"], WA);
    assert!(
        xml.contains("outcome = \"wrong-answer\">WA") && xml.contains("&#60;&#23383;&#38;"),
        "{xml}"
    );
}
