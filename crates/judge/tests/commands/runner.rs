//! `run_tests.sh`

use crate::desk::{attempt, lacks, unruly, Desk, Expect};
use crate::{EIGHT, LOCK, PROBLEMS};

const ONE_STEP: &str = "1\n1111\n1112\n";

/// With a right solution to the lock in place of ours.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.install(LOCK, attempt());
    desk.case(LOCK, "一 step", ONE_STEP, "1\n");
    desk
}

#[test]
fn reports_each_case_and_the_total() {
    let desk = desk();
    let run = || {
        let mut command = desk.runner(&[]);
        command.env("PROBLEM", LOCK);
        command
    };
    run().expect(0, &["AC   hdu1195-lock/一 step", " ms ", " MiB\n1 passed, 0 failed\n"]);

    desk.case(LOCK, "wrong", "2\n1111\n1111\n1111\n1112\n", "0\n5\n");
    let difference = "line 2: expected \"5\"\n              but got \"1\"";
    let said = run().expect(1, &["WA   hdu1195-lock/wrong", difference, "1 passed, 1 failed"]);
    assert!(!said.contains('\x1b'));
    desk.assert_tidy();
}

#[test]
fn fails_on_a_presentation_error() {
    let desk = desk();
    let mut runner = desk.runner(&[LOCK, "--solution", unruly()]);
    runner.env("MISTAKE", "prints").env("OUTPUT", "1 \n");
    runner.expect(1, &["PE   ", "but got \"1 \"", "0 passed, 1 failed"]);
}

#[test]
fn fails_on_a_case_with_no_expected_file() {
    let desk = desk();
    desk.write("cases/inputs/hdu1195-lock/lone.in", ONE_STEP);
    let phrases = ["FAIL hdu1195-lock/lone", "lone.out", "1 passed, 1 failed"];
    desk.runner(&[]).env("PROBLEM", LOCK).expect(1, &phrases);
}

#[test]
fn fails_without_cases() {
    let desk = Desk::new();
    desk.runner(&[]).expect(2, &["no folder inputs/"]);
    desk.write("cases/inputs/notes.txt", "");
    desk.runner(&[]).expect(2, &["no cases"]);
    desk.runner(&["--all"]).expect(2, &["no cases"]);
    desk.runner(&[LOCK]).expect(1, &["FAIL hdu1195-lock: no cases"]);
}

#[test]
fn refuses_wrong_arguments() {
    let desk = desk();
    desk.runner(&["lock"]).expect(2, &PROBLEMS);
    desk.runner(&[LOCK, "--for", "poj"]).expect(2, &["choose from: hdu, zoj"]);
    desk.runner(&["--solution=a.c"]).expect(2, &["exactly one PROBLEM"]);
    desk.runner(&[LOCK, "--solution", "a.c"]).expect(2, &["cannot read a.c"]);
    desk.runner(&[LOCK, "--for"]).expect(2, &["--for needs a value"]);
    desk.runner(&["--fast"]).expect(2, &["unknown option --fast", "usage:"]);
}

#[test]
fn fails_when_cargo_does() {
    let desk = desk();
    let mut runner = desk.runner(&["--all"]);
    runner.env("PROBLEM", LOCK).expect(0, &["ok   cargo test", "2 passed, 0 failed"]);
    runner.env("FAILING", "test").expect(1, &["FAIL cargo test", "1 passed, 1 failed"]);
    assert!(!runner.env("FAILING", "build").expect(1, &[]).contains("AC"));
}

#[test]
fn follows_the_rules_of_a_judge() {
    let desk = Desk::new();
    desk.case(EIGHT, "one", "1234567x8\n", "r\n");
    desk.case(EIGHT, "two", "1234567x8\n1234567x8\n", "r\nr\n");
    let expect = |rules: &[&str], code, phrases: &[&str]| {
        let mut runner = desk.runner(&[EIGHT, "--solution", unruly()]);
        runner.args(rules).env("MISTAKE", "prints").env("OUTPUT", "rud\n").expect(code, phrases);
    };
    expect(&["--for", "poj"], 0, &["skip eight-puzzle/two", "1 passed, 0 failed"]);
    expect(&["--for", "hdu"], 1, &["WA   eight-puzzle/two", "1 passed, 1 failed"]);
    expect(&["--for", "acwing"], 1, &["the shortest has length 1", "0 passed, 1 failed"]);
    expect(&[], 1, &["as in --for acwing", "0 passed, 2 failed"]);

    for (judge, limits) in
        [("hdu", "5 s, 32 MiB"), ("acwing", "1 s, 64 MB"), ("zoj", "1 s, 32 MiB")]
    {
        let mut runner = desk.runner(&[EIGHT, "--solution", unruly(), "--for", judge]);
        runner.env("MISTAKE", "eats memory").expect(1, &["MLE", limits]);
    }
}

#[test]
fn colour_and_progress_appear_on_a_terminal() {
    const ON_A_TERMINAL: &str = "import os, subprocess, sys
screen, terminal = os.openpty()
subprocess.run(sys.argv[1:], stdout=terminal, stderr=terminal)
os.write(terminal, b'\\0')
for byte in iter(lambda: os.read(screen, 1), b'\\0'): sys.stdout.buffer.write(byte)";
    if lacks("python3") {
        return;
    }
    let desk = desk();
    for (command, phrase) in [
        (desk.runner(&[]), "\x1b[32mAC\x1b[0m"),
        (desk.judge(&["stress", LOCK, "--solution", attempt(), "--rounds=2"]), "round 2 of 2"),
    ] {
        let mut python = desk.command("python3");
        python.args(["-c", ON_A_TERMINAL]).arg(command.get_program()).args(command.get_args());
        python.env("PROBLEM", LOCK).expect(0, &[phrase]);
    }
}
