//! What the tool knows about each problem: one file apiece, and a row in [`ALL`].

/// Makes [`Problem::most_stored`] for a crate that has a `parse` and a `Solver`.
macro_rules! most_stored {
    ($solution:ident) => {
        |input| {
            let (mut solver, mut most) = ($solution::Solver::default(), 0);
            $solution::parse(input, |case| most = most.max(solver.search(&case).stored))?;
            Ok(most)
        }
    };
}

mod cubes;
mod eight;
mod knight;
mod lock;
mod solitaire;
mod strings;
#[cfg(test)]
mod tests;

use std::ffi::{OsStr, OsString};

use crate::judging::checker::Referee;
use crate::judging::judges::Listing;
use crate::study::{Input, Study};
use crate::support::dice::Dice;
use crate::support::error::{Error, Result};

pub const ALL: &[Problem] = &[
    eight::PROBLEM,
    lock::PROBLEM,
    strings::PROBLEM,
    solitaire::PROBLEM,
    knight::PROBLEM,
    cubes::PROBLEM,
];

pub struct Problem {
    /// The name of its crate, its binary and its folders of cases.
    pub name: &'static str,
    pub listings: &'static [Listing],
    /// Our solution, which gives `stress` and `bench` the right answers.
    pub run: contest_io::Run,
    /// The most states that our solution stores for any case of an input.
    pub most_stored: Option<fn(&str) -> contest_io::Result<usize>>,
    /// What `explain` shows.
    pub study: Option<fn(&mut Input) -> Result<Study>>,
    /// A judge for each case of an input, if answers other than the expected one can be right.
    pub referees: Option<Referees>,
    /// One valid case, rich in edges. Lower rolls give a simpler one, which is how it is shrunk.
    pub case: fn(&mut Dice) -> String,
    /// Joins cases into an input.
    pub file: fn(&[String]) -> String,
    pub workloads: &'static [Workload],
}

type Referees = fn(&str) -> contest_io::Result<Vec<Referee>>;

/// An input for `bench`.
pub struct Workload {
    pub name: &'static str,
    pub input: fn(&mut Dice) -> String,
}

/// `count` cases for a workload.
fn many(count: usize, dice: &mut Dice, case: fn(&mut Dice) -> String) -> Vec<String> {
    dice.repeat(count..=count, case)
}

/// Items as one line, with spaces between them.
fn line<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ") + "\n"
}

pub fn find(name: &OsStr) -> Result<&'static Problem> {
    let names = ALL.iter().map(|problem| problem.name);
    let problem = ALL.iter().find(|problem| name == problem.name);
    problem.ok_or_else(|| Error::unknown("problem", &name.to_string_lossy(), names))
}

/// The problems named, or all if none is.
pub fn select(names: &[OsString]) -> Result<Vec<&'static Problem>> {
    match names {
        [] => Ok(ALL.iter().collect()),
        _ => names.iter().map(|name| find(name)).collect(),
    }
}

impl Problem {
    /// All that `run_tests.sh`, `bundle` and `stress` need.
    const fn new(name: &'static str, run: contest_io::Run, case: fn(&mut Dice) -> String) -> Self {
        Problem {
            name,
            listings: &[],
            run,
            most_stored: None,
            study: None,
            referees: None,
            case,
            file: <[String]>::concat,
            workloads: &[],
        }
    }

    /// For a problem that a user has added with [`Problem::new`] alone.
    pub fn lacks(&self, part: &str) -> String {
        format!("{} has no {part} yet; see crates/judge/src/problems/knight.rs", self.name)
    }

    /// This problem on the judge that `--for` names.
    pub fn listing(&self, judge: &OsStr) -> Result<&'static Listing> {
        let mut listings = self.listings.iter();
        let names: Vec<_> = listings.clone().map(|listing| listing.judge.name).collect();
        let listing = listings.find(|listing| judge.eq_ignore_ascii_case(listing.judge.name));
        listing.ok_or_else(|| {
            let choices = match names.join(", ") {
                none if none.is_empty() => "it has no judges".into(),
                names => format!("choose from: {names}"),
            };
            format!("{} is not on a judge named {judge:?}; {choices}", self.name).into()
        })
    }
}
