//! `cargo judge`: everything around the solutions that is not submitted.

#![deny(unsafe_code)]

#[macro_use]
mod terminal;

mod bundle;
mod cli;
mod error;
mod judges;
mod list;
mod problems;
mod scratch;
mod workspace;

use std::process::ExitCode;

use cli::Command;
use error::Error;

const COMMANDS: &[Command] = &[
    list::COMMAND, // One row per command, in the order of `--help`.
    bundle::COMMAND,
];

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    match cli::dispatch(COMMANDS, &words) {
        Ok(code) => code,
        Err(Error::ClosedOutput) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error}");
            ExitCode::from(2)
        }
    }
}
