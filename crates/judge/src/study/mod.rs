//! `cargo judge explain`

mod picture;
mod replay;
mod study;
mod summary;

use std::process::ExitCode;
use std::{fs, io};

use crate::problems;
use crate::support::cli::{Args, Command, Flag};
use crate::support::error::{Context, Result};
use crate::support::files;
use crate::support::terminal;
use crate::support::workspace;

pub use replay::Frame;
pub use study::{Input, Plain, Study};

pub const COMMAND: Command = Command {
    name: "explain",
    operands: "PROBLEM [FILE]",
    about: "Replay an answer, and show what searching from both ends saved\n\n\
            FILE is an input: the sample by default, or - for stdin. The case is solved by\n\
            itself, so it gains nothing from the cases before it.",
    flags: &[
        Flag { name: "--case", value: "N", help: "which case of the input (default 1)" },
        Flag { name: "--svg", value: "OUT", help: "also draw the layers into this file" },
    ],
    run,
};

/// No line of the text is longer.
const COLUMNS: usize = 80;

fn run(args: &Args) -> Result<ExitCode> {
    let problem = problems::find(&args.operands[0])?;
    let study = problem.study.ok_or(problem.lacks("drawing"))?;
    let bytes = match args.operands.get(1) {
        None => files::read(workspace::root().join("inputs").join(problem.name).join("sample.in")),
        Some(path) if path == "-" => files::read_from(io::stdin(), "stdin"),
        Some(path) => files::read(path),
    }?;
    let text = String::from_utf8_lossy(&bytes);
    let mut input = Input::new(&text, args.number("--case")?.unwrap_or(1));
    let study = study(&mut input)?;

    if let Some(path) = args.value("--svg") {
        let title = format!("{}: {}", problem.name, summary::answer(&study));
        fs::write(path, picture::svg(&title, &study)).cannot("write", path)?;
    }
    let mut heading = format!("{}, {input}: {}\n", problem.name, summary::answer(&study));
    if input.cases > 1 && args.value("--case").is_none() {
        heading += "Choose another with --case N.\n";
    }
    let mut sections = vec![heading, summary::path(&study)];
    if study.obstacle.is_none() {
        sections.push(summary::layers(&study));
    }
    sections.push(summary::costs(&study));
    terminal::print(sections.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

/// With commas between the thousands.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}
