//! `cargo judge explain`

use std::fs::{self, File};

use crate::desk::{Desk, Expect, ROOT};
use crate::{CUBES, EIGHT, KNIGHT, LOCK, PROBLEMS, SOLITAIRE, STRINGS};

/// Explains `input`, which it passes on stdin.
#[track_caller]
fn explain(problem: &str, input: &str, phrases: &[&str]) -> String {
    let desk = Desk::new();
    desk.write("input", input);
    let stdin = File::open(desk.path("input")).unwrap();
    let said = desk.judge(&["explain", problem, "-"]).stdin(stdin).expect(0, phrases);
    let columns = |line: &str| line.chars().count() + line.matches('字').count();
    assert!(said.lines().all(|line| columns(line) <= 80), "{said}");
    said
}

fn case(problem: &str, name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/inputs/{problem}/{name}.in")).unwrap()
}

#[test]
fn each_problem_is_drawn_as_it_looks() {
    for (problem, input, drawing) in [
        (EIGHT, "1234567x8", "| 7   8 |   | 7 8   |\n"),
        (LOCK, "1 1239 1231", "[1][2][3][9]   [1][2][3][1]\n                         +\n"),
        (LOCK, "1 1519 1159", "[1][5][1][9]   [1][1][5][9]\n                   <-->\n"),
        (STRINGS, "abc axyc\nq r\nb xy", "  1  a[xy]c   rule 2: b -> xy\n"),
        (SOLITAIRE, "1 1 1 2 8 7 8 8 1 2 1 3 8 7 8 8", "o o . . . . . .   * o @ . . . . .\n"),
        (KNIGHT, "0 0 0 -3 1 2\n1 2 3", "  1  (-3,1,2)   -3 +1 +2\n"),
        // The solution mirrors this case, and exchanges red and blue.
        (CUBES, "3 2\nWWW\nWEB\nWWW", " W  W  .     W  . (B)\n"),
    ] {
        explain(problem, input, &[": 1 move\n", drawing, "the searches met here"]);
    }
}

#[test]
fn the_longest_replays_fit() {
    let (long, wide) = ("a".repeat(20), "字".repeat(20));
    let strings = format!("{long} b\na {wide}\n{} c\n{wide} b\nbc b", &long[1..]);
    explain(STRINGS, &strings, &[": 4 moves"]);
    explain(EIGHT, &case(EIGHT, "farthest"), &[": 31 moves", "181,440"]);
    explain(LOCK, &case(LOCK, "farthest"), &[": 16 moves"]);
    explain(CUBES, &case(CUBES, "at-the-limit"), &[": 30 moves", "more than 1,000,000"]);
}

#[test]
fn no_answer_comes_with_its_reason() {
    explain(EIGHT, "21345678x", &["no path\n", "Why: parity."]);
    explain(STRINGS, "a b\nb a", &["within 10 moves", "Why: the start's side runs dry."]);
    explain(SOLITAIRE, &case(SOLITAIRE, "no-answer"), &["within 8 moves", "Why: the limit."]);
    explain(KNIGHT, &case(KNIGHT, "no-answer"), &["within 6 moves", "Why: the limit."]);
}

#[test]
fn the_usual_case_shows_a_saving_that_its_layers_add_up_to() {
    for problem in PROBLEMS {
        let said = Desk::new().judge(&["explain", problem]).expect(0, &["times fewer"]);
        let figure = |line: &str| -> usize {
            line.split_whitespace().nth(2).unwrap().replace(',', "").parse().unwrap()
        };
        let total = |name| figure(said.lines().find(|line| line.starts_with(name)).unwrap());
        let sums = said.split("side   moves   states").skip(1).map(|table| {
            let layers =
                table.lines().filter(|it| it.starts_with("start") || it.starts_with("goal"));
            layers.map(figure).sum::<usize>()
        });
        let [two_way, one_way] = ["two-way search", "one-way search"].map(total);
        assert!(sums.eq([two_way, one_way]) && one_way > 4 * two_way, "{said}");
    }
}

#[test]
fn small_layers_and_ties_are_spelled_out() {
    explain(EIGHT, "1234567x8", &["start      1        3  123/456/78x 123/456/x78 123/4x6/758\n"]);
    // Two moves that add up to (3,5,4): (1,2,3) and (2,3,1), in either order.
    explain(KNIGHT, "0 0 0 3 5 4\n1 2 3", &["  1  2 choices   (1,2,3) < (2,3,1)\n"]);
}

#[test]
fn a_case_is_chosen_by_its_number() {
    let desk = Desk::new();
    desk.judge(&["explain", LOCK, &format!("{ROOT}/inputs/{LOCK}/sample.in")])
        .expect(0, &["case 1 of 2: 2 moves"]);
    desk.judge(&["explain", LOCK, "--case", "2"]).expect(0, &["case 2 of 2: 4 moves"]);
    desk.judge(&["explain", LOCK, "--case", "3"]).expect(2, &["the input has 2 cases"]);
    desk.write("bad", "1\n1230\n1234\n");
    desk.judge(&["explain", LOCK, "bad"]).expect(2, &["line 2: a code"]);
}
