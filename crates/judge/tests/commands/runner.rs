//! `run_tests.sh`

use crate::desk::{attempt, lacks, shared_target, unruly, Desk, Expect};
use crate::{EIGHT, LOCK, PROBLEMS, STRINGS};

const ONE_STEP: &str = "1\n1111\n1112\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.case(LOCK, "一 step", ONE_STEP, "1\n");
    desk
}

#[test]
fn reports_each_case_and_the_total() {
    let desk = desk();
    let run = || shared_target(desk.runner(&[]));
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
    shared_target(desk.runner(&[])).expect(1, &phrases);
}

#[test]
fn fails_without_cases() {
    let desk = Desk::new();
    desk.runner(&[]).expect(2, &["no folder inputs/"]);
    desk.write("cases/inputs/notes.txt", "");
    desk.runner(&[]).expect(2, &["no cases"]);
    desk.runner(&["--all"]).expect(2, &["no cases"]);
    shared_target(desk.runner(&[LOCK])).expect(1, &["FAIL hdu1195-lock: no cases"]);
}

#[test]
fn refuses_wrong_arguments() {
    let desk = desk();
    desk.runner(&["lock"]).expect(2, &PROBLEMS);
    desk.runner(&[LOCK, "--for", "poj"]).expect(2, &["choose from: hdu, zoj"]);
    desk.runner(&["--solution=a.c"]).expect(2, &["exactly one PROBLEM"]);
    desk.runner(&[LOCK, "--solution", "a.c"]).expect(2, &["cannot read a.c"]);
    desk.runner(&[LOCK, "--for"]).expect(2, &["--for needs a value"]);
    desk.runner(&["--fast"]).expect(2, &["unknown option \"--fast\"", "--solution"]);
}

#[test]
fn fails_when_cargo_does() {
    let desk = desk();
    let mut runner = desk.runner(&["--all", LOCK, "--solution", attempt()]);
    runner.env("CARGO", "true").expect(0, &["ok   cargo test", "2 passed, 0 failed"]);
    runner.env("CARGO", "false").expect(1, &["FAIL cargo test", "1 passed, 1 failed"]);
    desk.runner(&[]).env("CARGO", "false").expect(1, &["CE   hdu1195-lock", "0 passed, 1 failed"]);
}

#[test]
fn a_flag_given_twice_gets_a_warning() {
    let desk = desk();
    let mut runner = desk.runner(&[LOCK, "--solution", "missing.c", "--solution", attempt()]);
    runner.expect(0, &["warning: --solution is given twice", "1 passed"]);
}

#[test]
fn a_bad_case_is_not_blamed_on_the_program() {
    let desk = desk();
    desk.case(LOCK, "invalid", "1\n1110\n1112\n", "1\n");
    desk.case(LOCK, "wide", ONE_STEP, "");
    desk.write("cases/expected/hdu1195-lock/wide.out", b"\xff\xfe1\0\r\0\n\0");
    let invalid = "FAIL hdu1195-lock/invalid\n     the input is invalid: line 2";
    let wide = "FAIL hdu1195-lock/wide\n     the expected file is not UTF-8";
    desk.runner(&[LOCK, "--solution", attempt()]).expect(1, &[invalid, wide, "1 passed, 2 failed"]);
}

#[test]
fn the_way_a_case_was_saved_changes_no_verdict() {
    let desk = desk();
    desk.case(LOCK, "windows", "\u{feff}1\r\n1111\u{a0}1112\r\n\x1a", "\u{feff}1\r\n\x1a");
    desk.runner(&[LOCK, "--solution", attempt()]).expect(0, &["2 passed, 0 failed"]);

    desk.case(EIGHT, "typed", "123\u{3000}456\n708", "r");
    desk.script("strict", "#!/bin/sh\n[ \"$(cat)\" = '1 2 3 4 5 6 7 x 8' ] && echo r");
    desk.runner(&[EIGHT, "--solution", "strict"]).expect(0, &["1 passed"]);
    desk.runner(&[EIGHT, "strict"]).expect(2, &["write --solution before it"]);
}

#[test]
fn files_that_are_not_run_are_named() {
    let desk = desk();
    let strays = [
        "inputs/a.in",
        "inputs/hdu1195-lock/B.IN",
        "inputs/hdu1195-lock/c.in.txt",
        "expected/hdu1195-lock/d.out",
    ];
    strays.iter().for_each(|name| desk.write(&format!("cases/{name}"), ONE_STEP));
    let said = shared_target(desk.runner(&[])).expect(0, &["1 passed, 0 failed"]);
    assert!(strays.iter().all(|name| said.contains(&format!("skip {name}"))), "{said}");
}

#[test]
fn cases_beyond_the_judges_data_count_only_with_hard() {
    let desk = Desk::new();
    desk.case(STRINGS, "usual", "a b\na b\n", "1\n");
    desk.case(STRINGS, "equal", "a a\n", "0\n");
    desk.case(STRINGS, "wide", &format!("{} b\na c\na d\n", "a".repeat(20)), "NO ANSWER!\n");
    let mut runner = desk.runner(&["P1032", "--solution", unruly()]);
    runner.env("MISTAKE", "prints").env("OUTPUT", "1 \n\n");
    runner
        .expect(0, &["2 cases left out (1 harder than the judges' data, 1 on points", "1 passed"]);
    runner.arg("--hard").expect(1, &["1 passed, 2 failed"]);
    shared_target(desk.runner(&[STRINGS])).expect(0, &["3 passed"]);
}

#[test]
fn the_limits_can_be_set() {
    let desk = desk();
    for (mistake, flag, value, phrase) in [
        ("loops", "--time-limit", "0.1", "too much time (limits: 0.1 s, 32 MiB)"),
        ("eats a share", "--memory-limit", "8", "too much memory or stack (limits: 1 s, 8 MiB)"),
    ] {
        let mut runner = desk.runner(&[LOCK, "--solution", unruly(), flag, value]);
        runner.env("MISTAKE", mistake).expect(1, &[phrase]);
    }
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let desk = desk();
    let in_shell = |limit: &str| {
        let mut shell = desk.command("bash");
        let command = format!(
            "ulimit {limit} 4096 && \"$JUDGE\" test {LOCK} --cases cases --solution \"$0\""
        );
        shell.args(["-c", &command, unruly()]).env("MISTAKE", "needs a large stack");
        shell
    };
    in_shell("-Ss").expect(0, &["1 passed"]);
    in_shell("-s").expect(1, &["the stack can grow to 4096 KiB only"]);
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
        (desk.runner(&[LOCK, "--solution", attempt()]), "\x1b[32mAC\x1b[0m"),
        (desk.judge(&["stress", LOCK, "--solution", attempt(), "--rounds=2"]), "round 2 of 2"),
    ] {
        let mut python = desk.command("python3");
        python.args(["-c", ON_A_TERMINAL]).arg(command.get_program()).args(command.get_args());
        python.expect(0, &[phrase]);
    }
}
