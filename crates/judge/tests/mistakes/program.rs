//! A problem's plain.rs and all edits of it, as one program, so that it is compiled only once.

use crate::desk::{Desk, Expect};
use crate::edits::Edit;
use crate::page::read;

/// The environment variable that names the mistake to make. Without it, none is made.
pub const MISTAKE: &str = "MISTAKE";

/// Builds the program on the desk, and returns its path.
pub fn build(desk: &Desk, problem: &str, edits: &[Edit]) -> String {
    let plain = read(&format!("crates/{problem}/plain.rs"));
    let mut source = String::from("#![allow(warnings)]\n") + &module("plain", &plain);
    let mut arms = String::new();
    for (number, edit) in edits.iter().enumerate() {
        source += &module(&format!("edit{number}"), &apply(edit, &plain));
        arms += &format!("Ok({:?}) => edit{number}::run(),\n", edit.mistake);
    }
    source += &format!(
        "fn main() {{ match std::env::var({MISTAKE:?}).as_deref() {{ {arms} _ => plain::run() }} }}"
    );
    desk.write("edits.rs", source);
    desk.judge(&["compile", problem, "edits.rs", "."]).expect(0, &[]);
    desk.path("solution").to_str().unwrap().into()
}

fn module(name: &str, source: &str) -> String {
    format!("mod {name} {{\n{source}\npub fn run() {{ main() }}\n}}\n")
}

fn apply(edit: &Edit, plain: &str) -> String {
    edit.changes.iter().fold(plain.into(), |source: String, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{}: {old:?} must occur once", edit.mistake);
        source.replace(old, new)
    })
}
