//! Where the checkout and its binaries are.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::error::{Context, Result};
use super::json::Json;
use super::tool::CARGO;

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

/// Cargo's target folder: the one that this program was built in.
pub fn target() -> Result<PathBuf> {
    let mut folder = env::current_exe().cannot("find", "judge")?;
    folder.pop();
    folder.pop();
    Ok(folder)
}

/// Brings the release binaries up to date, and returns their folder.
pub fn build_release() -> Result<PathBuf> {
    let target = target()?;
    let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
    let status = Command::new(&cargo)
        .args(["build", "--quiet", "--release", "--workspace", "--target-dir"])
        .arg(&target)
        .current_dir(root())
        .status();
    match status.cannot("run", &cargo)?.success() {
        true => Ok(target.join("release")),
        false => Err("the workspace does not build".into()),
    }
}

/// What `cargo metadata` says of the packages in the workspace that `folder` belongs to.
pub fn metadata(folder: &Path) -> Result<Json> {
    let flags = ["metadata", "--no-deps", "--format-version=1", "--manifest-path"];
    let output = CARGO.run(|cargo| cargo.args(flags).arg(folder.join("Cargo.toml")))?;
    let complaint = || String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
    let json = Json::parse(&String::from_utf8_lossy(&output.stdout));
    json.ok_or_else(complaint).cannot("read the crates in", folder)
}
