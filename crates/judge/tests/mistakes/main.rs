//! The lessons hold: each plain.rs is right, each mistake in a page's table is caught by the case
//! that it names, and what a page quotes is real.

#[allow(dead_code)] // The tests of the commands use the rest.
#[path = "../commands/desk.rs"]
mod desk;
mod edits;
#[path = "../commands/names.rs"]
mod names;
mod page;
mod program;

use std::process::Command;

use desk::{Desk, Expect, ROOT};
use edits::Edit;
use names::{CUBES, EIGHT, KNIGHT, LOCK, PROBLEMS, SOLITAIRE, STRINGS};
use page::{read, Page};
use program::MISTAKE;

/// A problem's plain solution, built with all its mistakes ready to switch on.
struct Lesson {
    problem: &'static str,
    desk: Desk,
    program: String,
}

impl Lesson {
    fn run(&self, case: &str) -> Command {
        let Lesson { problem, desk, program } = self;
        let input = format!("{ROOT}/inputs/{problem}/{case}.in");
        let expected = format!("{ROOT}/expected/{problem}/{case}.out");
        desk.judge(&["run", problem, program, &input, &expected])
    }

    fn stress(&self) -> Command {
        self.desk.judge(&["stress", self.problem, "--solution", &self.program])
    }

    fn plain_passes(&self) {
        self.desk.judge(&["test", self.problem, "--solution", &self.program]).expect(0, &["AC "]);
        self.stress().args(["--rounds", "40"]).expect(0, &["AC "]);
    }

    /// The verdict must come with the page's words as a hint.
    fn case_catches(&self, mistake: &str, case: &str) {
        self.run(case).expect(0, &["AC "]);
        self.run(case).env(MISTAKE, mistake).expect(1, &["WA ", mistake]);
    }

    /// The find must be small, and that mistake's doing.
    fn stress_catches(&self, mistake: &str) {
        let said = self.stress().env(MISTAKE, mistake).expect(1, &["WA "]);
        let (_, rest) = said.split_once("\ninput:\n").unwrap();
        assert!(rest.find("\nexpected:\n").unwrap() <= 50, "{said}");

        let mut again = self.desk.command("bash");
        again.args(["-c", said.lines().last().unwrap()]).expect(0, &["1 passed"]);
    }
}

fn check(problem: &'static str, edits: &[Edit]) -> Lesson {
    let page = Page::of(problem);
    let rows = page.mistakes();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.mistake)),
        Vec::from_iter(edits.iter().map(|edit| edit.mistake)),
        "the page's rows and the edits must be the same, in the same order"
    );

    let desk = Desk::new();
    let lesson = Lesson { problem, program: program::build(&desk, problem, edits), desk };
    lesson.plain_passes();
    for (row, edit) in rows.iter().zip(edits) {
        lesson.case_catches(row.mistake, row.case);
        if edit.stressed {
            lesson.stress_catches(row.mistake);
        }
    }
    lesson
}

#[test]
fn lock() {
    check(LOCK, edits::LOCK);
}

#[test]
fn solitaire() {
    check(SOLITAIRE, edits::SOLITAIRE);
}

#[test]
fn strings() {
    let lesson = check(STRINGS, edits::STRINGS);
    // The runner leaves these out, but the page says what we answer.
    for case in ["start-equals-goal", "no-rules-start-equals-goal", "grow-then-shrink"] {
        lesson.run(case).expect(0, &["AC "]);
    }
}

#[test]
fn eight_puzzle() {
    check(EIGHT, edits::EIGHT);
}

#[test]
fn knight() {
    check(KNIGHT, edits::KNIGHT);
}

#[test]
fn cubes() {
    check(CUBES, edits::CUBES);
}

#[test]
fn pages_quote_the_plain_files() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim_start)).join("\n");
    for problem in PROBLEMS {
        let page = Page::of(problem);
        assert!(!page.blocks("cpp").is_empty(), "{problem} quotes nothing");
        for (language, file) in [("cpp", "plain.cpp"), ("rust", "plain.rs")] {
            let source = unindented(&read(&format!("crates/{problem}/{file}")));
            for quote in page.blocks(language) {
                assert!(source.contains(&unindented(quote)), "not in {problem}/{file}:\n{quote}");
            }
        }
    }
}

#[test]
fn pages_show_their_samples() {
    for problem in PROBLEMS {
        let sample =
            [format!("inputs/{problem}/sample.in"), format!("expected/{problem}/sample.out")];
        assert_eq!(
            Page::of(problem).blocks("text")[..2],
            sample.map(|path| read(&path).trim_end().to_owned())
        );
    }
}
