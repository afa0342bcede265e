//! Compiles a solution to WebAssembly.

use std::env;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::error::{Context, Result};
use crate::support::scratch::Scratch;
use crate::support::workspace;

const TARGET: &str = "wasm32-unknown-unknown";

/// The module that `guest/` makes of this problem's crate.
pub fn build(problem: &str) -> Result<Vec<u8>> {
    require_target()?;
    let target_dir = workspace::target()?.join("bundle");
    run(tool("CARGO", "cargo")
        .args(["build", "--quiet", "--release", "--lib", "--target", TARGET])
        .args(["--package", problem, "--package", "contest-io", "--target-dir"])
        .arg(&target_dir)
        // Level "s" here would save a seventh of the C, and take up to a third longer.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "2")
        // The user's own flags are meant for their processor.
        .env("CARGO_ENCODED_RUSTFLAGS", ""))?;

    let scratch = Scratch::new()?;
    let module = scratch.path().join("solution.wasm");
    let built = format!("{}/{TARGET}/release", target_dir.display());
    run(tool("RUSTC", "rustc")
        .args(["crates/judge/src/bundle/c/guest/lib.rs", "--edition=2021", "--crate-type=cdylib"])
        .args(["--target", TARGET, "-Copt-level=s", "-Clto", "-Cpanic=abort", "-Ccodegen-units=1"])
        .arg(format!("-Ldependency={built}/deps"))
        .arg(format!("--extern=solution={built}/lib{}.rlib", problem.replace('-', "_")))
        .arg(format!("--extern=contest_io={built}/libcontest_io.rlib"))
        .arg("-o")
        .arg(&module))
    .map_err(|error| format!("{error}; a C file needs a `#![no_std]` library with a `run`"))?;
    fs::read(&module).cannot("read", &module)
}

fn require_target() -> Result<()> {
    let libraries =
        run(tool("RUSTC", "rustc").args(["--print=target-libdir", "--target", TARGET]))?;
    if Path::new(libraries.trim_end()).is_dir() {
        return Ok(());
    }
    Err(format!("C files need Rust's WebAssembly target; run: rustup target add {TARGET}").into())
}

/// The program that an environment variable names, or else the usual one.
fn tool(variable: &str, usual: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(usual.into()));
    command.current_dir(workspace::root());
    command
}

/// Returns what the command prints. Its complaints go straight to the user.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command.stderr(Stdio::inherit()).output().cannot("run", &program)?;
    if !output.status.success() {
        return Err(format!("{} failed to build for {TARGET}", program.to_string_lossy()).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
