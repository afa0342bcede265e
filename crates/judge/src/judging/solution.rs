//! Turns a student's file into a program that can be run.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use crate::judging::judges::{Language, Listing};
use crate::judging::verdict::{Rejection, Verdict};
use crate::process::os;
use crate::support::cli::Flag;
use crate::support::error::{Context, Error, Result};
use crate::support::terminal::excerpt;

pub const FLAG: Flag = Flag {
    name: "--solution",
    value: "FILE",
    help: "your .rs, .c, .cpp or .py file, or an executable",
};

/// Reports a syntax error, or else the interpreter behind any wrapper script.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// Makes an executable of `source` in `folder`, and returns its absolute path or a compile error.
pub fn compile(
    source: &Path,
    listing: Option<&Listing>,
    folder: &Path,
) -> Result<Result<PathBuf, Rejection>> {
    let file = fs::metadata(source).cannot("read", source)?;
    let source = path::absolute(source).cannot("find", source)?;
    let program = path::absolute(folder.join("solution")).cannot("find", folder)?;
    let extension = source.extension().unwrap_or_default().to_string_lossy();
    let compiled = match extension.to_lowercase().as_str() {
        _ if !file.is_file() => return Err("it is not a file").cannot("run", &source),
        "rs" => rust(&source, listing, &program)?,
        "cpp" | "cc" | "cxx" => c_family(Tool("CXX", "c++"), "c++", &source, &program)?,
        "c" if extension == "C" => c_family(Tool("CXX", "c++"), "c++", &source, &program)?,
        "c" => c_family(Tool("CC", "cc"), "c", &source, &program)?,
        "py" => python(&source, &program)?,
        _ if file.permissions().mode() & 0o111 != 0 => return Ok(Ok(source)),
        _ => {
            return Err("it is neither .rs, .c, .cpp or .py, nor executable").cannot("run", &source)
        }
    };
    Ok(compiled.map(|_| program))
}

/// What a compiler printed on stdout, or its complaints.
type Compiled = Result<Vec<u8>, Rejection>;

fn rust(source: &Path, listing: Option<&Listing>, program: &Path) -> Result<Compiled> {
    let edition = match listing.map(|listing| listing.judge.language) {
        Some(Language::Rust { edition }) => edition,
        _ => "2021",
    };
    // Left alone, rustc names the crate after the file, and rejects a space in that.
    let flags = ["-O", "--crate-name=solution", "--edition", edition];
    Tool("RUSTC", "rustc").run(|rustc| rustc.args(flags).arg(source).arg("-o").arg(program))
}

fn c_family(compiler: Tool, language: &str, source: &Path, program: &Path) -> Result<Compiled> {
    let flags = ["-O2", "-DONLINE_JUDGE", "-x", language];
    compiler.run(|cc| cc.args(flags).arg(source).arg("-o").arg(program).arg("-lm"))
}

fn python(source: &Path, program: &Path) -> Result<Compiled> {
    let checked = Tool("PYTHON", "python3")
        .run(|python| python.args(["-I", "-c", PYTHON_CHECK]).arg(source))?;
    if let Ok(interpreter) = &checked {
        let words = [OsStr::from_bytes(interpreter), "-B".as_ref(), source.as_ref()];
        let script = [&b"#!/bin/sh\nexec "[..], &shell_words(&words), b"\n"].concat();
        fs::write(program, script).cannot("write", program)?;
        fs::set_permissions(program, PermissionsExt::from_mode(0o755)).cannot("write", program)?;
    }
    Ok(checked)
}

/// A command line that a shell splits into exactly these words.
pub fn shell_words(words: &[&OsStr]) -> Vec<u8> {
    let quote = |word: &&OsStr| {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./".contains(byte);
        if word.as_bytes().iter().all(plain) {
            return word.as_bytes().to_vec();
        }
        let pieces: Vec<_> = word.as_bytes().split(|&byte| byte == b'\'').collect();
        [b"'", &pieces.join(&b"'\\''"[..])[..], b"'"].concat()
    };
    Vec::from_iter(words.iter().map(quote)).join(&b' ')
}

/// The environment variable that names a compiler, and its default.
struct Tool(&'static str, &'static str);

impl Tool {
    fn run(self, arguments: impl FnOnce(&mut Command) -> &mut Command) -> Result<Compiled> {
        let Tool(variable, default) = self;
        let chosen = env::var_os(variable).filter(|name| !name.is_empty());
        let name = chosen.unwrap_or(OsString::from(default));
        let output = match arguments(Command::new(&name).stdin(Stdio::null())).output() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(format!(
                    "{name:?} was not found: install it, or name another in {variable}"
                )
                .into());
            }
            output => output.cannot("run", &name)?,
        };
        if os::interrupted() {
            return Err(Error::Interrupted);
        }
        Ok(match output.status.success() {
            true => Ok(output.stdout),
            false => Err(Verdict::CompileError.because(excerpt(&output.stderr, 60))),
        })
    }
}
