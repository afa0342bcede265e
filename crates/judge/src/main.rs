//! `cargo judge`: everything around the solutions that is not submitted.

#![deny(unsafe_code)]

#[macro_use]
mod terminal;

mod bench;
mod bundle;
mod check;
mod checker;
mod cli;
mod dice;
mod error;
mod explain;
mod files;
mod judges;
mod list;
mod problems;
mod process;
mod run;
mod scratch;
mod solution;
mod stress;
mod trial;
mod verdict;
mod workspace;

use std::process::ExitCode;

use cli::Command;
use error::Error;
use process::{os, supervisor};

/// In the order of `--help`.
const COMMANDS: &[Command] = &[
    list::COMMAND,
    explain::COMMAND,
    bundle::COMMAND,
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
