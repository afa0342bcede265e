//! The `main` that all solutions share, seen through one of them.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, the output and the messages.
fn run(input: &[u8], reads_output: bool) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eight-puzzle"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout = child.stdout.filter(|_| reads_output);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let ended = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (ended.status.code().unwrap(), text(ended.stdout), text(ended.stderr))
}

#[test]
fn answers_before_an_error_are_printed() {
    let expected = (2, "r\n".into(), "line 2: a board repeats 1\n".into());
    assert_eq!(run(b"1234567x8\n1134567x8\n", true), expected);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    assert_eq!(run(&b"8672543x1\n".repeat(10_000), false), (0, String::new(), String::new()));
}
