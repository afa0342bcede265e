//! String transform: the fewest rewrites, at most 10, that turn one string into another.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod counts;
mod pruned;
mod text;

pub use self::text::Text;

use self::pruned::Pruned;
use alloc::string::String;
use alloc::vec::Vec;
use bibfs::{Graph, Hashed, Outcome, Report, Search, Side};
use contest_io::{push_number, Error, Result, Scanner};

/// The most steps that an answer may take.
pub const LIMIT: usize = 10;
const MOST_RULES: usize = 6;
const LONGEST_WORD: usize = 20;

/// A step replaces one occurrence of `left` by `right`. Neither is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub left: String,
    pub right: String,
}

/// A whole input. As a [`Graph`], it has every move and no bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub start: String,
    pub target: String,
    pub rules: Vec<Rule>,
}

impl Graph for Case {
    type State = Text;

    fn successors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.rules.iter().for_each(|rule| text.rewrites(&rule.left, &rule.right, &mut visit));
    }

    fn predecessors(&self, text: &Text, mut visit: impl FnMut(Text)) {
        self.rules.iter().for_each(|rule| text.rewrites(&rule.right, &rule.left, &mut visit));
    }
}

#[derive(Default)]
pub struct Solver {
    forward: Side<Hashed<Text>>,
    backward: Side<Hashed<Text>>,
}

impl Solver {
    pub fn search(&mut self, case: &Case) -> Report<Text> {
        let graph = Pruned::new(case);
        let forward = self.forward.reset([Text::new(&case.start)]);
        let backward = self.backward.reset([Text::new(&case.target)]);
        Search::new(&graph, forward, backward).limit(LIMIT).budget(1_000_000).run()
    }
}

/// Reads the input's one case.
pub fn parse(text: &str, mut each: impl FnMut(Case)) -> Result<()> {
    let mut scanner = Scanner::new(text);
    let (start, target) = pair(&mut scanner, "the pair of start and target")?;
    let mut rules = Vec::new();
    while scanner.has_more() && rules.len() < MOST_RULES {
        let (left, right) = pair(&mut scanner, "a rule")?;
        rules.push(Rule { left, right });
    }
    scanner.finish("there may be at most 6 rules")?;
    each(Case { start, target, rules });
    Ok(())
}

fn pair(scanner: &mut Scanner, what: &str) -> Result<(String, String)> {
    let words = scanner.words::<2>(what)?;
    if words[0].line != words[1].line {
        return Err(Error::on_line(words[0].line, &[what, " takes two strings on one line"]));
    }
    match words.iter().find(|word| word.text.chars().nth(LONGEST_WORD).is_some()) {
        Some(word) => Err(word.breaks("a string has at most 20 characters")),
        None => Ok((words[0].text.into(), words[1].text.into())),
    }
}

/// Answers an input with the fewest steps, or `NO ANSWER!`.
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
