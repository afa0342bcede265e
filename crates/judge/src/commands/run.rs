//! `cargo judge run` and `cargo judge compile`: the steps that run_tests.sh is made of.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::ExitCode;

use crate::judging::solution;
use crate::judging::trial::{Rules, FOR};
use crate::judging::verdict::Verdict;
use crate::support::cli::{Args, Command};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::scratch::Scratch;
use crate::support::terminal::{self, paint, tame, Colour};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "PROBLEM SOLUTION INPUT EXPECTED",
    about: "Judge a solution on one case\n\n\
            SOLUTION is a .rs, .c, .cpp or .py file, or an executable.\n\
            Exits with 0 if it is accepted, 1 if not, and 3 if --for leaves the case out.",
    flags: &[FOR],
    run,
};

pub const COMPILE: Command = Command {
    name: "compile",
    operands: "PROBLEM SOLUTION FOLDER",
    about: "Compile a solution once, for many runs\n\n\
            Builds in FOLDER and prints the program's path, or prints CE and exits with 1.",
    flags: &[FOR],
    run: compile,
};

const LEFT_OUT: u8 = 3;
/// What a shell reports for SIGPIPE. A verdict that nobody read must not count as a pass.
const UNREAD: u8 = 141;

fn run(args: &Args) -> Result<ExitCode> {
    match judge_case(args) {
        Err(Error::ClosedOutput) => Ok(UNREAD.into()),
        other => other,
    }
}

fn judge_case(args: &Args) -> Result<ExitCode> {
    let rules = Rules::from_args(args)?;
    let [source, input, expected] = [1, 2, 3].map(|index| Path::new(&args.operands[index]));
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("{}/{}", rules.problem.name, tame(&stem));

    let read =
        |path| files::read(path).map_err(|error| Verdict::BadCase.because(error.to_string()));
    let case = read(input).and_then(|input| Ok((rules.key(&input, &read(expected)?)?, input)));
    let (key, input) = match case {
        Ok(case) => case,
        Err(rejection) => return rejection.announce(&name),
    };
    if let Some(listing) =
        rules.listing.filter(|listing| listing.one_case_per_run && key.cases() > 1)
    {
        say!("{} {name:44} {listing} gives one case per run", paint(Colour::Yellow, "skip"))?;
        return Ok(LEFT_OUT.into());
    }

    let scratch = Scratch::new()?;
    let trial = match solution::compile(source, rules.listing, scratch.path())? {
        Ok(program) => rules.try_program(&program, &input, &key)?,
        Err(rejection) => return rejection.announce(&name),
    };
    let subject = format!("{name:44} {}", trial.usage);
    match trial.result {
        Ok(()) => say!("{}   {subject}", paint(Colour::Green, "AC")).map(|()| ExitCode::SUCCESS),
        Err(rejection) => rejection.announce(&subject),
    }
}

fn compile(args: &Args) -> Result<ExitCode> {
    let rules = Rules::from_args(args)?;
    let [source, folder] = [1, 2].map(|index| Path::new(&args.operands[index]));
    match solution::compile(source, rules.listing, folder)? {
        Ok(program) => terminal::print([program.as_os_str().as_bytes(), b"\n"].concat())
            .map(|()| ExitCode::SUCCESS),
        Err(rejection) => rejection.announce(&source.to_string_lossy()),
    }
}
