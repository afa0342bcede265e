//! Compares a program's output with the expected one. Every problem answers a case in one line.

use crate::judging::verdict::{Rejection, Verdict};
use crate::problems::Problem;
use crate::support::terminal::tame;

/// One line of output, and what to hold it against.
pub struct Answer<'a> {
    pub actual: &'a str,
    pub expected: &'a str,
    /// A path need not be a shortest one.
    pub any_path: bool,
}

/// Judges the answer to one case that has several right answers.
pub type Referee = Box<dyn Fn(Answer) -> Result<(), Rejection>>;

/// The right answers to one input.
pub struct Key {
    expected: Vec<String>,
    /// One per case, or none if only the expected text is right.
    referees: Vec<Referee>,
    any_path: bool,
}

impl Key {
    pub fn new(
        problem: &Problem,
        input: &[u8],
        expected: &[u8],
        any_path: bool,
    ) -> Result<Key, Rejection> {
        let text = decode(expected);
        let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let mut expected: Vec<_> = lines.map(|line| line.trim_end().to_owned()).collect();
        let mut referees = Vec::new();
        if let Some(referees_of) = problem.referees {
            referees = referees_of(&String::from_utf8_lossy(input)).map_err(|error| {
                Verdict::BadCase.because(format!("the input is invalid: {error}"))
            })?;
            if expected.len() > referees.len() {
                return Err(Verdict::BadCase.because("there are more expected answers than cases"));
            }
            expected.resize(referees.len(), String::new()); // The last answers may be empty lines.
        }
        Ok(Key { expected, referees, any_path })
    }

    pub fn cases(&self) -> usize {
        self.expected.len()
    }

    pub fn check(&self, output: &[u8]) -> Result<(), Rejection> {
        let output = decode(output);
        self.check_lines(&output).map_err(|mut rejection| {
            if rejection.verdict == Verdict::WrongAnswer && self.right_but_for_spacing(&output) {
                rejection.verdict = Verdict::PresentationError;
            }
            rejection
        })
    }

    fn check_lines(&self, output: &str) -> Result<(), Rejection> {
        let mut lines = output.split('\n').peekable();
        for (index, expected) in self.expected.iter().enumerate() {
            // What follows the last newline is a line only if it can be the last answer.
            let actual = lines
                .next()
                .filter(|line| !line.is_empty() || expected.is_empty() || lines.peek().is_some());
            let Some(actual) = actual else {
                return Err(difference(index, Some(expected), None));
            };
            self.check_line(index, actual, expected).map_err(|objection| {
                let shown = difference(index, Some(expected), Some(actual)).reason;
                objection.verdict.because(format!("{shown}\n{}", objection.reason))
            })?;
        }
        match (lines.next(), lines.next()) {
            (None | Some(""), None) => Ok(()),
            (extra, _) => Err(difference(self.cases(), None, extra)),
        }
    }

    fn check_line(&self, index: usize, actual: &str, expected: &str) -> Result<(), Rejection> {
        match self.referees.get(index) {
            Some(referee) => referee(Answer { actual, expected, any_path: self.any_path }),
            None if actual == expected => Ok(()),
            None => Err(Verdict::WrongAnswer.because("")),
        }
    }

    /// The words are right, or the lines are once spaces and empty lines are gone.
    fn right_but_for_spacing(&self, output: &str) -> bool {
        let squeeze = |line: &str| line.split_ascii_whitespace().collect::<String>();
        let words = self.expected.iter().flat_map(|line| line.split_ascii_whitespace());
        let mut lines = output.lines().map(squeeze).filter(|line| !line.is_empty());
        let mut answers = self.expected.iter().enumerate().filter(|(_, line)| !line.is_empty());
        let lines_agree = answers.all(|(index, expected)| {
            lines
                .next()
                .is_some_and(|actual| self.check_line(index, &actual, &squeeze(expected)).is_ok())
        });
        (lines_agree && lines.next().is_none())
            || (self.referees.is_empty() && words.eq(output.split_ascii_whitespace()))
    }
}

fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// `None` stands for the end of a text.
fn difference(index: usize, expected: Option<&str>, actual: Option<&str>) -> Rejection {
    let show = |line: Option<&str>| {
        line.map_or("the end of the output".into(), |line| format!("\"{}\"", tame(line)))
    };
    let place = format!("line {}:", index + 1);
    let width = place.len();
    let reason =
        format!("{place} expected {}\n{:width$}  but got {}", show(expected), "", show(actual));
    Verdict::WrongAnswer.because(reason)
}
