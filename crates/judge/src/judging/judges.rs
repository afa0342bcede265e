//! The online judges, and the terms on which one of them sets a problem.

use std::fmt::{self, Display};
use std::time::Duration;

pub struct Judge {
    /// As typed after `--for`.
    pub name: &'static str,
    pub title: &'static str,
    /// Rust wherever the judge is known to take it.
    pub language: Language,
    /// What to choose on the submission form.
    pub compiler: &'static str,
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust { edition: &'static str },
    C,
}

pub const POJ: Judge = Judge::new("poj", "POJ", Language::C, "GCC");
pub const HDU: Judge =
    Judge { source_limit: Some(65_536), ..Judge::new("hdu", "HDU", Language::C, "GCC") };
pub const ZOJ: Judge = Judge::new("zoj", "ZOJ", Language::C, "C (gcc)");
pub const LUOGU: Judge = Judge::new("luogu", "Luogu", Language::Rust { edition: "2024" }, "Rust");
pub const AOJ: Judge = Judge::new("aoj", "AOJ", Language::Rust { edition: "2018" }, "Rust");
pub const ACWING: Judge = Judge::new("acwing", "AcWing", Language::C, "C");
pub const VIJOS: Judge = Judge::new("vijos", "Vijos", Language::Rust { edition: "2015" }, "Rust");

impl Judge {
    const fn new(
        name: &'static str,
        title: &'static str,
        language: Language,
        compiler: &'static str,
    ) -> Self {
        Judge { name, title, language, compiler, source_limit: None }
    }

    /// This judge's problem `number`: many cases per run and unknown limits, until told otherwise.
    pub const fn problem(&'static self, number: &'static str) -> Listing {
        Listing {
            judge: self,
            number,
            limits: None,
            one_case_per_run: false,
            takes_any_path: false,
        }
    }
}

/// A problem as one judge sets it.
pub struct Listing {
    pub judge: &'static Judge,
    pub number: &'static str,
    pub limits: Option<Limits>,
    pub one_case_per_run: bool,
    /// A path need not be a shortest one.
    pub takes_any_path: bool,
}

impl Listing {
    pub const fn limits(mut self, seconds: u64, memory: u64) -> Self {
        self.limits = Some(Limits::new(seconds, memory));
        self
    }

    pub const fn one_case_per_run(mut self) -> Self {
        self.one_case_per_run = true;
        self
    }

    pub const fn takes_any_path(mut self) -> Self {
        self.takes_any_path = true;
        self
    }
}

pub const MB: u64 = 1_000_000;
pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// Stands in where a judge's limits are unknown.
    pub const ASSUMED: Limits = Limits::new(1, 32 * MIB);

    pub const fn new(seconds: u64, memory: u64) -> Self {
        Limits { time: Duration::from_secs(seconds), memory }
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Language::Rust { .. } => "Rust",
            Language::C => "C",
        })
    }
}

impl Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.judge.title, self.number)
    }
}

impl Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.time.as_secs();
        match self.memory % MIB {
            0 => write!(f, "{seconds} s, {} MiB", self.memory / MIB),
            _ => write!(f, "{seconds} s, {} MB", self.memory / MB),
        }
    }
}
