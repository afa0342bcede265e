//! `cargo judge bench`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::judging::judges::{Limits, MIB};
use crate::judging::solution;
use crate::judging::trial::Rules;
use crate::judging::verdict::Rejection;
use crate::problems::{self, Problem};
use crate::process::Usage;
use crate::support::cli::{Args, Command, Flag};
use crate::support::dice::Dice;
use crate::support::error::Result;
use crate::support::scratch::Scratch;
use crate::support::workspace;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "[PROBLEM...]",
    about: "Measure time, peak memory and states stored\n\n\
            Runs the release binaries on seeded workloads, and prints medians. Time is the\n\
            CPU time of the whole process. States are the most that any one case stored.\n\
            With --solution, it measures your program on the workloads of one PROBLEM.",
    flags: &[
        Flag {
            name: "--seed",
            value: "N",
            help: "choose other workloads of the same kinds (default 1)",
        },
        Flag { name: "--runs", value: "N", help: "how often to run each (default 9)" },
        solution::FLAG,
    ],
    run,
};

/// Far beyond any judge's, so that a slow solution still gets its figures.
const LIMITS: Limits = Limits::new(30, 1024 * MIB);

fn run(args: &Args) -> Result<ExitCode> {
    let problems = problems::select(&args.operands)?;
    let seed = args.number("--seed")?.unwrap_or(1);
    let runs = args.number("--runs")?.unwrap_or(9);
    let source = args.value(solution::FLAG.name);
    if runs == 0 {
        return Err("--runs needs at least 1".into());
    }
    if source.is_some() && args.operands.len() != 1 {
        return Err("--solution needs exactly one PROBLEM".into());
    }

    let scratch = Scratch::new()?;
    let theirs = source.map(|source| solution::compile(source.as_ref(), None, scratch.path()));
    let theirs = match theirs.transpose()?.transpose() {
        Ok(program) => program,
        Err(rejection) => return rejection.announce(&source.unwrap_or_default().to_string_lossy()),
    };
    let ours = if theirs.is_none() { workspace::build_release()? } else { PathBuf::new() };

    row(["Problem", "Workload", "Time, ms", "Peak, MiB", "States"])?;
    say!("|{:-<23}|{:-<22}|{:-<9}:|{:-<10}:|{:-<10}:|", "", "", "", "", "")?;
    for problem in problems {
        if problem.workloads.is_empty() {
            note!("{}", problem.lacks("workloads"));
        }
        let program = theirs.clone().unwrap_or(ours.join(problem.name));
        for workload in problem.workloads {
            let input = (workload.input)(&mut Dice::new(seed));
            let usage = match measure(problem, &program, &input, runs)? {
                Ok(usage) => usage,
                Err(rejection) => {
                    return rejection.announce(&format!("{}, {}", problem.name, workload.name))
                }
            };
            let states = match (&theirs, problem.most_stored) {
                (None, Some(most_stored)) => most_stored(&input)?.to_string(),
                _ => "-".into(),
            };
            let [time, memory] =
                [usage.milliseconds(), usage.mebibytes()].map(|figure| format!("{figure:.1}"));
            row([problem.name, workload.name, &time, &memory, &states])?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The median usage of `runs` runs, each of which must give the right answers.
fn measure(
    problem: &'static Problem,
    program: &Path,
    input: &str,
    runs: u64,
) -> Result<Result<Usage, Rejection>> {
    let rules = Rules { limits: LIMITS, ..Rules::new(problem, None) };
    let mut expected = String::new();
    (problem.run)(input, &mut expected)?;
    let key = rules.key(input.as_bytes(), expected.as_bytes()).map_err(|bad| bad.reason)?;
    let (mut times, mut memories) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let trial = rules.try_program(program, input.as_bytes(), &key)?;
        if let Err(rejection) = trial.result {
            return Ok(Err(rejection));
        }
        times.push(trial.usage.time);
        memories.push(trial.usage.memory);
    }
    Ok(Ok(Usage { time: median(times), memory: median(memories) }))
}

fn median<T: Ord>(mut values: Vec<T>) -> T {
    values.sort();
    values.swap_remove(values.len() / 2)
}

fn row([problem, workload, time, memory, states]: [&str; 5]) -> Result<()> {
    say!("| {problem:21} | {workload:20} | {time:>8} | {memory:>9} | {states:>9} |")
}
