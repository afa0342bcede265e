//! One Rust file from a binary crate and the crates that it depends on.
//!
//! `main.rs` stays the root, and each library becomes a module of the same name.

mod expand;
mod lexer;
mod manifest;
mod source;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Request;
use crate::support::error::{Context, Result};
use crate::support::scratch::Scratch;
use expand::{expand, Places};
use manifest::Manifest;

const BUILT_IN_CRATES: &str = "
// The modules import from these parts of the standard library.
extern crate alloc;
extern crate core;
";

/// The file to submit to a judge that compiles in `edition`.
pub fn file(request: &Request, edition: &str) -> Result<String> {
    let Request { name, folder, judges, command, .. } = request;
    let text = format!(
        "// Problem:  {name}\n\
         // Judges:   {}\n\
         // Made by:  {command}\n\
         //\n\
         // The solution comes first, then its libraries.\n\n{}",
        if judges.is_empty() { "none".into() } else { judges.join(", ") },
        bundle(folder)?,
    );
    check(&text, edition)?;
    Ok(text)
}

/// The program of the crate in `directory`, without its tests.
pub fn bundle(directory: &Path) -> Result<String> {
    let problem = Manifest::read(directory)?;
    let mut main_places = places(&problem)?;
    let mut modules = String::new();
    if problem.library.is_file() {
        main_places.insert(problem.name.clone(), place(&problem));
        modules += &module(&problem)?;
    }
    for library in libraries(&problem)? {
        modules += &module(&library)?;
    }
    let main = expand(&problem.binary, &main_places)?.text;
    let text = format!("{main}\n{modules}{BUILT_IN_CRATES}");
    Ok(tidy::without_gaps(&tidy::without_doctests(&text)))
}

/// Has rustc read a bundle, so that whatever the bundler misunderstood is an error here and not
/// on the judge.
pub fn check(bundle: &str, edition: &str) -> Result<()> {
    let scratch = Scratch::new()?;
    let file = scratch.write("bundle.rs", bundle)?;
    let mut command = Command::new(rustc());
    command.args(["--edition", edition, "--emit=metadata", "--cap-lints=allow"]);
    command.arg("--out-dir").arg(scratch.path()).arg(file);
    let output = command.output().cannot("run", rustc())?;
    if output.status.success() {
        return Ok(());
    }
    let words = String::from_utf8_lossy(&output.stderr);
    let words = words.trim_end();
    Err(format!("the bundle does not compile under edition {edition}:\n{words}").into())
}

fn rustc() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// Every crate that `problem` depends on, once each, the nearest first.
fn libraries(problem: &Manifest) -> Result<Vec<Manifest>> {
    let mut libraries: Vec<Manifest> = Vec::new();
    let mut waiting = VecDeque::from(dependencies(problem)?);
    while let Some(next) = waiting.pop_front() {
        if libraries.iter().all(|known| known.library != next.library) {
            waiting.extend(dependencies(&next)?);
            libraries.push(next);
        }
    }
    Ok(libraries)
}

fn dependencies(manifest: &Manifest) -> Result<Vec<Manifest>> {
    let directories = manifest.dependencies.iter().map(|dependency| &dependency.directory);
    directories.map(|directory| Manifest::read(directory)).collect()
}

fn place(library: &Manifest) -> String {
    format!("crate::{}", library.name)
}

/// Where the dependencies of a crate are, under the names that it knows them by.
fn places(manifest: &Manifest) -> Result<Places> {
    let mut places = Places::new();
    for dependency in &manifest.dependencies {
        let library = Manifest::read(&dependency.directory)?;
        let name = dependency.alias.as_ref().unwrap_or(&library.name);
        places.insert(name.clone(), place(&library));
    }
    Ok(places)
}

/// A library as a module. It is `pub`, so that what the program leaves unused is no dead code.
fn module(library: &Manifest) -> Result<String> {
    let mut places = places(library)?;
    places.insert("crate".into(), place(library));
    let mut body = expand(&library.library, &places)?;
    // An exported macro lands at the root of the bundle, not of its library.
    for name in &body.macros {
        body.text += &format!("\npub use crate::{name};");
    }
    let name = &library.name;
    let banner = format!(" {name} ");
    Ok(format!("\n// {banner:=^57}\n\npub mod {name} {{\n{}\n}} // mod {name}\n", body.text))
}

/// Reads a file as rustc does: without a byte-order mark, and with CRLF as LF.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).cannot("read", path)?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
