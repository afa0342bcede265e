//! Compiling a student's file.

use std::fs;

use crate::desk::{lacks, Desk, Expect};
use crate::LOCK;

/// `right` prints 1. `broken` does not compile, and the compiler quotes its word `oops`.
fn try_language(extension: &str, variable: &str, right: &str, broken: &str) {
    let desk = Desk::new();
    desk.case(LOCK, "case", "1\n1111\n1112\n", "1\n");
    let file = format!("作业 1/-my 解法's.{extension}");
    let runner = || desk.runner(&[LOCK, "--solution", &file]);
    let stress = || desk.judge(&["stress", LOCK, "--solution", &file]);

    desk.write(&file, right);
    runner().expect(0, &["1 passed, 0 failed"]);
    for mut command in [runner(), stress()] {
        command
            .env(variable, "no-such-tool")
            .expect(2, &["\"no-such-tool\" was not found", variable]);
    }
    desk.write(&file, broken);
    runner().expect(1, &["CE   ", "oops", "解法", "0 passed, 1 failed"]);
    stress().expect(1, &["CE   ", "oops"]);

    assert_eq!(fs::read_dir(desk.path("作业 1")).unwrap().count(), 1);
    desk.assert_tidy();
}

#[test]
fn rust() {
    try_language("rs", "RUSTC", "fn main() { println!(\"1\") }", "fn main() { oops }");
}

#[test]
fn c() {
    if !lacks("cc") {
        let right = "#include <stdio.h>\nint main(void) { int new = 1; printf(\"%d\", new); }";
        try_language("c", "CC", right, "int main(void) { return oops; }");
    }
}

#[test]
fn cpp() {
    if !lacks("c++") {
        let right = "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(1)); }";
        try_language("cpp", "CXX", right, "int main() { return oops; }");
    }
}

#[test]
fn python() {
    if !lacks("python3") {
        try_language("py", "PYTHON", "print(1)", "print(1) oops");
    }
}

#[test]
fn other_files_are_refused() {
    let desk = Desk::new();
    desk.write("Main.java", "");
    desk.judge(&["stress", LOCK, "--solution", "Main.java"]).expect(2, &["neither .rs, .c"]);
    desk.judge(&["stress", LOCK, "--solution", "tmp"]).expect(2, &["not a file"]);
}
