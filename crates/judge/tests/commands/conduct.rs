//! Programs that misbehave get their verdict, and nothing of them remains.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::desk::{unruly, Desk, Expect};
use crate::{KNIGHT, LOCK};

fn expect(mistake: &str, code: i32, phrases: &[&str]) {
    let desk = Desk::new();
    // Larger than a pipe, and never read.
    desk.case(LOCK, "case", &format!("1\n1111\n1112{}", "\n".repeat(1 << 20)), "1\n");
    let mut runner = desk.runner(&[LOCK, "--solution", unruly()]);
    let said = runner.env("MISTAKE", mistake).env("RUST_BACKTRACE", "1").expect(code, phrases);
    assert!(said.len() < 1000 && !said.contains(['\0', '\x1b']), "{said}");
    desk.assert_tidy();
}

#[test]
fn looping_is_tle() {
    expect("loops", 1, &["TLE ", "too much time"]);
    expect("loops in a child", 1, &["TLE ", "too much time"]);
}

#[test]
fn sleeping_is_tle() {
    expect("sleeps", 1, &["TLE ", "kept waiting"]);
}

#[test]
fn eating_memory_is_mle() {
    expect("eats memory", 1, &["MLE "]);
    expect("eats in children", 1, &["MLE "]);
}

#[test]
fn endless_output_is_ole() {
    expect("prints without end", 1, &["OLE "]);
    expect("logs without end", 1, &["OLE "]);
}

#[test]
fn crashing_is_re() {
    expect("panics", 1, &["RE ", "my last words"]);
    expect("aborts", 1, &["RE ", "SIGABRT"]);
    expect("answers and fails", 1, &["RE ", "exit status: 7"]);
}

#[test]
fn bytes_that_are_not_text_are_spelled_out() {
    expect("prints bytes", 1, &["WA ", "\u{fffd}\\0\\u{1b}[2J"]);
}

#[test]
fn children_end_with_their_parent() {
    expect("leaves a child", 0, &["AC "]);
}

#[test]
fn forking_is_stopped() {
    // 64 processes fit in no judge's memory, so either limit may be seen first.
    let desk = Desk::new();
    desk.case(KNIGHT, "case", "", "");
    let said =
        desk.runner(&[KNIGHT, "--solution", unruly()]).env("MISTAKE", "forks").expect(1, &[]);
    assert!(said.contains("too many processes") || said.contains("too much memory"), "{said}");
    desk.assert_tidy();
}

/// Signals the command's process group, as a terminal does, once the student's program runs.
fn interrupt(desk: &Desk, mut command: Command, signal: i32) {
    extern "C" {
        #[link_name = "signal"]
        fn set_handler(signal: i32, handler: usize) -> usize;
    }
    // SAFETY: 0 is the default handler. Tests that run in the background inherit an ignored Ctrl-C.
    unsafe { set_handler(signal, 0) };
    command.env("MISTAKE", "sleeps with a child").process_group(0).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    wait_until(|| desk.pids().len() == 3);
    assert!(desk.has_processes() && desk.kill(&format!("-{signal} -- -{}", child.id())));
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
}

/// Gives up well before the student's program would end by itself.
fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..200 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(25));
    }
    panic!("waited in vain");
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    const SIGINT: i32 = 2;
    for command in
        [Desk::runner, |desk: &Desk, words: &[&str]| desk.judge(&[&["stress"], words].concat())]
    {
        let desk = Desk::new();
        desk.case(KNIGHT, "first", "", "");
        desk.case(KNIGHT, "second", "", "");
        interrupt(&desk, command(&desk, &[KNIGHT, "--solution", unruly()]), SIGINT);
        desk.assert_tidy();
        assert_eq!(desk.pids().len(), 3, "it went on to the next case");
    }
}

#[test]
fn the_program_does_not_outlive_a_killed_tool() {
    const SIGKILL: i32 = 9;
    let desk = Desk::new();
    interrupt(&desk, desk.judge(&["stress", KNIGHT, "--solution", unruly()]), SIGKILL);
    wait_until(|| !desk.has_processes());
}
