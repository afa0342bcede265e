//! One C file from a problem's Rust source: `guest/` wraps the solution, rustc compiles both to
//! WebAssembly, `wasm_to_c` translates that, and `host.c` adds input and output.

mod wasm;

use super::Request;
use crate::support::error::Result;

pub fn file(request: &Request) -> Result<String> {
    let name = &request.name;
    let translated = wasm_to_c::translate(&wasm::build(name)?)
        .map_err(|error| format!("{name} cannot be written in C: {error}"))?;
    let header = format!(
        "/* Generated from the Rust source in crates/{name}, by way of WebAssembly.\n   \
         Read and change that source, not this file.\n   \
         Made by: {} */\n",
        request.command
    );
    // The host's headers must come before the translation's macros.
    let host = include_str!("host.c").replace('\r', "");
    Ok(header + &host.replace("/* The translated solution goes here. */\n", &translated))
}
