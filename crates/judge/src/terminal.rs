//! Printing that never panics, as `println!` does on a closed pipe.

use std::io::{self, Write};

use crate::error::{Error, Result};

/// Prints a line on stdout, and returns a `Result`.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::terminal::print(format!($($format)*) + "\n")
    };
}

/// Prints a line on stderr, if it can.
macro_rules! note {
    ($($format:tt)*) => {
        $crate::terminal::print_aside(format!($($format)*) + "\n")
    };
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_ref());
    match written.and_then(|()| stdout.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Error::ClosedOutput),
        Err(error) => Err(format!("cannot write the output: {error}").into()),
    }
}

pub fn print_aside(text: impl AsRef<[u8]>) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_ref());
}
