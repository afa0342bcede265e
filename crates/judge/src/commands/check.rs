//! `cargo judge check`

use std::process::ExitCode;

use crate::judging::trial::{Rules, FOR};
use crate::judging::verdict::Verdict;
use crate::support::cli::{Args, Command};
use crate::support::error::Result;
use crate::support::files;

pub const COMMAND: Command = Command {
    name: "check",
    operands: "PROBLEM INPUT ACTUAL EXPECTED",
    about: "Check an output file, as a testlib checker does\n\n\
            Exits with 0 for AC, 1 for WA, 2 for PE, and 3 if it cannot tell.",
    flags: &[FOR],
    run,
};

/// testlib's code for a checker's own failure. The usual 2 would mean PE.
pub const CANNOT_TELL: u8 = 3;

fn run(args: &Args) -> Result<ExitCode> {
    let rules = Rules::from_args(args)?;
    let [input, actual, expected] = [1, 2, 3].map(|index| files::read(&args.operands[index]));
    let (input, actual, expected) = (input?, actual?, expected?);
    let Err(rejection) = rules.key(&input, &expected).and_then(|key| key.check(&actual)) else {
        note!("AC");
        return Ok(ExitCode::SUCCESS);
    };
    note!("{}\n{}", rejection.verdict, rejection.reason.trim_end());
    Ok(ExitCode::from(match rejection.verdict {
        Verdict::WrongAnswer => 1,
        Verdict::PresentationError => 2,
        _ => CANNOT_TELL,
    }))
}
