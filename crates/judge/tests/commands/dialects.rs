//! C and C++ as each judge takes them.

use crate::desk::{lacks, Desk, Expect};
use crate::EIGHT;

const OLD_NOTE: &str = "only in the old dialect";

/// Runs a program that should print `r`. Returns all that was said.
#[track_caller]
fn try_on(judge: &str, (name, source): (&str, &str), code: i32, phrases: &[&str]) -> String {
    let desk = Desk::new();
    desk.case(EIGHT, "case", "1234567x8\n", "r\n");
    desk.write(name, source);
    let rules = ["--for", judge].into_iter().filter(|_| !judge.is_empty());
    desk.runner(&[EIGHT, "--solution", name]).args(rules).expect(code, phrases)
}

#[test]
fn old_habits_pass_on_old_judges_only() {
    if lacks("c++") {
        return;
    }
    let cpp = "#include <iostream>
        using namespace std;
        int hash[9], next[9], move, index; __int64 count64;
        void main() {
            char line[99]; gets(line); memset(hash, 0, sizeof hash);
            printf(\"%c\\n\", 'r' + hash[0] + next[0] + move + index + (int)sqrt(0.0));
        }";
    // As C it compiles anywhere, and ends with the exit code that puts returned.
    let c = "void main() { puts(\"r\"); }";
    for program in [("a.cpp", cpp), ("a.c", c)] {
        for judge in ["poj", "hdu", ""] {
            let said = try_on(judge, program, 0, &["1 passed"]);
            assert_eq!(said.contains(OLD_NOTE), judge.is_empty(), "{said}");
        }
    }
    try_on("zoj", ("a.cpp", cpp), 1, &["CE "]);
}

#[test]
fn a_missing_return_is_harmless_on_old_judges() {
    let source =
        "#include <cstdio>\n// void main()\nint say() { puts(\"r\"); }\nint main() { say(); }";
    if !lacks("g++") {
        try_on("poj", ("a.cpp", source), 0, &[]);
        try_on("hdu", ("a.cpp", source), 0, &[]);
    }
}

#[test]
fn a_million_strings_fit_on_an_old_judge() {
    let source = "#include <cstdio>\n#include <string>\nstd::string paths[1100000];\nint main() { puts(\"r\"); }";
    if cfg!(target_os = "linux") && !lacks("g++") {
        try_on("hdu", ("a.cpp", source), 0, &[]);
        try_on("zoj", ("a.cpp", source), 1, &["MLE "]);
    }
}

#[test]
fn poj_takes_no_newer_cpp() {
    if lacks("c++") {
        return;
    }
    for code in [
        "auto text = \"r\"; puts(text);",
        "int one[1] = {0}; for (int n : one) puts(\"r\" + n);",
        "struct Say { const char *text = \"r\"; } say; puts(say.text);",
    ] {
        let source = format!("#include <cstdio>\nint main() {{ {code} }}");
        try_on("poj", ("a.cpp", &source), 1, &["CE ", "POJ has GCC 4.4", "C++98 only"]);
        assert!(!try_on("hdu", ("a.cpp", &source), 0, &[]).contains("note"));
    }
    let source = "#include <bits/stdc++.h>\nint main() { puts(\"r\"); }";
    try_on("poj", ("a.cpp", source), 1, &["CE ", "bits/stdc++.h"]);
}

#[test]
fn what_cannot_be_imitated_is_named() {
    if !lacks("c++") {
        let source = "#include <stdio.h>\nint main() { printf(\"%I64d\", 1LL); }";
        try_on("poj", ("a.cpp", source), 1, &["%I64d works only on Windows"]);
        try_on("poj", ("a.cpp", "#include <conio.h>"), 1, &["CE ", "exist only on Windows"]);
        assert!(!try_on("poj", ("a.cpp", "oops"), 1, &["CE "]).contains("C++98"));
        try_on("poj", ("a.cpp", "#include <iostream.h>"), 1, &["CE ", "Write #include <iostream>"]);
    }
}

#[test]
fn the_compiler_may_come_with_flags() {
    if lacks("c++") {
        return;
    }
    let desk = Desk::new();
    desk.case(EIGHT, "case", "1234567x8\n", "r\n");
    for (name, compiler, command, flags) in
        [("a.cpp", "CXX", "c++ -std=gnu++17", "CXXFLAGS"), ("a.c", "CC", "cc -std=c99", "CFLAGS")]
    {
        desk.write(name, "#include <stdio.h>\nint main() { putchar(FIRST + SECOND); }");
        let mut runner = desk.runner(&[EIGHT, "--solution", name]);
        runner.env(compiler, format!("{command} -DFIRST=100")).env(flags, "-g -DSECOND=14");
        runner.expect(0, &["1 passed"]);
    }
}
