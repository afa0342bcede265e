//! String transform: turn one string into another in the fewest rewrites, at most 10.
//!
//! Rewrites that do not touch can be made in any order, and a plain search tries
//! every mix of them. Ours sweeps along the string instead, each side from its
//! own end (`sweep`). What a sweep has passed is nearly final, so it must nearly
//! match the other string (`reach`). The letter counts must work out too (`counts`).
//!
//! Cost: still exponential, but mostly thousands of strings in place of millions.
//! Verified: random cases against a one-way search, and each prune against the plain search.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod budget;
mod counts;
mod reach;
mod sweep;
#[cfg(test)]
mod tests;
mod text;

pub use self::text::{Step, Text};

use self::budget::Budget;
use self::sweep::Order::{self, LeftToRight, RightToLeft};
use self::sweep::Sweep;
use alloc::string::String;
use alloc::vec::Vec;
use bibfs::{Cause, Direction, Hashed, Outcome, Report, Search, Side};
use contest_io::{push_number, Error, Result, Scanner};

pub const MAX_STEPS: usize = 10;
const MAX_RULES: usize = 6;
/// 2^64 over the golden ratio: multiplying by it scrambles a number.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn run(text: &str, output: &mut String) -> Result<()> {
    let mut outcome = Outcome::OverBudget;
    parse(text, |case| outcome = Solver::default().search(&case).outcome)?;
    match outcome {
        Outcome::Found(path) => push_number(output, path.states.len() as i32 - 1),
        Outcome::NoPath(_) => output.push_str("NO ANSWER!"),
        Outcome::OverBudget => {
            return Err(Error::over_budget("the search outgrew its budget: the answer is unknown"))
        }
    }
    output.push('\n');
    Ok(())
}

/// An input within the bounds that [`parse`] checks. As a [`bibfs::Graph`] it prunes nothing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    pub start: String,
    pub target: String,
    pub rules: Vec<Rule>,
}

/// A step replaces one occurrence of `left` by `right`. Neither is empty.
#[derive(Clone, Debug)]
pub struct Rule {
    pub left: String,
    pub right: String,
}

impl Rule {
    /// What a step replaces, and by what. Rules are one-way, so the way back reverses them.
    fn sides(&self, direction: Direction) -> (&str, &str) {
        match direction {
            Direction::Forward => (&self.left, &self.right),
            Direction::Backward => (&self.right, &self.left),
        }
    }
}

pub fn parse(text: &str, mut each: impl FnMut(Case)) -> Result<()> {
    let mut scanner = Scanner::new(text);
    let (start, target) = pair(&mut scanner, "the pair of start and target")?;
    let mut rules = Vec::new();
    while scanner.has_more() && rules.len() < MAX_RULES {
        let (left, right) = pair(&mut scanner, "a rule")?;
        rules.push(Rule { left, right });
    }
    scanner.finish("there may be at most 6 rules")?;
    each(Case { start, target, rules });
    Ok(())
}

fn pair(scanner: &mut Scanner<'_>, what: &str) -> Result<(String, String)> {
    let words = scanner.words::<2>(what)?;
    if words[0].line != words[1].line {
        return Err(Error::on_line(words[0].line, &[what, " takes two strings on one line"]));
    }
    match words.iter().find(|word| word.text.chars().nth(20).is_some()) {
        Some(word) => Err(word.breaks("a string takes at most 20 characters")),
        None => Ok((words[0].text.into(), words[1].text.into())),
    }
}

/// Trials this short cost little beside a full search.
const TRIAL_LIMIT: usize = 7;

#[derive(Default)]
pub struct Solver {
    start: Side<Hashed<Text>>,
    target: Side<Hashed<Text>>,
}

impl Solver {
    /// One order of sweeping can be hundreds of times cheaper, so short trials come first.
    /// The report is that of the run which settles the case.
    pub fn search(&mut self, case: &Case) -> Report<Text> {
        let budget = Budget::new(case);
        let mut sweep = |order, limit| self.sweep(case, order, limit, &budget);
        let rightward = sweep(LeftToRight, TRIAL_LIMIT);
        if rightward.path().is_some() {
            return rightward;
        }
        let leftward = sweep(RightToLeft, TRIAL_LIMIT);
        sweep(if leftward.stored < rightward.stored { RightToLeft } else { LeftToRight }, MAX_STEPS)
    }

    fn sweep(&mut self, case: &Case, order: Order, limit: usize, budget: &Budget) -> Report<Text> {
        let graph = Sweep::new(case, order, limit, budget);
        let start = self.start.reset([graph.root(&case.start)]);
        let target = self.target.reset([graph.root(&case.target)]);
        let mut report = Search::new(&graph, start, target).limit(limit).budget(budget.texts).run();
        match report.outcome {
            // Out of work, the sweep stops making moves: that proves nothing.
            Outcome::NoPath(_) if budget.is_spent() => report.outcome = Outcome::OverBudget,
            // The bounds skip moves, so a side that ran dry has not seen all it can reach.
            Outcome::NoPath(Cause::RanDry(_)) => report.outcome = Outcome::NoPath(Cause::Bound),
            _ => {}
        }
        report
    }
}
