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
fn pascal() {
    if !lacks("fpc") {
        try_language("pas", "FPC", "begin writeln(1) end.", "begin oops end.");
    }
}

#[test]
fn java() {
    if !lacks("javac") {
        let right = "package a.b; // public class Old {
            class Helper { public class Inner {} }
            public final class Lock {
                public static void main(String[] words) { System.out.println(\"1\"); }
            }";
        try_language("java", "JAVAC", right, "class Main { oops }");
    }
}

#[test]
fn only_a_java_programs_own_memory_counts() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    desk.case(LOCK, "fits", "1\n1111\n1112\n", "1\n");
    desk.case(LOCK, "too-much", "2\n1111\n1112\n1111\n1112\n", "1\n1\n");
    let source = "class Main { public static void main(String[] words) throws Exception {
        System.out.println((new byte[(System.in.read() - '0') * 28 << 20])[0] + 1); } }";
    desk.write("a.java", source);
    let phrases = ["allowance is ours", "AC   hdu1195-lock/fits", "MLE  hdu1195-lock/too-much"];
    desk.runner(&[LOCK, "--solution", "a.java"]).expect(1, &phrases);
}

#[test]
fn an_executable_script_keeps_its_first_line() {
    let desk = Desk::new();
    desk.case(LOCK, "case", "1\n1111\n1112\n", "1\n");
    desk.script("a.py", "#!/usr/bin/env sh\r\necho 1");
    desk.runner(&[LOCK, "--solution", "a.py"]).expect(0, &["1 passed"]);
    let launcher = desk.judge(&["compile", LOCK, "a.py", "."]).expect(0, &[]);
    desk.runner(&[LOCK, "--solution", launcher.trim_end()]).expect(0, &["1 passed"]);
}

#[test]
fn other_files_are_refused() {
    let desk = Desk::new();
    desk.write("main.go", "");
    desk.judge(&["stress", LOCK, "--solution", "main.go"]).expect(2, &["it is not .cpp, .c, "]);
    desk.judge(&["stress", LOCK, "--solution", "tmp"]).expect(2, &["not a file"]);
}
