//! `cargo judge bundle` on the real problems.
#![cfg(unix)]

mod c;
mod rust;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, thread};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bundle-{name}"))
}

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn judge(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
    command.args(words.split(' '));
    command
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// The stdout and stderr of a command that must end with `code`.
#[track_caller]
fn expect(code: i32, command: &mut Command) -> [String; 2] {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let texts = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(status.code(), Some(code), "{command:?}\n{}", texts.concat());
    texts
}

/// Only the six, as a problem that a user has added need not keep their promises.
fn for_each_problem(check: fn(&str)) {
    thread::scope(|scope| {
        for folder in entries(root().join("crates")).filter(|path| path.join("layers.svg").exists())
        {
            scope.spawn(move || check(folder.file_name().unwrap().to_str().unwrap()));
        }
    });
}

/// Bundles a problem, compiles the file, runs the cases on it, and returns its text.
fn passing_bundle(problem: &str, language: &str, compiler: &mut Command) -> String {
    let [text, _] = expect(0, &mut judge(&format!("bundle {problem} --lang {language}")));
    assert!(!text.contains(root().join("crates").to_str().unwrap()), "{problem} has a local path");
    let program = scratch(&format!("{problem}-{language}"));
    let source = program.with_extension(if language == "c" { "c" } else { "rs" });
    fs::write(&source, &text).unwrap();
    expect(0, compiler.arg(source).arg("-o").arg(&program));

    let inputs = entries(root().join("inputs").join(problem));
    for input in inputs.filter(|path| path.extension() == Some("in".as_ref())) {
        let expected = root().join("expected").join(problem).join(input.file_name().unwrap());
        let files = [&program, &input, &expected.with_extension("out")];
        expect(0, judge(&format!("run {problem}")).args(files));
    }
    text
}

#[test]
fn a_judge_gets_the_same_file_each_time_and_advice() {
    let words = "bundle poj3131-cubes --for aoj";
    let [text, advice] = expect(0, &mut judge(words));
    let header = Vec::from_iter(text.lines().take(3)).join("\n");
    assert!(header.contains("POJ 3131, AOJ 1268") && header.ends_with(words), "{header}");
    assert!(advice.starts_with("Submit to AOJ 1268 and choose Rust."), "{advice}");
    assert!(advice.contains(&format!(" {} bytes", text.len() + text.lines().count())), "{advice}");

    let file = scratch("魔方 cubes.rs");
    assert_eq!(expect(0, judge(words).arg("-o").arg(&file)), [String::new(), advice]);
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_wrong_request_lists_the_choices() {
    for (words, message) in [
        ("nine-puzzle", "choose from: eight-puzzle, hdu1195-lock"),
        ("hdu1195-lock --for uva", "choose from: hdu, zoj"),
        ("hdu1195-lock --for luogu", "choose from: hdu, zoj"),
        ("hdu1195-lock --lang go", "choose from: rust, c"),
        ("hdu1195-lock --for hdu --lang rust", "HDU is not known to take Rust"),
        ("hdu1195-lock -o no/such/folder.rs", "cannot write no/such/folder.rs"),
    ] {
        let [text, error] = expect(2, &mut judge(&format!("bundle {words}")));
        assert!(text.is_empty() && error.contains(message), "{words}: {error}");
    }
}

#[test]
fn the_plain_file_suits_the_judge() {
    for (words, file, advice) in [
        ("P1032", "noip-string-transform/plain.rs", "Luogu P1032 and choose Rust."),
        ("poj3131", "poj3131-cubes/plain.cpp", "POJ 3131 and choose G++."),
        ("poj3131-cubes --for aoj --lang c", "poj3131-cubes/plain.cpp", "AOJ 1268 and choose C++."),
        ("hdu1195-lock", "hdu1195-lock/plain.rs", ""),
    ] {
        let [text, said] = expect(0, &mut judge(&format!("bundle {words} --plain")));
        assert!(text
            .lines()
            .eq(fs::read_to_string(root().join("crates").join(file)).unwrap().lines()));
        assert!(said.contains(advice), "{said}");
    }
}

#[test]
fn the_name_of_a_plain_file_chooses_its_language() {
    let file = scratch("plain.cpp");
    let [_, advice] = expect(0, judge("bundle P1032 --plain -o").arg(&file));
    assert!(
        advice.contains("choose C++") && fs::read_to_string(&file).unwrap().contains("#include")
    );
    let [_, advice] = expect(0, judge("bundle P1032 --plain --lang rust -o").arg(&file));
    assert!(advice.contains("despite its name, the file holds Rust"), "{advice}");
}
