//! What a failure comes with.

use crate::desk::{attempt, lacks, unruly, Desk, Expect};
use crate::{EIGHT, LOCK, STRINGS};

fn fails(mistake: &str, phrases: &[&str]) -> String {
    let desk = Desk::new();
    desk.case(LOCK, "three", "3\n1111 1111\n1111 1112\n1111 1113\n", "0\n1\n2\n");
    let mut runner = desk.runner(&[LOCK, "--solution", attempt(), "--time-limit=0.3"]);
    runner.env("MISTAKE", mistake).expect(1, phrases)
}

#[test]
fn the_one_case_that_failed_is_shown() {
    for (mistake, verdict) in
        [("wrong at 2", "WA "), ("crashes at 2", "RE "), ("loops at 2", "TLE ")]
    {
        let said = fails(mistake, &[verdict, "case 3 of 3:\n         1111\n         1113\n"]);
        assert!(!said.contains("by itself"), "{said}");
    }
    fails("best kept from the last case", &["case 2 of 3:", "passes by itself"]);
}

#[test]
fn a_case_from_the_page_gives_its_mistake() {
    let desk = Desk::new();
    let mut runner = desk.judge(&["test", LOCK, "--solution", unruly()]);
    let said = runner.env("MISTAKE", "prints").env("OUTPUT", "99").expect(1, &[]);
    let report =
        |case| said.split("WA   ").find(|it| it.starts_with(&format!("{LOCK}/{case}"))).unwrap();
    assert!(
        report("ends-are-not-neighbours").contains("there to catch: Swapping the first"),
        "{said}"
    );
    // The page names `many` too, but for a mistake that needs an earlier case.
    assert!(
        !report("reversed").contains("to catch") && !report("many").contains("to catch"),
        "{said}"
    );
    let mut runner = desk.judge(&["test", LOCK, "--solution", attempt()]);
    runner.env("MISTAKE", "best kept from the last case").expect(1, &["to catch: Leaving marks"]);
}

#[test]
fn a_judge_that_would_accept_is_named() {
    let desk = Desk::new();
    desk.case(EIGHT, "case", "1234567x8\n", "r\n");
    desk.case(STRINGS, "case", "a b\na b\n", "1\n");
    for (problem, output, phrase) in [(EIGHT, "rud", "--for poj"), (STRINGS, "1 \n", "--for luogu")]
    {
        let mut runner = desk.runner(&[problem, "--solution", unruly()]);
        runner
            .env("MISTAKE", "prints")
            .env("OUTPUT", output)
            .expect(1, &["takes this output", phrase]);
        assert!(!runner.env("OUTPUT", "9").expect(1, &[]).contains("--for"));
    }
}

#[track_caller]
fn run_cpp(source: &str, code: i32, phrases: &[&str]) {
    let desk = Desk::new();
    desk.case(LOCK, "case", "1\n1111\n1112\n", "1\n");
    desk.write("my code.cpp", format!("#include <cstdio>\nint main() {{\n{source}\n}}"));
    desk.runner(&[LOCK, "--solution", "my code.cpp"]).expect(code, phrases);
}

#[test]
fn a_crash_comes_with_its_line() {
    if !lacks("g++") {
        let source =
            "static int seen[9]; int n; scanf(\"%d\", &n);\nseen[n << 28] = 1;\nreturn seen[n];";
        run_cpp(source, 1, &["RE ", "at my code.cpp:4\n         seen[n << 28] = 1;"]);
    }
}

#[test]
fn a_leftover_freopen_is_recognised() {
    if !lacks("c++") {
        let call = "freopen(\"out.txt\", \"w\", stdout);";
        run_cpp(&format!("{call} puts(\"1\");"), 1, &["WA ", "calls freopen"]);
        run_cpp(&format!("#ifndef ONLINE_JUDGE\n{call}\n#endif\nputs(\"1\");"), 0, &["1 passed"]);
    }
}

#[test]
fn so_is_its_twin_in_pascal() {
    if !lacks("fpc") {
        let desk = Desk::new();
        desk.write("a.pas", "begin Assign (input, 'lock.in'); reset(input) end.");
        desk.judge(&["stress", LOCK, "--solution", "a.pas"]).expect(1, &["RE ", "assigns a file"]);
    }
}

#[test]
fn a_right_output_with_a_wrong_exit_code_is_explained() {
    if !lacks("c++") {
        run_cpp("puts(\"1\"); return 1;", 1, &["RE ", "the output is right"]);
    }
}
