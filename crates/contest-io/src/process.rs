//! The only code that touches the operating system.

extern crate std;

use self::std::io::{self, ErrorKind, Read, Write};
use self::std::process::ExitCode;
use crate::{answer, Run, MAX_INPUT};
use alloc::string::String;
use alloc::vec::Vec;

/// Runs a solution from stdin to stdout.
pub fn main(run: Run) -> ExitCode {
    let (mut input, mut output) = (Vec::new(), String::new());
    if let Err(error) = io::stdin().take(MAX_INPUT as u64 + 1).read_to_end(&mut input) {
        return fail(format_args!("cannot read the input: {}", error), 1);
    }
    let result = answer(&input, run, &mut output);
    match (io::stdout().write_all(output.as_bytes()), result) {
        (Err(error), _) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        (Err(error), _) => fail(format_args!("cannot write the output: {}", error), 1),
        (Ok(()), Err(error)) => fail(error.message(), error.exit_code()),
        (Ok(()), Ok(())) => ExitCode::SUCCESS,
    }
}

fn fail(message: impl core::fmt::Display, exit_code: u8) -> ExitCode {
    // `eprintln!` would panic if stderr is closed too.
    let _ = writeln!(io::stderr(), "{}", message);
    ExitCode::from(exit_code)
}
