//! The terms on which a program is judged, and what makes a case fit for that.

use super::checker::{with_plain_line_ends, without_end_blanks, Key, Referee};
use super::judges::{Judge, Listing};
use super::verdict::{Rejection, Verdict};
use crate::process::{Limits, MIB};

/// Stands in where a judge's limits are unknown.
pub const ASSUMED_LIMITS: Limits = Limits::new(1, 32 * MIB);

/// How a problem's input is made of cases, each of which is answered in one line.
pub struct Format {
    /// The cases of a valid input, each as the statement would write it.
    pub split: fn(&str) -> contest_io::Result<Vec<String>>,
    pub join: fn(&[String]) -> String,
    pub referee: Option<Referee>,
    /// The judges' own data has CRLF, so a program must cope with it.
    pub has_crlf: bool,
}

impl Format {
    /// Cases follow each other, and each has one right answer.
    pub const fn new(split: fn(&str) -> contest_io::Result<Vec<String>>) -> Format {
        Format { split, join: <[String]>::concat, referee: None, has_crlf: false }
    }
}

/// A problem as one judge sets it, or as the strictest of its judges would.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Unknown for a problem that a user has added.
    pub format: Option<&'static Format>,
    pub listings: &'static [Listing],
    pub listing: Option<Listing>,
    pub limits: Limits,
}

impl Rules {
    pub fn new(
        format: Option<&'static Format>,
        listings: &'static [Listing],
        listing: Option<Listing>,
    ) -> Rules {
        let rules = Rules { format, listings, listing, limits: ASSUMED_LIMITS };
        Rules { limits: rules.known_limits().unwrap_or(ASSUMED_LIMITS), ..rules }
    }

    pub fn known_limits(&self) -> Option<Limits> {
        let known = self.followed().iter().filter_map(|listing| listing.limits);
        known.reduce(|a, b| Limits { time: a.time.min(b.time), memory: a.memory.min(b.memory) })
    }

    pub fn judge(&self) -> Option<&'static Judge> {
        self.listing.as_ref().map(Listing::judge)
    }

    pub fn one_case_per_run(&self) -> bool {
        self.followed().iter().all(|listing| listing.one_case_per_run)
    }

    /// The judges that a program has to satisfy.
    pub fn followed(&self) -> &[Listing] {
        self.listing.as_ref().map_or(self.listings, std::slice::from_ref)
    }

    /// The key that two files make, or why they are no fit case.
    pub fn key(&self, input: &[u8], expected: &[u8]) -> Result<Key, Rejection> {
        let mut input = text(input, "the input")?;
        if !self.format.is_some_and(|format| format.has_crlf) {
            input = with_plain_line_ends(&input);
        }
        let forgives_end_blanks =
            self.followed().iter().all(|listing| listing.judge().forgives_end_blanks);
        let mut expected = with_plain_line_ends(&text(expected, "the expected file")?);
        if forgives_end_blanks || self.format.is_some() {
            expected = without_end_blanks(&expected);
        }
        let mut key = Key {
            input,
            cases: Vec::new(),
            expected: expected.lines().map(String::from).collect(),
            referee: self.format.and_then(|format| format.referee),
            any_path: self.listing.is_some_and(|listing| listing.takes_any_path),
            forgives_end_blanks,
        };
        let Some(format) = self.format else { return Ok(key) };

        let invalid = |error| Verdict::BadCase.because(format!("the input is invalid: {error}"));
        key.cases = (format.split)(&key.input).map_err(invalid)?;
        // The tuned solutions take more spellings than a judge gives, such as 0 for x.
        let as_stated = (format.join)(&key.cases);
        if !key.input.split_ascii_whitespace().eq(as_stated.split_ascii_whitespace()) {
            key.input = as_stated;
        }
        let (answers, cases) = (key.expected.len(), key.cases.len());
        // The last answers may be empty lines, which a referee can judge.
        if answers > cases || answers < cases && key.referee.is_none() {
            let how = if answers > cases { "more" } else { "fewer" };
            let reason =
                format!("there are {how} expected answers ({answers}) than cases ({cases})");
            return Err(Verdict::BadCase.because(reason));
        }
        key.expected.resize(cases, String::new());
        Ok(key)
    }
}

/// A case's file without what editors and pasting add, as no judge's data has those.
fn text(bytes: &[u8], file: &str) -> Result<String, Rejection> {
    let Some(text) = std::str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else {
        let advice = "save it as UTF-8 (PowerShell's > writes UTF-16)";
        return Err(Verdict::BadCase.because(format!("{file} is not UTF-8 text: {advice}")));
    };
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(text);
    Ok(text.replace('\u{a0}', " "))
}
