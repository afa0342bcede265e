//! Where the checkout is.

use std::env;
use std::path::PathBuf;

/// The folder that holds `crates/`, `inputs/` and `expected/`.
pub fn root() -> PathBuf {
    // What `cargo run` says now is right even if the checkout has moved since the build.
    let run_by_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "judge");
    let current = env::var_os("CARGO_MANIFEST_DIR").filter(|_| run_by_cargo);
    let mut folder = PathBuf::from(current.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    folder.pop();
    folder.pop();
    folder
}
