//! Judge input and output. A solution is one [`Run`] function from text to text.
//!
//! ```
//! fn run(text: &str, output: &mut String) -> contest_io::Result<()> {
//!     let mut scanner = contest_io::Scanner::new(text);
//!     while scanner.has_more() {
//!         let [a, b] = scanner.numbers("a pair", 0..=99)?;
//!         contest_io::push_number(output, a + b);
//!         output.push('\n');
//!     }
//!     Ok(())
//! }
//!
//! let mut output = String::new();
//! let error = run("1 2\n3 x\n", &mut output).unwrap_err();
//! assert_eq!(output, "3\n");
//! assert_eq!(error.message(), "line 2: a pair takes whole numbers from 0 to 99, not `x`");
//! ```
//!
//! `core::fmt` is avoided, as it would add kilobytes to every generated C file.
#![no_std]
#![forbid(unsafe_code)]
// The bundler sets `c_file_with_std` when it gives WebAssembly a `std` that can read and print.
#![allow(unexpected_cfgs)]

extern crate alloc;

mod error;
#[cfg(any(not(target_family = "wasm"), c_file_with_std))]
mod process;
mod scanner;

pub use self::error::{Error, Result};
#[cfg(any(not(target_family = "wasm"), c_file_with_std))]
pub use self::process::main;
pub use self::scanner::{Scanner, Word};

use alloc::string::String;

/// The longest input, in bytes.
pub const MAX_INPUT: usize = 64 << 20;

/// A whole solution. What it wrote before an error is still printed.
pub type Run = fn(text: &str, output: &mut String) -> Result<()>;

/// Runs a solution on the bytes of an input.
pub fn answer(input: &[u8], run: Run, output: &mut String) -> Result<()> {
    if input.len() > MAX_INPUT {
        return Err(Error::input("the input is over the limit of 64 MiB"));
    }
    // Bad bytes become U+FFFD, which the scanner refuses when it gets to their line.
    run(&String::from_utf8_lossy(input), output)
}

/// Appends `number` in decimal.
pub fn push_number(output: &mut String, number: i32) {
    if number < 0 {
        output.push('-');
    }
    push_digits(output, number.unsigned_abs());
}

fn push_digits(output: &mut String, number: u32) {
    if number >= 10 {
        push_digits(output, number / 10);
    }
    output.push(char::from(b'0' + (number % 10) as u8));
}
