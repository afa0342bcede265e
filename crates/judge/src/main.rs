//! `cargo judge`: everything around the solutions that is not submitted.

#![deny(unsafe_code)]

#[macro_use]
mod support;

mod bundle;
mod commands;
mod judging;
mod problems;
mod process;
mod study;

use std::process::ExitCode;

use commands::{bench, check, list, run, stress};
use process::{os, supervisor};
use support::cli::{self, Command};
use support::error::Error;

/// In the order of `--help`.
const COMMANDS: &[Command] = &[
    list::COMMAND,
    study::COMMAND,
    commands::bundle::COMMAND,
    stress::COMMAND,
    bench::COMMAND,
    check::COMMAND,
    run::COMMAND,
    run::COMPILE,
];

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let is_command = |name: &str| words.first().is_some_and(|word| word == name);
    if is_command(supervisor::ROLE) {
        return supervisor::main(&words[1..]);
    }
    let outcome = cli::dispatch(COMMANDS, &words);
    os::obey_interrupt();
    match outcome {
        Ok(code) => code,
        Err(Error::ClosedOutput) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error}");
            ExitCode::from(if is_command(check::COMMAND.name) { check::CANNOT_TELL } else { 2 })
        }
    }
}
