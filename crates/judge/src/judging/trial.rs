//! Judges a program on one input.

use std::fmt::{self, Display};
use std::path::Path;

use crate::judging::checker::Key;
use crate::judging::judges::{Limits, Listing, MIB};
use crate::judging::verdict::{Rejection, Verdict};
use crate::problems::{self, Problem};
use crate::process::{self, Excess, Run, Usage};
use crate::support::cli::{Args, Flag};
use crate::support::error::Result;
use crate::support::terminal::tame;

pub const FOR: Flag = Flag {
    name: "--for",
    value: "JUDGE",
    help: "follow that judge's rules; see `cargo judge list`",
};

/// A problem as one judge sets it, or as the strictest of its judges would.
#[derive(Clone, Copy)]
pub struct Rules {
    pub problem: &'static Problem,
    pub listing: Option<&'static Listing>,
    pub limits: Limits,
}

pub struct Trial {
    pub result: Result<(), Rejection>,
    pub usage: Usage,
    pub output: Vec<u8>,
}

impl Rules {
    pub fn new(problem: &'static Problem, listing: Option<&'static Listing>) -> Rules {
        let known = problem.listings.iter().filter_map(|listing| listing.limits);
        let limits = match listing {
            Some(listing) => listing.limits,
            None => known
                .reduce(|a, b| Limits { time: a.time.min(b.time), memory: a.memory.min(b.memory) }),
        };
        Rules { problem, listing, limits: limits.unwrap_or(Limits::ASSUMED) }
    }

    /// From a first operand PROBLEM, and [`FOR`].
    pub fn from_args(args: &Args) -> Result<Rules> {
        let problem = problems::find(&args.operands[0])?;
        let listing = args.value(FOR.name).map(|judge| problem.listing(judge));
        Ok(Rules::new(problem, listing.transpose()?))
    }

    pub fn one_case_per_run(&self) -> bool {
        match self.listing {
            Some(listing) => listing.one_case_per_run,
            None => self.problem.listings.iter().all(|listing| listing.one_case_per_run),
        }
    }

    pub fn key(&self, input: &[u8], expected: &[u8]) -> Result<Key, Rejection> {
        let any_path = self.listing.is_some_and(|listing| listing.takes_any_path);
        Key::new(self.problem, input, expected, any_path)
    }

    pub fn try_program(&self, program: &Path, input: &[u8], key: &Key) -> Result<Trial> {
        // Room for roundabout paths and stray debugging, yet an endless loop soon fills it.
        let max_output = MIB / 4 + 500 * key.cases() as u64;
        let run = process::run(program, input, self.limits, max_output)?;
        let mut result = self.conduct(&run).and_then(|()| key.check(&run.stdout));
        if let Err(rejection) = &mut result {
            rejection.reason += &self.hint(key, &run.stdout).unwrap_or_default();
        }
        Ok(Trial { result, usage: run.report.usage, output: run.stdout })
    }

    /// Judges all but the output's text.
    fn conduct(&self, run: &Run) -> Result<(), Rejection> {
        let limits = self.limits;
        Err(match run.report.excess {
            None if run.report.status.success() => return Ok(()),
            None => {
                let stderr = String::from_utf8_lossy(&run.stderr);
                let mut reason: Vec<_> = stderr.trim().lines().rev().take(5).map(tame).collect();
                reason.push(format!("ended with {}", run.report.status));
                reason.reverse();
                Verdict::RuntimeError.because(reason.join("\n"))
            }
            Some(Excess::Output) => {
                Verdict::OutputLimit.because("printed far more than any answer needs")
            }
            Some(Excess::Memory) => {
                Verdict::MemoryLimit.because(format!("used too much memory (limits: {limits})"))
            }
            Some(Excess::Time) => {
                Verdict::TimeLimit.because(format!("used too much time (limits: {limits})"))
            }
            Some(Excess::Waiting) => {
                Verdict::TimeLimit.because(format!("kept waiting (limits: {limits})"))
            }
            Some(Excess::Processes) => Verdict::RuntimeError.because("started too many processes"),
        })
    }

    /// A program that answers only the first case may be right for the judge it was written for.
    fn hint(&self, key: &Key, output: &[u8]) -> Option<String> {
        let judge = self.problem.listings.iter().find(|listing| listing.one_case_per_run)?.judge;
        let one_line = !output.is_empty() && !output.trim_ascii_end().contains(&b'\n');
        (self.listing.is_none() && key.cases() > 1 && one_line).then(|| {
            format!("\nif your judge gives one case per run, name it, as in --for {}", judge.name)
        })
    }
}

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:7.1} ms {:6.1} MiB", self.milliseconds(), self.mebibytes())
    }
}

impl Usage {
    pub fn milliseconds(&self) -> f64 {
        self.time.as_secs_f64() * 1000.0
    }

    pub fn mebibytes(&self) -> f64 {
        self.memory as f64 / MIB as f64
    }
}
