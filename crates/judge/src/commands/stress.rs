//! `cargo judge stress`

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::judging::solution;
use crate::judging::trial::{Rules, FOR};
use crate::judging::verdict::{Rejection, Verdict};
use crate::support::cli::{Args, Command, Flag};
use crate::support::dice::{self, Dice, Roll};
use crate::support::error::{Context, Error, Result};
use crate::support::scratch::Scratch;
use crate::support::terminal::{self, excerpt, paint, Colour, Progress};
use crate::support::workspace;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "PROBLEM",
    about: "Find a small input that breaks your solution\n\n\
            Tries generated inputs against the file that --solution names. At the first\n\
            failure it shrinks the input, prints and saves it, and exits with 1.",
    flags: &[
        solution::FLAG,
        FOR,
        Flag { name: "--seed", value: "N", help: "the same seed gives the same run (default 1)" },
        Flag { name: "--rounds", value: "N", help: "how many inputs to try (default 1000)" },
    ],
    run,
};

const MOST_CASES: usize = 6;
/// Shrinking stops after this many runs. It is no clock, so that the result can be repeated.
const SHRINK_RUNS: u64 = 3000;
/// A run that times out counts as this many for each second.
const RUNS_PER_SECOND: u64 = 100;

fn run(args: &Args) -> Result<ExitCode> {
    let rules = Rules::from_args(args)?;
    let source = args.value(solution::FLAG.name).ok_or("stress needs --solution FILE")?;
    let seed = args.number("--seed")?.unwrap_or(1);
    let rounds = args.number("--rounds")?.unwrap_or(1000);
    if rounds == 0 {
        return Err("--rounds needs at least 1".into());
    }

    let scratch = Scratch::new()?;
    let stress = match solution::compile(source.as_ref(), rules.listing, scratch.path())? {
        Ok(program) => Stress { rules, program },
        Err(rejection) => return rejection.announce(&source.to_string_lossy()),
    };
    let Some((round, failure)) = stress.search(seed, rounds)? else {
        say!("{}   no failure in {rounds} rounds of seed {seed}", paint(Colour::Green, "AC"))?;
        return Ok(ExitCode::SUCCESS);
    };
    let failure = stress.shrink(failure)?;
    let heading = format!("{}, round {round} of seed {seed}", rules.problem.name);
    match failure.show(&heading).and_then(|()| failure.save(rules, source)) {
        Ok(()) | Err(Error::ClosedOutput) => Ok(ExitCode::FAILURE),
        Err(error) => Err(error),
    }
}

struct Stress {
    rules: Rules,
    program: PathBuf,
}

struct Failure {
    /// What the input was generated from.
    rolls: Vec<Roll>,
    input: String,
    expected: String,
    output: Vec<u8>,
    rejection: Rejection,
}

impl Stress {
    /// The first round that fails. Round 1 has the simplest input of all, and later ones grow.
    fn search(&self, seed: u64, rounds: u64) -> Result<Option<(u64, Failure)>> {
        let progress = Progress;
        let mut dice = Dice::new(seed);
        for round in 1..=rounds {
            progress.show(&format!("round {round} of {rounds}"));
            dice.set_size(round as usize);
            let input = match round {
                1 => self.generate(&mut Dice::replay(Vec::new())),
                _ => self.generate(&mut dice),
            };
            if let Some(failure) = self.attempt(input, dice.take_record())? {
                return Ok(Some((round, failure)));
            }
        }
        Ok(None)
    }

    /// Takes simpler inputs for as long as they get the same verdict.
    fn shrink(&self, mut failure: Failure) -> Result<Failure> {
        let progress = Progress;
        let verdict = failure.rejection.verdict;
        let mut tried = HashSet::new();
        let mut runs = 0;
        'simpler: loop {
            for rolls in dice::simpler(&failure.rolls) {
                let input = self.generate(&mut Dice::replay(rolls.clone()));
                if input == failure.input {
                    failure.rolls = rolls;
                    continue 'simpler;
                }
                if runs >= SHRINK_RUNS || !tried.insert(input.clone()) {
                    continue;
                }
                progress.show(&format!(
                    "{verdict}; shrinking {} bytes, run {runs}",
                    failure.input.len()
                ));
                runs += 1;
                let Some(simpler) = self.attempt(input, rolls)? else { continue };
                if simpler.rejection.verdict == Verdict::TimeLimit {
                    runs += RUNS_PER_SECOND * self.rules.limits.time.as_secs();
                }
                if simpler.rejection.verdict == verdict {
                    failure = simpler;
                    continue 'simpler;
                }
            }
            return Ok(failure);
        }
    }

    fn generate(&self, dice: &mut Dice) -> String {
        let most = if self.rules.one_case_per_run() { 1 } else { MOST_CASES };
        (self.rules.problem.file)(&dice.repeat(1..=most, self.rules.problem.case))
    }

    fn attempt(&self, input: String, rolls: Vec<Roll>) -> Result<Option<Failure>> {
        let mut expected = String::new();
        match (self.rules.problem.run)(&input, &mut expected) {
            Ok(()) => {}
            // Our search outgrew its budget, so there is no answer to hold anyone to.
            Err(error) if error.exit_code() == 3 => return Ok(None),
            Err(error) => {
                return Err(format!("the generator made a bad input: {error}\n{input}").into())
            }
        }
        let key =
            self.rules.key(input.as_bytes(), expected.as_bytes()).map_err(|bad| bad.reason)?;
        let trial = self.rules.try_program(&self.program, input.as_bytes(), &key)?;
        let output = trial.output;
        Ok(trial.result.err().map(|rejection| Failure {
            rolls,
            input,
            expected,
            output,
            rejection,
        }))
    }
}

impl Failure {
    fn show(&self, heading: &str) -> Result<()> {
        self.rejection.announce(heading)?;
        say!(
            "\ninput:\n{}\nexpected:\n{}\nyour output:\n{}",
            self.input,
            self.expected,
            excerpt(&self.output, 20)
        )
    }

    /// Writes a folder of cases, named after the input so that no other find is overwritten.
    fn save(&self, rules: Rules, source: &OsStr) -> Result<()> {
        let problem = rules.problem.name;
        let mut hasher = DefaultHasher::new();
        self.input.hash(&mut hasher);
        let folder =
            workspace::target()?.join(format!("stress/{problem}-{:08x}", hasher.finish() as u32));
        for (kind, name, text) in
            [("inputs", "stress.in", &self.input), ("expected", "stress.out", &self.expected)]
        {
            let parent = folder.join(kind).join(problem);
            let written =
                fs::create_dir_all(&parent).and_then(|()| fs::write(parent.join(name), text));
            written.cannot("write in", &parent)?;
        }

        let (runner, folder) = (nearby(&workspace::root().join("run_tests.sh")), nearby(&folder));
        let mut again =
            vec![runner.as_os_str(), problem.as_ref(), "--cases".as_ref(), folder.as_os_str()];
        again.extend([solution::FLAG.name.as_ref(), source]);
        again.extend(
            rules.listing.iter().flat_map(|listing| [FOR.name, listing.judge.name].map(OsStr::new)),
        );
        terminal::print(
            [b"Saved. To run it again:\n", &solution::shell_words(&again)[..], b"\n"].concat(),
        )
    }
}

/// `path` from the current folder, if it lies in there.
fn nearby(path: &Path) -> PathBuf {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    inside.map_or(path.to_owned(), |rest| Path::new(".").join(rest))
}
